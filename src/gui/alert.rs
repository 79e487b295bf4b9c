//! Telling the user something when there is no window to say it in.

use std::io::{self, Write};

use rfd::{MessageDialog, MessageLevel};

use crate::text::{Language, message};

/// Writes `text` to standard error, which nobody sees after a start from an icon. So it can go `in_a_box` too.
pub(super) fn error(text: &str, language: Language, in_a_box: bool) {
    let _ = writeln!(io::stderr(), "{text}");
    if in_a_box {
        show_box(MessageLevel::Error, text, language);
    }
}

/// Shows wrong usage, the help or the version. On Windows a program with a window has no console for them.
pub(super) fn usage(usage: &clap::Error, language: Language) {
    let _ = usage.print();
    if cfg!(windows) && usage.use_stderr() {
        show_box(MessageLevel::Error, &usage.to_string(), language);
    } else if !usage.use_stderr() && !has_standard_output() {
        show_box(MessageLevel::Info, &usage.to_string(), language);
    }
}

/// On Windows, only if it goes to a file or a pipe.
fn has_standard_output() -> bool {
    cfg_select! {
        windows => {
            let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
            // `Stdout` itself hides that there is nothing to write to.
            handle.and_then(|handle| std::fs::File::from(handle).write(&[])).is_ok()
        }
        _ => true,
    }
}

fn show_box(level: MessageLevel, text: &str, language: Language) {
    MessageDialog::new().set_level(level).set_title(message!("app-name").text(language)).set_description(text).show();
}
