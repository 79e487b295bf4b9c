//! The choice of engine.

use super::classic::{self, Order};
use super::{Deadline, Outcome, solve_under};
use crate::grid::{Grid, Size};
use crate::rules::Rules;

/// A way of searching for the solutions of a classic. All agree on verdicts and counts.
///
/// A grid of another size goes to the general engine, whichever is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Strong deductions on bit boards. The only engine with no slow cases.
    #[default]
    Fast,
    /// Check, search and fill at the cell with the fewest digits.
    Backtrack,
    /// Check, search and fill at the first blank cell.
    ReadingOrder,
    /// Dancing links over cells: 729 rows and 243 columns.
    CellLinks,
    /// Knuth's Algorithm X with dancing links: 729 rows and 324 columns.
    Dlx,
}

impl Engine {
    /// Every engine, the default first.
    pub const ALL: &[Self] = &[Self::Fast, Self::Backtrack, Self::ReadingOrder, Self::CellLinks, Self::Dlx];

    /// The engine's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Backtrack => "backtrack",
            Self::ReadingOrder => "reading-order",
            Self::CellLinks => "cell-links",
            Self::Dlx => "dlx",
        }
    }

    /// The engine with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|engine| engine.name() == name)
    }

    /// Searches until `limit` solutions are found, there are no more, or the deadline passes.
    ///
    /// It takes a limit of 2 to tell [`Unique`](super::Verdict::Unique) from
    /// [`Multiple`](super::Verdict::Multiple). A limit of 1 gives [`Solvable`](super::Verdict::Solvable) for both,
    /// and 0 is taken as 1.
    pub fn solve(self, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
        match self {
            Self::Fast => solve_under(&Rules::plain(grid.size()), grid, limit, deadline),
            _ if grid.size() != Size::CLASSIC => Self::Fast.solve(grid, limit, deadline),
            Self::Backtrack => classic::backtrack(grid, Order::FewestDigits, limit, deadline),
            Self::ReadingOrder => classic::backtrack(grid, Order::Reading, limit, deadline),
            Self::CellLinks => classic::cell_links(grid, limit, deadline),
            Self::Dlx => classic::dlx(grid, limit, deadline),
        }
    }
}
