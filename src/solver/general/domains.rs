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

/// The set if it has just one digit, and else none. Unlike a test, it leaves the CPU no jump to foresee.
#[inline]
pub fn if_single(digits: DigitSet) -> DigitSet {
    let others = u32::from(digits.bits() & digits.bits().wrapping_sub(1));
    DigitSet::from_mask(digits.bits() & (others.wrapping_sub(1) >> u16::BITS) as u16)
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
    /// The first `waiting` of these are down to one digit, which their peers may still have.
    placed: [Cell; Cell::COUNT + 1],
    waiting: usize,
    /// All cells but some whose digit has gone from their peers. Those need not be looked at again.
    uncleared: CellSet,
    all_cells: CellSet,
}

impl Domains {
    /// Every digit in every cell.
    pub fn new(size: Size, peers: Vec<CellSet>) -> Self {
        let digits = [size.all_digits(); Cell::COUNT];
        let (placed, uncleared) = ([Cell::FIRST; _], size.all_cells());
        Self {
            size,
            digits,
            peers,
            watchers: [0; Cell::COUNT],
            due: 0,
            placed,
            waiting: 0,
            uncleared,
            all_cells: uncleared,
        }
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

    /// The open cells, and those that were placed since the peers were last cleared.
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
            self.placed[self.waiting] = cell;
            self.waiting += usize::from(is_single(after));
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
        let (filled, earlier) = (grid.filled(), self.waiting);
        let clue = |cell: Cell| grid.get(cell).map_or(DigitSet::EMPTY, DigitSet::only);
        filled.by_index().try_for_each(|cell| self.keep(cell, clue(cell)))?;
        self.waiting = earlier;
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
        while self.waiting > 0 {
            let (mut waiting, mut due) = (self.waiting - 1, self.due);
            let (cell, digit) = (self.placed[waiting], self.get(self.placed[waiting]));
            self.uncleared.remove(cell);
            // Whether a peer has the digit is hard to foresee, so every peer is treated alike.
            for peer in (self.peers(cell) & self.uncleared).by_index() {
                let (has_it, after) = (!(self.get(peer) & digit).is_empty(), self.get(peer) - digit);
                if after.is_empty() {
                    return Err(CellSet::only(cell) | CellSet::only(peer));
                }
                (self.digits[peer.index()], self.placed[waiting]) = (after, peer);
                due |= self.watchers[peer.index()] & Slots::from(has_it).wrapping_neg();
                waiting += usize::from(has_it & is_single(after));
            }
            (self.waiting, self.due) = (waiting, due);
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
        self.waiting = 0;
        self.uncleared = CellSet::from_fn(snapshot.len(), |index| !is_single(snapshot[index])) & self.all_cells;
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
