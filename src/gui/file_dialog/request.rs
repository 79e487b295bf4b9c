//! What a file dialog is asked, and what it replies.

use std::path::PathBuf;
use std::time::Duration;

use eframe::CreationContext;

/// No person answers a dialog sooner than this after it was asked for. One that ends by then never came up.
pub(super) const QUICKEST_ANSWER: Duration = Duration::from_millis(500);

cfg_select! {
    all(unix, not(target_os = "macos")) => {
        /// The portal's name for a window. Under Wayland it is empty, and the dialog stands by itself.
        pub(super) type Parent = String;

        pub(super) fn parent(window: &CreationContext<'_>) -> Parent {
            use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

            match window.window_handle().map(|handle| handle.as_raw()) {
                Ok(RawWindowHandle::Xlib(handle)) => format!("x11:{:x}", handle.window),
                _ => String::new(),
            }
        }
    }
    _ => {
        pub(super) type Parent = rfd::FileDialog;

        pub(super) fn parent(window: &CreationContext<'_>) -> Parent {
            rfd::FileDialog::new().set_parent(window)
        }
    }
}

pub(super) struct Request {
    pub(super) title: String,
    pub(super) folder: PathBuf,
    /// The name to offer for saving. `None` asks for a file to open.
    pub(super) name: Option<String>,
    /// Empty for opening: files are known by their content, so none is hidden.
    pub(super) extensions: Vec<&'static str>,
}

#[cfg_attr(any(not(unix), target_os = "macos"), expect(dead_code, reason = "some replies are only given on Linux"))]
pub(super) enum Reply {
    Chosen(PathBuf),
    Cancelled,
    Failed,
    /// It failed or the user closed it, and there is no telling which.
    Ended,
    /// This system has no file dialog.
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

    /// Asks with the dialog of Windows or macOS, and waits.
    #[cfg(any(not(unix), target_os = "macos"))]
    pub(super) fn ask(&self, dialog: Parent) -> Reply {
        let asked = std::time::Instant::now();
        let dialog = dialog.set_title(&self.title).set_directory(&self.folder);
        let dialog = self.filters().fold(dialog, |dialog, (name, extensions)| dialog.add_filter(name, extensions));
        let path = match &self.name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        path.map_or(if asked.elapsed() < QUICKEST_ANSWER { Reply::Failed } else { Reply::Cancelled }, Reply::Chosen)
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
