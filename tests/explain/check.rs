//! What must hold of every step, checked without the code that found it.

use std::collections::HashSet;

use sudoku_calc::explain::{self, Candidate, Link, Position, Step, Stop, Strength, Technique};
use sudoku_calc::grid::{CellSet, Grid};
use sudoku_calc::solver::{self, Deadline};

pub const NEVER: &Deadline = &Deadline::never();

pub fn start(clues: &Grid) -> Position {
    Position::new(clues, &Grid::EMPTY)
}

pub fn solution(puzzle: &Grid) -> Grid {
    solver::solve(puzzle).solution.unwrap_or_else(|| panic!("{puzzle} has no solution"))
}

/// Checks the whole path of a proper puzzle, and gives each step with the position before it.
pub fn walk(puzzle: &Grid) -> Vec<(Position, Step)> {
    let (mut position, solution) = (start(puzzle), solution(puzzle));
    let path = explain::path(&position, NEVER);
    assert_eq!(path.stop, Stop::Solved, "{puzzle}");
    let mut walked = Vec::new();
    for step in path.steps {
        agrees_with(&solution, &step);
        is_drawable(&position, &step);
        let before = position.clone();
        position.apply(&step);
        walked.push((before, step));
    }
    assert_eq!(*position.digits(), solution);
    walked
}

pub fn agrees_with(solution: &Grid, step: &Step) {
    let is_right = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(
        step.placements.iter().all(is_right) && !step.eliminations.iter().any(is_right),
        "{solution}: {}",
        step.text
    );
}

/// The step does something, speaks only of candidates that exist, and has only links that are real.
pub fn is_drawable(position: &Position, step: &Step) {
    let context = || format!("{} {}: {}", position.digits(), step.technique, step.text);
    let candidates = position.candidates();
    let exists = |candidate: &Candidate| candidates[candidate.cell].contains(candidate.digit);
    assert!(step.placements.len() + step.eliminations.len() > 0, "{}", context());
    let mut coloured = HashSet::new();
    for candidate in step.marks.iter().map(|mark| &mark.candidate).chain(&step.placements).chain(&step.eliminations) {
        assert!(exists(candidate) && coloured.insert(*candidate), "{candidate:?} in {}", context());
    }
    let filled = position.digits().filled();
    assert!(step.witnesses.is_subset(filled) && (step.cells & filled).is_empty(), "{}", context());
    // Where ruled-out candidates count as gone, a strong link may have more than two ends on the board.
    let is_static = !matches!(
        step.technique,
        Technique::Nishio
            | Technique::DynamicForcingChains
            | Technique::DynamicForcingChainsPlus
            | Technique::TrialAndError
    );
    for link @ Link { from, to, .. } in &step.links {
        assert!(coloured.contains(from) && coloured.contains(to), "{link:?} in {}", context());
        let is_real = match rivals(position, *from, *to).into_iter().min() {
            Some(rivals) => rivals == 2 || link.strength == Strength::Weak || !is_static,
            None => false,
        };
        assert!(is_real, "{link:?} in {}", context());
    }
}

/// For each cell or house in which the two exclude each other, the number of candidates that compete there.
fn rivals(position: &Position, a: Candidate, b: Candidate) -> Vec<usize> {
    let candidates = position.candidates();
    let places = |cells: CellSet| cells.iter().filter(|&cell| candidates[cell].contains(a.digit)).count();
    match (a.cell == b.cell, a.digit == b.digit) {
        (true, false) => vec![candidates[a.cell].len()],
        (false, true) => a
            .cell
            .houses()
            .iter()
            .map(|house| house.cells())
            .filter(|cells| cells.contains(b.cell))
            .map(places)
            .collect(),
        _ => Vec::new(),
    }
}
