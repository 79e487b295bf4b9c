//! Times, numbers, names and system errors, as people say them.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use crate::puzzle::Puzzle;
use crate::text::{Message, message};

/// A measured time to two or three figures: "41 µs", "3.2 ms", "1.5 s".
pub(crate) fn duration(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let (amount, unit) = match seconds {
        ..0.000_999_5 => (seconds * 1e6, "µs"),
        ..0.999_5 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{amount:.*} {unit}", usize::from(amount < 9.95))
}

/// A chosen timeout: "10 seconds".
pub(crate) fn timeout(timeout: Duration) -> Message {
    match timeout.subsec_nanos() {
        0 => message!("whole-seconds", count = timeout.as_secs()),
        _ => message!("seconds", amount = timeout.as_secs_f64().to_string()),
    }
}

/// "1,000,000".
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// The user's text, cut to what a label can hold and without control characters.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().take(200).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// A few words by which to know a grid: "Monday: 30 clues, 12 digits of your own".
pub(crate) fn summary(puzzle: &Puzzle) -> Message {
    let clues = message!("clue-count", count = puzzle.clues.filled().len());
    let digits = message!("summary-digits", clues = clues, count = puzzle.entries.filled().len());
    let name: String = one_line(&puzzle.name).chars().take(30).collect();
    if name.is_empty() { digits } else { message!("summary-named", name = name, digits = digits) }
}

pub(crate) fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("cause-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("cause-no-permission"),
        ErrorKind::IsADirectory => message!("cause-folder"),
        ErrorKind::NotADirectory => message!("cause-not-a-folder"),
        ErrorKind::ResourceBusy => message!("cause-in-use"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("cause-disk-full"),
        _ => message!("cause-other", text = error.to_string()),
    }
}

/// A clause, such as a [`cause`], with its full stop.
pub(crate) fn sentence(clause: Message) -> Message {
    message!("sentence", text = clause)
}
