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
    /// The kinds of file to choose between, each with its name and extensions.
    ///
    /// Only Windows' dialog gives a name the extension of the kind that was chosen. The others would drop the choice
    /// without a word, so they are offered all extensions as one kind.
    pub(super) fn filters(&self) -> impl Iterator<Item = (String, &[&'static str])> {
        let in_each = if cfg!(windows) { 1 } else { usize::MAX };
        self.extensions.chunks(in_each).map(|extensions| (extensions.join(", ").to_uppercase(), extensions))
    }

    /// Asks with the dialog of Windows, macOS or the desktop portal, and waits.
    pub(super) fn ask(&self, dialog: FileDialog) -> Reply {
        let dialog = dialog.set_title(&self.title).set_directory(&self.folder);
        let dialog = self.filters().fold(dialog, |dialog, (name, extensions)| dialog.add_filter(name, extensions));
        let path = match &self.name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        path.map_or(Reply::Cancelled, Reply::Chosen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_of_file_can_be_chosen_only_where_the_choice_counts() {
        let request =
            Request { title: String::new(), folder: PathBuf::new(), name: None, extensions: vec!["json", "csv"] };
        let names: Vec<String> = request.filters().map(|(name, _)| name).collect();
        assert_eq!(names, if cfg!(windows) { &["JSON", "CSV"][..] } else { &["JSON, CSV"] });
    }
}
