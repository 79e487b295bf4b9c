//! Every way to undo one slip in the clues, with the chance that a typist makes that very slip.
//!
//! The chance of a slip is the share of its kind among all slips, divided by the number of ways in which that kind
//! can happen in this grid. The shares are estimates of how people type, not measurements.

use super::amendment::Amendment;
use super::slip::{Clue, Key, RowMove, Slip};
use crate::grid::{Cell, CellSet, Digit, Grid, Size};
use crate::rules::Rules;

const WRONG_DIGIT: f64 = 0.30;
const MISSING: f64 = 0.22;
const MOVED: f64 = 0.18;
const SHIFTED: f64 = 0.12;
const SWAPPED: f64 = 0.11;
const EXTRA: f64 = 0.07;
const WRONG_ROW: f64 = 0.005;

/// A diagonal move, or a swap across blank cells, against one between cells that share a side.
const FARTHER: f64 = 0.1;

/// The typed grid with one slip undone.
#[derive(Clone, Copy)]
pub(super) struct Edit {
    pub(super) slip: Slip,
    pub(super) grid: Grid,
    pub(super) changed: CellSet,
    /// The unchanged clues that would now be duplicates. Only a second slip can account for them.
    pub(super) blockers: CellSet,
    pub(super) chance: f64,
}

/// The edits of `typed` with at most so many blockers. Slips that give the same grid are one edit, named after the
/// simplest.
pub(super) fn common(rules: &Rules, typed: &Grid, most_blockers: usize) -> Vec<Edit> {
    gather(rules, typed, most_blockers, |list| {
        list.add_single_cells();
        list.add_neighbours();
        list.add_shifts();
    })
}

/// The edits that move some clues of a row up or down. They are many and unlikely, so they are never one of two slips.
pub(super) fn wrong_rows(rules: &Rules, typed: &Grid) -> Vec<Edit> {
    gather(rules, typed, 0, |list| {
        let size = typed.size();
        for row in 0..size.side() {
            for down in [-1, 1] {
                let is_movable =
                    |&cell: &Cell| size.offset(cell, down, 0).is_some_and(|meant| typed.get(meant).is_none());
                let movable = (size.row(row) & typed.filled()).iter().filter(is_movable).collect();
                list.add_wrong_rows(RowMove { cells: CellSet::EMPTY, down, covered: [None; _] }, list.start, movable);
            }
        }
    })
}

fn gather(rules: &Rules, typed: &Grid, most_blockers: usize, add: impl FnOnce(&mut EditList<'_>)) -> Vec<Edit> {
    let places = Vec::from_iter(typed.size().digits().map(|digit| typed.cells_with(digit)));
    let mut list =
        EditList { start: Amendment::new(*typed, rules.all_peers(), &places), most_blockers, edits: Vec::new() };
    add(&mut list);
    let mut edits = list.edits;
    edits.sort_by(|a, b| a.changed.cmp(&b.changed).then_with(|| a.grid.cmp(&b.grid)));
    edits.dedup_by(|later, kept| {
        let same = later.grid == kept.grid;
        if same {
            kept.chance += later.chance;
        }
        same
    });
    edits
}

struct EditList<'a> {
    start: Amendment<'a>,
    most_blockers: usize,
    edits: Vec<Edit>,
}

impl<'a> EditList<'a> {
    fn add_single_cells(&mut self) {
        let (typed, size) = (self.start.grid, self.start.grid.size());
        let clues = typed.filled().len() as f64;
        for (cell, digit) in typed.digits() {
            // A grid with few blanks does not make each extra clue that much likelier.
            let ways = ((size.area() + 1 - typed.filled().len()).max(size.area() * 5 / 9) * size.side()) as f64;
            self.add(Slip::Extra((cell, digit)), self.start.with(cell, None), EXTRA / ways);
            for meant in size.digits().filter(|&meant| meant != digit) {
                let chance = WRONG_DIGIT / clues * confusion(size, meant, digit);
                self.add(Slip::Digit { typed: (cell, digit), meant }, self.start.with(cell, Some(meant)), chance);
            }
        }
        for cell in typed.blanks() {
            for digit in size.digits() {
                self.add(Slip::Missing((cell, digit)), self.start.with(cell, Some(digit)), MISSING / (clues + 1.0));
            }
        }
    }

    fn add_neighbours(&mut self) {
        let (typed, size) = (self.start.grid, self.start.grid.size());
        let mut moves: Vec<(Slip, Option<Amendment<'a>>, f64)> = Vec::new();
        let mut swaps: Vec<(Slip, Option<Amendment<'a>>, f64)> = Vec::new();
        for (cell, digit) in typed.digits() {
            for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
                if let Some(meant) = size.offset(cell, down, right).filter(|&meant| typed.get(meant).is_none()) {
                    let ways = if down == 0 || right == 0 { 1.0 } else { FARTHER };
                    moves.push((Slip::Moved { typed: (cell, digit), meant }, self.exchanged(cell, meant), ways));
                }
            }
            let clue_at = |down: isize, right: isize| -> Option<Clue> {
                size.offset(cell, down, right).and_then(|other| Some((other, typed.get(other)?)))
            };
            let next_in_row = (1..size.side() as isize)
                .find_map(|right| Some((clue_at(0, right)?, if right == 1 { 1.0 } else { FARTHER })));
            for (other, ways) in next_in_row.into_iter().chain(clue_at(1, 0).map(|below| (below, 1.0))) {
                swaps.push((Slip::Swapped((cell, digit), other), self.exchanged(cell, other.0), ways));
            }
        }
        for (share, slips) in [(MOVED, moves), (SWAPPED, swaps)] {
            // A grid with few neighbouring clues does not make each swap that much likelier.
            let total = slips.iter().map(|&(_, _, ways)| ways).sum::<f64>().max(10.0);
            for (slip, amended, ways) in slips {
                self.add(slip, amended, share * ways / total);
            }
        }
    }

    /// After a skipped key every clue lands one cell early, until a cell is left blank to catch up. After a doubled
    /// key, or a stray blank, every clue lands one cell late, until a key is left out.
    fn add_shifts(&mut self) {
        let (typed, size) = (self.start.grid, self.start.grid.size());
        for start in size.cells() {
            self.add_runs(Key::Skipped, start);
            if typed.get(start).is_none()
                || (start != Cell::FIRST && typed.get(start) == typed.get(before(size, start)))
            {
                self.add_runs(Key::Doubled, start);
            }
        }
    }

    /// Adds the runs from `start`, each a cell longer than the last. Moving a run back leaves a gap at one end.
    fn add_runs(&mut self, key: Key, start: Cell) {
        let (typed, size) = (self.start.grid, self.start.grid.size());
        let mut run = self.start;
        for end in size.cells().skip(size.position(start) + 1) {
            let (from, to, gap) = match key {
                Key::Skipped => (before(size, end), end, start),
                Key::Doubled => (end, before(size, end), end),
            };
            let Some(longer) = run.with(to, typed.get(from)) else { return };
            run = longer;
            let in_the_way = run.blockers() - CellSet::only(gap);
            if (key == Key::Skipped && typed.get(end).is_some()) || in_the_way.len() > self.most_blockers {
                continue;
            }
            // A lost clue is looked for only where a run ends by itself, at the end of a row.
            let lost_digits = size.digits().filter(|_| end.column() + 1 == size.side()).map(Some);
            for lost in [None].into_iter().chain(lost_digits) {
                let Some(amended) = run.with(gap, lost) else { continue };
                if let (Some(first), Some(last)) = (amended.changed.first(), amended.changed.iter().last()) {
                    let slip = Slip::Shifted { key, first, last, lost: lost.filter(|_| amended.changed.contains(gap)) };
                    self.add(slip, Some(amended), SHIFTED / 2.0 / size.area() as f64 * catching_up(size, start, end));
                }
            }
        }
    }

    /// Adds `so_far`, which gives `amended`, and every way to move some of the `further` clues along with it.
    fn add_wrong_rows(&mut self, so_far: RowMove, amended: Amendment<'a>, mut further: CellSet) {
        let (typed, size) = (self.start.grid, self.start.grid.size());
        // One clue that covered nothing has simply moved.
        if so_far.cells.len() > 1 || so_far.covered[0].is_some() {
            self.add(
                Slip::WrongRow(so_far),
                Some(amended),
                WRONG_ROW / (2 * size.side() - 2) as f64 * share_of_row(so_far, &amended.grid),
            );
        }
        while let Some(cell) = further.first() {
            further.remove(cell);
            let moved = size.offset(cell, so_far.down, 0).and_then(|meant| amended.with(meant, typed.get(cell)));
            let vacancy = so_far.covered.iter().position(Option::is_none);
            let hidden = size.digits().filter(|&digit| vacancy.is_some() && Some(digit) != typed.get(cell));
            for hidden in [None].into_iter().chain(hidden.map(Some)) {
                let next = moved.and_then(|moved| moved.with(cell, hidden));
                let Some(next) = next.filter(|next| next.blockers().is_subset(further)) else { continue };
                let mut longer = RowMove { cells: so_far.cells | CellSet::only(cell), ..so_far };
                if let Some(vacancy) = vacancy {
                    longer.covered[vacancy] = hidden.map(|digit| (cell, digit));
                }
                self.add_wrong_rows(longer, next, further);
            }
        }
    }

    fn add(&mut self, slip: Slip, amended: Option<Amendment<'a>>, chance: f64) {
        if let Some(amended) = amended.filter(|amended| amended.blockers().len() <= self.most_blockers) {
            self.edits.push(Edit {
                slip,
                grid: amended.grid,
                changed: amended.changed,
                blockers: amended.blockers(),
                chance,
            });
        }
    }

    fn exchanged(&self, a: Cell, b: Cell) -> Option<Amendment<'a>> {
        let typed = &self.start.grid;
        self.start.with(a, typed.get(b))?.with(b, typed.get(a)).filter(|amended| !amended.changed.is_empty())
    }
}

/// The cell before this one in reading order, which must not be the first.
fn before(size: Size, cell: Cell) -> Cell {
    match size {
        Size::CLASSIC => Cell::at(cell.index() - 1),
        _ => size.cell_at(size.position(cell) - 1).unwrap_or(cell),
    }
}

/// The chance that a wrong digit for `meant` is `typed`. The next key, in the top row or on a keypad, is likelier.
fn confusion(size: Size, meant: Digit, typed: Digit) -> f64 {
    let ways = |other: Digit| match meant.get().abs_diff(other.get()) {
        0 => 0.0,
        1 | 3 => 1.5,
        _ => 1.0,
    };
    ways(typed) / size.digits().map(ways).sum::<f64>()
}

/// The chance that of the clues of their row in `intended`, just these went astray. Half the time all of them do.
fn share_of_row(moved: RowMove, intended: &Grid) -> f64 {
    let meant = moved.cells.first().and_then(|cell| intended.size().offset(cell, moved.down, 0));
    let clues = meant.map_or(0, |meant| (intended.size().row(meant.row()) & intended.filled()).len());
    if clues == moved.cells.len() { 0.5 } else { 0.5 / f64::from(1 << clues) }
}

/// The chance that a shifted run from `start` stops at `end`: mostly with Enter at the end of its row, or never.
fn catching_up(size: Size, start: Cell, end: Cell) -> f64 {
    match (end.column() + 1 == size.side(), end.row() - start.row()) {
        (true, 0) => 0.35,
        _ if size.position(end) + 1 == size.area() => 0.3,
        (true, _) | (_, 0) => 0.03,
        _ => 0.003,
    }
}
