//! The slips that people make in copying a puzzle, and how to ask about them.

use crate::grid::{Cell, CellSet, Digit};
use crate::text::{Message, Value, message};

/// A sort of slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A wrong digit.
    Digit,
    /// A clue one cell off.
    Moved,
    /// Two neighbouring clues in each other's place.
    Swapped,
    /// A clue left out.
    Missing,
    /// A clue where the source has none.
    Extra,
    /// A run of cells one place off, after a skipped or doubled key, or clues that were typed in the next row.
    Shifted,
    /// Two slips.
    Several,
    /// A player's wrong move, with the wrong digits that came after it.
    WrongMove,
    /// A rule that was not mentioned. The clues are right.
    MissingRule,
    /// A wrong sum, or another wrong number of a rule.
    Sum,
    /// Two sums in each other's place.
    SwappedSums,
    /// A cell in the wrong cage or region, or two cages that were drawn as one.
    Wall,
    /// A thermometer, an arrow or a sign that is the wrong way round.
    Reversed,
    /// A line, a dot or another mark that is a cell off, or of the wrong kind.
    Misdrawn,
    /// A line, a dot or another mark that was left out.
    MissingMark,
    /// A line, a dot or another rule that the source does not have.
    ExtraMark,
}

impl Kind {
    /// The word that the command line prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Digit => "digit",
            Self::Moved => "moved",
            Self::Swapped => "swapped",
            Self::Missing => "missing",
            Self::Extra => "extra",
            Self::Shifted => "shifted",
            Self::Several => "several",
            Self::WrongMove => "wrong-move",
            Self::MissingRule => "missing-rule",
            Self::Sum => "sum",
            Self::SwappedSums => "swapped-sums",
            Self::Wall => "wall",
            Self::Reversed => "reversed",
            Self::Misdrawn => "misdrawn",
            Self::MissingMark => "missing-mark",
            Self::ExtraMark => "extra-mark",
        }
    }
}

/// A cell with a digit for it.
pub(super) type Clue = (Cell, Digit);

/// One slip, told from the side of the typed grid.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slip {
    Digit {
        typed: Clue,
        meant: Digit,
    },
    Moved {
        typed: Clue,
        meant: Cell,
    },
    Swapped(Clue, Clue),
    Missing(Clue),
    Extra(Clue),
    /// The cells from `first` to `last` are off by one, and a clue may have been `lost` at one end.
    Shifted {
        key: Key,
        first: Cell,
        last: Cell,
        lost: Option<Digit>,
    },
    WrongRow(RowMove),
}

/// Clues of one row that belong in the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowMove {
    /// Where they were typed.
    pub(super) cells: CellSet,
    /// 1 if they belong a row lower, and -1 if higher.
    pub(super) down: isize,
    /// The clues that they were typed over. With more than two, too many puzzles would fit.
    pub(super) covered: [Option<Clue>; 2],
}

impl RowMove {
    fn question(self) -> Message {
        let (cells, count) = (self.cells, self.cells.len());
        let moved = match self.down {
            1 => message!("diagnose-row-lower", cells = cells, count = count),
            _ => message!("diagnose-row-higher", cells = cells, count = count),
        };
        let covered = self.covered.iter().flatten();
        covered.fold(moved, |question, &(cell, digit)| {
            message!("diagnose-typed-over", question = question, cell = cell, lost = a_digit(digit))
        })
    }
}

/// What started a shifted run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Skipped,
    Doubled,
}

impl Slip {
    pub(super) const fn kind(self) -> Kind {
        match self {
            Self::Digit { .. } => Kind::Digit,
            Self::Moved { .. } => Kind::Moved,
            Self::Swapped(..) => Kind::Swapped,
            Self::Missing(_) => Kind::Missing,
            Self::Extra(_) => Kind::Extra,
            Self::Shifted { .. } | Self::WrongRow(_) => Kind::Shifted,
        }
    }

    /// Where to start looking.
    pub(super) fn cell(self) -> Cell {
        match self {
            Self::Digit { typed: clue, .. } | Self::Moved { typed: clue, .. } => clue.0,
            Self::Swapped(clue, _) | Self::Missing(clue) | Self::Extra(clue) => clue.0,
            Self::Shifted { first, .. } => first,
            Self::WrongRow(moved) => moved.cells.first().unwrap_or(Cell::FIRST),
        }
    }

    /// The question that sends the user to the source.
    pub(super) fn question(self) -> Message {
        match self {
            Self::Digit { typed: (cell, typed), meant } => {
                message!("diagnose-digit", cell = cell, typed = typed, meant = a_digit(meant))
            }
            Self::Moved { typed: (cell, digit), meant } => {
                message!("diagnose-moved", cell = cell, digit = digit, direction = direction(cell, meant))
            }
            Self::Swapped((cell, digit), (other_cell, other)) => {
                message!("diagnose-swapped", cell = cell, digit = digit, other_cell = other_cell, other = other)
            }
            Self::Missing((cell, digit)) => message!("diagnose-missing", cell = cell, meant = a_digit(digit)),
            Self::Extra((cell, typed)) => message!("diagnose-extra", cell = cell, typed = typed),
            Self::Shifted { key: Key::Skipped, first, last, lost } => match lost {
                None => message!("diagnose-skipped", first = first, last = last),
                Some(lost) => message!("diagnose-skipped-digit", first = first, last = last, lost = a_digit(lost)),
            },
            Self::Shifted { key: Key::Doubled, first, last, lost } => match lost {
                None => message!("diagnose-doubled", first = first, last = last),
                Some(lost) => message!("diagnose-doubled-digit", first = first, last = last, lost = a_digit(lost)),
            },
            Self::WrongRow(moved) => moved.question(),
        }
    }

    /// One question for this slip and the less likely `others`, which all change the same cells.
    pub(super) fn question_with(self, others: &[Self]) -> Message {
        let all = || [&self].into_iter().chain(others);
        let digits = all().filter_map(|slip| match *slip {
            Self::Digit { meant, .. } | Self::Missing((_, meant)) => Some(meant),
            _ => None,
        });
        let meant = Value::any_of(digits.map(a_digit));
        match self {
            _ if others.is_empty() => self.question(),
            Self::Missing((cell, _)) => message!("diagnose-missing", cell = cell, meant = meant),
            Self::Digit { typed: (cell, typed), .. } | Self::Extra((cell, typed)) => {
                if all().any(|slip| slip.kind() == Kind::Extra) {
                    message!("diagnose-digit-or-extra", cell = cell, typed = typed, meant = meant)
                } else {
                    message!("diagnose-digit", cell = cell, typed = typed, meant = meant)
                }
            }
            Self::Shifted { key, first, last, .. } => Self::Shifted { key, first, last, lost: None }.question(),
            Self::WrongRow(moved) if moved.covered[0].is_some() => {
                message!("diagnose-typed-over-some", question = RowMove { covered: [None; _], ..moved }.question())
            }
            Self::Moved { .. } | Self::Swapped(..) | Self::WrongRow(_) => self.question(),
        }
    }
}

/// "a 7", or "an 8".
pub(super) fn a_digit(digit: Digit) -> Message {
    message!("diagnose-a-digit", digit = digit)
}

fn direction(from: Cell, to: Cell) -> Message {
    use std::cmp::Ordering::{Equal, Greater, Less};
    match (to.row().cmp(&from.row()), to.column().cmp(&from.column())) {
        (Equal, Less) => message!("diagnose-left"),
        (Equal, _) => message!("diagnose-right"),
        (Less, Equal) => message!("diagnose-up"),
        (Greater, Equal) => message!("diagnose-down"),
        _ => message!("diagnose-in-cell", cell = to),
    }
}
