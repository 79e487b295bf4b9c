//! Choosing among the many chains that a position has.

use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, Goal, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::{Rating, Step, Technique, TechniqueSet};
use crate::grid::{CellSet, DigitSet};

/// Sudoku Explainer rates a chain a tenth higher for each of these that its number of nodes, less two, exceeds.
const LENGTHS: [usize; 20] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072];

/// The tenths that a chain of so many nodes is rated above its technique.
pub fn length_bonus(nodes: usize) -> usize {
    LENGTHS.iter().take_while(|&&length| nodes > length + 2).count()
}

/// The most nodes that a chain whose kind is rated `base` can have without being rated above `rating`.
pub fn most_nodes(base: Rating, rating: Rating) -> usize {
    let tenths = |rating: Rating| usize::from(rating.tenths().unwrap_or(u8::MAX));
    let spare = tenths(rating).checked_sub(tenths(base));
    spare.map_or(0, |spare| LENGTHS.get(spare).map_or(usize::MAX, |length| length + 2))
}

/// A chain, with what is needed to describe it later.
struct Entry<T> {
    deduction: Deduction,
    nodes: usize,
    /// Decides between chains of the same rating and length, lowest first.
    precedence: u8,
    details: T,
}

/// The chains worth keeping for the goal of a search.
pub struct Shortlist<'a, T> {
    board: &'a Board,
    goal: Goal,
    floor: Rating,
    avoided: TechniqueSet,
    /// The best chain so far, or every chain if all are wanted.
    kept: Vec<Entry<T>>,
    /// What the chains that are taken for certain remove: those up to the floor, or all if all are wanted.
    removed_already: CandidateSet,
    has_chain_below_floor: bool,
}

impl<'a, T> Shortlist<'a, T> {
    pub fn new(board: &'a Board, collector: &StepCollector<'_>) -> Self {
        Self {
            board,
            goal: collector.goal,
            floor: collector.floor,
            avoided: collector.avoided,
            kept: Vec::new(),
            removed_already: CandidateSet::EMPTY,
            has_chain_below_floor: false,
        }
    }

    /// The most nodes that a chain of `technique` can have and still be of use.
    pub fn limit(&self, technique: Technique) -> usize {
        let base = technique.base_rating();
        match (self.goal, self.kept.first()) {
            _ if self.avoided.contains(technique) => 0,
            (Goal::All(wanted), _) if wanted != technique => 0,
            (Goal::Rate, _) if self.has_chain_below_floor => most_nodes(base, self.floor),
            (Goal::All(_), _) | (_, None) => usize::MAX,
            (Goal::Hint, Some(best)) => best.nodes,
            (Goal::Rate, Some(best)) => {
                let easier = most_nodes(base, best.deduction.rating.minus_a_tenth());
                most_nodes(base, best.deduction.rating).min(best.nodes.max(easier))
            }
        }
    }

    /// Whether it is worth looking for other ways to remove what the chains so far remove.
    pub fn wants_simpler_chains(&self) -> bool {
        matches!(self.goal, Goal::All(_))
            || self.avoided.contains(Technique::ForcingChain)
            || !(self.has_chain_below_floor || self.kept.is_empty())
    }

    /// What is already known to go.
    pub fn removed_already(&self) -> &CandidateSet {
        &self.removed_already
    }

    /// Weighs a chain of so many nodes. Its deduction has its technique's base rating.
    pub fn consider(&mut self, deduction: Deduction, nodes: usize, precedence: u8, details: impl FnOnce() -> T) {
        if nodes > self.limit(deduction.technique) || !deduction.does_something() {
            return;
        }
        let deduction = deduction.harder_by(length_bonus(nodes));
        let removed = deduction.placement.map_or(deduction.eliminations, |placed| {
            self.board.besides(CellSet::only(placed.cell), DigitSet::only(placed.digit))
        });
        // For a person, a short chain is easier than a long one of a plainer kind.
        let rank = |rating: Rating, nodes: usize, precedence: u8| {
            ((self.goal == Goal::Rate).then_some(rating), nodes, precedence)
        };
        let beats = |best: &Entry<T>| {
            rank(deduction.rating, nodes, precedence) < rank(best.deduction.rating, best.nodes, best.precedence)
        };
        match self.goal {
            Goal::All(_) if (removed - self.removed_already).is_empty() => return,
            Goal::All(_) => self.removed_already |= removed,
            Goal::Rate if deduction.rating <= self.floor => {
                self.removed_already |= removed;
                self.has_chain_below_floor = true;
                return;
            }
            _ if self.kept.first().is_none_or(beats) => self.kept.clear(),
            _ => return,
        }
        self.kept.push(Entry { deduction, nodes, precedence, details: details() });
    }

    /// Offers what was kept.
    pub fn offer(self, collector: &mut StepCollector<'_>, describe: impl Fn(&Deduction, T) -> Step) -> Flow {
        if self.has_chain_below_floor {
            collector.below_floor = self.removed_already;
            return Flow::Break(());
        }
        for Entry { deduction, details, .. } in self.kept {
            collector.offer(deduction, |found| describe(found, details))?;
        }
        CONTINUE
    }
}
