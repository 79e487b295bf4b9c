//! Playing a list of moves on a board, and dropping those that nothing later needs.

use super::aim::Aim;
use super::moves::Move;
use crate::explain::board::Board;
use crate::explain::guide::Guide;
use crate::explain::step::Role;
use crate::explain::technique::{Effort, Technique};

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

/// The steps that are taken as they come, and so are no part of a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unplanned {
    Nothing,
    Singles,
    EasySteps,
}

#[derive(Clone, Copy)]
pub struct Trimmer<'a> {
    pub guide: &'a Guide<'a>,
    pub aim: Aim,
    pub unplanned: Unplanned,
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
            Some(next.carried_to(board, self.guide).or_else(|| next.as_any_pattern(board, self.guide)))
        })
    }

    /// Takes the unplanned steps, and tells whether that meets the aim.
    pub fn arrives(&self, board: &mut Board) -> bool {
        match self.unplanned {
            Unplanned::Nothing => {}
            Unplanned::Singles => board.fill_singles(),
            Unplanned::EasySteps => self.guide.take_easy_steps(board, |board| self.aim.is_met(board)),
        }
        self.aim.is_met(board)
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
            if self.arrives(&mut board) {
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
                if index < stages.len() && !self.guide.is_late() {
                    self.replace(&mut stages, index, None);
                }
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

    /// Puts an easier move in place of each that has one, if the rest still works.
    pub fn simplify(&self, mut stages: Vec<Stage>) -> Vec<Stage> {
        let mut index = 0;
        while index < stages.len() {
            for easier in self.easier_moves(&stages[index]) {
                if index < stages.len() {
                    self.replace(&mut stages, index, Some(&easier));
                }
            }
            index += 1;
        }
        stages
    }

    /// For a supposition or a forcing chain, the techniques that remove its candidate. For a basic pattern, the same
    /// together with a single that it gives, which is one step and needs no pencil marks.
    fn easier_moves(&self, Stage { board, next }: &Stage) -> Vec<Move> {
        let direct = match next.deduction.technique {
            Technique::Pointing => Technique::DirectPointing,
            Technique::Claiming => Technique::DirectClaiming,
            Technique::HiddenPair => Technique::DirectHiddenPair,
            Technique::HiddenTriple => Technique::DirectHiddenTriple,
            Technique::ForcingChain => return next.cheaper_equals(board, self.guide),
            _ if next.size().is_some() && board.layout.is_classic() => return next.cheaper_equals(board, self.guide),
            _ => return Vec::new(),
        };
        let pattern = |of: &Move| {
            let marks = of.describe(board, self.guide).into_iter().flat_map(|step| step.marks);
            Vec::from_iter(marks.filter(|mark| mark.role == Role::Pattern))
        };
        let options = self.guide.deductions(direct, board).into_iter().map(Move::pattern);
        options.filter(|option| pattern(option) == pattern(next)).collect()
    }
}
