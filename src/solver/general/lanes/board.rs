//! The candidates of every lane, and what one sweep of the gates makes of them.
//!
//! A sweep is compiled once for each back end, so all that it calls must be `#[inline(always)]`, and use no closure on
//! vectors.

use super::circuit::Circuit;
use super::gate::{Gate, MOST_DIGITS};
use super::guide::{CLASSES, Guess, PLACE_CLASSES};
use super::sweep::Sweep;
use crate::grid::{Cell, Size, set_bits};
use crate::solver::fast::vector::{Vector, Words, swap_corners};

pub const LANES: usize = 256;

pub struct Board {
    /// Between sweeps, word `w` of lane `l` is at `[64 * w + l % 64][l / 64]`. A sweep transposes each square of 64 by
    /// 64 bits, so that each vector is one candidate in all the lanes.
    bits: Vec<Words>,
    /// By cell, the lanes where it is known to have no second digit.
    placed: Box<[Words; Cell::COUNT]>,
    /// By cell and class, the lanes where it has so many digits.
    classes: Vec<[Words; CLASSES]>,
    /// By house and digit, the lanes where it has two places, and three.
    places: Vec<[[Words; PLACE_CLASSES]; MOST_DIGITS]>,
    /// The totals and partial sums of one sum.
    table: Vec<Words>,
    /// The kinds of guess, best first.
    pub preferences: Vec<Guess>,
    /// The lanes that hold a node.
    pub busy: Words,
    is_odd_sweep: bool,
    /// What the last sweep found: the lanes at a dead end, at a solution, and where it is time to guess.
    pub dead: Words,
    pub solved: Words,
    pub stuck: Words,
    /// By lane, the gate that met its dead end, and the guess to make.
    pub culprits: [u32; LANES],
    pub choices: [Guess; LANES],
}

impl Board {
    pub fn new(circuit: &Circuit) -> Self {
        let (size, none) = (circuit.size, Words::default());
        Self {
            bits: vec![none; (size.area() * size.side()).next_multiple_of(64)],
            placed: Box::new([none; _]),
            classes: vec![[none; CLASSES]; size.area()],
            table: vec![Words([!0; 4]); circuit.table_length],
            places: vec![[[none; _]; MOST_DIGITS]; circuit.houses],
            preferences: Vec::new(),
            busy: none,
            is_odd_sweep: false,
            dead: none,
            solved: none,
            stuck: none,
            culprits: [0; LANES],
            choices: [Guess::default(); LANES],
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..]) + size_of_val(&self.table[..])
    }

    /// The words of one lane's candidates.
    #[inline]
    pub fn lane(&mut self, lane: usize) -> impl Iterator<Item = &mut u64> {
        self.bits.as_chunks_mut::<64>().0.iter_mut().map(move |square| &mut square[lane % 64].0[lane / 64 % 4])
    }

    /// Runs every gate once, and finds what each busy lane is to do next.
    #[inline(always)]
    pub fn sweep<V: Vector>(&mut self, circuit: &Circuit) {
        self.transpose::<V>();
        // The commonest size gets loops of a known length.
        if circuit.size == Size::CLASSIC {
            self.deduce::<V>(circuit, Size::CLASSIC.side());
        } else {
            self.deduce::<V>(circuit, circuit.size.side().min(MOST_DIGITS));
        }
        self.transpose::<V>();
    }

    #[inline(always)]
    fn deduce<V: Vector>(&mut self, circuit: &Circuit, side: usize) {
        let busy = V::load(self.busy);
        let (mut sweep, mut full) = (Sweep { bits: &mut self.bits, placed: &mut self.placed, side, alive: busy }, busy);
        for (cell, classes) in self.classes.iter_mut().enumerate() {
            sweep.keep(cell as u8, &[V::splat(!0); MOST_DIGITS]);
            // Until the cells are counted, the first class keeps what was placed at the start.
            (full, classes[0]) = (full & V::load(sweep.placed[cell]), sweep.placed[cell]);
        }
        self.is_odd_sweep ^= true;
        let mut room = [[Words::default(); MOST_DIGITS]; MOST_DIGITS];
        for (index, gate) in circuit.gates.iter().enumerate() {
            let before = sweep.alive;
            match gate {
                // These only repeat what others imply, and seldom find anything, so they take turns.
                Gate::Needs { .. } | Gate::Same { .. } if (index % 2 == 1) != self.is_odd_sweep => continue,
                Gate::House { cells, index } => sweep.house(cells, &mut self.places[*index]),
                Gate::Needs { digits, pointing } => sweep.needs(*digits, pointing),
                Gate::Peers { cell, others } => sweep.peers(*cell, others),
                Gate::Cage { cells, sets, rests_of_houses, pointing } => {
                    let needed = sweep.cage(cells, sets, rests_of_houses, &self.table, &mut room);
                    sweep.point(&needed, pointing);
                }
                Gate::Pair { cell, other, partners } => sweep.pair(*cell, *other, partners),
                Gate::Totals { cells, sets, totals } => {
                    self.table[totals.clone()].fill(Words::default());
                    sweep.totals(cells, sets, &mut self.table);
                }
                Gate::Sum { steps, partial_sums } => {
                    self.table[partial_sums.clone()].fill(Words::default());
                    sweep.sum(steps, &mut self.table);
                }
                Gate::Division { cells, cases } => sweep.division(cells, cases),
                Gate::Automaton { layers, states } => sweep.automaton(layers, &mut self.table[..2 * (states + 1)]),
                Gate::Same { sides } => sweep.same(sides),
            }
            let died = before.without(sweep.alive);
            if !died.is_zero() {
                for lane in set_bits(died.words().0) {
                    self.culprits[lane] = index as u32;
                }
            }
        }

        let alive = sweep.alive;
        // A solution counts only if it was full from the start, so that every gate has seen all of it.
        (self.dead, self.solved) = (busy.without(alive).words(), (alive & full).words());
        let moving = self.count_digits::<V>(side);
        self.choose(circuit, side, alive.without(moving | full));
    }

    /// Sorts the cells into their classes. The result is the lanes that are worth another sweep before a guess: those
    /// where this one placed two digits or more.
    #[inline(always)]
    fn count_digits<V: Vector>(&mut self, side: usize) -> V {
        let (mut once, mut twice) = (V::splat(0), V::splat(0));
        for (cell, classes) in self.classes.iter_mut().enumerate() {
            let mut more_than = [V::splat(0); CLASSES + 2];
            for &words in &self.bits[cell * side..][..side] {
                for count in (1..=CLASSES).rev() {
                    more_than[count] = more_than[count] | (more_than[count - 1] & V::load(words));
                }
                more_than[0] = more_than[0] | V::load(words);
            }
            let newly_placed = (more_than[1] | V::load(classes[0])).not();
            // A cell that is empty is a dead end, which the next sweep will see.
            (once, twice) = (once | newly_placed, twice | (once & newly_placed) | more_than[0].not());
            self.placed[cell] = more_than[1].not().words();
            for class in 0..CLASSES {
                classes[class] = more_than[class + 1].without(more_than[class + 2]).words();
            }
        }
        twice
    }

    /// Gives each of these lanes the first kind of guess that it has.
    #[inline(always)]
    fn choose<V: Vector>(&mut self, circuit: &Circuit, side: usize, lanes: V) {
        let mut undecided = lanes;
        for &guess in &self.preferences {
            if undecided.is_zero() {
                break;
            }
            let (cell, class, mut chosen) = (usize::from(guess.cell), usize::from(guess.class), V::splat(0));
            if let Some(digit) = guess.digit {
                for &house in &circuit.houses_of[cell] {
                    chosen = chosen | V::load(self.places[house][digit.index()][class]);
                }
                chosen = (chosen & V::load(self.bits[cell * side + digit.index()])).without(V::load(self.placed[cell]));
            } else {
                chosen = V::load(self.classes[cell][class]);
            }
            if !(chosen & undecided).is_zero() {
                for lane in set_bits((chosen & undecided).words().0) {
                    self.choices[lane] = guess;
                }
                undecided = undecided.without(chosen);
            }
        }
        self.stuck = (lanes ^ undecided).words();
    }

    #[inline(always)]
    fn transpose<V: Vector>(&mut self) {
        for square in self.bits.as_chunks_mut::<64>().0 {
            for first in 0..8 {
                transpose_eight::<V>(square, first, 8);
            }
            for first in 0..8 {
                transpose_eight::<V>(square, 8 * first, 1);
            }
        }
    }
}

#[inline(always)]
fn transpose_eight<V: Vector>(square: &mut [Words; 64], first: usize, apart: usize) {
    let mut eight = [V::splat(0); 8];
    for index in 0..8 {
        eight[index] = V::load(square[first + apart * index]);
    }
    swap_corners(&mut eight, 4, 4 * apart as u32);
    swap_corners(&mut eight, 2, 2 * apart as u32);
    swap_corners(&mut eight, 1, apart as u32);
    for index in 0..8 {
        square[first + apart * index] = eight[index].words();
    }
}
