//! The patterns that may appear inside a chain: pointing, claiming, pairs and X-wings.

use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::CONTINUE;
use crate::explain::constraint::Constraint;
use crate::explain::patterns::fish::{self, Fish, Lines};
use crate::explain::patterns::locked::{self, Locked};
use crate::explain::patterns::subsets::{self, Subset};
use crate::explain::reason::Pattern;

/// The candidates of a board that a pattern bears on.
pub struct Reach {
    /// Those that must be gone for it to hold.
    pub premises: CandidateSet,
    /// Those that it then removes.
    pub victims: CandidateSet,
}

#[inline]
pub fn reach(pattern: Pattern, board: &Board) -> Reach {
    let one_digit = |digit, base, cover| Reach {
        premises: board.among_digit(base - cover, digit),
        victims: board.among_digit(cover - base, digit),
    };
    match pattern {
        Pattern::Locked { digit, base, cover } => one_digit(digit, base.cells(), cover.cells()),
        Pattern::XWing { digit, base: [a, b], cover: [c, d] } => {
            one_digit(digit, a.cells() | b.cells(), c.cells() | d.cells())
        }
        Pattern::HiddenPair { house, cells, digits } => {
            let pair = Subset { house, cells, digits };
            Reach { premises: pair.outside(board), victims: pair.inside(board) }
        }
        Pattern::NakedPair { house, cells, digits } => {
            let pair = Subset { house, cells, digits };
            Reach { premises: pair.inside(board), victims: pair.outside(board) }
        }
    }
}

/// The one or two constraints that `pattern` argues from.
pub fn constraints(pattern: Pattern, board: &Board) -> Vec<Constraint> {
    match pattern {
        Pattern::Locked { digit, base, .. } => vec![board.layout.constraint(base, digit)],
        Pattern::XWing { digit, base, .. } => base.iter().map(|&line| board.layout.constraint(line, digit)).collect(),
        Pattern::HiddenPair { house, digits, .. } => {
            digits.iter().map(|digit| board.layout.constraint(house, digit)).collect()
        }
        Pattern::NakedPair { cells, .. } => cells.iter().map(Constraint::of_cell).collect(),
    }
}

/// Visits the patterns on `board` that remove something, of the first kind that has any.
pub fn scan(board: &Board, mut visit: impl FnMut(Pattern)) {
    let found = std::cell::Cell::new(false);
    let mut take = |pattern: Pattern| {
        found.set(true);
        visit(pattern);
        CONTINUE
    };
    for pointing in [true, false] {
        let _ =
            locked::scan(board, pointing, |Locked { digit, base, cover }| take(Pattern::Locked { digit, base, cover }));
    }
    if !found.get() {
        let _ = subsets::scan_hidden(board, 2, |Subset { house, cells, digits }| {
            take(Pattern::HiddenPair { house, cells, digits })
        });
    }
    if !found.get() {
        let _ = subsets::scan_naked(board, 2, |Subset { house, cells, digits }| {
            take(Pattern::NakedPair { house, cells, digits })
        });
    }
    if !found.get() {
        let two = |Lines(kind, lines)| lines.ends().map(|line| board.layout.houses_of(kind)[line]);
        let _ = fish::scan(board, 2, |Fish { digit, base, cover }| {
            take(Pattern::XWing { digit, base: two(base), cover: two(cover) })
        });
    }
}
