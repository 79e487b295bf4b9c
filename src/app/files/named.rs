//! The files that a pasted text names, as file managers and terminals write them.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// The files that `text` names, one to a line. None unless every line names one.
pub(in crate::app) fn files_named_in(text: &str) -> Vec<PathBuf> {
    // GNOME Files 3 writes these words before its links.
    let is_heading = |line: &&str| ["", "x-special/nautilus-clipboard", "copy", "cut"].contains(line);
    let lines = text.trim().lines().map(str::trim).skip_while(is_heading);
    lines.map(|line| linked(line).or_else(|| written_out(line))).collect::<Option<_>>().unwrap_or_default()
}

/// A link with a query or a fragment is to a saved web page, and has the puzzle in that part.
fn linked(line: &str) -> Option<PathBuf> {
    let link = line.strip_prefix("file:").filter(|link| link.starts_with('/') && !link.contains(['?', '#']))?;
    let local = ["//localhost/", "///"].into_iter().find_map(|start| link.starts_with(start).then(|| start.len() - 1));
    let bytes: Vec<u8> = percent_decode_str(&link[local.unwrap_or(0)..]).collect();
    cfg_select! {
        unix => Some(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()),
        _ => {
            // A drive stands after the slash, as in `/C:/`.
            let has_drive = bytes.get(2) == Some(&b':');
            String::from_utf8(bytes[usize::from(has_drive)..].to_vec()).ok().map(PathBuf::from)
        }
    }
}

/// Windows' Copy as path puts double quotes around a path, and terminals put single ones.
fn written_out(line: &str) -> Option<PathBuf> {
    let unquoted = ['"', '\''].into_iter().find_map(|quote| line.strip_prefix(quote)?.strip_suffix(quote));
    Some(PathBuf::from(unquoted.unwrap_or(line))).filter(|path| path.is_absolute() && path.is_file())
}
