//! The minimal lexicographic form: the first in reading order of all the grids that are one puzzle in disguise.
//!
//! There are 3,359,232 ways to turn a grid and shuffle its bands, stacks and lines. They are built up a row at a time,
//! keeping only those that give the least rows so far, and digits are renamed in the order in which they turn up.
//! Columns and stacks that have had no clue yet sort first, in any order, so their order is left open until they do.

use crate::grid::Grid;

/// With more arrangements than this, some are the same. Only a grid that repeats digits gets there.
const MANY_ARRANGEMENTS: usize = 100_000;

/// What two grids have in common just if they differ only by turning, shuffling bands and lines, or renaming digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MinimalForm([u8; 41]);

impl MinimalForm {
    /// It takes some microseconds for a puzzle, and milliseconds for a full grid.
    pub fn of(grid: &Grid) -> Self {
        let rows: [Row; 9] = std::array::from_fn(|row| grid.values().as_chunks().0[row]);
        let views = [rows, std::array::from_fn(|column| rows.map(|row| row[column]))];
        let mut kept = vec![Arrangement::start(false), Arrangement::start(true)];
        let mut least = LeastRow { values: [0; 9], arrangements: Vec::new() };
        let mut form = [0; 41];
        for depth in 0..9 {
            least.values = [u8::MAX; 9];
            for arrangement in kept.drain(..) {
                for row in (0..9).filter(|&row| arrangement.may_take(row, depth)) {
                    let next = Arrangement { rows: arrangement.rows | 1 << row, ..arrangement };
                    least.extend(next, &views[usize::from(next.is_turned)][row], 0);
                }
            }
            for (cell, value) in (9 * depth..).zip(least.values) {
                form[cell / 2] |= value << if cell % 2 == 0 { 4 } else { 0 };
            }
            std::mem::swap(&mut kept, &mut least.arrangements);
            if kept.len() > MANY_ARRANGEMENTS {
                kept.sort_unstable();
                kept.dedup();
            }
        }
        Self(form)
    }

    /// The form as a grid.
    pub fn grid(&self) -> Grid {
        let value = |cell: usize| self.0[cell / 2] >> if cell.is_multiple_of(2) { 4 } else { 0 } & 15;
        Grid::from_values(std::array::from_fn(value)).unwrap_or_default()
    }
}

/// A row's values, 0 for a blank.
type Row = [u8; 9];

/// A way to disguise the grid, as far as the rows so far have fixed it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrangement {
    is_turned: bool,
    /// A bit for each row that has been taken.
    rows: u16,
    /// The column of the grid that stands in each place.
    columns: [[u8; 3]; 3],
    /// A bit for each column of the grid that has had a clue. The others lead their stacks.
    fixed: u16,
    /// The new name of each value, or 0.
    names: [u8; 10],
    names_given: u8,
}

impl Arrangement {
    const fn start(is_turned: bool) -> Self {
        let columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        Self { is_turned, rows: 0, columns, fixed: 0, names: [0; 10], names_given: 0 }
    }

    /// Whether `row` can be the one at `depth`: it starts a new band, or goes on with the one that is begun.
    fn may_take(&self, row: usize, depth: usize) -> bool {
        let is_band_begun = self.rows >> (row / 3 * 3) & 0b111 != 0;
        self.rows >> row & 1 == 0 && is_band_begun != depth.is_multiple_of(3)
    }

    fn is_open(&self, column: u8) -> bool {
        self.fixed >> column & 1 == 0
    }
}

/// The least next row that has been found, and the arrangements that give it.
struct LeastRow {
    values: Row,
    arrangements: Vec<Arrangement>,
}

impl LeastRow {
    /// Goes on from `place` in every way that may give the least row. The places before it give no more than that.
    fn extend(&mut self, mut arrangement: Arrangement, row: &Row, mut place: usize) {
        let is_blank = |column: u8| row[usize::from(column)] == 0;
        while place < 9 {
            let stack = place / 3;
            let open_stacks = arrangement.columns[stack..].iter().take_while(|columns| arrangement.is_open(columns[2]));
            let open_stacks = stack..stack + if place.is_multiple_of(3) { open_stacks.count() } else { 0 };
            match open_stacks.clone().find(|&other| arrangement.columns[other].into_iter().all(is_blank)) {
                Some(blank) => arrangement.columns.swap(stack, blank),
                None => {
                    for other in open_stacks.skip(1) {
                        let mut swapped = arrangement;
                        swapped.columns.swap(stack, other);
                        if self.choose_column(&mut swapped, row, place) {
                            self.extend(swapped, row, place + 1);
                        }
                    }
                }
            }
            if !self.choose_column(&mut arrangement, row, place) {
                return;
            }
            place += 1;
        }
        self.arrangements.push(arrangement);
    }

    /// Fills `place` with a blank if an open column has one. Otherwise it follows each open column but the first to
    /// the end of the row, and takes the first. False if that gives more than the least row.
    fn choose_column(&mut self, arrangement: &mut Arrangement, row: &Row, place: usize) -> bool {
        let (stack, first) = (place / 3, place % 3);
        let columns = arrangement.columns[stack];
        let open = first..first + columns[first..].iter().take_while(|&&column| arrangement.is_open(column)).count();
        match open.clone().find(|&other| row[usize::from(columns[other])] == 0) {
            Some(blank) => arrangement.columns[stack].swap(first, blank),
            None => {
                for other in open.skip(1) {
                    let mut swapped = *arrangement;
                    swapped.columns[stack].swap(first, other);
                    if self.take(&mut swapped, row, place) {
                        self.extend(swapped, row, place + 1);
                    }
                }
            }
        }
        self.take(arrangement, row, place)
    }

    /// Names the value that stands at `place`. False if that is more than the least row has there.
    fn take(&mut self, arrangement: &mut Arrangement, row: &Row, place: usize) -> bool {
        let column = arrangement.columns[place / 3][place % 3];
        let value = usize::from(row[usize::from(column)]);
        if value != 0 {
            arrangement.fixed |= 1 << column;
            if arrangement.names[value] == 0 {
                arrangement.names_given += 1;
                arrangement.names[value] = arrangement.names_given;
            }
        }
        let name = arrangement.names[value];
        if name < self.values[place] {
            self.values[place..].fill(u8::MAX);
            self.values[place] = name;
            self.arrangements.clear();
        }
        name == self.values[place]
    }
}
