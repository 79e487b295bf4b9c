//! Plans for one fact, in which singles count like any other step.

use super::aim::Aim;
use super::moves::Move;
use super::trim::{Stage, Trimmer, Unplanned};
use super::{planner, singles};
use crate::explain::board::Board;
use crate::explain::candidate::Candidate;
use crate::explain::chains::supposer::{MOST_LINES, Supposer};
use crate::explain::chains::supposition::MOST_DIGITS;
use crate::explain::chains::trial;
use crate::explain::constraint::Key;
use crate::explain::deduction::Deduction;
use crate::explain::guide::Guide;
use crate::explain::ladder;
use crate::explain::position::Position;
use crate::explain::technique::Technique;

/// The cheapest moves that meet `aim`, singles included. `None` if the deadline passes.
pub fn shortest(start: &Position, aim: Aim, guide: &Guide<'_>) -> Option<Vec<Stage>> {
    let board = &start.board;
    let planned = planner::plan(start.clues(), board, Trimmer { guide, aim, unplanned: Unplanned::Singles })?;
    let planned = Vec::from_iter(planned.into_iter().map(|stage| stage.next));
    // The planner takes all singles for granted. Here they count, and one step at the start may spare many of them.
    let patterns = ladder::named_patterns().flat_map(|technique| guide.deductions(technique, board));
    let mut shortcuts = Vec::from_iter(patterns.map(Move::pattern));
    if let Aim::Remove(candidate) = aim
        && planned.iter().any(|next| next.size().is_some())
    {
        shortcuts.extend(suppose(board, candidate).or_else(|| try_out(board, candidate, guide)));
    }
    let lists = [with_singles(board, None, &planned, aim)]
        .into_iter()
        .chain(shortcuts.iter().map(|first| with_singles(board, Some(first), &[], aim)));
    let trimmer = Trimmer { guide, aim, unplanned: Unplanned::Nothing };
    let plans = lists.filter_map(|moves| Some(trimmer.trim(trimmer.play(board, &moves?)?)));
    let best = planner::cheapest(plans, planner::keeps_proofs_short(start.clues(), &start.board, guide))?;
    Some(trimmer.trim(trimmer.simplify(best)))
}

/// `first`, and then `rest` with the singles before and between them, if that meets `aim`.
fn with_singles(start: &Board, first: Option<&Move>, rest: &[Move], aim: Aim) -> Option<Vec<Move>> {
    let (mut board, mut moves, mut rest) = (start.clone(), Vec::new(), rest.iter());
    let mut next = first;
    loop {
        if let Some(next) = next {
            next.deduction.apply(&mut board);
            moves.push(next.clone());
        }
        for single in singles::towards(aim, &board) {
            board.place(single);
            // Playing the move finds which kind of single is the easiest.
            moves.push(Move::pattern(Deduction::placing(Technique::HiddenSingle, single)));
        }
        if aim.is_met(&board) {
            return Some(moves);
        }
        next = Some(rest.next()?);
    }
}

/// Moves that end with `candidate` supposed and refuted.
pub fn refutation(start: &Position, candidate: Candidate, guide: &Guide<'_>) -> Option<Vec<Stage>> {
    let at_once = suppose(&start.board, candidate).map(|next| vec![Stage { board: start.board.clone(), next }]);
    if at_once.iter().flatten().any(|stage| stage.next.size().is_some_and(|size| size.digits <= MOST_DIGITS)) {
        return at_once;
    }
    let aim = Aim::Remove(candidate);
    let mut stages = shortest(start, aim, guide)?;
    let last = stages.last_mut()?;
    if last.next.size().is_none() {
        last.next = suppose(&last.board, candidate).or_else(|| try_out(&last.board, candidate, guide))?;
    }
    let prepared = Trimmer { guide, aim, unplanned: Unplanned::Nothing }.trim(stages);
    planner::cheapest(
        at_once.into_iter().chain([prepared]),
        planner::keeps_proofs_short(start.clues(), &start.board, guide),
    )
}

/// The cheapest supposition without inner trials that refutes `candidate`.
fn suppose(board: &Board, candidate: Candidate) -> Option<Move> {
    let refute = |uses_patterns: bool| Supposer::new(board, uses_patterns).refute(Key::of(candidate), MOST_LINES);
    [false, true]
        .into_iter()
        .filter_map(|uses_patterns| Move::replaying(refute(uses_patterns)?, board))
        .min_by_key(Move::effort)
}

fn try_out(board: &Board, candidate: Candidate, guide: &Guide<'_>) -> Option<Move> {
    Move::replaying(trial::scripts(board, vec![Key::of(candidate)], guide.deadline()).pop()?, board)
}
