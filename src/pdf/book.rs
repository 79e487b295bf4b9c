//! Telling the puzzles of a document from their answers and from its cover art.

use super::error::PdfError;
use super::found::{FoundGrid, is_proper};
use crate::grid::{CellSet, Grid};
use crate::rules::Rule;
use crate::solver::Deadline;

/// One in so many clues and sums may be misread or misprinted, and a full grid is still their answer.
const ONE_SLIP_IN: usize = 8;
/// Grids whose widths differ by a smaller factor are of one size.
const SAME_SIZE: f64 = 1.03;

/// The page of each grid that was left out, unless it was blank or the answer to one of the puzzles.
#[derive(Default)]
pub(super) struct LeftOut {
    pub(super) answers: Vec<usize>,
    pub(super) art: Vec<usize>,
}

/// Leaves only the puzzles among `grids`, each with its answer.
pub(super) fn keep_puzzles(grids: &mut Vec<Result<FoundGrid, PdfError>>, pages: usize, deadline: &Deadline) -> LeftOut {
    grids.retain(|grid| !grid.as_ref().is_ok_and(|grid| !grid.is_own && grid.is_blank()));
    let mut is_paired = pair(grids.iter_mut().flatten().collect(), deadline).into_iter();
    grids.retain(|grid| grid.is_err() || is_paired.next() != Some(true));

    let is_answer = |grid: &FoundGrid| {
        let is_solved = grid.puzzle.solution.is_some() || !grid.is_own && grid.puzzle.clues.blanks().is_empty();
        is_solved && grid.answer.is_none()
    };
    let is_on_cover = |grid: &FoundGrid| pages > 1 && [1, pages].contains(&grid.page);
    let is_suspect = |grid: &&FoundGrid| {
        let is_vouched_for = grid.is_own || grid.answer.is_some() || is_answer(grid);
        is_on_cover(grid) && !is_vouched_for && (is_obscured(grid) || is_faulty_classic(grid))
    };
    let (suspects, others): (Vec<_>, Vec<_>) = grids.iter().flatten().partition(is_suspect);
    let puzzles = Vec::from_iter(others.into_iter().filter(|grid| !is_answer(grid)));
    if puzzles.is_empty() {
        return LeftOut::default();
    }
    // A misprinted puzzle has the size of the others, or shares their page.
    let is_among_puzzles = |grid: &FoundGrid| {
        let is_alike = |other: &FoundGrid| !is_smaller(grid, other) && !is_smaller(other, grid);
        puzzles.iter().any(|other| other.page == grid.page || is_alike(other))
    };
    let art =
        Vec::from_iter(suspects.into_iter().filter(|grid| !is_among_puzzles(grid)).map(|grid| (grid.page, grid.area)));
    let mut left_out = LeftOut::default();
    grids.retain(|grid| {
        match grid {
            Ok(grid) if is_answer(grid) => left_out.answers.push(grid.page),
            Ok(grid) if art.contains(&(grid.page, grid.area)) => left_out.art.push(grid.page),
            _ => return true,
        }
        false
    });
    left_out
}

/// Whether it has as many doubtful cells as a word across it would make.
fn is_obscured(grid: &FoundGrid) -> bool {
    grid.doubtful.len() >= grid.puzzle.rules.size().side() / 3
}

fn is_faulty_classic(FoundGrid { puzzle, .. }: &FoundGrid) -> bool {
    puzzle.rules.is_classic() && !puzzle.has_unread_rules() && !is_proper(puzzle)
}

fn is_smaller(grid: &FoundGrid, other: &FoundGrid) -> bool {
    grid.area.width() * SAME_SIZE < other.area.width()
}

/// Gives each puzzle its answer, and tells of each grid whether it is one.
fn pair(mut grids: Vec<&mut FoundGrid>, deadline: &Deadline) -> Vec<bool> {
    let shown = Vec::from_iter(grids.iter().map(|grid| grid.puzzle.shown()));
    let blanks = Vec::from_iter(shown.iter().map(Grid::blanks));
    let (mut is_answer, mut next) = (vec![false; grids.len()], 0);
    for at in (0..grids.len()).take_while(|_| !deadline.has_passed()) {
        let is_its_puzzle = |&other: &usize| {
            let (answer, puzzle) = (&*grids[at], &*grids[other]);
            // Our booklets show a puzzle again where it has no solution to show. Without their data, its size tells.
            let may_repeat = if answer.is_own { answer.is_repeat } else { is_smaller(answer, puzzle) };
            let is_repeat = other < at && may_repeat && shown[at] == shown[other];
            // Some answers have only the digits that the puzzle lacks.
            let is_whole = (blanks[at] - answer.doubtful).is_empty() || (blanks[at] & blanks[other]).is_empty();
            let may_solve =
                is_whole && blanks[at].len() != blanks[other].len() && shown[at].size() == shown[other].size();
            !is_answer[other]
                && (is_repeat && answer.puzzle.rules == puzzle.puzzle.rules || may_solve && solves(answer, puzzle))
        };
        // Answers come in the order of their puzzles.
        if let Some(other) = (next..grids.len()).chain(0..next).find(is_its_puzzle) {
            let sure = shown[at].without(grids[at].doubtful);
            check_against(grids[other], &sure);
            grids[other].answer = Some(shown[at].filled_from(&grids[other].puzzle.clues));
            (is_answer[at], next) = (true, other + 1);
        }
    }
    is_answer
}

fn solves(answer: &FoundGrid, FoundGrid { puzzle, is_own, .. }: &FoundGrid) -> bool {
    let (shown, clues) = (answer.puzzle.shown(), puzzle.clues);
    if answer.is_own && *is_own {
        return answer.puzzle.solution.is_some()
            && (&answer.puzzle.rules, answer.puzzle.clues) == (&puzzle.rules, clues);
    }
    let sums = puzzle.rules.draft().extra.iter().filter_map(|rule| {
        let Rule::Cage(cage) = rule else { return None };
        Some(
            cage.sum? == shown.restricted_to(cage.cells).digits().map(|(_, digit)| u16::from(digit.get())).sum::<u16>(),
        )
    });
    let checks = Vec::from_iter(clues.digits().map(|(cell, digit)| shown.get(cell) == Some(digit)).chain(sums));
    let nearly_fits =
        checks.len() >= ONE_SLIP_IN && checks.iter().filter(|&&fits| !fits).count() <= checks.len() / ONE_SLIP_IN;
    shown.filled().len() > clues.filled().len()
        && (nearly_fits && (shown.blanks() - answer.doubtful).is_empty()
            || puzzle.is_solved_by(&shown.filled_from(&clues)))
}

/// The `sure` digits of an answer confirm the clues that were hard to read, and cast doubt on those that differ.
fn check_against(grid: &mut FoundGrid, sure: &Grid) {
    let compared: CellSet = grid.puzzle.clues.filled() & sure.filled();
    grid.doubtful = (grid.doubtful - compared) | (compared & grid.puzzle.clues.differences(sure));
}
