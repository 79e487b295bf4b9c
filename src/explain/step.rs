//! One deduction, as data that can be drawn and read without knowing its technique.

use super::argument::Argument;
use super::candidate::CandidateSet;
use super::group::Group;
use super::reason::{Reason, ReasonKind};
use super::{Candidate, Rating, Technique};
use crate::grid::{CellSet, House};
use crate::text::{Message, message};

/// One deduction: what it does, what it rests on, and how to say it.
///
/// A hint comes in three stages: [`look`](Self::look) with [`region`](Self::region), then [`idea`](Self::idea), then
/// [`text`](Self::text) and [`reasons`](Self::reasons) with everything else drawn on the position before the step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// How hard this step is. A pattern that the scale lacks has the rating of the chain that stands in for it.
    /// The scale is made for classics, so in a variant this only puts steps in order.
    pub rating: Rating,
    /// The digits that it writes. The candidates that these rule out are not listed as eliminations.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    pub eliminations: Vec<Candidate>,
    /// The cells that [`look`](Self::look) speaks of. Tinting them does not give the step away. May be empty.
    pub region: CellSet,
    /// The houses that the reasoning starts from.
    pub houses: Vec<House>,
    /// The houses that it acts on or passes through, for a second tint.
    pub crossing_houses: Vec<House>,
    /// The cells of the cages and other rules that it rests on, for the second tint too.
    pub area: CellSet,
    /// The blank cells that make up the pattern.
    pub cells: CellSet,
    /// The filled cells whose digits rule out the alternatives to a single.
    pub witnesses: CellSet,
    /// Sets of cells that the reasoning treats as one, each for a tint of its own. They may overlap.
    pub sets: Vec<CellSet>,
    /// The candidates that it rests on, each at most once. None is among the placements or eliminations.
    pub marks: Vec<Mark>,
    /// The marks, side by side in a box, that a chain treats as one. A link ends at any one of them.
    pub groups: Vec<Group>,
    /// The inferences between candidates, in the order of the reasoning.
    pub links: Vec<Link>,
    /// Where to look.
    pub look: Message,
    /// Why it is right, as data.
    pub argument: Argument,
    /// The whole step in a few sentences.
    pub text: Message,
    /// For a chain or a list of cases, the reasoning line by line. Empty when the text says it all.
    pub reasons: Vec<Reason>,
}

/// A candidate to colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Which.
    pub candidate: Candidate,
    /// Its part in the step.
    pub role: Role,
}

/// A candidate's part in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Part of the pattern.
    Pattern,
    /// What keeps a pattern from being pure: a fish's fin, a rectangle's extra digit, the tips of a wing.
    Fin,
    /// True under the step's assumption.
    True,
    /// False under the step's assumption.
    False,
    /// Both true and false under the assumption, or in different cases of it.
    Both,
    /// One of the candidates that have this colour. Sentences call the colours from 0 orange, blue, green and yellow.
    Colour(u8),
}

/// An arrow from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Candidate,
    /// The conclusion. It may be in the same cell.
    pub to: Candidate,
    /// Which way the inference goes.
    pub strength: Strength,
}

/// The two kinds of inference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    /// If the first is false, the second is true. Usually a solid line.
    Strong,
    /// If the first is true, the second is false. Usually a dashed line.
    Weak,
}

impl Step {
    /// The name of the technique and its idea, in one line.
    pub fn idea(&self) -> Message {
        message!("explain-idea", name = self.technique.message(), idea = self.technique.idea())
    }

    /// The line at which the most of a proof stands on the board, if it tries any digits. Further cases would lie on
    /// top of it.
    pub fn end_of_first_case(&self) -> Option<&Reason> {
        let cases = self.reasons.chunk_by(|_, next| next.depth > 0 || next.kind() != ReasonKind::Supposition);
        cases.filter_map(|case| case.iter().rfind(|reason| !reason.standing.is_empty())).next()
    }

    pub(super) fn in_houses(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.extend(houses);
        self
    }

    pub(super) fn crossing(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.crossing_houses.extend(houses);
        self
    }

    /// Adds the sets that it does not have yet, and their cells to the pattern.
    pub(super) fn with_sets(mut self, sets: impl IntoIterator<Item = CellSet>) -> Self {
        for set in sets {
            self.cells |= set;
            if !self.sets.contains(&set) {
                self.sets.push(set);
            }
        }
        self
    }

    /// Gives each of `classes` a colour, in order.
    pub(super) fn colouring(self, classes: impl IntoIterator<Item = CandidateSet>) -> Self {
        classes.into_iter().zip(0..).fold(self, |step, (class, colour)| step.marking(Role::Colour(colour), class))
    }

    /// Gives `role` to those of `candidates` that have no part yet, and adds their cells to the pattern.
    pub(super) fn marking(mut self, role: Role, candidates: CandidateSet) -> Self {
        self.cells |= candidates.cells();
        let marked = self.marks.iter().map(|mark| &mark.candidate);
        let taken: CandidateSet = marked.chain(&self.placements).chain(&self.eliminations).copied().collect();
        self.marks.extend((candidates - taken).iter().map(|candidate| Mark { candidate, role }));
        self
    }

    pub(super) fn link(&mut self, from: Candidate, to: Candidate, strength: Strength) {
        let link = Link { from, to, strength };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    /// Links two groups where they are closest.
    pub(super) fn join(&mut self, from: Group, to: Group, strength: Strength) {
        if let Some((from, to)) = from.nearest_to(to) {
            self.link(from, to, strength);
        }
    }

    /// Joins `chain` by links that are strong and weak in turn, beginning with a strong one.
    pub(super) fn linking(mut self, chain: &[Candidate]) -> Self {
        for (pair, strength) in chain.windows(2).zip([Strength::Strong, Strength::Weak].into_iter().cycle()) {
            self.link(pair[0], pair[1], strength);
        }
        self
    }
}
