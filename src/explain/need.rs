//! Which techniques a puzzle calls for.

use super::guide::Guide;
use super::ladder::{BASICS, PATTERNS, SINGLES};
use super::technique::Tier;
use super::{Position, Technique, TechniqueSet, route};
use crate::grid::Grid;
use crate::solver::Deadline;

/// The techniques that the hints for `puzzle` use: those of its [`route`](route()) from the clues, with none switched
/// off. Selecting, listing and generating by technique all go by this.
///
/// It is `None` if the deadline passes, so a slow machine gives no answer rather than another one.
pub fn techniques_used(puzzle: &Grid, deadline: &Deadline) -> Option<TechniqueSet> {
    let steps = route(&Position::new(puzzle, &Grid::EMPTY), deadline).steps;
    (!deadline.has_passed()).then(|| steps.iter().map(|step| step.technique).collect())
}

impl Technique {
    /// Whether the hints for a classic with one solution ever use it. They tell most of the rating's chains as
    /// suppositions.
    pub const fn is_in_hints(self) -> bool {
        !matches!(self.tier(), Tier::Chain) && !self.is_for_variants()
    }

    /// A quick guess at whether this is the hardest of [`techniques_used`], which spares the generator planning most
    /// routes. The easier basic steps must get stuck on `puzzle`, and this technique must get them to the end. One that
    /// is harder than all the patterns must also be needed in spite of them.
    pub(crate) fn seems_hardest_in(self, puzzle: &Grid, deadline: &Deadline) -> bool {
        let position = Position::new(puzzle, &Grid::EMPTY);
        let Ok(guide) = Guide::new(&position, deadline) else { return false };
        let is_easier = |other: &Self| (*other as u8) < self as u8;
        let basics = SINGLES.iter().chain(BASICS.iter()).filter(is_easier);
        // If these further techniques solve the puzzle, it tells whether this one had a part in that.
        let solve_with = |further: TechniqueSet| {
            let (mut board, mut is_used) = (position.board.clone(), false);
            while let Some(deduction) = guide.first_deduction(basics.clone().chain(further.iter()), &board) {
                is_used |= deduction.technique == self;
                deduction.apply(&mut board);
            }
            board.blanks().is_empty().then_some(is_used)
        };
        let is_beyond_patterns = PATTERNS.iter().all(|pattern| is_easier(&pattern));
        solve_with(TechniqueSet::from_iter([self])) == Some(true)
            && !(is_beyond_patterns && solve_with(PATTERNS).is_some())
    }
}
