//! Which puzzles a caller gets. The readers read all rules, and only here is anything refused for having them.

use super::error::{ReadError, ReadErrorKind};
use super::record::{Item, Record};
use super::variant;
use crate::grid::Size;
use crate::text::message;

/// Refuses whatever would get a wrong answer if only its clues were solved.
pub(super) fn only_classic(record: Record) -> Item {
    let Record { puzzle, line, .. } = &record;
    let (size, line) = (puzzle.rules.size(), *line);
    if size != Size::CLASSIC {
        let cause = message!("format-not-classic-size", line = line, size = size);
        return Err(ReadError::record(ReadErrorKind::OtherSize, line, cause));
    }
    if !puzzle.rules.is_classic() || !puzzle.unread_rules.is_empty() {
        let mut names = variant::names_of(puzzle.rules.draft());
        names.extend(puzzle.unread_rules.iter().map(|name| variant::other_name(name)));
        return Err(ReadError::variant(line, &names, record.puzzle));
    }
    if puzzle.proves_to_lack_a_rule() { Err(ReadError::missing_rule(line, record.puzzle)) } else { Ok(record) }
}

/// Tells of a text or a drawing that we do not understand.
pub(super) fn with_notice(record: Record) -> Record {
    record.puzzle.unread_rules_notice().into_iter().fold(record, Record::assuming)
}
