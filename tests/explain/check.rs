//! What must hold of every step, checked without the code that found it.

use std::collections::HashSet;

use sudoku_calc::explain::{
    self, Argument, Candidate, Inference, Link, Position, Rating, ReasonKind, Step, Stop, Strength, Technique,
};
use sudoku_calc::grid::{CellSet, Grid};
use sudoku_calc::solver::{self, Deadline};

use crate::checker::check;
use crate::reading::digits_tried;

pub const NEVER: &Deadline = &Deadline::never();

pub fn start(clues: &Grid) -> Position {
    Position::new(clues, &Grid::EMPTY)
}

pub fn solution(puzzle: &Grid) -> Grid {
    solver::solve(puzzle).solution.unwrap_or_else(|| panic!("{puzzle} has no solution"))
}

pub fn solution_of(position: &Position) -> Grid {
    solver::solve_under(position.rules(), position.clues(), 1, NEVER).solution.expect("the puzzle has a solution")
}

/// Checks the simplest path of a proper puzzle, and gives each step with the position before it.
pub fn walk(puzzle: &Grid) -> Vec<(Position, Step)> {
    to_the_solution(puzzle, explain::path(&start(puzzle), NEVER))
}

/// The same for its planned route, with all that is promised of routes.
pub fn plan(puzzle: &Grid) -> Vec<(Position, Step)> {
    let route = explain::route(&start(puzzle), NEVER);
    assert!(route.is_planned, "{puzzle}");
    let walked = to_the_solution(puzzle, route);
    let named_patterns =
        Technique::ALL.split_inclusive(|&last| last == Technique::AlignedPairExclusion).next().unwrap();
    let is_chain = |step: &Step| !named_patterns.contains(&step.technique);
    if walked.iter().any(|(_, step)| is_chain(step)) {
        assert!(explain::path(&start(puzzle), NEVER).steps.iter().any(is_chain), "{puzzle} needs no chain");
    }
    if walked.iter().any(|(_, step)| digits_tried(step) > 10) {
        assert!(
            explain::rate_quickly(puzzle, NEVER).unwrap().rating >= Rating::from_tenths(90),
            "{puzzle} has a long proof"
        );
    }
    let others = Vec::from_iter(walked.iter().filter(|(_, step)| !step.technique.is_single()));
    for (index, (position, step)) in others.iter().enumerate() {
        if step.technique == Technique::Supposition && digits_tried(step) <= 3 {
            use Technique::*;
            for pattern in [XWing, Skyscraper, TwoStringKite, XyWing, XyzWing, WWing, EmptyRectangle] {
                let named = explain::steps_using(pattern, position, NEVER).unwrap();
                assert!(named.iter().all(|named| named.eliminations != step.eliminations), "{puzzle}: {}", step.text);
            }
        }
        let later = || others[index + 1..].iter().map(|(_, step)| step);
        let comes_first = step.technique.is_easy() && later().any(|other| !other.technique.is_easy());
        assert!(comes_first || !solve_with_singles(position.clone(), later()), "{puzzle} does not need: {}", step.text);
        assert!(later().all(|other| pattern_of(other) != pattern_of(step)), "{puzzle} repeats: {}", step.text);
    }
    walked
}

/// A step's argument, without the single that a direct step adds to it.
fn pattern_of(step: &Step) -> Argument {
    match step.argument.clone() {
        Argument::DirectLocked { digit, base, cover, cells, .. } => Argument::Locked { digit, base, cover, cells },
        Argument::DirectSubset { house, cells, digits, .. } => Argument::HiddenSubset { house, cells, digits },
        other => other,
    }
}

/// Whether `steps` hold as they are written and solve the puzzle, with any singles between them.
fn solve_with_singles<'a>(mut position: Position, mut steps: impl Iterator<Item = &'a Step>) -> bool {
    loop {
        let singles = [Technique::HiddenSingle, Technique::NakedSingle]
            .map(|single| explain::steps_using(single, &position, NEVER).unwrap());
        if singles.iter().all(Vec::is_empty) {
            match steps.next() {
                Some(step) if check(&position, step).is_ok() => position.apply(step),
                _ => return position.digits().filled() == CellSet::ALL,
            }
        }
        singles.iter().flatten().for_each(|single| position.apply(single));
    }
}

fn to_the_solution(puzzle: &Grid, path: explain::Path) -> Vec<(Position, Step)> {
    assert_eq!(path.stop, Stop::Solved, "{puzzle}");
    let (solution, mut end) = (solution(puzzle), start(puzzle));
    for step in &path.steps {
        agrees_with(&solution, step);
        end.apply(step);
    }
    assert_eq!(*end.digits(), solution);
    replay(&start(puzzle), path.steps)
}

/// Checks steps that follow one another, and gives each with the position before it.
pub fn replay(start: &Position, steps: Vec<Step>) -> Vec<(Position, Step)> {
    let mut position = start.clone();
    let take = |step: Step| {
        holds(&position, &step);
        let before = position.clone();
        position.apply(&step);
        (before, step)
    };
    steps.into_iter().map(take).collect()
}

/// The step passes the checker, and it and each of its lines can be drawn.
pub fn holds(position: &Position, step: &Step) {
    if let Err(fault) = check(position, step) {
        panic!("{} {}: {}\n{fault}", position.digits(), step.technique, step.text);
    }
    is_drawable(position, step);
    lines_are_drawable(position, step);
}

/// Each line has the trial digits of the suppositions that are open, in cells of their own, and its causes among them.
/// Each digit has the number of the line that placed it.
fn lines_are_drawable(position: &Position, step: &Step) {
    let (candidates, mut placed) = (position.candidates(), Vec::<(usize, Candidate)>::new());
    let mut numbered = Vec::new();
    for line in &step.reasons {
        let context = || format!("{}: {}", position.digits(), line.text);
        placed.retain(|&(depth, _)| depth <= line.depth);
        let depth = line.depth + usize::from(line.kind() == ReasonKind::Supposition);
        placed.extend(line.places().map(|digit| (depth, digit)));
        assert!(line.standing.iter().eq(placed.iter().map(|(_, digit)| digit)), "{}", context());
        numbered.extend(line.places());
        assert_eq!(line.number(), line.places().map(|_| numbered.len()), "{}", context());
        assert!(line.numbered_digits().map(|(_, digit)| digit).eq(line.standing.iter().copied()), "{}", context());
        assert!(line.numbered_digits().all(|(number, digit)| numbered[number - 1] == digit), "{}", context());
        let cells: CellSet = line.standing.iter().map(|digit| digit.cell).collect();
        assert_eq!(cells.len(), placed.len(), "{}", context());
        // The ways to fill aligned cells have no lines of their own, and so no numbers.
        let is_a_filling = matches!(line.inference, Inference::FillingFails { .. });
        assert!(is_a_filling || line.causes().iter().all(|cause| line.standing.contains(cause)), "{}", context());
        for Candidate { cell, digit } in [line.standing.clone(), line.ruled_out.clone(), line.removes()].concat() {
            assert!(candidates[cell].contains(digit), "{}", context());
        }
        if matches!(line.kind(), ReasonKind::Forced | ReasonKind::Contradiction) {
            let area = line.house().map_or(line.cells(), |house| house.cells());
            assert!(!area.is_empty() && line.ruled_out.iter().all(|gone| area.contains(gone.cell)), "{}", context());
        }
    }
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
fn is_drawable(position: &Position, step: &Step) {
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
    assert!(step.sets.iter().all(|set| set.is_subset(step.cells)), "{}", context());
    assert!(
        step.groups.iter().flat_map(|group| group.candidates()).all(|own| coloured.contains(&own)),
        "{}",
        context()
    );
    // Where ruled-out candidates count as gone, or a group counts as one, a strong link may have more than two ends on
    // the board.
    let is_static = step.groups.is_empty()
        && !matches!(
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
            // The checker has seen to the weak links of a variant's other rules.
            None => link.strength == Strength::Weak && !position.rules().is_classic(),
        };
        let is_through_a_set = step.sets.iter().any(|set| set.contains(from.cell) && set.contains(to.cell));
        assert!(is_real || (is_through_a_set && link.strength == Strength::Strong), "{link:?} in {}", context());
    }
}

/// For each cell or house in which the two exclude each other, the number of candidates that compete there.
fn rivals(position: &Position, a: Candidate, b: Candidate) -> Vec<usize> {
    let candidates = position.candidates();
    let places = |cells: CellSet| cells.iter().filter(|&cell| candidates[cell].contains(a.digit)).count();
    match (a.cell == b.cell, a.digit == b.digit) {
        (true, false) => vec![candidates[a.cell].len()],
        (false, true) => position
            .rules()
            .houses()
            .iter()
            .map(|house| house.cells())
            .filter(|cells| cells.contains(a.cell) && cells.contains(b.cell))
            .map(places)
            .collect(),
        _ => Vec::new(),
    }
}
