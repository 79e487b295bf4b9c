//! One grid's candidates, spread over nine vectors.
//!
//! A vector holds the same cell of every box, each as a 16-bit field with a bit for each digit:
//!
//! ```text
//!            field 0   field 1   field 2   field 3
//! word 0      box 1     box 2     box 3       0
//! word 1      box 4     box 5     box 6       0
//! word 2      box 7     box 8     box 9       0
//! word 3        0         0         0         0
//! ```
//!
//! So logic between vectors works inside all boxes at once, rotating the fields brings in the other boxes of each
//! band, and rotating the words those of each stack.

use std::hint::select_unpredictable;

use crate::grid::{Cell, ClassicGrid, Digit, DigitSet};
use crate::solver::fast::rules::{BoxCells, Lines, any, any_cell, load, several, shared_with, store};
use crate::solver::fast::vector::{Vector, Words};

/// The digits that each cell can still take.
#[derive(Clone, Copy, Default)]
pub struct Node(BoxCells<Words>);

/// Where the deductions left a node.
#[derive(Clone, Copy)]
pub enum State {
    Dead,
    Solved,
    /// It takes a guess to go on, and this is a good cell for one.
    Stuck(Cell),
}

/// A word with `field` for each of its three boxes.
const fn boxes(field: u64) -> Words {
    let word = field * 0x0001_0001_0001;
    Words([word, word, word, 0])
}

const ALL_DIGITS: u64 = DigitSet::ALL.bits() as u64;

impl Node {
    pub fn new(grid: &ClassicGrid) -> Self {
        const FIELDS: [u64; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut node = Self::default();
        for (row, values) in grid.values().as_chunks::<9>().0.iter().enumerate() {
            for column in 0..3 {
                let field = |stack: usize| FIELDS[usize::from(values[3 * stack + column] & 15)] << (16 * stack);
                node.0[row % 3][column].0[row / 3] = field(0) | field(1) | field(2);
            }
        }
        node
    }

    /// The grid of a solved node.
    pub fn solution(&self) -> ClassicGrid {
        let mut values = [0; 81];
        for (row, values) in values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                *value = (self.0[row % 3][column % 3].0[row / 3] >> (column / 3 * 16)).trailing_zeros() as u8 + 1;
            }
        }
        ClassicGrid::from_values(values).expect("a solved node has a digit in every cell")
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        let (row, column) = (cell.row(), cell.column());
        DigitSet::from_bits((self.0[row % 3][column % 3].0[row / 3] >> (column / 3 * 16)) as u16)
    }

    /// Takes every digit but `digit` from `cell`.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.remove(cell, !DigitSet::only(digit));
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) {
        let (row, column) = (cell.row(), cell.column());
        self.0[row % 3][column % 3].0[row / 3] &= !(u64::from(digits.bits()) << (column / 3 * 16));
    }

    /// Applies the rules. A dead node shows what it lacks.
    #[inline(always)]
    pub fn settle<V: Vector>(&mut self) -> State {
        let mut cells = self.load::<V>();
        let state = settle(&mut cells);
        *self = Self::of(&cells);
        state
    }

    #[inline(always)]
    pub fn load<V: Vector>(&self) -> BoxCells<V> {
        [load(&self.0[0]), load(&self.0[1]), load(&self.0[2])]
    }

    #[inline(always)]
    pub fn of<V: Vector>(&[a, b, c]: &BoxCells<V>) -> Self {
        Self([store(a), store(b), store(c)])
    }
}

/// Takes every digit but the first from `cell` of a node that is in registers.
#[inline(always)]
pub fn place_first<V: Vector>(cells: &mut BoxCells<V>, cell: Cell) {
    /// For each box, its field after eight empty vectors. Nine in a row have it in the place of any one cell.
    static FIELDS: [Words; 89] = {
        let (mut fields, mut block) = ([Words([0; 4]); 89], 0);
        while block < 9 {
            fields[9 * block + 8].0[block / 3] = ALL_DIGITS << (block % 3 * 16);
            block += 1;
        }
        fields
    };
    static STARTS: [u8; 81] = {
        let (mut starts, mut index) = ([0; 81], 0);
        while index < 81 {
            let cell = Cell::at(index);
            starts[index] = (9 * cell.box_index() + 8 - cell.spot_in_box()) as u8;
            index += 1;
        }
        starts
    };
    let fields = &FIELDS[usize::from(STARTS[cell.index()])..][..9];
    for (cell, field) in cells.as_flattened_mut().iter_mut().zip(fields) {
        *cell = cell.without(cell.without_lowest() & V::load(*field));
    }
}

/// Applies the rules to all boxes at once, until a round fills no cell.
#[inline(always)]
pub fn settle<V: Vector>(cells: &mut BoxCells<V>) -> State {
    let all = V::load(boxes(ALL_DIGITS));
    let mut sole = sole_lines(cells);
    let lines = loop {
        let Lines { rows, columns } = Lines::through(cells).confined_to(sole);
        let (right, below) = (rotate_fields(rows), rotate_words(columns));
        let lines = Lines {
            rows: shared_with(rows, right, rotate_fields(right)),
            columns: shared_with(columns, below, rotate_words(below)),
        };
        *cells = lines.keep(cells);
        let lines = Lines::through(cells);
        if !all.without(any(lines.rows)).is_zero() {
            return State::Dead;
        }
        let unplaced = lines.unplaced();
        for cell in cells.as_flattened_mut() {
            let hidden = cell.without(unplaced);
            *cell = hidden | *cell & hidden.zero_fields();
        }
        let filled_before = any(sole.rows);
        sole = sole_lines(cells);
        if (any(sole.rows) ^ filled_before).is_zero() {
            break lines;
        }
    };

    if all.without(any(sole.rows)).is_zero() {
        return State::Solved;
    }
    choose(cells, lines)
}

/// The lines through the cells that have one digit left.
#[inline(always)]
fn sole_lines<V: Vector>(cells: &BoxCells<V>) -> Lines<V> {
    let mut sole = *cells;
    for cell in sole.as_flattened_mut() {
        *cell = *cell & cell.without_lowest().zero_fields();
    }
    Lines::through(&sole)
}

/// Picks the first cell with two digits, else any open cell, and among either prefers one whose digits can still go
/// in several rows and columns of its box, because placing those reaches furthest.
#[inline(always)]
fn choose<V: Vector>(cells: &BoxCells<V>, lines: Lines<V>) -> State {
    let spread = several(lines.rows) & several(lines.columns);
    let unplaced = lines.unplaced();
    let mut broken = *cells;
    // Each has, in the field of a box, a bit for each of the box's cells.
    let [mut filled, mut few, mut free] = [V::splat(0); 3];
    for index in 0..9 {
        let (cell, bit) = (cells[index / 3][index % 3], V::load(boxes(1 << index)));
        let rest = cell.without_lowest();
        broken[index / 3][index % 3] = cell.zero_fields() | rest.without(unplaced);
        filled = filled | rest.zero_fields() & bit;
        few = few | rest.without_lowest().zero_fields() & bit;
        free = free | cell.without(spread).zero_fields() & bit;
    }
    let all = V::load(boxes(ALL_DIGITS));
    if !(any_cell(&broken) & all).is_zero() {
        return State::Dead;
    }
    let (open, pairs) = (all.without(filled), few.without(filled));
    let fewest = if pairs.is_zero() { open } else { pairs };
    if fewest.is_zero() {
        return State::Dead;
    }
    let preferred = fewest & free;
    State::Stuck(first_cell(select_unpredictable(preferred.is_zero(), fewest, preferred).words()))
}

#[inline(always)]
fn first_cell(Words([top, middle, bottom, _]): Words) -> Cell {
    static IN_BAND: [u8; 65] = {
        let (mut cells, mut bit) = ([0; 65], 0);
        while bit < 48 {
            cells[bit] = (bit / 16 * 3 + bit % 16 / 3 * 9 + bit % 16 % 3) as u8;
            bit += 1;
        }
        cells
    };
    let below = select_unpredictable(middle != 0, (27, middle), (54, bottom));
    let (first, word) = select_unpredictable(top != 0, (0, top), below);
    Cell::at(first + usize::from(IN_BAND[word.trailing_zeros() as usize]))
}

#[inline(always)]
fn rotate_fields<V: Vector>([a, b, c]: [V; 3]) -> [V; 3] {
    [a.rotate_fields(), b.rotate_fields(), c.rotate_fields()]
}

#[inline(always)]
fn rotate_words<V: Vector>([a, b, c]: [V; 3]) -> [V; 3] {
    [a.rotate_words(), b.rotate_words(), c.rotate_words()]
}
