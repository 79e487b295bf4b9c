//! Every way to undo one slip, with the chance that a typist makes that very slip.
//!
//! The chance of a slip is the share of its kind among all slips, divided by the number of ways in which that kind
//! can happen in this grid. The shares are estimates of how people type, not measurements.

use super::slip::{Clue, Key, Slip};
use crate::grid::{Cell, CellSet, Digit, Grid};

const WRONG_DIGIT: f64 = 0.30;
const MISSING: f64 = 0.22;
const MOVED: f64 = 0.18;
const SHIFTED: f64 = 0.12;
const SWAPPED: f64 = 0.11;
const EXTRA: f64 = 0.07;

/// A diagonal move, or a swap across blank cells, against one between cells that share a side.
const FARTHER: f64 = 0.1;

/// The most clues in a shifted run's way that a second slip is asked to account for.
const MOST_BLOCKERS: usize = 2;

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

/// All edits of `typed`. Slips that lead to the same grid are one edit, named after the simplest.
pub(super) fn all(typed: &Grid) -> Vec<Edit> {
    let mut list = List { typed: *typed, places: [CellSet::EMPTY; 9], edits: Vec::new() };
    for (cell, digit) in typed.digits() {
        list.places[digit.index()].insert(cell);
    }
    list.add_single_cells();
    list.add_neighbours();
    list.add_shifts();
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

struct List {
    typed: Grid,
    /// The cells of each digit in `typed`.
    places: [CellSet; 9],
    edits: Vec<Edit>,
}

impl List {
    fn add_single_cells(&mut self) {
        let typed = self.typed;
        let clues = typed.filled().len() as f64;
        for (cell, digit) in typed.digits() {
            // A grid with few blanks does not make each extra clue that much likelier.
            let ways = (82.0 - clues).max(45.0) * 9.0;
            self.add(Slip::Extra((cell, digit)), typed.with(cell, None), EXTRA / ways);
            for meant in Digit::all().filter(|&meant| meant != digit) {
                let chance = WRONG_DIGIT / clues * confusion(meant, digit);
                self.add(Slip::Digit { typed: (cell, digit), meant }, typed.with(cell, Some(meant)), chance);
            }
        }
        for cell in !typed.filled() {
            for digit in Digit::all() {
                self.add(Slip::Missing((cell, digit)), typed.with(cell, Some(digit)), MISSING / (clues + 1.0));
            }
        }
    }

    fn add_neighbours(&mut self) {
        let typed = self.typed;
        let mut moves: Vec<(Slip, Grid, f64)> = Vec::new();
        let mut swaps: Vec<(Slip, Grid, f64)> = Vec::new();
        for (cell, digit) in typed.digits() {
            for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
                if let Some(meant) = cell.offset(down, right).filter(|&meant| typed.get(meant).is_none()) {
                    let grid = typed.with(cell, None).with(meant, Some(digit));
                    let ways = if down == 0 || right == 0 { 1.0 } else { FARTHER };
                    moves.push((Slip::Moved { typed: (cell, digit), meant }, grid, ways));
                }
            }
            let clue_at = |down: isize, right: isize| -> Option<Clue> {
                cell.offset(down, right).and_then(|other| Some((other, typed.get(other)?)))
            };
            let next_in_row =
                (1..9).find_map(|right| Some((clue_at(0, right)?, if right == 1 { 1.0 } else { FARTHER })));
            for (other, ways) in next_in_row.into_iter().chain(clue_at(1, 0).map(|below| (below, 1.0))) {
                let grid = typed.with(cell, Some(other.1)).with(other.0, Some(digit));
                swaps.push((Slip::Swapped((cell, digit), other), grid, ways));
            }
        }
        for (share, slips) in [(MOVED, moves), (SWAPPED, swaps)] {
            // A grid with few neighbouring clues does not make each swap that much likelier.
            let total = slips.iter().map(|&(_, _, ways)| ways).sum::<f64>().max(10.0);
            for (slip, grid, ways) in slips {
                self.add(slip, grid, share * ways / total);
            }
        }
    }

    /// After a skipped key every clue lands one cell early, until a cell is left blank to catch up. After a doubled
    /// key, or a stray blank, every clue lands one cell late, until a key is left out.
    fn add_shifts(&mut self) {
        let typed = self.typed;
        for start in Cell::all() {
            let is_repeat = start != Cell::FIRST && typed.get(start) == typed.get(Cell::at(start.index() - 1));
            let may_be_doubled = is_repeat || typed.get(start).is_none();
            let (mut later, mut earlier) = (typed.with(start, None), typed);
            for end in Cell::all().skip(start.index() + 1) {
                let before = Cell::at(end.index() - 1);
                later.set(end, typed.get(before));
                earlier.set(before, typed.get(end));
                let chance = SHIFTED / 2.0 / 81.0 * catching_up(start, end);
                // A lost clue is looked for only where a run ends by itself, at the end of a row.
                let at_row_end = end.column() == 8;
                if typed.get(end).is_none() {
                    self.add_shift(Key::Skipped, later, at_row_end.then_some(start), chance);
                }
                if may_be_doubled {
                    self.add_shift(Key::Doubled, earlier.with(end, None), at_row_end.then_some(end), chance);
                }
            }
        }
    }

    /// Adds the shift that gives `grid`, as it is and with each digit in the cell `gap`.
    fn add_shift(&mut self, key: Key, grid: Grid, gap: Option<Cell>, chance: f64) {
        let lost_clues = gap.into_iter().flat_map(|cell| Digit::all().map(move |digit| Some((cell, digit))));
        for lost in [None].into_iter().chain(lost_clues) {
            let grid = lost.map_or(grid, |(cell, digit)| grid.with(cell, Some(digit)));
            let changed = self.typed.differences(&grid);
            let (Some(first), Some(last)) = (changed.first(), changed.iter().last()) else { continue };
            match self.blockers(&grid, changed).filter(|blockers| blockers.len() <= MOST_BLOCKERS) {
                Some(blockers) => {
                    let lost = lost.filter(|&(cell, _)| changed.contains(cell));
                    let slip = Slip::Shifted { key, first, last, lost };
                    self.edits.push(Edit { slip, grid, changed, blockers, chance });
                }
                None if lost.is_none() => return,
                None => {}
            }
        }
    }

    fn add(&mut self, slip: Slip, grid: Grid, chance: f64) {
        let changed = self.typed.differences(&grid);
        if let Some(blockers) = self.blockers(&grid, changed).filter(|_| !changed.is_empty()) {
            self.edits.push(Edit { slip, grid, changed, blockers, chance });
        }
    }

    /// The unchanged clues that the changed ones duplicate. `None` if they duplicate each other.
    fn blockers(&self, grid: &Grid, changed: CellSet) -> Option<CellSet> {
        let mut blockers = CellSet::EMPTY;
        let mut seen = [CellSet::EMPTY; 9];
        for (cell, digit) in changed.iter().filter_map(|cell| Some((cell, grid.get(cell)?))) {
            if seen[digit.index()].contains(cell) {
                return None;
            }
            seen[digit.index()] |= cell.peers();
            blockers |= cell.peers() & self.places[digit.index()];
        }
        Some(blockers - changed)
    }
}

/// The chance that a wrong digit for `meant` is `typed`. The next key, in the top row or on a keypad, is likelier.
fn confusion(meant: Digit, typed: Digit) -> f64 {
    let ways = |other: Digit| match meant.get().abs_diff(other.get()) {
        0 => 0.0,
        1 | 3 => 1.5,
        _ => 1.0,
    };
    ways(typed) / Digit::all().map(ways).sum::<f64>()
}

/// The chance that a shifted run from `start` stops at `end`: mostly with Enter at the end of its row, or never.
fn catching_up(start: Cell, end: Cell) -> f64 {
    match (end.column(), end.row() - start.row()) {
        (8, 0) => 0.35,
        _ if end == Cell::LAST => 0.3,
        (8, _) | (_, 0) => 0.03,
        _ => 0.003,
    }
}
