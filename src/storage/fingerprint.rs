//! A number that tells whether a file still holds what it held before.

use std::fs::File;
use std::io::{self, Seek, Write};

use serde::{Deserialize, Serialize};

/// That of the bytes that have been added to it. It is kept in the recovery file, so the way to compute it must not
/// change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(1)
    }
}

impl Fingerprint {
    pub(super) fn of_file(mut file: &File) -> io::Result<Self> {
        let mut fingerprint = Self::default();
        file.rewind()?;
        io::copy(&mut file, &mut fingerprint).map(|_| fingerprint)
    }

    pub(crate) fn add(&mut self, bytes: &[u8]) {
        // FNV-1a's step and prime.
        self.0 = bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }
}

impl Write for Fingerprint {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> Self {
        format!("{:016x}", fingerprint.0)
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
