//! The search for cheap lists of moves.
//!
//! Positions are taken in the order of the effort that it took to reach them. One is worth going on from only if few
//! cheaper ones had as few candidates left. All limits are counts, so the result is the same on every machine.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::aim::Aim;
use super::effort;
use super::moves::Move;
use crate::explain::board::Board;
use crate::explain::chains::supposer::{MOST_LINES, Supposer};
use crate::explain::chains::supposition::MOST_DIGITS;
use crate::explain::chains::trial;
use crate::explain::guide::Guide;
use crate::explain::ladder;
use crate::explain::technique::{Effort, Tier};
use crate::explain::technique_set::TechniqueSet;

/// A position is dropped if this many cheaper ones had as few candidates. On puzzles rated from 7.6, doubling it and
/// [`WORK`] saves 2% of the words and takes 60% longer.
const WIDTH: usize = 8;
/// The moves that may be weighed before the width has shrunk to one: under a second's worth.
const WORK: usize = 60_000;
/// How much dearer than the cheapest a list may be: about four basic steps.
const SLACK: Effort = 20;

/// What a plan may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    Basics,
    /// The patterns that make harder steps needless.
    Patterns,
    /// Also advanced patterns, and suppositions of singles up to [`MOST_DIGITS`]. Stronger ones only where nothing else
    /// is left.
    ShortSuppositions,
    /// Also exotic patterns, and suppositions of any length with patterns on the way.
    AnySuppositions,
}

impl Means {
    /// The techniques whose steps are weighed in each position.
    const fn patterns(self) -> TechniqueSet {
        match self {
            Self::Basics => ladder::BASICS,
            Self::Patterns => ladder::PATTERNS,
            Self::ShortSuppositions => const { TechniqueSet::of_tiers(&[Tier::Pattern, Tier::Advanced]) },
            Self::AnySuppositions => const { TechniqueSet::of_tiers(&[Tier::Pattern, Tier::Advanced, Tier::Exotic]) },
        }
    }
}

pub struct MoveSearch<'a> {
    pub guide: &'a Guide<'a>,
    pub aim: Aim,
    pub means: Means,
}

/// A way to a position: a move from one that has been expanded.
type Arrival = Option<(usize, Move)>;

impl MoveSearch<'_> {
    /// Up to `count` lists of moves that meet the aim from `start`, without their singles. None if the deadline passes.
    pub fn run(&self, start: &Board, count: usize) -> Vec<Vec<Move>> {
        let mut expanded: Vec<(Board, Arrival)> = Vec::new();
        let mut arrivals: Vec<Arrival> = vec![None];
        let mut queue = BinaryHeap::from([Reverse((0, self.remaining(&self.after(start, None, |_| {})), 0))]);
        let (mut fewest, mut seen, mut results) = (Vec::<usize>::new(), HashSet::new(), Vec::new());
        let (mut bound, mut work) = (Effort::MAX, 0);
        while let Some(Reverse((effort, remaining, index))) = queue.pop() {
            if effort > bound || results.len() == count {
                break;
            }
            let arrival = arrivals[index].take();
            if remaining == 0 {
                results.push(self.moves_to(arrival, &expanded, start));
                continue;
            }
            let width = (WIDTH * WORK.saturating_sub(work)).div_ceil(WORK).max(1);
            let is_promising =
                |fewest: &[usize], remaining: usize| fewest.get(width - 1).is_none_or(|&bar| remaining < bar);
            if !is_promising(&fewest, remaining) {
                continue;
            }
            let board = match &arrival {
                Some((parent, next)) => self.after(&expanded[*parent].0, Some(next), |_| {}),
                None => self.after(start, None, |_| {}),
            };
            if !seen.insert(board.candidates()) {
                continue;
            }
            if self.guide.is_late() {
                return Vec::new();
            }
            fewest.insert(fewest.partition_point(|&other| other < remaining), remaining);
            for next in self.moves(&board, bound - effort) {
                work += 1;
                let effort = effort + next.effort();
                if effort > bound {
                    continue;
                }
                let remaining = self.remaining(&self.after(&board, Some(&next), |_| {}));
                if remaining == 0 {
                    bound = bound.min(effort + SLACK);
                }
                if is_promising(&fewest, remaining) {
                    queue.push(Reverse((effort, remaining, arrivals.len())));
                    arrivals.push(Some((expanded.len(), next)));
                }
            }
            expanded.push((board, arrival));
        }
        results
    }

    /// How far `board` is from the aim.
    fn remaining(&self, board: &Board) -> usize {
        if self.aim.is_met(board) { 0 } else { board.candidates().len().max(1) }
    }

    /// The board after `next` and all that comes free with it: singles, and basics unless they are the only means.
    fn after(&self, board: &Board, next: Option<&Move>, mut note: impl FnMut(Move)) -> Board {
        let mut board = board.clone();
        if let Some(next) = next {
            next.deduction.apply(&mut board);
        }
        loop {
            board.fill_singles();
            if self.means == Means::Basics || self.aim.is_met(&board) {
                return board;
            }
            let Some(basic) = self.guide.first_deduction(ladder::BASICS.iter(), &board) else { return board };
            basic.apply(&mut board);
            note(Move::pattern(basic));
        }
    }

    /// The moves worth weighing on `board`. Suppositions dearer than `most` may be left out.
    fn moves(&self, board: &Board, most: Effort) -> Vec<Move> {
        let of_technique = |technique| Move::all_of(technique, board, self.guide);
        let mut moves = Vec::from_iter(self.means.patterns().iter().flat_map(of_technique));
        if matches!(self.means, Means::Basics | Means::Patterns) {
            return moves;
        }
        let suspects = trial::suspects(board, self.guide.solution(), self.guide.deadline());
        let affordable = effort::most_lines(most);
        let suppositions = |uses_patterns: bool, most_lines: usize| {
            let mut supposer = Supposer::new(board, uses_patterns);
            let refuted = suspects.iter().filter_map(move |&key| supposer.refute(key, most_lines.min(affordable)));
            refuted.map(Move::supposition)
        };
        if self.means == Means::AnySuppositions {
            moves.extend(suppositions(true, MOST_LINES));
        } else {
            moves.extend(suppositions(false, MOST_DIGITS));
            if moves.is_empty() {
                moves.extend(suppositions(true, MOST_LINES));
                let digits = |next: &Move| next.size().map_or(0, |size| size.digits).max(MOST_DIGITS);
                let fewest = moves.iter().map(digits).min();
                moves.retain(|next| Some(digits(next)) == fewest);
            }
        }
        let (named, mut supposed): (Vec<Move>, Vec<Move>) = moves.into_iter().partition(|next| next.size().is_none());
        supposed.retain(|next| {
            !named.iter().any(|other| other.effort() <= next.effort() && other.does_all_of(next, board))
        });
        let mut moves = [named, supposed].concat();
        // Trials are slow to find and run to many lines, so they are not sought once a cheaper plan is nearly certain.
        if moves.is_empty() && affordable > 2 * MOST_DIGITS {
            let scripts = trial::scripts(board, suspects, self.guide.deadline());
            moves.extend(scripts.into_iter().filter_map(|script| Move::replaying(script, board)));
        }
        moves
    }

    /// The moves from `start` by way of `last`, with the basics between them.
    fn moves_to(&self, last: Arrival, expanded: &[(Board, Arrival)], start: &Board) -> Vec<Move> {
        let backwards = std::iter::successors(last.as_ref(), |(parent, _)| expanded[*parent].1.as_ref());
        let mut moves = Vec::new();
        self.after(start, None, |basic| moves.push(basic));
        for (parent, next) in Vec::from_iter(backwards).into_iter().rev() {
            moves.push(next.clone());
            self.after(&expanded[*parent].0, Some(next), |basic| moves.push(basic));
        }
        moves
    }
}
