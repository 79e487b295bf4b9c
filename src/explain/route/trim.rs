//! Playing a list of moves on a board, and dropping those that nothing later needs.

use super::aim::Aim;
use super::effort::Effort;
use super::moves::Move;
use crate::explain::board::Board;
use crate::explain::guide::Guide;
use crate::explain::ladder;
use crate::explain::step::{Role, Step};
use crate::explain::technique::Technique;

/// A move, and the board that it is made on.
#[derive(Clone, Debug)]
pub struct Stage {
    pub board: Board,
    pub next: Move,
}

pub fn effort_of(stages: &[Stage]) -> Effort {
    stages.iter().map(|stage| stage.next.effort()).sum()
}

fn moves_of(stages: &[Stage]) -> impl Iterator<Item = &Move> {
    stages.iter().map(|stage| &stage.next)
}

#[derive(Clone, Copy)]
pub struct Trimmer<'a> {
    pub guide: &'a Guide<'a>,
    pub aim: Aim,
    /// Whether all singles are placed as they come. Otherwise they are moves like any other.
    pub fills_singles: bool,
}

impl Trimmer<'_> {
    /// The stages by which `moves` meet the aim from `start`, unless one of them does not hold or they fall short.
    pub fn play<'m>(&self, start: &Board, moves: impl IntoIterator<Item = &'m Move>) -> Option<Vec<Stage>> {
        self.play_with(start, moves, |next, board| next.carried_to(board, self.guide).map(Some))
    }

    /// The same for a board that the plan did not foresee. There a pattern may have shrunk to a simpler one, and a move
    /// that is gone may not be needed.
    pub fn adapt(&self, start: &Board, stages: &[Stage]) -> Option<Vec<Stage>> {
        self.play_with(start, moves_of(stages), |next, board| {
            let simpler = || ladder::named_patterns().flat_map(|&technique| self.guide.deductions(technique, board));
            Some(next.carried_to(board, self.guide).or_else(|| next.matched_by(simpler(), board)))
        })
    }

    /// `carry` gives the move to make in place of a planned one, or nothing to pass over it. If it fails, so does this.
    fn play_with<'m>(
        &self,
        start: &Board,
        moves: impl IntoIterator<Item = &'m Move>,
        carry: impl Fn(&Move, &Board) -> Option<Option<Move>>,
    ) -> Option<Vec<Stage>> {
        let (mut board, mut stages, mut moves) = (start.clone(), Vec::new(), moves.into_iter());
        loop {
            if self.fills_singles {
                board.fill_singles();
            }
            if self.aim.is_met(&board) {
                return Some(stages);
            }
            if let Some(next) = carry(moves.find(|next| next.is_due(&board))?, &board)? {
                let before = board.clone();
                next.deduction.apply(&mut board);
                stages.push(Stage { board: before, next });
            }
        }
    }

    /// Drops moves, from the last to the first, until none can go without making the rest dearer by as much.
    pub fn trim(&self, mut stages: Vec<Stage>) -> Vec<Stage> {
        loop {
            let effort = effort_of(&stages);
            for index in (0..stages.len()).rev() {
                self.replace(&mut stages, index, None);
            }
            if effort_of(&stages) == effort || self.guide.is_late() {
                return stages;
            }
        }
    }

    /// Puts `substitute`, or nothing, in place of a move, if that meets the aim for less.
    fn replace(&self, stages: &mut Vec<Stage>, index: usize, substitute: Option<&Move>) {
        let tail = &stages[index..];
        let replayed = self.play(&tail[0].board, substitute.into_iter().chain(moves_of(&tail[1..])));
        if let Some(replayed) = replayed.filter(|replayed| effort_of(replayed) < effort_of(tail)) {
            stages.splice(index.., replayed);
        }
    }

    /// Where a pattern is only needed for one single, gives the two as one step, which needs no pencil marks.
    pub fn make_direct(&self, mut stages: Vec<Stage>) -> Vec<Stage> {
        let pattern_of = |step: Step| Vec::from_iter(step.marks.into_iter().filter(|mark| mark.role == Role::Pattern));
        let mut index = 0;
        while let Some(Stage { board, next }) = stages.get(index).cloned() {
            let direct = match next.deduction.technique {
                Technique::Pointing => Some(Technique::DirectPointing),
                Technique::Claiming => Some(Technique::DirectClaiming),
                Technique::HiddenPair => Some(Technique::DirectHiddenPair),
                Technique::HiddenTriple => Some(Technique::DirectHiddenTriple),
                _ => None,
            };
            let pattern = |of: &Move| of.describe(&board, self.guide).map(pattern_of);
            for option in direct.into_iter().flat_map(|direct| self.guide.deductions(direct, &board)).map(Move::pattern)
            {
                if pattern(&option) == pattern(&next) {
                    self.replace(&mut stages, index, Some(&option));
                }
            }
            index += 1;
        }
        stages
    }
}
