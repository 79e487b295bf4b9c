//! What the extension of `--output` stands for, and whether that is what a command writes.

use std::path::Path;

use clap::ValueEnum;

use super::export_options::To;
use crate::format::Layout;

/// Well-known formats that no command writes.
const FOREIGN: &[&str] = &[
    "avif",
    "bmp",
    "doc",
    "docx",
    "gif",
    "gz",
    "heic",
    "htm",
    "html",
    "jpeg",
    "jpg",
    "ods",
    "odt",
    "opensudoku",
    "rtf",
    "tif",
    "tiff",
    "webp",
    "xls",
    "xlsx",
    "xml",
    "yaml",
    "yml",
    "zip",
];

/// What a command writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// Columns with tabs between them, or prose.
    Text,
    /// One JSON object a line.
    JsonLines,
    Puzzles(To),
}

fn extension_of(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// What `path` asks for: the layout of [`Layout::for_path`], as in the window, or the `--to` of the same name.
///
/// `.txt` asks for nothing. The window saves a framed grid in it, but scripts expect a line for each puzzle.
pub(super) fn implied_by(path: &Path) -> Option<To> {
    let extension = extension_of(path).filter(|extension| extension != "txt")?;
    match Layout::for_path(path) {
        Some(layout) => To::value_variants().iter().copied().find(|to| to.layout() == Some(layout)),
        None => To::from_str(&extension, true).ok(),
    }
}

/// The warning to give if the extension of `path` names another format than `content`.
pub(super) fn mismatch(path: &Path, content: Content) -> Option<String> {
    let extension = extension_of(path)?;
    let fits = match (implied_by(path), content) {
        (Some(To::Json), Content::JsonLines) | (Some(To::Tsv), Content::Text) => true,
        (Some(to), _) => content == Content::Puzzles(to),
        (None, _) => !FOREIGN.contains(&extension.as_str()),
    };
    let written = match content {
        Content::Text => "plain text".to_owned(),
        Content::JsonLines => "one JSON object a line".to_owned(),
        Content::Puzzles(to) => format!("the format `{}`", to.name()),
    };
    let advice = if extension == "json" && content == Content::Text { "; --json writes JSON" } else { "" };
    (!fits).then(|| format!("{} holds {written}, which is not what .{extension} stands for{advice}", path.display()))
}
