//! What a file dialog is asked, and what it replies.

use std::path::PathBuf;

use rfd::FileDialog;

pub(super) struct Request {
    pub(super) title: String,
    pub(super) folder: PathBuf,
    /// The name to offer for saving. `None` asks for a file to open.
    pub(super) name: Option<String>,
    /// Empty for opening: files are known by their content, so none is hidden.
    pub(super) extensions: Vec<&'static str>,
}

pub(super) enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// This system has no file dialog.
    #[cfg_attr(any(not(unix), target_os = "macos"), expect(dead_code, reason = "these systems always have one"))]
    NoDialog,
}

impl Request {
    /// Asks with the dialog of Windows, macOS or the desktop portal, and waits.
    pub(super) fn ask(&self, dialog: FileDialog) -> Reply {
        let add = |dialog: FileDialog, extension: &&str| dialog.add_filter(extension.to_uppercase(), &[extension]);
        let dialog = self.extensions.iter().fold(dialog.set_title(&self.title).set_directory(&self.folder), add);
        let path = match &self.name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        path.map_or(Reply::Cancelled, Reply::Chosen)
    }
}
