//! The five engines behind their one interface.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use fastrand::Rng;
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Batch, Cancel, Count, Deadline, Engine, Move, Verdict, compare, solutions, solve, watch};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::{SEVERAL, random};

const NEVER: Deadline = Deadline::never();

#[test]
fn names_lead_back_to_their_engines() {
    let names: Vec<&str> = Engine::ALL.iter().map(|engine| engine.name()).collect();
    assert_eq!(names, ["fast", "backtrack", "reading-order", "cell-links", "dlx"]);
    assert!(Engine::ALL.iter().all(|&engine| Engine::from_name(engine.name()) == Some(engine)));
    assert_eq!(Engine::from_name("Fast"), None);
    assert_eq!(Engine::default(), Engine::Fast);
}

#[test]
fn every_engine_gives_each_verdict() {
    let wrong_digit = grid(EASY).with(Cell::new(0, 2).unwrap(), Digit::new(1));
    let repeated = grid(EASY).with(Cell::new(0, 2).unwrap(), Digit::new(5));
    let cases = [
        (grid(INKALA), Verdict::Unique, 1, Some(grid(INKALA_SOLVED))),
        (grid(EASY_SOLVED), Verdict::Unique, 1, Some(grid(EASY_SOLVED))),
        (wrong_digit, Verdict::None, 0, None),
        (repeated, Verdict::Conflict, 0, None),
    ];
    for engine in Engine::ALL {
        for (puzzle, verdict, count, solution) in cases {
            let outcome = engine.solve(&puzzle, 2, &NEVER);
            assert_eq!((outcome.verdict, outcome.count, outcome.solution), (verdict, count, solution), "{engine:?}");
            assert!(outcome.complete);
        }
        let outcome = engine.solve(&Grid::EMPTY, 2, &NEVER);
        assert_eq!((outcome.verdict, outcome.count, outcome.complete), (Verdict::Multiple, 2, false));
        assert!(outcome.solution.unwrap().solves(&Grid::EMPTY));
    }
}

#[test]
fn a_count_is_complete_only_below_the_limit() {
    for engine in Engine::ALL {
        for (limit, count, complete) in [(2717, 2717, false), (2718, 2718, false), (2719, 2718, true)] {
            let outcome = engine.solve(&grid(SEVERAL), limit, &NEVER);
            assert_eq!((outcome.count, outcome.complete), (count, complete), "{engine:?}");
        }
    }
}

#[test]
fn a_search_for_one_solution_claims_neither_uniqueness_nor_a_timeout() {
    for engine in Engine::ALL {
        for (limit, puzzle) in [(0, EASY), (1, EASY), (1, EASY_SOLVED), (1, SEVERAL)] {
            let outcome = engine.solve(&grid(puzzle), limit, &NEVER);
            assert_eq!((outcome.verdict, outcome.count, outcome.complete), (Verdict::Solvable, 1, false));
        }
    }
}

#[test]
fn the_classic_engines_make_the_published_numbers_of_guesses() {
    let guesses = |engine: Engine, limit| engine.solve(&grid(INKALA), limit, &NEVER).guesses;
    for engine in [Engine::Backtrack, Engine::CellLinks] {
        assert_eq!([guesses(engine, 1), guesses(engine, 2)], [10_101, 18_935]);
    }
    assert_eq!(guesses(Engine::ReadingOrder, 1), 49_558);
    // Forced digits count too, and hidden singles leave nothing else to try in this puzzle.
    assert_eq!(Engine::Dlx.solve(&grid(EASY), 2, &NEVER).guesses, 51);
}

#[test]
fn engines_agree_on_random_grids() {
    let mut rng = Rng::with_seed(1);
    let mut grids: Vec<Grid> = (0..100).map(|_| random::solvable(&mut rng, 28..=50)).collect();
    grids.extend((0..100).map(|_| random::sparse(&mut rng, 28..=34)));
    let expected = Batch::new(100).count(&grids);
    for verdict in [Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(expected.iter().any(|count| count.verdict == verdict));
    }
    for &engine in Engine::ALL {
        let outcomes = Batch::new(100).engine(engine).solve(&grids);
        for ((grid, outcome), expected) in grids.iter().zip(outcomes).zip(&expected) {
            assert_eq!(Count::from(outcome), *expected, "{engine:?} on {grid}");
            assert_eq!(outcome.solution.is_some_and(|solution| solution.solves(grid)), expected.count > 0);
        }
    }
}

#[test]
fn solutions_are_listed_once_each_in_one_order() {
    let puzzle = grid(SEVERAL);
    let all = solutions(&puzzle, usize::MAX, &NEVER);
    assert_eq!((all.len(), all.iter().collect::<BTreeSet<_>>().len()), (2718, 2718));
    assert!(all.iter().all(|solution| solution.solves(&puzzle)));
    assert_eq!(Some(all[0]), solve(&puzzle).solution);
    for limit in [0, 1, 50] {
        assert_eq!(solutions(&puzzle, limit, &NEVER), all[..limit]);
    }
    assert_eq!(solutions(&puzzle.with(Cell::LAST, Digit::new(9)), 5, &NEVER), []);
}

#[test]
fn watching_replays_the_real_search() {
    for limit in [1, 2] {
        let (mut shown, mut placed) = (grid(INKALA), 0);
        let outcome = watch(&grid(INKALA), limit, |step| {
            let (cell, digit) = match step {
                Move::Place(cell, digit) => (cell, Some(digit)),
                Move::TakeBack(cell) => (cell, None),
                _ => unreachable!(),
            };
            assert_ne!(shown.get(cell).is_some(), digit.is_some());
            shown.set(cell, digit);
            assert!(!shown.has_conflict());
            placed += u64::from(digit.is_some());
            Continue(())
        });
        assert_eq!(outcome, Engine::Backtrack.solve(&grid(INKALA), limit, &NEVER));
        assert_eq!(placed, outcome.guesses);
        assert_eq!(shown, grid(if limit == 1 { INKALA_SOLVED } else { INKALA }));
    }
    let stopped = watch(&grid(INKALA), 1, |_| Break(()));
    assert_eq!((stopped.verdict, stopped.guesses), (Verdict::Timeout, 1));
}

#[test]
fn comparing_runs_one_engine_at_a_time() {
    let cancel = Cancel::default();
    let trials = || compare(&grid(EASY), Duration::MAX, &cancel);
    let verdicts: Vec<_> = trials().map(|trial| (trial.engine, trial.outcome.verdict)).collect();
    assert_eq!(verdicts, Engine::ALL.iter().map(|&engine| (engine, Verdict::Unique)).collect::<Vec<_>>());
    assert_eq!(trials().inspect(|_| cancel.cancel()).count(), 1);
}
