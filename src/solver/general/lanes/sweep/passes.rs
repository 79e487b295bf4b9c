//! The gates that make one pass forward over their cells, and one back: sums and automata.

use super::Sweep;
use crate::solver::fast::vector::{Vector, Words};
use crate::solver::general::lanes::gate::{Layer, MOST_DIGITS, MOST_TOTALS, Step, Totals};

impl<V: Vector> Sweep<'_, V> {
    /// Keeps the digits that lead from a state that can be reached to one that leads to the end.
    #[inline(always)]
    pub fn automaton(&mut self, layers: &[Layer], table: &mut [Words]) {
        table[1..].fill(Words::default());
        let (reached, leads_on) = table.split_at_mut(table.len() / 2);
        (reached[1], leads_on[leads_on.len() - 1]) = (Words([!0; 4]), Words([!0; 4]));
        for layer in layers {
            for (moves, &candidate) in layer.moves.iter().zip(self.cell(layer.cell)) {
                for &[from, to] in moves {
                    let arriving = V::load(reached[from as usize]) & V::load(candidate);
                    reached[to as usize] = (V::load(reached[to as usize]) | arriving).words();
                }
            }
        }
        for layer in layers.iter().rev() {
            let mut allowed = [V::splat(0); MOST_DIGITS];
            for (digit, (moves, &candidate)) in layer.moves.iter().zip(self.cell(layer.cell)).enumerate() {
                for &[from, to] in moves {
                    let leaving = V::load(leads_on[to as usize]) & V::load(candidate);
                    leads_on[from as usize] = (V::load(leads_on[from as usize]) | leaving).words();
                    allowed[digit] = allowed[digit] | (leaving & V::load(reached[from as usize]));
                }
            }
            self.keep(layer.cell, &allowed);
        }
    }

    /// One pass forward finds the partial sums that can be reached. One pass back keeps those that lead to the total.
    #[inline(always)]
    pub fn sum(&mut self, steps: &[Step], table: &mut [Words]) {
        let [first, ..] = steps else { return };
        let [earlier @ .., last] = steps else { return };
        table[first.before.start] = V::splat(!0).words();
        for step in earlier {
            let (totals, count) = self.totals_of(step, table);
            if (step.stride, count) == (1, self.side) {
                forward(step, 1, &totals[..self.side], table);
            } else {
                forward(step, step.stride, &totals[..count], table);
            }
        }
        table[last.after.start] = V::splat(!0).words();
        for step in steps.iter().rev() {
            let (totals, count) = self.totals_of(step, table);
            let mut useful = if (step.stride, count) == (1, self.side) {
                back(step, 1, &totals[..self.side], table)
            } else {
                back(step, step.stride, &totals[..count], table)
            };
            if step.is_reversed {
                useful[..count].reverse();
            }
            match &step.totals {
                Totals::Cell(cell) => self.keep(*cell, &useful),
                Totals::Table(places) => {
                    for (at, place) in places.clone().enumerate() {
                        table[place] = useful[at].words();
                    }
                }
            }
        }
        self.alive = self.alive & V::load(table[first.before.start]);
    }

    #[inline(always)]
    fn totals_of(&self, step: &Step, table: &[Words]) -> ([V; MOST_TOTALS], usize) {
        let words = match &step.totals {
            Totals::Cell(cell) => self.cell(*cell),
            Totals::Table(places) => &table[places.clone()],
        };
        let mut totals = [V::splat(0); MOST_TOTALS];
        for at in 0..words.len() {
            totals[at] = V::load(words[if step.is_reversed { words.len() - 1 - at } else { at }]);
        }
        (totals, words.len())
    }
}

#[inline(always)]
fn forward<V: Vector>(step: &Step, stride: usize, totals: &[V], table: &mut [Words]) {
    let reach = stride * (totals.len() - 1);
    for to in step.after.clone() {
        let (sources, mut reached) = (&table[to - step.shift - reach..][..=reach], V::splat(0));
        for at in 0..totals.len() {
            reached = reached | (V::load(sources[reach - stride * at]) & totals[at]);
        }
        table[to] = reached.words();
    }
}

/// The totals that lead from a partial sum that was reached to one that leads on.
#[inline(always)]
fn back<V: Vector>(step: &Step, stride: usize, totals: &[V], table: &mut [Words]) -> [V; MOST_TOTALS] {
    let (reach, mut useful) = (stride * (totals.len() - 1), [V::splat(0); MOST_TOTALS]);
    for from in step.before.clone() {
        let (reached, targets, mut leads_on) =
            (V::load(table[from]), &table[from + step.shift..][..=reach], V::splat(0));
        if reached.is_zero() {
            continue;
        }
        for at in 0..totals.len() {
            let target = V::load(targets[stride * at]);
            (leads_on, useful[at]) = (leads_on | (target & totals[at]), useful[at] | (target & reached));
        }
        table[from] = leads_on.words();
    }
    useful
}
