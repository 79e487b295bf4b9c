//! The hard step of a planned route: suppose a digit, follow the singles, and meet a contradiction.
//!
//! Consequences are drawn cheapest first, where a consequence costs the number of lines that it rests on. So the
//! contradiction that is found is a short one, and its proof names only what it needs.

use super::narrate;
use super::script::{Cue, Ending, Line, Script};
use super::shortlist::length_bonus;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::{Constraint, Key, Requirement, cell_in, cells_in, count};
use crate::explain::deduction::Deduction;
use crate::explain::reason::{Claim, Inference, Pattern};
use crate::explain::step::{Role, Step};
use crate::explain::technique::Technique;
use crate::explain::wording::Focus;
use crate::grid::{CellSet, Digit, DigitSet, Union};

/// The most trial digits, the supposed one included, that a reader is asked to keep track of below a rating of 9.
pub const MOST_DIGITS: usize = 10;

/// Some of the lines drawn so far, one bit each.
type Lines = u128;
/// A search stops when it has drawn as many lines as [`Lines`] has bits.
pub const MOST_LINES: usize = Lines::BITS as usize;

/// The open answers of a constraint that a trial digit has met. Whatever is struck, it is never down to one or none.
const MET: u16 = 0xc000;

/// How much a proof asks of its reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The digits that it tries, supposed or forced.
    pub digits: usize,
    /// The patterns that it uses on the way.
    pub patterns: usize,
    /// The trials inside it.
    pub trials: usize,
}

impl Size {
    pub fn of(lines: &[Line]) -> Self {
        let count = |test: fn(&Inference) -> bool| lines.iter().filter(|line| test(&line.inference)).count();
        Self {
            digits: count(|inference| inference.places().is_some()),
            patterns: count(|inference| matches!(inference, Inference::Pattern { .. })),
            trials: count(|inference| matches!(inference, Inference::Refuted(_))),
        }
    }
}

/// Looks for contradictions on one board.
pub struct Supposer<'a> {
    board: &'a Board,
    /// Whether pointing, claiming and pairs may be used on the way.
    uses_patterns: bool,
    /// The constraints that have one answer on the board itself.
    singles: Vec<Constraint>,
    /// For each constraint, the answers that the lines so far leave.
    open: [u16; Constraint::COUNT],
    /// For each constraint, the lines that it takes to strike the other answers.
    support: [Lines; Constraint::COUNT],
    /// The constraints to look at, by the number of lines that a conclusion from them would rest on.
    queue: Vec<Vec<Constraint>>,
    /// The cost at which the queue is being worked through.
    cost: usize,
    /// The lines after the supposition, which is line 0.
    cues: Vec<Cue>,
    /// The constraint without an answer that rests on the fewest lines.
    contradiction: Option<Constraint>,
    /// The most lines that a contradiction may rest on and still be of use.
    limit: usize,
}

impl<'a> Supposer<'a> {
    pub fn new(board: &'a Board, uses_patterns: bool) -> Self {
        Self {
            board,
            uses_patterns,
            singles: Constraint::all().filter(|constraint| count(board.open()[constraint.index()]) == 1).collect(),
            open: *board.open(),
            support: [0; _],
            queue: Vec::new(),
            cost: 0,
            cues: Vec::new(),
            contradiction: None,
            limit: 0,
        }
    }

    /// A short way from `key` to a contradiction, with at most `most_lines` lines before that.
    pub fn refute(&mut self, key: Key, most_lines: usize) -> Option<(Script, Size)> {
        self.limit = most_lines.min(MOST_LINES);
        (self.open, self.support, self.contradiction) = (*self.board.open(), [0; _], None);
        self.cues.clear();
        self.queue.iter_mut().for_each(Vec::clear);
        self.queue.resize(self.queue.len().max(self.limit + 2), Vec::new());
        self.queue[1].extend(&self.singles);
        self.cost = 1;
        self.place(key, 1);
        while self.cost <= self.limit {
            let mut next = 0;
            while let Some(&constraint) = self.queue[self.cost].get(next).filter(|_| self.cues.len() + 1 < MOST_LINES) {
                self.inspect(constraint);
                next += 1;
            }
            self.cost += 1;
        }

        let contradiction = self.contradiction?;
        let needed = self.support[contradiction.index()];
        let cues = self.cues.iter().zip(1..).filter(|(_, line)| needed >> line & 1 != 0).map(|(cue, _)| cue.clone());
        let cues = Vec::from_iter(cues.chain([Cue::Constraint(contradiction)]));
        let patterns = cues.iter().filter(|cue| matches!(cue, Cue::Pattern(_))).count();
        let size = Size { digits: cues.len() - patterns, patterns, trials: 0 };
        Some((Script { supposition: Claim::Is(key.candidate()), cues }, size))
    }

    /// Draws the conclusion that `constraint` now allows, if there is one.
    fn inspect(&mut self, constraint: Constraint) {
        let (open, support) = (self.open[constraint.index()], self.support[constraint.index()]);
        if open == 0 || open == MET {
            return;
        }
        if open.is_power_of_two() {
            let lines = support | self.add_line(Cue::Constraint(constraint));
            return self.place(constraint.first_answer(open), lines);
        }
        let Some((pattern, support, victims)) = self.pattern_at(constraint) else { return };
        if pattern_cost(support) > self.cost {
            return self.enqueue(constraint, pattern_cost(support));
        }
        let lines = support | self.add_line(Cue::Pattern(pattern));
        victims.into_iter().for_each(|victim| self.strike(victim, lines));
        self.enqueue(constraint, self.cost);
    }

    fn add_line(&mut self, cue: Cue) -> Lines {
        self.cues.push(cue);
        1 << self.cues.len()
    }

    #[inline]
    fn enqueue(&mut self, constraint: Constraint, cost: usize) {
        if cost <= self.limit {
            self.queue[cost.max(self.cost)].push(constraint);
        }
    }

    fn place(&mut self, key: Key, lines: Lines) {
        for &(constraint, bit) in key.constraints() {
            let rivals = std::mem::replace(&mut self.open[constraint.index()], MET) & !bit & !MET;
            constraint.answers(rivals).for_each(|rival| self.strike(rival, lines));
        }
    }

    #[inline]
    fn strike(&mut self, key: Key, lines: Lines) {
        for &(constraint, bit) in key.constraints() {
            let (open, support) = (&mut self.open[constraint.index()], &mut self.support[constraint.index()]);
            *open &= !bit;
            *support |= lines;
            let (open, support) = (*open, *support);
            if open == 0 {
                let cost = support.count_ones() as usize;
                if cost <= self.limit {
                    (self.contradiction, self.limit) = (Some(constraint), cost - 1);
                }
            } else if open.is_power_of_two() {
                self.enqueue(constraint, support.count_ones() as usize + 1);
            } else if self.uses_patterns && open != MET && count(open) <= 3 {
                self.enqueue(constraint, pattern_cost(support));
            }
        }
    }

    /// A pattern that the last two or three answers of `constraint` are part of, its support and what it removes.
    fn pattern_at(&self, constraint: Constraint) -> Option<(Pattern, Lines, Vec<Key>)> {
        let (open, support) = (self.open[constraint.index()], self.support[constraint.index()]);
        let answers = |other: Constraint| other.answers(self.open[other.index()] & !MET);
        let is_twin = |other: Constraint| other != constraint && count(open) == 2 && self.open[other.index()] == open;
        let found = |pattern: Pattern, support: Lines, victims: Vec<Key>| {
            (!victims.is_empty()).then_some((pattern, support, victims))
        };
        match constraint.requirement() {
            Requirement::Cell(cell) => {
                let twins =
                    (cell.peers() & self.board.blanks()).iter().filter(|&peer| is_twin(Constraint::of_cell(peer)));
                let mut pairs = twins.flat_map(|twin| cell.houses().map(|house| (twin, house)));
                pairs.find_map(|(twin, house)| {
                    let (cells, digits) = (CellSet::from_iter([cell, twin]), DigitSet::from_bits(open));
                    let places = digits.iter().flat_map(|digit| answers(Constraint::of_house(house, digit)));
                    let victims = cells
                        .is_subset(house.cells())
                        .then_some(places)?
                        .filter(|key| !cells.contains(key.candidate().cell));
                    let support = support | self.support[Constraint::of_cell(twin).index()];
                    found(Pattern::NakedPair { house, cells, digits }, support, victims.collect())
                })
            }
            Requirement::House(house, digit) => {
                let cells = cells_in(house, open);
                let covers = cell_in(house, open.trailing_zeros() as usize).houses();
                let cover = covers.into_iter().find(|&cover| cover != house && cells.is_subset(cover.cells()));
                let locked = cover.and_then(|cover| {
                    let places = answers(Constraint::of_house(cover, digit));
                    let victims = places.filter(|key| !cells.contains(key.candidate().cell));
                    found(Pattern::Locked { digit, base: house, cover }, support, victims.collect())
                });
                locked.or_else(|| {
                    let twin = Digit::all().find(|&other| is_twin(Constraint::of_house(house, other)))?;
                    let digits = DigitSet::from_iter([digit, twin]);
                    let options = cells.iter().flat_map(|cell| answers(Constraint::of_cell(cell)));
                    let victims = options.filter(|key| !digits.contains(key.candidate().digit));
                    let support = support | self.support[Constraint::of_house(house, twin).index()];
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

/// Offers a supposition of at most [`MOST_DIGITS`] for each candidate that has one, shortest first.
pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut supposer = Supposer::new(board, false);
    let suspects = board.keys().filter(|key| collector.truth(key.candidate()) != Some(true));
    let mut refuted = Vec::from_iter(suspects.filter_map(|key| supposer.refute(key, MOST_DIGITS)));
    refuted.sort_by_key(|(_, size)| size.digits);
    for (script, _) in refuted {
        let Some(lines) = script.replay(board, Ending::Contradiction) else { continue };
        let candidate = script.supposition.candidate();
        collector.offer(deduction(candidate, Size::of(&lines)), |_| describe(candidate, lines))?;
    }
    CONTINUE
}

/// The removal of `candidate` by a proof of this size.
pub fn deduction(candidate: Candidate, size: Size) -> Deduction {
    if size.trials > 0 {
        return Deduction::removing(Technique::TrialAndError, CandidateSet::only(candidate));
    }
    // The scale knows it as a dynamic chain, in which each line has a true and a false node.
    let chain = if size.patterns > 0 { Technique::DynamicForcingChainsPlus } else { Technique::DynamicForcingChains };
    let rating = chain.base_rating().plus(length_bonus(2 * (size.digits + size.patterns + 1)));
    Deduction { rating, ..Deduction::removing(Technique::Supposition, CandidateSet::only(candidate)) }
}

/// The step whose `lines` lead from `candidate` to a contradiction.
pub fn describe(candidate: Candidate, lines: Vec<Line>) -> Step {
    let size = Size::of(&lines);
    let argument =
        if size.trials > 0 { Argument::Trial(candidate) } else { Argument::Contradiction(Claim::Is(candidate)) };
    let outermost = || lines.iter().filter(|line| line.depth == 1 && !matches!(line.inference, Inference::Suppose(_)));
    let forced = outermost().filter_map(|line| line.inference.places()).collect();
    let ruled_out = outermost().map(|line| line.ruled_out).union();
    let step = deduction(candidate, size).step(Focus::from_cell(candidate.cell), argument);
    narrate::tell(step.marking(Role::True, forced).marking(Role::False, ruled_out), lines)
}
