//! Keeping an input that the output is about to replace.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::input;
use crate::format::Reader;
use crate::source::{self, Source};

/// Whether a file is among a command's inputs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum IsInput {
    No,
    /// Some input is a pipe, which may be fed from the file.
    Perhaps,
    Yes,
}

pub(super) fn is_input(path: &Path, arguments: &[PathBuf]) -> IsInput {
    let place = fs::canonicalize(path).ok();
    let of_one = |argument: &PathBuf| match input::path_of(argument) {
        source if place.is_some() && fs::canonicalize(source).ok() == place => IsInput::Yes,
        source if !source.is_file() && (source != argument || source.exists()) => IsInput::Perhaps,
        _ => IsInput::No,
    };
    input::or_stdin(arguments).iter().map(of_one).max().unwrap_or(IsInput::No)
}

/// Whether the file could be what came down a pipe: a picture if one was read, or text that starts with a puzzle.
pub(super) fn could_have_been_read(path: &Path, was_picture_read: bool) -> bool {
    match File::open(path).and_then(source::open) {
        Ok(Source::Text(text)) => Reader::new(text).next().is_some_and(|record| record.is_ok()),
        Ok(_) => was_picture_read,
        Err(_) => false,
    }
}

/// Keeps the content of `list.txt` as `list.old.txt`, or if that is taken as `list.old-2.txt` and so on.
pub(super) fn keep(path: &Path) -> io::Result<PathBuf> {
    let original = fs::canonicalize(path)?;
    let mut number = 1;
    loop {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { ".old".to_owned() } else { format!(".old-{number}") });
        name.extend(path.extension().into_iter().flat_map(|extension| [".".as_ref(), extension]));
        let backup = path.with_file_name(name);
        // Some file systems have no links.
        match fs::hard_link(&original, &backup).or_else(|_| copy_to_new(&original, &backup)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => return result.map(|()| backup),
        }
    }
}

fn copy_to_new(original: &Path, backup: &Path) -> io::Result<()> {
    let mut copy = File::create_new(backup)?;
    io::copy(&mut File::open(original)?, &mut copy)?;
    copy.sync_all()
}
