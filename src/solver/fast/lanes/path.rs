//! The guesses that led a lane to its node, and the digits that they have yet to try.

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// A guess at one cell. It is open while it has digits left to try.
#[derive(Clone, Copy)]
struct Guess {
    cell: Cell,
    digit: Digit,
    untried: DigitSet,
    /// The position of the latest open guess before this one.
    outer: u8,
    /// How many guesses were open once this one was made.
    depth: u8,
}

/// A depth-first search from a grid.
#[derive(Clone)]
pub struct Path {
    /// Position 0 stands for the root, and is never open. Each guess fills a cell, so 81 more are enough.
    guesses: [Guess; 82],
    last: u8,
    /// The position of the latest open guess. If that is not open after all, it was given away with all before it.
    latest_open: u8,
    root: Grid,
}

impl Path {
    pub const EMPTY: Self = {
        let root = Guess { cell: Cell::FIRST, digit: Digit::at(0), untried: DigitSet::EMPTY, outer: 0, depth: 0 };
        Self { guesses: [root; 82], last: 0, latest_open: 0, root: Grid::EMPTY }
    };

    #[inline]
    pub fn start(&mut self, root: &Grid) {
        (self.root, self.last, self.latest_open) = (*root, 0, 0);
    }

    /// Drops the untried digits.
    pub fn end(&mut self) {
        self.latest_open = 0;
    }

    #[inline]
    pub fn root(&self) -> &Grid {
        &self.root
    }

    /// The digit that is being tried.
    #[inline]
    pub fn last_guess(&self) -> (Cell, Digit) {
        let Guess { cell, digit, .. } = self.guesses[usize::from(self.last)];
        (cell, digit)
    }

    /// Opens a guess among `digits`, which are two or more, and tries the first. Returns how many guesses are open.
    #[inline]
    pub fn open(&mut self, cell: Cell, digits: DigitSet) -> u8 {
        let (digit, untried) = split_first(digits).expect("a cell to guess at has digits");
        let depth = self.guesses[usize::from(self.latest_open)].depth + 1;
        self.last += 1;
        self.guesses[usize::from(self.last)] = Guess { cell, digit, untried, outer: self.latest_open, depth };
        self.latest_open = self.last;
        depth
    }

    /// Moves the latest open guess on to its next digit, and tells whether that was its last. `None` if the search
    /// is over.
    #[inline]
    pub fn retry(&mut self) -> Option<bool> {
        let guess = &mut self.guesses[usize::from(self.latest_open)];
        (guess.digit, guess.untried) = split_first(guess.untried)?;
        let closed = guess.untried.is_empty();
        self.last = self.latest_open;
        self.latest_open = if closed { guess.outer } else { self.latest_open };
        Some(closed)
    }

    /// Gives away the untried digit nearest the root, which has the most search under it, as a grid to start from.
    pub fn give_away(&mut self) -> Option<Grid> {
        if self.guesses[usize::from(self.latest_open)].untried.is_empty() {
            return None;
        }
        let position = self.guesses.iter().position(|guess| !guess.untried.is_empty())?;
        let (digit, untried) = split_first(self.guesses[position].untried)?;
        self.guesses[position].untried = untried;
        Some(self.grid_at(position).with(self.guesses[position].cell, Some(digit)))
    }

    /// The root with every guess so far.
    pub fn current(&self) -> Grid {
        self.grid_at(self.last.into())
    }

    fn grid_at(&self, position: usize) -> Grid {
        let mut grid = self.root;
        self.guesses[1..=position].iter().for_each(|guess| grid.set(guess.cell, Some(guess.digit)));
        grid
    }
}

#[inline]
fn split_first(digits: DigitSet) -> Option<(Digit, DigitSet)> {
    Some((digits.first()?, DigitSet::from_bits(digits.bits() & (digits.bits() - 1))))
}
