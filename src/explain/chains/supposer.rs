//! Following a supposed digit to a contradiction.
//!
//! Consequences are drawn cheapest first, where a consequence costs the number of lines that it rests on. So the
//! contradiction that is found is a short one, and its proof names only what it needs.

use std::sync::Arc;

use super::script::{Cue, Script};
use crate::explain::board::Board;
use crate::explain::candidate::Candidate;
use crate::explain::constraint::{Constraint, Key, Requirement, count};
use crate::explain::demands::Demand;
use crate::explain::layout::Layout;
use crate::explain::reason::{Claim, Pattern};
use crate::explain::spots::Spots;
use crate::grid::{Cell, CellSet, DigitSet, Union};

/// Some of the lines drawn so far, one bit each.
type Lines = u128;
/// A search stops when it has drawn as many lines as [`Lines`] has bits.
pub const MOST_LINES: usize = Lines::BITS as usize;

/// What there is to know of a constraint. The low half has its open answers.
type Open = u32;
/// The mark of a constraint that a trial digit has met. Whatever is struck, it is never down to one answer or none.
const MET: Open = 0xc000_0000;

/// Something to look at.
#[derive(Clone, Copy)]
enum Place {
    Constraint(Constraint),
    /// The demand with this index.
    Demand(u16),
}

/// Looks for contradictions on one board.
pub struct Supposer<'a> {
    board: &'a Board,
    layout: &'a Layout,
    /// Whether pointing, claiming and pairs may be used on the way.
    uses_patterns: bool,
    /// The constraints that have one answer on the board itself.
    singles: Vec<Place>,
    /// The cages, lines and sums that still have a blank, each with whether it is in the queue.
    demands: Vec<(Arc<Demand>, bool)>,
    /// For each cell, the demands on it. A puzzle without any has no list.
    demands_on: Vec<Vec<u16>>,
    /// For each constraint, the answers that the lines so far leave. A cell keeps its trial digit.
    open: Vec<Open>,
    /// For each constraint, the lines that it takes to strike the other answers.
    support: Vec<Lines>,
    /// What to look at, by the number of lines that a conclusion from it would rest on.
    queue: Vec<Vec<Place>>,
    /// The cost at which the queue is being worked through.
    cost: usize,
    /// The lines after the supposition, which is line 0.
    cues: Vec<Cue>,
    /// What cannot be met for the fewest lines, with those.
    contradiction: Option<(Place, Lines)>,
    /// The most lines that a contradiction may rest on and still be of use.
    limit: usize,
}

impl<'a> Supposer<'a> {
    pub fn new(board: &'a Board, uses_patterns: bool) -> Self {
        let (layout, open) = (&*board.layout, board.open());
        let demands = layout.demands().for_suppositions(board.digits());
        let mut demands_on = vec![Vec::new(); if demands.is_empty() { 0 } else { layout.size.index_bound() }];
        for (demand, index) in demands.iter().zip(0..) {
            demand.cells.iter().for_each(|cell| demands_on[cell.index()].push(index));
        }
        let singles = layout.constraints().filter(|constraint| count(open[constraint.index()]) == 1);
        Self {
            board,
            layout,
            uses_patterns,
            singles: singles.map(Place::Constraint).collect(),
            demands: demands.into_iter().map(|demand| (demand, false)).collect(),
            demands_on,
            open: vec![0; open.len()],
            support: vec![0; open.len()],
            queue: Vec::new(),
            cost: 0,
            cues: Vec::new(),
            contradiction: None,
            limit: 0,
        }
    }

    /// A short way from `key` to a contradiction, with at most `most_lines` lines before that.
    pub fn refute(&mut self, key: Key, most_lines: usize) -> Option<Script> {
        (self.limit, self.contradiction) = (most_lines.min(MOST_LINES), None);
        self.open.iter_mut().zip(self.board.open()).for_each(|(own, &open)| *own = open.into());
        self.support.fill(0);
        self.demands.iter_mut().for_each(|(_, is_queued)| *is_queued = false);
        self.cues.clear();
        self.queue.iter_mut().for_each(Vec::clear);
        self.queue.resize(self.queue.len().max(self.limit + 2), Vec::new());
        self.queue[1].extend(&self.singles);
        self.cost = 1;
        self.place(key, 1);
        while self.cost <= self.limit {
            let mut next = 0;
            while let Some(&place) = self.queue[self.cost].get(next).filter(|_| self.cues.len() + 1 < MOST_LINES) {
                match place {
                    Place::Constraint(constraint) => self.inspect(constraint),
                    Place::Demand(index) => self.apply_demand(index),
                }
                next += 1;
            }
            self.cost += 1;
        }

        let (place, needed) = self.contradiction?;
        let cues = self.cues.iter().zip(1..).filter(|(_, line)| needed >> line & 1 != 0).map(|(cue, _)| cue.clone());
        Some(Script { supposition: Claim::Is(key.candidate()), cues: cues.chain([self.cue_for(place)]).collect() })
    }

    fn cue_for(&self, place: Place) -> Cue {
        match place {
            Place::Constraint(constraint) => Cue::Constraint(constraint),
            Place::Demand(index) => Cue::Demand(Arc::clone(&self.demands[usize::from(index)].0)),
        }
    }

    /// Draws the conclusion that `constraint` now allows, if there is one.
    fn inspect(&mut self, constraint: Constraint) {
        let (open, support) = (self.open[constraint.index()], self.support[constraint.index()]);
        if open == 0 || open >= MET {
            return;
        }
        if open.is_power_of_two() {
            let lines = support | self.add_line(Cue::Constraint(constraint));
            return self.place(self.layout.first_answer(constraint, open as u16), lines);
        }
        let Some((pattern, support, victims)) = self.pattern_at(constraint) else { return };
        if pattern_cost(support) > self.cost {
            return self.enqueue(Place::Constraint(constraint), pattern_cost(support));
        }
        let lines = support | self.add_line(Cue::Pattern(pattern));
        victims.into_iter().for_each(|victim| self.strike(victim, lines));
        self.enqueue(Place::Constraint(constraint), self.cost);
    }

    /// Strikes what a demand now rules out, if its turn has come.
    fn apply_demand(&mut self, index: u16) {
        let (place, demand) = (Place::Demand(index), Arc::clone(&self.demands[usize::from(index)].0));
        let support = demand.cells.iter().map(|cell| self.support[cell.index()]).union();
        let cost = support.count_ones() as usize;
        if cost > self.cost {
            return self.enqueue(place, cost);
        }
        let digits_of = |&cell: &Cell| match self.board.digits().get(cell) {
            Some(digit) => DigitSet::only(digit),
            None => DigitSet::from_mask(self.open[cell.index()] as u16),
        };
        let before = Vec::from_iter(demand.cells.iter().map(digits_of));
        let mut after = before.clone();
        if !demand.narrow_again(&mut after) {
            self.contradict(place, support);
        } else if after != before {
            let lines = support | self.add_line(self.cue_for(place));
            for (at, &cell) in demand.cells.iter().enumerate() {
                (before[at] - after[at])
                    .iter()
                    .for_each(|digit| self.strike(Key::of(Candidate::new(cell, digit)), lines));
            }
        }
        self.demands[usize::from(index)].1 = false;
    }

    fn add_line(&mut self, cue: Cue) -> Lines {
        self.cues.push(cue);
        1 << self.cues.len()
    }

    #[inline]
    fn enqueue(&mut self, place: Place, cost: usize) {
        if cost <= self.limit {
            self.queue[cost.max(self.cost)].push(place);
        }
    }

    #[inline]
    fn contradict(&mut self, place: Place, support: Lines) {
        let cost = support.count_ones() as usize;
        if cost <= self.limit {
            (self.contradiction, self.limit) = (Some((place, support)), cost.saturating_sub(1));
        }
    }

    fn place(&mut self, key: Key, lines: Lines) {
        let (layout, Candidate { cell, digit }) = (self.layout, key.candidate());
        for &(constraint, bit) in layout.answered_by(key) {
            let rivals = std::mem::replace(&mut self.open[constraint.index()], MET | Open::from(bit)) as u16 & !bit;
            layout.answers(constraint, rivals).for_each(|rival| self.strike(rival, lines));
        }
        if !layout.is_classic() {
            self.support[cell.index()] = lines;
            for peer in (layout.peers(cell) & self.board.places(digit)).by_index() {
                if self.open[peer.index()] >> digit.index() & 1 != 0 {
                    self.strike(Key::of(Candidate::new(peer, digit)), lines);
                }
            }
        }
    }

    #[inline]
    fn strike(&mut self, key: Key, lines: Lines) {
        let answered = self.layout.answered_by(key);
        for &(constraint, bit) in answered {
            let (open, support) = (&mut self.open[constraint.index()], &mut self.support[constraint.index()]);
            *open &= !Open::from(bit);
            *support |= lines;
            let (open, support, place) = (*open, *support, Place::Constraint(constraint));
            if open == 0 {
                self.contradict(place, support);
            } else if open.is_power_of_two() {
                self.enqueue(place, support.count_ones() as usize + 1);
            } else if self.uses_patterns && open < MET && count(open as u16) <= 3 {
                self.enqueue(place, pattern_cost(support));
            }
        }
        if !self.demands_on.is_empty() {
            self.wake_demands(key.candidate().cell);
        }
    }

    fn wake_demands(&mut self, cell: Cell) {
        for at in 0..self.demands_on[cell.index()].len() {
            let index = self.demands_on[cell.index()][at];
            if !std::mem::replace(&mut self.demands[usize::from(index)].1, true) {
                self.enqueue(Place::Demand(index), self.cost);
            }
        }
    }

    /// A pattern that the last two or three answers of `constraint` are part of, its support and what it removes.
    fn pattern_at(&self, constraint: Constraint) -> Option<(Pattern, Lines, Vec<Key>)> {
        let (layout, support) = (self.layout, self.support[constraint.index()]);
        let open_of = |other: Constraint| Some(self.open[other.index()]).filter(|&open| open < MET).unwrap_or(0) as u16;
        let (open, answers) = (open_of(constraint), |other: Constraint| layout.answers(other, open_of(other)));
        let is_twin = |other: Constraint| other != constraint && count(open) == 2 && open_of(other) == open;
        let found = |pattern: Pattern, support: Lines, victims: Vec<Key>| {
            (!victims.is_empty()).then_some((pattern, support, victims))
        };
        match layout.requirement(constraint) {
            Requirement::Cell(cell) => {
                let twins = (layout.peers(cell) & self.board.blanks())
                    .iter()
                    .filter(|&peer| is_twin(Constraint::of_cell(peer)));
                let mut pairs = twins.flat_map(|twin| layout.houses_at(cell).iter().map(move |&house| (twin, house)));
                pairs.find_map(|(twin, house)| {
                    let (cells, digits) = (CellSet::from_iter([cell, twin]), DigitSet::from_mask(open));
                    let places = digits.iter().flat_map(|digit| answers(layout.constraint(house, digit)));
                    let victims = cells
                        .is_subset(house.cells())
                        .then_some(places)?
                        .filter(|key| !cells.contains(key.candidate().cell));
                    let support = support | self.support[Constraint::of_cell(twin).index()];
                    found(Pattern::NakedPair { house, cells, digits }, support, victims.collect())
                })
            }
            Requirement::House(house, digit) => {
                let cells = layout.cells_in(house, Spots::from_bits(open));
                let covers = layout.houses_at(layout.cell_in(house, open.trailing_zeros() as usize));
                let cover = covers.iter().copied().find(|&cover| cover != house && cells.is_subset(cover.cells()));
                let locked = cover.and_then(|cover| {
                    let places = answers(layout.constraint(cover, digit));
                    let victims = places.filter(|key| !cells.contains(key.candidate().cell));
                    found(Pattern::Locked { digit, base: house, cover }, support, victims.collect())
                });
                locked.or_else(|| {
                    let twin = layout.digits().find(|&other| is_twin(layout.constraint(house, other)))?;
                    let digits = DigitSet::from_iter([digit, twin]);
                    let options = cells.iter().flat_map(|cell| answers(Constraint::of_cell(cell)));
                    let victims = options.filter(|key| !digits.contains(key.candidate().digit));
                    let support = support | self.support[layout.constraint(house, twin).index()];
                    found(Pattern::HiddenPair { house, cells, digits }, support, victims.collect())
                })
            }
        }
    }
}

/// A pattern waits one turn longer than a single with the same support, so that proofs prefer singles.
fn pattern_cost(support: Lines) -> usize {
    support.count_ones() as usize + 2
}
