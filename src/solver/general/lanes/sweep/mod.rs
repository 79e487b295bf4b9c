//! What each gate does. This file has the simplest gates, and what all share.

mod passes;
mod sets;

use super::gate::{MOST_DIGITS, Partners, Pointing};
use super::guide::PLACE_CLASSES;
use crate::grid::{Cell, DigitSet};
use crate::solver::fast::vector::{Vector, Words};

/// A vector for each digit.
type Digits<V> = [V; MOST_DIGITS];

/// For each digit, the lanes where some cells have it at all, twice, and as the only digit of a cell.
struct Census<V> {
    anywhere: Digits<V>,
    twice: Digits<V>,
    placed: Digits<V>,
}

pub struct Sweep<'a, V> {
    /// By cell and digit, the lanes that have that candidate.
    pub bits: &'a mut [Words],
    /// By cell, the lanes where it is known to have no second digit.
    pub placed: &'a mut [Words; Cell::COUNT],
    pub side: usize,
    /// The lanes that have met no dead end.
    pub alive: V,
}

impl<V: Vector> Sweep<'_, V> {
    #[inline(always)]
    fn cell(&self, cell: u8) -> &[Words] {
        &self.bits[usize::from(cell) * self.side..][..self.side]
    }

    /// Leaves a cell only the allowed digits. A lane where that is none dies.
    #[inline(always)]
    pub fn keep(&mut self, cell: u8, allowed: &[V]) {
        let words = &mut self.bits[usize::from(cell) * self.side..][..self.side];
        let (mut once, mut twice) = (V::splat(0), V::splat(0));
        for digit in 0..self.side {
            let kept = V::load(words[digit]) & allowed[digit];
            (once, twice, words[digit]) = (once | kept, twice | (once & kept), kept.words());
        }
        (self.alive, self.placed[usize::from(cell)]) = (self.alive & once, twice.not().words());
    }

    #[inline(always)]
    fn anywhere(&self, cells: &[u8]) -> Digits<V> {
        let mut anywhere = [V::splat(0); MOST_DIGITS];
        for &cell in cells {
            let words = self.cell(cell);
            for digit in 0..self.side {
                anywhere[digit] = anywhere[digit] | V::load(words[digit]);
            }
        }
        anywhere
    }

    #[inline(always)]
    fn placed_in(&self, cells: &[u8]) -> Digits<V> {
        let mut placed = [V::splat(0); MOST_DIGITS];
        for &cell in cells {
            let (words, is_placed) = (self.cell(cell), V::load(self.placed[usize::from(cell)]));
            for digit in 0..self.side {
                placed[digit] = placed[digit] | (V::load(words[digit]) & is_placed);
            }
        }
        placed
    }

    #[inline(always)]
    fn census(&self, cells: &[u8]) -> Census<V> {
        let [mut anywhere, mut twice] = [[V::splat(0); MOST_DIGITS]; 2];
        for &cell in cells {
            let words = self.cell(cell);
            for digit in 0..self.side {
                twice[digit] = twice[digit] | (anywhere[digit] & V::load(words[digit]));
                anywhere[digit] = anywhere[digit] | V::load(words[digit]);
            }
        }
        Census { anywhere, twice, placed: self.placed_in(cells) }
    }

    /// Naked and hidden singles. It also notes which digits have two `places`, and which have three.
    #[inline(always)]
    pub fn house(&mut self, cells: &[u8], places: &mut [[Words; PLACE_CLASSES]; MOST_DIGITS]) {
        let (cells, side) = (&cells[..self.side], self.side);
        let (mut lone, mut taken) = ([V::splat(0); MOST_DIGITS], [V::splat(0); MOST_DIGITS]);
        let mut is_placed = [V::splat(0); MOST_DIGITS];
        let mut rows: [&[Words]; MOST_DIGITS] = [&[]; MOST_DIGITS];
        for at in 0..side {
            rows[at] = self.cell(cells[at]);
            is_placed[at] = V::load(self.placed[usize::from(cells[at])]);
        }
        let mut alive = self.alive;
        for digit in 0..side {
            let [mut once, mut twice, mut thrice, mut more, mut placed, mut repeated] = [V::splat(0); 6];
            for at in 0..side {
                let candidate = V::load(rows[at][digit]);
                (thrice, more) = (thrice | (twice & candidate), more | (thrice & candidate));
                (once, twice) = (once | candidate, twice | (once & candidate));
                let single = candidate & is_placed[at];
                (placed, repeated) = (placed | single, repeated | (placed & single));
            }
            places[digit] = [twice.without(thrice).words(), thrice.without(more).words()];
            (lone[digit], taken[digit], alive) = (twice.not(), placed, (alive & once).without(repeated));
        }
        self.alive = alive;
        for at in 0..side {
            let (words, mut forced) = (self.cell(cells[at]), V::splat(0));
            for digit in 0..side {
                forced = forced | (V::load(words[digit]) & lone[digit]);
            }
            let mut allowed = [V::splat(0); MOST_DIGITS];
            for digit in 0..side {
                allowed[digit] = is_placed[at] | lone[digit] | (forced | taken[digit]).not();
            }
            self.keep(cells[at], &allowed);
        }
    }

    #[inline(always)]
    pub fn peers(&mut self, cell: u8, others: &[u8]) {
        let mut allowed = self.placed_in(others);
        for digit in 0..self.side {
            allowed[digit] = allowed[digit].not();
        }
        self.keep(cell, &allowed);
    }

    #[inline(always)]
    pub fn needs(&mut self, digits: DigitSet, pointing: &[Pointing]) {
        let mut needed = [V::splat(0); MOST_DIGITS];
        for digit in digits {
            needed[digit.index()] = V::splat(!0);
        }
        self.point(&needed, pointing);
    }

    #[inline(always)]
    pub fn point(&mut self, needed: &Digits<V>, pointing: &[Pointing]) {
        for Pointing { unseen, victims } in pointing {
            let mut confined = self.anywhere(unseen);
            for digit in 0..self.side {
                confined[digit] = needed[digit].without(confined[digit]);
            }
            for &victim in victims {
                let words = &mut self.bits[usize::from(victim) * self.side..][..self.side];
                for digit in 0..self.side {
                    words[digit] = V::load(words[digit]).without(confined[digit]).words();
                }
            }
        }
    }

    #[inline(always)]
    pub fn pair(&mut self, cell: u8, other: u8, partners: &[Partners; MOST_DIGITS]) {
        let (theirs, side) = (self.cell(other), self.side);
        let [mut below, mut from] = [[V::splat(0); MOST_DIGITS + 1]; 2];
        for digit in 0..side {
            below[digit + 1] = below[digit] | V::load(theirs[digit]);
            from[side - 1 - digit] = from[side - digit] | V::load(theirs[side - 1 - digit]);
        }
        let mut allowed = [V::splat(0); MOST_DIGITS];
        for digit in 0..side {
            allowed[digit] = below[usize::from(partners[digit].below)] | from[usize::from(partners[digit].from)];
            for partner in partners[digit].between {
                allowed[digit] = allowed[digit] | V::load(theirs[partner.index()]);
            }
        }
        self.keep(cell, &allowed);
    }

    #[inline(always)]
    pub fn same(&mut self, sides: &[Vec<u8>; 2]) {
        let censuses = [self.census(&sides[0]), self.census(&sides[1])];
        for (cells, own, other) in [(&sides[0], &censuses[0], &censuses[1]), (&sides[1], &censuses[1], &censuses[0])] {
            let mut lone = [V::splat(0); MOST_DIGITS];
            for digit in 0..self.side {
                lone[digit] = other.placed[digit].without(own.twice[digit]);
            }
            for &cell in cells {
                let (words, mut forced, mut allowed) = (self.cell(cell), V::splat(0), other.anywhere);
                for digit in 0..self.side {
                    forced = forced | (V::load(words[digit]) & lone[digit]);
                }
                for digit in 0..self.side {
                    allowed[digit] = allowed[digit] & (lone[digit] | forced.not());
                }
                self.keep(cell, &allowed);
            }
        }
    }
}
