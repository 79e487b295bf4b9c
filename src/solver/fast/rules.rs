//! The deductions, as logic on the cells of a box and on its three rows and three columns.
//!
//! A bit says that one digit can go in that cell, row or column of one box. Both searches use these functions and
//! differ in what else a vector holds: every box and digit of one grid, or one box and digit of hundreds of grids.

use super::vector::Bits;

/// The cells of a box, by row and column.
pub type BoxCells<V> = [[V; 3]; 3];

/// The rows and the columns of a box where a digit can go.
#[derive(Clone, Copy, Default)]
pub struct Lines<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

impl<V: Bits> Lines<V> {
    #[inline(always)]
    pub fn load(lines: &Lines<V::Words>) -> Self {
        Self { rows: load(&lines.rows), columns: load(&lines.columns) }
    }

    #[inline(always)]
    pub fn words(self) -> Lines<V::Words> {
        Lines { rows: store(self.rows), columns: store(self.columns) }
    }

    /// The lines that hold any of `cells`.
    #[inline(always)]
    pub fn through(cells: &BoxCells<V>) -> Self {
        let [a, b, c] = *cells;
        Self { rows: [any(a), any(b), any(c)], columns: or(or(a, b), c) }
    }

    /// Those of `cells` where a row and a column cross.
    #[inline(always)]
    pub fn keep(self, cells: &BoxCells<V>) -> BoxCells<V> {
        let mut kept = *cells;
        for row in 0..3 {
            for column in 0..3 {
                kept[row][column] = self.rows[row] & cells[row][column] & self.columns[column];
            }
        }
        kept
    }

    /// Naked singles: a digit that is the last one of some cell leaves all lines but those of `sole`, which pass
    /// through such cells. If there are two such cells, no row or no column is left.
    #[inline(always)]
    pub fn confined_to(self, sole: Self) -> Self {
        Self { rows: confine(self.rows, sole.rows), columns: confine(self.columns, sole.columns) }
    }

    /// Some row and some column are left.
    #[inline(always)]
    pub fn possible(self) -> V {
        any(self.rows) & any(self.columns)
    }

    /// The digit has two rows or two columns left. If not, it is placed: a hidden single.
    #[inline(always)]
    pub fn unplaced(self) -> V {
        several(self.rows) | several(self.columns)
    }
}

/// Locked candidates: a digit takes a different row in each box of a band, so it keeps a row in one box only if the
/// other two boxes, `a` and `b`, can share the other two rows. The same holds for columns in a stack.
#[inline(always)]
pub fn shared_with<V: Bits>(own: [V; 3], a: [V; 3], b: [V; 3]) -> [V; 3] {
    [own[0] & (a[1] & b[2] | a[2] & b[1]), own[1] & (a[0] & b[2] | a[2] & b[0]), own[2] & (a[0] & b[1] | a[1] & b[0])]
}

#[inline(always)]
pub fn load<V: Bits>(words: &[V::Words; 3]) -> [V; 3] {
    [V::load(words[0]), V::load(words[1]), V::load(words[2])]
}

#[inline(always)]
pub fn store<V: Bits>([a, b, c]: [V; 3]) -> [V::Words; 3] {
    [a.words(), b.words(), c.words()]
}

/// At least one of the three.
#[inline(always)]
pub fn any<V: Bits>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// At least one of the nine.
#[inline(always)]
pub fn any_cell<V: Bits>(&[a, b, c]: &BoxCells<V>) -> V {
    any(or(or(a, b), c))
}

/// At least two of the three.
#[inline(always)]
pub fn several<V: Bits>([a, b, c]: [V; 3]) -> V {
    a & b | (a | b) & c
}

#[inline(always)]
pub fn or<V: Bits>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2]]
}

#[inline(always)]
pub fn not<V: Bits>([a, b, c]: [V; 3]) -> [V; 3] {
    [a.not(), b.not(), c.not()]
}

/// Each of the three, where `mask` is set.
#[inline(always)]
pub fn masked<V: Bits>([a, b, c]: [V; 3], mask: V) -> [V; 3] {
    [a & mask, b & mask, c & mask]
}

#[inline(always)]
fn confine<V: Bits>(lines: [V; 3], [a, b, c]: [V; 3]) -> [V; 3] {
    [lines[0].without(b | c), lines[1].without(a | c), lines[2].without(a | b)]
}
