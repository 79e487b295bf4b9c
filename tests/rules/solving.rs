//! The general engine, against brute force and against the classic engine.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use fastrand::Rng;
use sudoku_calc::grid::{Grid, Size};
use sudoku_calc::rules::{Draft, ExtraRegion, Rules};
use sudoku_calc::solver::{self, Cancel, Deadline, Engine, Verdict, each_solution_under, solutions_under, solve_under};

use crate::common::{EASTER_MONSTER, INKALA, LOKI, grid};
use crate::{brute_force, puzzle, random, size};

#[test]
fn it_finds_just_the_solutions_that_brute_force_does() {
    const MOST: usize = 600;
    let (mut rng, never, mut verdicts) = (Rng::with_seed(1), Deadline::never(), HashSet::new());
    for side in [4, 4, 4, 6].repeat(60) {
        let (draft, clues) = random::puzzle(&mut rng, size(side));
        let rules = Rules::new(draft.clone()).unwrap();
        let listed = solutions_under(&rules, &clues, MOST + 1, &never);
        let lines = BTreeSet::from_iter(listed.iter().map(Grid::to_string));
        assert_eq!(lines.len(), listed.len(), "a solution came twice: {rules:?} {clues}");
        assert!(listed.iter().take(20).all(|solution| rules.is_solution(solution, &clues)));
        let expected = brute_force::solutions(&draft, &clues, MOST);
        assert_eq!(Some(lines).filter(|lines| lines.len() <= MOST), expected, "{rules:?} {clues}");

        let outcome = solve_under(&rules, &clues, 2, &never);
        assert_eq!((outcome.count, outcome.solution), (listed.len().min(2) as u64, listed.first().copied()));
        assert_eq!(outcome.verdict == Verdict::Conflict, !rules.clashes(&clues).is_empty());
        assert_eq!(solutions_under(&rules, &clues, 5, &never), listed[..listed.len().min(5)]);
        verdicts.insert(outcome.verdict);
    }
    assert_eq!(verdicts, [Verdict::Conflict, Verdict::None, Verdict::Unique, Verdict::Multiple].into());
}

#[test]
fn it_agrees_with_the_classic_engine_on_classics() {
    // A row as an extra region changes nothing, but takes the puzzle to the general engine.
    let mut draft = Draft::default();
    draft.add(ExtraRegion(Size::CLASSIC.row(0)));
    let (rules, mut rng, never) = (Rules::new(draft).unwrap(), Rng::with_seed(2), Deadline::never());
    assert!(!rules.is_classic());
    for hard in [INKALA, EASTER_MONSTER, LOKI].map(grid) {
        let mut change = |_| hard.with(rng.choice(hard.size().cells()).unwrap(), hard.size().digit(rng.u8(..10)));
        let changed = Vec::from_iter((0..12).map(&mut change));
        for grid in
            changed.into_iter().chain(hard.filled().iter().take(6).map(|cell| hard.with(cell, None))).chain([hard])
        {
            let (ours, theirs) = (solve_under(&rules, &grid, 2000, &never), Engine::Fast.solve(&grid, 2000, &never));
            assert_eq!((ours.verdict, ours.count, ours.complete), (theirs.verdict, theirs.count, theirs.complete));
            assert!(ours.solution.is_none_or(|solution| solution.solves(&grid)), "{grid}");
        }
    }
}

#[test]
fn empty_grids_have_their_known_counts() {
    for (line, count) in [(".Shape~4x4", 288), (".Shape~4x4.NoBoxes", 576), (".Shape~5x5", 161_280)] {
        let (rules, clues) = puzzle(line);
        assert_eq!(solve_under(&rules, &clues, u64::MAX, &Deadline::never()).count, count, "{line}");
    }
    for size in Size::all() {
        let outcome = solver::solve(&Grid::empty(size));
        assert_eq!(outcome.verdict, Verdict::Multiple);
        assert!(outcome.solution.unwrap().solves(&Grid::empty(size)));
    }
}

#[test]
fn limits_deadlines_and_cancels_stop_it() {
    let (rules, clues) = puzzle(".Diagonal~1");
    assert_eq!(solve_under(&rules, &clues, 0, &Deadline::never()).verdict, Verdict::Solvable);
    assert_eq!(solve_under(&rules, &clues, 2, &Deadline::after(Duration::ZERO)).verdict, Verdict::Timeout);
    let cancel = Cancel::default();
    let flow = each_solution_under(&rules, &clues, &Deadline::never().or_cancel(&cancel), |_| {
        cancel.cancel();
        Continue(())
    });
    assert!(flow.is_break());
}

#[test]
fn a_long_search_is_the_same_on_any_number_of_threads() {
    // There are 28,200,960 grids of 6×6, and a 120th of them have five given cells of a row in rising order.
    let (rules, clues) = puzzle(".Shape~6x6.Thermo~R1C1~R1C2~R1C3~R1C4~R1C5");
    let alone = solve_under(&rules, &clues, u64::MAX, &Deadline::never());
    assert_eq!(alone.count, 28_200_960 / 120);
    for threads in [2, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| solver::solve_in_parallel(&rules, &clues, u64::MAX, &Deadline::never())), alone);
    }
}

#[test]
fn a_grid_of_the_wrong_size_is_a_conflict() {
    for (rules, grid) in [(Rules::CLASSIC, Grid::empty(size(6))), (Rules::plain(size(16)), Grid::EMPTY)] {
        assert_eq!(solve_under(&rules, &grid, 2, &Deadline::never()).verdict, Verdict::Conflict);
        assert_eq!(rules.clashes(&grid).len(), 1);
    }
}
