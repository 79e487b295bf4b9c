//! The program's own JSON files, each with a format name and a version.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::atomic::Replacement;
use super::draft::behind_links;

/// Far above anything that we write: a thousand edited puzzles take under 1 MB.
const MOST_BYTES: u64 = 256 << 20;

/// A kind of file, and the version of it that this program writes.
pub(super) struct Format {
    pub(super) name: &'static str,
    pub(super) version: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    content: T,
}

pub(super) enum Loaded<T> {
    Content(T),
    Missing,
    /// It was damaged, and has been moved to this path.
    SetAside(PathBuf),
    /// It comes from a newer program or cannot be read just now, and must not be written over.
    Untouchable,
}

impl Format {
    pub(super) fn save<T: Serialize>(&self, path: &Path, content: &T) -> io::Result<()> {
        let envelope = Envelope { format: self.name.to_owned(), version: self.version, content };
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let (path, bytes) = (behind_links(path), serde_json::to_vec_pretty(&envelope)?);
        Replacement::of(&path, |file| file.write_all(&bytes))?.put_at(&path)
    }

    pub(super) fn load<T: DeserializeOwned>(&self, path: &Path) -> Loaded<T> {
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound => return Loaded::Missing,
            Err(_) => return Loaded::Untouchable,
        }
        // Editors on Windows may add a byte order mark.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let content = match serde_json::from_slice::<Envelope<Option<IgnoredAny>>>(bytes) {
            Ok(header) if header.format != self.name => None,
            Ok(header) if header.version > self.version => return Loaded::Untouchable,
            _ => serde_json::from_slice::<Envelope<T>>(bytes).ok(),
        };
        match content {
            Some(envelope) => Loaded::Content(envelope.content),
            None => set_aside(path).map_or(Loaded::Untouchable, Loaded::SetAside),
        }
    }
}

fn set_aside(path: &Path) -> Option<PathBuf> {
    let aside = (1..1000).map(|number| path.with_extension(format!("damaged-{number}"))).find(|name| !name.exists())?;
    fs::rename(path, &aside).ok().map(|()| aside)
}
