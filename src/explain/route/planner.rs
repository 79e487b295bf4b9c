//! Planning: choosing the means, searching, and keeping the list that is cheapest once trimmed.

use super::aim::Aim;
use super::moves::Move;
use super::search::{Means, MoveSearch};
use super::stretch;
use super::trim::{Stage, Trimmer, Unplanned, effort_of};
use crate::explain::board::Board;
use crate::explain::chains::supposition::MOST_DIGITS;
use crate::explain::guide::Guide;
use crate::explain::ladder;
use crate::explain::rate::{Nested, rate_up_to};
use crate::explain::rating::Rating;
use crate::grid::Grid;

/// Puzzles below 9.0 get short proofs. The tenth to spare is for those that other programs rate a little lower.
const SHORT_PROOFS_UP_TO: Rating = Rating::from_tenths(90);

/// How many of the search's lists to trim. Their efforts leave out the basics, so it takes more if those count.
const LISTS: usize = 4;
const LISTS_IF_BASICS_COUNT: usize = 32;

/// The moves that meet the trimmer's aim from `start`, less those that it leaves unplanned. `None` if the deadline
/// passes.
pub fn plan(clues: &Grid, start: &Board, trimmer: Trimmer<'_>) -> Option<Vec<Stage>> {
    let Trimmer { guide, aim, unplanned } = trimmer;
    if !start.layout.is_classic() {
        return stretch::plan(start, trimmer);
    }
    let by_patterns = simplest_patterns(start, aim, guide);
    let means = match &by_patterns {
        Some(moves) if moves.iter().all(|next| ladder::BASICS.contains(next.deduction.technique)) => Means::Basics,
        Some(_) => Means::Patterns,
        None if keeps_proofs_short(clues, start, guide) => Means::ShortSuppositions,
        None => Means::AnySuppositions,
    };
    let count = if unplanned == Unplanned::EasySteps { LISTS } else { LISTS_IF_BASICS_COUNT };
    let lists = by_patterns.into_iter().chain(MoveSearch { guide, aim, means }.run(start, count));
    let plans = lists.filter_map(|moves| Some(trimmer.trim(trimmer.play(start, &moves)?)));
    let best = cheapest(plans, means == Means::ShortSuppositions)?;
    let best = trimmer.trim(trimmer.simplify(best));
    (!guide.is_late()).then_some(best)
}

/// Whether the puzzle is easy enough to do without long proofs.
pub fn keeps_proofs_short(clues: &Grid, board: &Board, guide: &Guide<'_>) -> bool {
    !board.layout.is_classic() || rate_up_to(clues, SHORT_PROOFS_UP_TO, Nested::Skipped, guide.deadline()) != Ok(None)
}

/// The plan of least effort. With `short_proofs`, one that tries more than [`MOST_DIGITS`] in a proof is a last resort.
pub fn cheapest(plans: impl IntoIterator<Item = Vec<Stage>>, short_proofs: bool) -> Option<Vec<Stage>> {
    let is_long = |stage: &Stage| stage.next.size().is_some_and(|size| size.digits > MOST_DIGITS);
    plans.into_iter().min_by_key(|stages| (short_proofs && stages.iter().any(is_long), effort_of(stages)))
}

/// The simplest pattern again and again, if that meets `aim`.
fn simplest_patterns(start: &Board, aim: Aim, guide: &Guide<'_>) -> Option<Vec<Move>> {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    loop {
        board.fill_singles();
        if aim.is_met(&board) {
            return Some(moves);
        }
        let deduction = guide.first_deduction(ladder::named_patterns(), &board)?;
        deduction.apply(&mut board);
        moves.push(Move::pattern(deduction));
    }
}
