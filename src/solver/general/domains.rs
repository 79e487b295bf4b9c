//! The digits that each cell may still take, and what is left to follow up.

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};

/// Some cell has no digit left, or some demand cannot be met.
pub struct DeadEnd;

/// What came of drawing conclusions.
pub type Narrowed = Result<(), DeadEnd>;

/// Goes on only if `is_possible`.
#[inline]
pub fn require(is_possible: bool) -> Narrowed {
    if is_possible { Ok(()) } else { Err(DeadEnd) }
}

/// Whether a set that is not empty has just one digit.
#[inline]
pub fn is_single(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) == 0
}

/// The value of the lowest digit of a set that is not empty.
#[inline]
pub fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

/// The value of the highest digit of a set that is not empty.
#[inline]
pub fn highest(digits: DigitSet) -> i32 {
    (u16::BITS - digits.bits().leading_zeros()) as i32
}

/// One demand, as the digits that it rules out.
pub trait Propagator {
    /// The cells whose digits it reads.
    fn cells(&self) -> CellSet;

    /// Takes out digits that are in no solution. Every placed digit has gone from its peers before it is called.
    ///
    /// It may miss some, but must fail if all its cells are placed and break the demand.
    fn narrow(&self, domains: &mut Domains) -> Narrowed;

    /// Whether it need not run again for what it took out itself.
    fn settles_at_once(&self) -> bool {
        false
    }
}

/// A set of the slots that propagators are filed in, one bit each.
pub type Slots = u128;

/// The state of a search. All its tables are by [`Cell::index`].
pub struct Domains {
    size: Size,
    digits: [DigitSet; Cell::COUNT],
    peers: Vec<CellSet>,
    /// The slots to run when a cell loses a digit.
    pub watchers: [Slots; Cell::COUNT],
    /// The slots that are waiting to run.
    pub due: Slots,
    /// The cells that are down to one digit, which their peers may still have.
    placed: Vec<Cell>,
    /// All cells but some whose digit has gone from their peers. Those need not be looked at again.
    uncleared: CellSet,
}

impl Domains {
    /// Every digit in every cell.
    pub fn new(size: Size, peers: Vec<CellSet>) -> Self {
        let digits = [size.all_digits(); Cell::COUNT];
        let (placed, uncleared) = (Vec::with_capacity(size.area()), size.all_cells());
        Self { size, digits, peers, watchers: [0; Cell::COUNT], due: 0, placed, uncleared }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digits that `cell` may take. There is at least one.
    #[inline]
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// All cells but some that are placed.
    #[inline]
    pub fn uncleared(&self) -> CellSet {
        self.uncleared
    }

    /// Whether each of the cells is a peer of all the others.
    pub fn are_peers(&self, cells: CellSet) -> bool {
        cells.by_index().all(|cell| cells - self.peers(cell) == CellSet::only(cell))
    }

    /// Leaves `cell` no digits but these.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Narrowed {
        let (before, after) = (self.get(cell), self.get(cell) & digits);
        if after != before {
            require(!after.is_empty())?;
            self.digits[cell.index()] = after;
            self.due |= self.watchers[cell.index()];
            if is_single(after) {
                self.placed.push(cell);
            }
        }
        Ok(())
    }

    /// Takes these digits out of `cell`.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: DigitSet) -> Narrowed {
        self.keep(cell, DigitSet::from_mask(!digits.bits()))
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) -> Narrowed {
        self.keep(cell, DigitSet::only(digit))
    }

    /// Places the clues. It clears them from each of the `groups` of peers in one go, which is quicker than one by one.
    pub fn place_clues(&mut self, grid: &Grid, groups: impl Iterator<Item = CellSet>) -> Narrowed {
        let (filled, earlier) = (grid.filled(), self.placed.len());
        let clue = |cell: Cell| grid.get(cell).map_or(DigitSet::EMPTY, DigitSet::only);
        filled.by_index().try_for_each(|cell| self.keep(cell, clue(cell)))?;
        self.placed.truncate(earlier);
        self.uncleared -= filled;
        for group in groups.filter(|&group| !(group & filled).is_empty()) {
            let mut taken = DigitSet::EMPTY;
            for digit in (group & filled).by_index().map(clue) {
                require((taken & digit).is_empty())?;
                taken |= digit;
            }
            (group - filled).by_index().try_for_each(|cell| self.remove(cell, taken))?;
        }
        Ok(())
    }

    /// Takes each newly placed digit from the peers of its cell. The error is two peers that are left with one digit.
    #[inline]
    pub fn clear_peers(&mut self) -> Result<(), CellSet> {
        while let Some(cell) = self.placed.pop() {
            let digit = self.get(cell);
            self.uncleared.remove(cell);
            for peer in (self.peers(cell) & self.uncleared).by_index() {
                self.remove(peer, digit).map_err(|_| CellSet::only(cell) | CellSet::only(peer))?;
            }
        }
        Ok(())
    }

    /// All that [`Domains::restore`] needs.
    pub fn snapshot(&self) -> &[DigitSet] {
        &self.digits[..self.size.index_bound()]
    }

    /// Goes back to a snapshot in which nothing was left to follow up.
    pub fn restore(&mut self, snapshot: &[DigitSet]) {
        self.digits[..snapshot.len()].copy_from_slice(snapshot);
        self.due = 0;
        self.placed.clear();
        self.uncleared = CellSet::from_fn(snapshot.len(), |index| !is_single(snapshot[index]));
    }

    /// The placed digits.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size);
        for cell in self.size.cells() {
            grid.set(cell, self.get(cell).single());
        }
        grid
    }
}
