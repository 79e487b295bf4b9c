//! Planning in a variant: the simplest step again and again until the aim is met, less those that it did not need.

use super::aim::Aim;
use super::moves::Move;
use super::trim::{Stage, Trimmer};
use crate::explain::board::Board;
use crate::explain::chains::supposer::{MOST_LINES, Supposer};
use crate::explain::chains::supposition::MOST_DIGITS;
use crate::explain::chains::trial;
use crate::explain::constraint::Key;
use crate::explain::guide::Guide;
use crate::explain::ladder;
use crate::explain::technique::{Effort, LINE, Technique, Tier};

/// So many suppositions are compared by how far they lead.
const COMPARED: usize = 12;
/// One that is so many lines longer than the shortest is not among them.
const SPARE_LINES: usize = 8;

/// The moves that meet the trimmer's aim from `start`, or for a hint those up to the first trial. `None` if the
/// deadline passes.
pub fn plan(start: &Board, trimmer: Trimmer<'_>) -> Option<Vec<Stage>> {
    let (guide, mut board, mut stages) = (trimmer.guide, start.clone(), Vec::new());
    let named = ladder::for_hints(&start.layout)
        .filter(|technique| matches!(technique.tier(), Tier::Basic | Tier::Pattern | Tier::Advanced));
    while !trimmer.arrives(&mut board) {
        let pattern = guide.first_deduction(named.clone(), &board).map(Move::pattern);
        let next = pattern.or_else(|| supposition(&board, guide)).filter(|_| !guide.is_late())?;
        let before = board.clone();
        next.deduction.apply(&mut board);
        // No move before a trial is trimmed, so a hint need not wait for those after it.
        if is_trial(stages.push_mut(Stage { board: before, next })) && matches!(trimmer.aim, Aim::NextDigit(_)) {
            break;
        }
    }
    // Trimming replays the later moves again and again, which takes too long with a trial among them.
    let tail = stages.split_off(stages.iter().rposition(is_trial).map_or(0, |last| last + 1));
    stages.extend(trimmer.simplify(trimmer.trim(tail)));
    Some(stages).filter(|_| !guide.is_late())
}

fn is_trial(stage: &Stage) -> bool {
    stage.next.deduction.technique == Technique::TrialAndError
}

/// The supposition that removes the most for its effort, with the easy steps after it. Failing that, a trial.
fn supposition(board: &Board, guide: &Guide<'_>) -> Option<Move> {
    let suspects = trial::suspects(board, guide.solution(), guide.deadline());
    let mut found = refuted(&suspects, Supposer::new(board, false), MOST_DIGITS + SPARE_LINES);
    if found.is_empty() {
        found = refuted(&suspects, Supposer::new(board, true), MOST_LINES);
    }
    // One that leaves its cell with few candidates is likelier to lead on.
    let options =
        |next: &Move| next.deduction.eliminations.cells().iter().map(|cell| board.options(cell).len()).sum::<usize>();
    found.sort_by_cached_key(|next| next.effort() + 2 * LINE * options(next));
    let effort_for_each = |next: &Move| -> Effort {
        let mut after = board.clone();
        next.deduction.apply(&mut after);
        guide.take_easy_steps(&mut after, |_| false);
        next.effort() * board.candidates().len() / (board.candidates().len() - after.candidates().len())
    };
    let best = found.into_iter().take(COMPARED).min_by_key(effort_for_each);
    best.or_else(|| Move::replaying(trial::scripts(board, suspects, guide.deadline()).pop()?, board))
}

/// The suppositions of at most `most_lines` against the `suspects`, but for some that are far longer than the shortest.
fn refuted(suspects: &[Key], mut supposer: Supposer<'_>, mut most_lines: usize) -> Vec<Move> {
    let refute = |&key: &Key| {
        let script = supposer.refute(key, most_lines)?;
        most_lines = most_lines.min(script.cues.len() + SPARE_LINES);
        Some(Move::supposition(script))
    };
    suspects.iter().filter_map(refute).collect()
}
