//! A step of a plan, without its words.

use std::sync::Arc;

use super::effort;
use crate::explain::board::Board;
use crate::explain::chains::script::{Ending, Script};
use crate::explain::chains::supposer::Supposer;
use crate::explain::chains::supposition::{self, MOST_DIGITS, ProofSize};
use crate::explain::constraint::Key;
use crate::explain::deduction::Deduction;
use crate::explain::guide::Guide;
use crate::explain::ladder;
use crate::explain::step::Step;
use crate::explain::technique::{Effort, LINE, Technique, Tier};
use crate::explain::technique_set::TechniqueSet;
use crate::explain::variant::reminder::with_reminders;

/// The techniques that may take the place of a supposition.
const NAMED: TechniqueSet = TechniqueSet::of_tiers(&[Tier::Basic, Tier::Pattern, Tier::Advanced, Tier::Intricate]);

#[derive(Clone, Debug)]
pub struct Move {
    pub deduction: Deduction,
    /// The proof of a supposition. A pattern needs none, since its technique finds it again.
    proof: Option<(Arc<Script>, ProofSize)>,
}

impl Move {
    pub fn pattern(deduction: Deduction) -> Self {
        Self { deduction, proof: None }
    }

    /// The moves of a technique with a name. A chain may try no more digits than a short supposition.
    pub fn all_of(technique: Technique, board: &Board, guide: &Guide<'_>) -> impl Iterator<Item = Self> + use<> {
        let tries_digits = matches!(technique, Technique::XChain | Technique::ForcingChain);
        let most = if tries_digits { technique.base_effort() + MOST_DIGITS * LINE } else { Effort::MAX };
        guide.deductions(technique, board).into_iter().filter(move |found| found.effort <= most).map(Self::pattern)
    }

    /// The supposition of a script that has just been found.
    pub fn supposition(script: Script) -> Self {
        Self::of_size(ProofSize::of_script(&script), script.into())
    }

    fn of_size(size: ProofSize, script: Arc<Script>) -> Self {
        Self { deduction: supposition::deduction(script.supposition.candidate(), size), proof: Some((script, size)) }
    }

    /// The supposition of `script`, if it fails on `board`.
    pub fn replaying(script: impl Into<Arc<Script>>, board: &Board) -> Option<Self> {
        let script = script.into();
        let size = ProofSize::of(&script.replay(board, Ending::Contradiction)?);
        Some(Self::of_size(size, script))
    }

    /// The size of its proof, if it is a supposition.
    pub fn size(&self) -> Option<ProofSize> {
        self.proof.as_ref().map(|&(_, size)| size)
    }

    pub fn effort(&self) -> Effort {
        self.size().map_or(self.deduction.effort, effort::of_proof)
    }

    /// Whether some of what it does is still to be done on `board`.
    pub fn is_due(&self, board: &Board) -> bool {
        match self.deduction.placement {
            Some(candidate) => board.blanks().contains(candidate.cell),
            None => !(self.deduction.eliminations & board.candidates()).is_empty(),
        }
    }

    /// Whether it does all that is left of `other` on `board`.
    pub fn does_all_of(&self, other: &Self, board: &Board) -> bool {
        let (own, wanted) = (&self.deduction, &other.deduction);
        own.placement == wanted.placement && ((wanted.eliminations & board.candidates()) - own.eliminations).is_empty()
    }

    /// A move of the same kind that does the same on another board.
    pub fn carried_to(&self, board: &Board, guide: &Guide<'_>) -> Option<Self> {
        let Some((script, size)) = &self.proof else { return self.pattern_on(board, guide) };
        let replayed = Self::replaying(Arc::clone(script), board);
        if replayed.as_ref().is_some_and(|replayed| replayed.effort() <= self.effort()) {
            return replayed;
        }
        let key = Key::of(script.supposition.candidate());
        let found = Supposer::new(board, size.patterns > 0).refute(key, size.digits.max(MOST_DIGITS) + size.patterns);
        let options = replayed.into_iter().chain(found.and_then(|script| Self::replaying(script, board)));
        let most_digits = size.digits.max(MOST_DIGITS);
        options.filter(|option| option.size().is_some_and(|size| size.digits <= most_digits)).min_by_key(Self::effort)
    }

    fn pattern_on(&self, board: &Board, guide: &Guide<'_>) -> Option<Self> {
        let own = self.deduction.technique;
        let techniques = if own.is_single() { ladder::SINGLES } else { TechniqueSet::from_iter([own]) };
        if board.layout.is_classic() || self.deduction.placement.is_some() {
            return self.as_one_of(techniques.iter(), board, guide);
        }
        // A cage may remove less once an earlier step is left out, and yet all that the later ones need.
        let shared = |other: &Self| (other.deduction.eliminations & self.deduction.eliminations).len();
        Self::all_of(own, board, guide).filter(|other| shared(other) > 0).max_by_key(shared)
    }

    /// The easiest named pattern that does the same on `board`.
    pub fn as_any_pattern(&self, board: &Board, guide: &Guide<'_>) -> Option<Self> {
        self.as_one_of(ladder::named_patterns(), board, guide)
    }

    /// For each technique with a name that does the same on `board` for less, a move. The cheapest comes first.
    pub fn cheaper_equals(&self, board: &Board, guide: &Guide<'_>) -> Vec<Self> {
        let techniques = NAMED.iter().filter(|technique| technique.base_effort() < self.effort());
        let mut equals = Vec::from_iter(techniques.filter_map(|technique| self.as_one_of([technique], board, guide)));
        equals.retain(|equal| equal.effort() < self.effort());
        equals.sort_by_key(Self::effort);
        equals
    }

    /// The first deduction of `techniques` that does all that is left of this move on `board`.
    fn as_one_of(
        &self,
        techniques: impl IntoIterator<Item = Technique>,
        board: &Board,
        guide: &Guide<'_>,
    ) -> Option<Self> {
        let mut moves = techniques.into_iter().flat_map(|technique| Self::all_of(technique, board, guide));
        moves.find(|other| other.does_all_of(self, board))
    }

    /// The move in words, on the board that it was made for.
    pub fn describe(&self, board: &Board, guide: &Guide<'_>) -> Option<Step> {
        match &self.proof {
            Some((script, _)) => {
                let step =
                    supposition::describe(script.supposition.candidate(), script.replay(board, Ending::Contradiction)?);
                Some(with_reminders(step, &board.layout))
            }
            None => guide.step_for(&self.deduction, board),
        }
    }
}
