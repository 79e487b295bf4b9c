//! Copies of the collections that are in no file of the user's, such as new or pasted ones.
//!
//! They lie beside the recovery files, which are written too often to hold them. Each is a file in our own format.

use std::fs;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::atomic::Replacement;
use super::fingerprint::Fingerprint;
use crate::format::{Layout, Writer};
use crate::puzzle::Collection;

const PREFIX: &str = "collection-";

/// Where the collection with this fingerprint lies.
pub(crate) fn path(folder: &Path, fingerprint: Fingerprint) -> PathBuf {
    folder.join(format!("{PREFIX}{}.json", String::from(fingerprint)))
}

/// Writes a collection, unless it is there.
pub(super) fn keep(folder: &Path, fingerprint: Fingerprint, collection: &Collection) -> io::Result<()> {
    let path = path(folder, fingerprint);
    if path.exists() {
        return Ok(());
    }
    let copy = Replacement::of(&path, |file| {
        let mut writer = Writer::new(BufWriter::new(file), Layout::Json);
        (0..).map_while(|index| collection.get(index)).try_for_each(|puzzle| writer.write(&puzzle))?;
        writer.finish().map(drop)
    });
    copy?.put_at(&path)
}

/// Removes every collection but the `wanted` ones.
pub(super) fn tidy(folder: &Path, wanted: impl Iterator<Item = Fingerprint>) {
    let wanted = Vec::from_iter(wanted.map(|fingerprint| path(folder, fingerprint)));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && !wanted.contains(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
