//! The guesses that led each lane to its node, and the digits that they have yet to try.

use super::choice::Choice;
use super::mask::{ByLane, Lane};
use crate::grid::ClassicGrid;

/// A guess at one cell. It is open while it has digits left to try.
#[derive(Clone, Copy, Default)]
struct Guess {
    /// The digit that is being tried, which is the first, and the untried ones.
    choice: Choice,
    /// The position of the latest open guess before this one.
    outer: u8,
}

/// Where a lane stands among its guesses. These are kept apart from the guesses, so that they stay in the cache.
#[derive(Clone, Copy, Default)]
struct End {
    last: u8,
    /// The position of the latest open guess. If that is not open after all, it was given away with all before it.
    latest_open: u8,
    /// How many guesses are open.
    depth: u8,
}

/// For each lane, a depth-first search from a grid.
pub struct Paths<const N: usize> {
    ends: ByLane<End, N>,
    /// Position 0 stands for the root, and is never open.
    guesses: Vec<ByLane<Guess, N>>,
    roots: ByLane<ClassicGrid, N>,
}

impl<const N: usize> Paths<N> {
    pub fn new() -> Self {
        Self { ends: ByLane::default(), guesses: vec![ByLane::default()], roots: ByLane::default() }
    }

    #[inline]
    pub fn start(&mut self, lane: Lane<N>, root: &ClassicGrid) {
        (self.roots[lane], self.ends[lane]) = (*root, End::default());
    }

    /// Drops the untried digits.
    pub fn end(&mut self, lane: Lane<N>) {
        self.ends[lane].latest_open = 0;
    }

    #[inline]
    pub fn root(&self, lane: Lane<N>) -> &ClassicGrid {
        &self.roots[lane]
    }

    /// Opens a guess among two or more digits, and tries the first. Returns how many guesses are open.
    #[inline]
    pub fn open(&mut self, lane: Lane<N>, choice: Choice) -> u8 {
        let End { last, latest_open, depth } = self.ends[lane];
        self.ends[lane] = End { last: last + 1, latest_open: last + 1, depth: depth + 1 };
        if self.guesses.len() == usize::from(last + 1) {
            self.deepen();
        }
        self.guesses[usize::from(last + 1)][lane] = Guess { choice, outer: latest_open };
        depth + 1
    }

    #[cold]
    fn deepen(&mut self) {
        self.guesses.push(ByLane::default());
    }

    /// Moves the latest open guess on to its next digit, and gives what it has left. `None` if the search is over.
    #[inline]
    pub fn retry(&mut self, lane: Lane<N>) -> Option<Choice> {
        let end = &mut self.ends[lane];
        let guess = &mut self.guesses[usize::from(end.latest_open)][lane];
        if !guess.choice.has_several() {
            return None;
        }
        guess.choice = guess.choice.without_first();
        let closed = !guess.choice.has_several();
        let latest_open = if closed { guess.outer } else { end.latest_open };
        *end = End { last: end.latest_open, latest_open, depth: end.depth - u8::from(closed) };
        Some(guess.choice)
    }

    /// Gives away an untried digit nearest the root, which has the most search under it, as a grid to start from.
    pub fn give_away(&mut self, lane: Lane<N>) -> Option<ClassicGrid> {
        let is_open = |guesses: &ByLane<Guess, N>| guesses[lane].choice.has_several();
        if !is_open(&self.guesses[usize::from(self.ends[lane].latest_open)]) {
            return None;
        }
        let position = self.guesses.iter().position(is_open)?;
        let choice = &mut self.guesses[position][lane].choice;
        let given = choice.take_second();
        Some(given.placed_in(self.grid_at(lane, position - 1)))
    }

    /// The root with every guess so far.
    pub fn current(&self, lane: Lane<N>) -> ClassicGrid {
        self.grid_at(lane, self.ends[lane].last.into())
    }

    fn grid_at(&self, lane: Lane<N>, position: usize) -> ClassicGrid {
        let guesses = self.guesses[1..=position].iter().map(|guesses| guesses[lane].choice);
        guesses.fold(*self.root(lane), |grid, choice| choice.placed_in(grid))
    }
}
