//! Times, numbers, names and system errors, as people say and type them.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use crate::document::Sheet;
use crate::format::ascii_digit;
use crate::generate::Variant;
use crate::puzzle::Puzzle;
use crate::rules::{Regions, Rule, Rules};
use crate::span::Span;
use crate::text::{Message, message, one_line};

/// The most characters of the user's text that a label holds.
pub(crate) const LONGEST_LABEL: usize = 200;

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

/// The time of a game: "4:07", "1:02:30".
pub(crate) fn clock(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A chosen timeout: "10 seconds".
pub(crate) fn timeout(timeout: Duration) -> Message {
    match timeout.subsec_nanos() {
        0 => message!("whole-seconds", count = timeout.as_secs()),
        _ => message!("seconds", amount = timeout.as_secs_f64().to_string()),
    }
}

/// How long something will take, to no more figures than can be known: "20 seconds", "3 minutes".
pub(crate) fn rough_time(time: Duration) -> Message {
    match time.as_secs() + 1 {
        seconds @ ..10 => message!("whole-seconds", count = seconds),
        seconds @ ..60 => message!("whole-seconds", count = seconds.next_multiple_of(5)),
        seconds => message!("whole-minutes", count = (seconds + 30) / 60),
    }
}

/// "1,000,000".
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        number @ ..1000 => number.to_string(),
        number => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number to two figures, in words: "4.7 trillion". English has a word for every third power of ten, and Chinese for
/// every fourth, so the message gets it both ways.
pub(crate) fn in_words(number: f64) -> Message {
    let text = format!("{number:.1e}");
    let (figures, power) = text.split_once('e').unwrap_or_default();
    let power: u64 = power.parse().unwrap_or(0);
    let amount = |step: u64| format!("{figures}e{}", power % step).parse::<f64>().unwrap_or(0.0).to_string();
    message!("large-number", amount = amount(3), thousands = power / 3, of_myriads = amount(4), myriads = power / 4)
}

/// Typed text with the digits and the point of a Chinese input method as plain ones.
fn with_ascii_digits(text: &str) -> String {
    text.chars().map(|c| if matches!(c, '．' | '。') { '.' } else { ascii_digit(c).unwrap_or(c) }).collect()
}

/// A typed number, which may have commas between its thousands.
pub(crate) fn typed_number(text: &str) -> Option<usize> {
    with_ascii_digits(text).trim().replace(',', "").parse().ok()
}

/// A typed range of such numbers.
pub(crate) fn typed_numbers(text: &str) -> Option<Span<usize>> {
    with_ascii_digits(text).replace(',', "").parse().ok()
}

pub(crate) fn typed_span<T: Copy + Ord + FromStr>(text: &str) -> Option<Span<T>> {
    with_ascii_digits(text).parse().ok()
}

pub(crate) fn file_name(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), LONGEST_LABEL)
}

/// A few words by which to know a grid: "Monday: 30 clues, 12 digits of your own", or a collection.
pub(crate) fn summary(sheet: &Sheet) -> Message {
    let puzzle = &sheet.puzzle;
    match (sheet.browsing(), sheet.path()) {
        (_, Some(path)) if sheet.is_in_collection() => return message!("summary-file", name = file_name(path)),
        (Some(browsing), _) => return message!("list-all", count = grouped(browsing.len() as u64)),
        _ if sheet.is_in_collection() => return message!("summary-collection"),
        _ => {}
    }
    let clues = what_is_given(puzzle);
    let digits = message!("summary-digits", clues = clues, count = puzzle.entries.filled().len());
    let name = one_line(&puzzle.name, 30);
    if name.is_empty() && !puzzle.rules.is_classic() {
        return message!("summary-named", name = kind(&puzzle.rules), digits = digits);
    }
    if name.is_empty() { digits } else { message!("summary-named", name = name, digits = digits) }
}

/// "30 clues", "29 cages", or both.
pub(crate) fn what_is_given(puzzle: &Puzzle) -> Message {
    let (clues, cages) = (puzzle.clues.filled().len(), puzzle.rules.draft().cages().count());
    let (of_clues, of_cages) = (message!("clue-count", count = clues), message!("cage-count", count = cages));
    match (clues, cages) {
        (_, 0) => of_clues,
        (0, _) => of_cages,
        _ => message!("cell-name", first = of_cages, second = of_clues),
    }
}

/// The size and the kind in a word or two: "9×9 classic", "6×6 jigsaw killer".
pub(crate) fn kind(rules: &Rules) -> Message {
    let draft = rules.draft();
    let name_of = |rule: &Rule| Variant::of(rule).map_or(message!("kind-variant"), Variant::message);
    let mut names = Vec::from_iter(matches!(draft.regions, Regions::Jigsaw(_)).then(|| message!("kind-jigsaw")));
    for name in draft.extra.iter().map(name_of) {
        names.extend(Some(name).filter(|name| !names.contains(name)));
    }
    let name = match &names[..] {
        [] if draft.regions == Regions::None => message!("kind-latin"),
        [] => message!("kind-classic"),
        [name] => name.clone(),
        [first, second] if !names.contains(&message!("kind-variant")) => {
            message!("kind-both", first = first.clone(), second = second.clone())
        }
        _ => message!("kind-variant"),
    };
    message!("kind-sized", size = draft.size, kind = name)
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
