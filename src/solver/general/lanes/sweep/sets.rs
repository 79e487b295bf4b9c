//! The gates that try sets of digits.

use super::{Census, Digits, Sweep};
use crate::rules::Case;
use crate::solver::fast::vector::{Vector, Words};
use crate::solver::general::lanes::gate::{MOST_DIGITS, Set};

impl<V: Vector> Sweep<'_, V> {
    /// Keeps the digits that fit some set, as far as its hidden singles tell. It gives the digits that all have.
    ///
    /// The caller lends it `room` for each cell's digits, since clearing so much on every call would be slow.
    #[inline(always)]
    pub fn cage(
        &mut self,
        cells: &[u8],
        sets: &[Set],
        rests_of_houses: &[Vec<u8>],
        table: &[Words],
        room: &mut [[Words; MOST_DIGITS]; MOST_DIGITS],
    ) -> Digits<V> {
        let (side, count) = (self.side, cells.len().min(self.side));
        let Census { anywhere, twice, placed: mut required } = self.census(cells);
        for rest in rests_of_houses {
            let elsewhere = self.anywhere(rest);
            for digit in 0..side {
                required[digit] = required[digit] | elsewhere[digit].not();
            }
        }
        let mut candidates: [&[Words]; MOST_DIGITS] = [&[]; MOST_DIGITS];
        for at in 0..count {
            candidates[at] = self.cell(cells[at]);
            room[at][..side].fill(Words::default());
        }
        let [mut in_some, mut not_in_some] = [[V::splat(0); MOST_DIGITS]; 2];
        for set in sets {
            let (inside, outside) = (&set.digits[..count], &set.digits[count..side]);
            let mut fits = V::load(table[set.total]) & self.may_be(set, count, &anywhere, &required);
            if fits.is_zero() {
                continue;
            }
            let mut forced = [V::splat(0); MOST_DIGITS];
            for at in 0..count {
                let [mut any, mut lone, mut two_lone] = [V::splat(0); 3];
                for &digit in inside {
                    let digit = usize::from(digit) % MOST_DIGITS;
                    let candidate = V::load(candidates[at][digit]);
                    let only_here = candidate.without(twice[digit]);
                    (any, lone, two_lone) = (any | candidate, lone | only_here, two_lone | (lone & only_here));
                }
                (fits, forced[at]) = ((fits & any).without(two_lone), lone);
            }
            for &digit in inside {
                let digit = usize::from(digit) % MOST_DIGITS;
                in_some[digit] = in_some[digit] | fits;
                for at in 0..count {
                    room[at][digit] = (V::load(room[at][digit]) | fits.without(forced[at])).words();
                }
            }
            for &digit in outside {
                let digit = usize::from(digit) % MOST_DIGITS;
                not_in_some[digit] = not_in_some[digit] | fits;
            }
        }
        for at in 0..count {
            let mut allowed = [V::splat(0); MOST_DIGITS];
            for digit in 0..side {
                allowed[digit] = V::load(room[at][digit]) | in_some[digit].without(twice[digit]);
            }
            self.keep(cells[at], &allowed);
        }
        for digit in 0..side {
            in_some[digit] = in_some[digit].without(not_in_some[digit]);
        }
        in_some
    }

    /// The totals of the sets whose digits are on offer, and which have all the placed ones.
    #[inline(always)]
    pub fn totals(&self, cells: &[u8], sets: &[Set], table: &mut [Words]) {
        let (anywhere, placed) = (self.anywhere(cells), self.placed_in(cells));
        for set in sets {
            let mut fits = self.may_be(set, cells.len().min(self.side), &anywhere, &placed);
            if !fits.is_zero() {
                fits = fits & self.each_has(cells, &set.digits[..cells.len()]);
            }
            table[set.total] = (V::load(table[set.total]) | fits).words();
        }
    }

    #[inline(always)]
    fn may_be(&self, set: &Set, count: usize, anywhere: &Digits<V>, required: &Digits<V>) -> V {
        let mut fits = self.alive;
        for &digit in &set.digits[..count] {
            fits = fits & anywhere[usize::from(digit) % MOST_DIGITS];
        }
        for &digit in &set.digits[count..self.side] {
            fits = fits.without(required[usize::from(digit) % MOST_DIGITS]);
        }
        fits
    }

    #[inline(always)]
    pub fn division(&mut self, cells: &[u8], cases: &[(Case, Vec<Set>)]) {
        let (side, mut allowed) = (self.side, [[V::splat(0); MOST_DIGITS]; MOST_DIGITS]);
        for (case, sets) in cases {
            let ([start, end], [one, other]) = (case.marks, [case.digits[0].index(), case.digits[1].index()]);
            let (first, last) = (self.cell(cells[start]), self.cell(cells[end]));
            let ways = [V::load(first[one]) & V::load(last[other]), V::load(first[other]) & V::load(last[one])];
            let open = self.alive & (ways[0] | ways[1]);
            if open.is_zero() {
                continue;
            }
            let [before, after] = case.outside(side);
            let (inside, outside) = (&cells[case.inside.clone()], [&cells[before.clone()], &cells[after.clone()]]);
            let (can_be_in, can_be_out) =
                (self.anywhere(inside), [self.anywhere(outside[0]), self.anywhere(outside[1])]);
            let ([mut inner, mut outer], mut fitting) = ([[V::splat(0); MOST_DIGITS]; 2], V::splat(0));
            for set in sets {
                let (own, rest) = set.digits[..inside.len() + before.len() + after.len()].split_at(inside.len());
                let mut fits = open;
                for &digit in own {
                    fits = fits & can_be_in[usize::from(digit)];
                }
                for &digit in rest {
                    fits = fits & (can_be_out[0][usize::from(digit)] | can_be_out[1][usize::from(digit)]);
                }
                if fits.is_zero() {
                    continue;
                }
                fits = fits
                    & self.each_has(inside, own)
                    & self.each_has(outside[0], rest)
                    & self.each_has(outside[1], rest);
                fitting = fitting | fits;
                for (digits, kept) in [(own, &mut inner), (rest, &mut outer)] {
                    for &digit in digits {
                        kept[usize::from(digit)] = kept[usize::from(digit)] | fits;
                    }
                }
            }
            for (places, kept) in [(case.inside.clone(), &inner), (before, &outer), (after, &outer)] {
                for at in places {
                    for digit in 0..side {
                        allowed[at][digit] = allowed[at][digit] | kept[digit];
                    }
                }
            }
            for (at, digit, way) in [(start, one, 0), (end, other, 0), (start, other, 1), (end, one, 1)] {
                allowed[at][digit] = allowed[at][digit] | (fitting & ways[way]);
            }
        }
        for at in 0..side {
            self.keep(cells[at], &allowed[at]);
        }
    }

    /// The lanes where each of the cells has one of the digits.
    #[inline(always)]
    fn each_has(&self, cells: &[u8], digits: &[u8]) -> V {
        let mut each = V::splat(!0);
        for &cell in cells {
            let (words, mut any) = (self.cell(cell), V::splat(0));
            for &digit in digits {
                any = any | V::load(words[usize::from(digit)]);
            }
            each = each & any;
        }
        each
    }
}
