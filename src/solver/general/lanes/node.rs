//! A node of the search, packed into words.

use crate::grid::{DigitSet, Grid, Size};

/// Enough words for the largest grid, and one that a cell's digits may spill into.
const MOST_WORDS: usize = Size::LARGEST.area() * Size::LARGEST.side() / 64 + 1;

/// How the search came to a node.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// The share of the whole search that lies below it, if all the branches of a guess were equally large.
    pub share: f64,
    /// The cell of the last guess.
    pub cell: u8,
}

/// One bit for each candidate, cell by cell in reading order.
#[derive(Clone)]
pub struct Node {
    size: Size,
    words: [u64; MOST_WORDS],
}

impl Node {
    /// The node with no candidates.
    pub const fn new(size: Size) -> Self {
        Self { size, words: [0; _] }
    }

    /// How many words a node of this size needs.
    pub const fn length(size: Size) -> usize {
        (size.area() * size.side()).div_ceil(64)
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words[..Self::length(self.size)]
    }

    #[inline]
    pub fn read<'a>(&mut self, words: impl Iterator<Item = &'a mut u64>) {
        self.words.iter_mut().zip(words).for_each(|(own, word)| *own = *word);
    }

    #[inline]
    pub fn get(&self, cell: u8) -> DigitSet {
        let start = usize::from(cell) * self.size.side();
        let both = u128::from(self.words[start / 64]) | u128::from(self.words[start / 64 + 1]) << 64;
        DigitSet::from_mask((both >> (start % 64)) as u16) & self.size.all_digits()
    }

    #[inline]
    pub fn set(&mut self, cell: u8, digits: DigitSet) {
        let start = usize::from(cell) * self.size.side();
        let change = u128::from((self.get(cell) ^ digits).bits()) << (start % 64);
        self.words[start / 64] ^= change as u64;
        self.words[start / 64 + 1] ^= (change >> 64) as u64;
    }

    /// The placed digits.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size);
        for (position, cell) in self.size.cells().enumerate() {
            grid.set(cell, self.get(position as u8).single());
        }
        grid
    }
}

/// Nodes that wait their turn, the last first.
#[derive(Clone, Default)]
pub struct Stack {
    origins: Vec<Origin>,
    words: Vec<u64>,
}

impl Stack {
    pub fn len(&self) -> usize {
        self.origins.len()
    }

    pub fn is_empty(&self) -> bool {
        self.origins.is_empty()
    }

    /// Makes its nodes the whole search.
    pub fn share_equally(&mut self) {
        let share = 1.0 / self.len() as f64;
        self.origins.iter_mut().for_each(|origin| origin.share = share);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.origins[..]) + size_of_val(&self.words[..])
    }

    #[inline]
    pub fn push(&mut self, node: &Node, origin: Origin) {
        self.origins.push(origin);
        self.words.extend_from_slice(node.words());
    }

    /// Moves the last node to `words`.
    #[inline]
    pub fn pop_into<'a>(&mut self, size: Size, words: impl Iterator<Item = &'a mut u64>) -> Option<Origin> {
        let origin = self.origins.pop()?;
        let start = self.words.len() - Node::length(size);
        words.zip(&self.words[start..]).for_each(|(word, own)| *word = *own);
        self.words.truncate(start);
        Some(origin)
    }

    /// Moves every other node to `other`, so that both get large branches and small ones.
    pub fn share_with(&mut self, size: Size, other: &mut Self) {
        let all = std::mem::take(self);
        for (index, (origin, words)) in all.origins.into_iter().zip(all.words.chunks(Node::length(size))).enumerate() {
            let stack = if index % 2 == 0 { &mut *self } else { &mut *other };
            stack.origins.push(origin);
            stack.words.extend_from_slice(words);
        }
    }
}
