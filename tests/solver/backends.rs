//! Every back end of the `fast` engine, alone and in batches of any make-up.

use std::io::{self, Write};

use fastrand::Rng;
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Backend, BackendError, Batch, Count, Deadline, Engine, Outcome, Verdict};

use crate::common::{EASY_SOLVED, INKALA, grid};
use crate::{IMPOSSIBLE, SEVERAL, batches, random};

/// Grids of every kind, shuffled: sparse, proper, hard, mistyped and full.
fn mixture(rng: &mut Rng, each: usize) -> Vec<Grid> {
    let mut grids = vec![Grid::EMPTY, grid(IMPOSSIBLE), grid(SEVERAL), grid(EASY_SOLVED), grid(INKALA)];
    for _ in 0..each {
        let (cell, digit) = (rng.choice(Cell::all()).unwrap(), Digit::new(rng.u8(0..=9)));
        grids.push(random::sparse(rng, 0..=30));
        grids.push(random::solvable(rng, 24..=45));
        grids.push(random::solvable(rng, 24..=81).with(cell, digit));
        grids.push(grid(INKALA).with(cell, digit));
    }
    rng.shuffle(&mut grids);
    grids
}

fn answer(outcome: &Outcome) -> (Count, Option<Grid>) {
    ((*outcome).into(), outcome.solution)
}

/// Run the suite with `SUDOKU_SIMD` set to make sure that it covers a given back end.
#[test]
fn back_ends_that_cannot_run_here_are_named() {
    assert_eq!(Backend::from_env(), Ok(Backend::current()));
    assert!(Backend::Portable.is_available());
    for &backend in Backend::ALL.iter().filter(|backend| !backend.is_available()) {
        assert_eq!(Batch::new(2).backend(backend).err(), Some(BackendError::Unavailable(backend)));
        // Written directly, since the harness hides what a passing test prints.
        writeln!(io::stderr(), "NOT TESTED: this CPU cannot run the {} back end", backend.name()).unwrap();
    }
}

#[test]
fn batches_answer_as_single_calls_do() {
    let grids = mixture(&mut Rng::with_seed(2), 250);
    for limit in [1, 2, 3, 40] {
        let expected: Vec<_> = grids.iter().map(|grid| Engine::Fast.solve(grid, limit, &Deadline::never())).collect();
        for (backend, batch) in batches(limit) {
            for size in [1, 200, grids.len()] {
                let outcomes = grids.chunks(size).flat_map(|chunk| batch.solve(chunk));
                let counts = grids.chunks(size).flat_map(|chunk| batch.count(chunk));
                let answers: Vec<_> = outcomes.zip(counts).collect();
                assert_eq!(answers.len(), grids.len());
                for (((outcome, count), expected), grid) in answers.iter().zip(&expected).zip(&grids) {
                    assert_eq!(answer(outcome), answer(expected), "{backend:?}, {size} a batch: {grid}");
                    assert_eq!(*count, Count::from(*expected), "{backend:?}, {size} a batch: {grid}");
                }
            }
        }
    }
}

#[test]
fn counts_are_those_of_dancing_links() {
    let mut rng = Rng::with_seed(3);
    let grids: Vec<Grid> = (0..150).map(|_| random::solvable(&mut rng, 26..=32)).collect();
    let expected = Batch::new(5000).engine(Engine::Dlx).count(&grids);
    assert!(expected.iter().any(|count| count.complete && count.count > 3000));
    for (backend, batch) in batches(5000) {
        assert_eq!(batch.count(&grids), expected, "{backend:?}");
    }
}

#[test]
fn every_repeated_digit_is_a_conflict() {
    let five = Digit::new(5);
    let pairs = Cell::all().flat_map(|a| a.peers().iter().map(move |b| Grid::EMPTY.with(a, five).with(b, five)));
    let full = Digit::all().map(|digit| Grid::from_values([digit.get(); 81]).unwrap());
    let grids: Vec<Grid> = pairs.chain(full).collect();
    for (backend, batch) in batches(2) {
        for size in [1, grids.len()] {
            let mut counts = grids.chunks(size).flat_map(|chunk| batch.count(chunk));
            assert!(counts.all(|count| count.verdict == Verdict::Conflict), "{backend:?}");
        }
    }
}

#[test]
fn an_empty_batch_has_no_results() {
    assert_eq!(Batch::new(2).solve::<Grid>(&[]), []);
    assert_eq!(Batch::new(2).count::<Grid>(&[]), []);
}

fn assert_few_guesses(grids: impl Iterator<Item = Grid>) {
    for grid in grids {
        let outcome = Engine::Fast.solve(&grid, 2, &Deadline::default());
        assert!(outcome.guesses < 10_000, "{} guesses for {grid}", outcome.guesses);
    }
}

#[test]
fn sparse_grids_take_few_guesses() {
    let mut rng = Rng::with_seed(4);
    assert_few_guesses((0..20_000).map(|_| random::sparse(&mut rng, 8..=24)));
}

#[test]
fn hidden_contradictions_take_few_guesses_whatever_surrounds_them() {
    // In the last box, four digits have three cells.
    let four_in_three = "...............................................................9..134...1349.....";
    for trap in [grid(IMPOSSIBLE), grid(four_in_three)] {
        assert_eq!(Engine::Fast.solve(&trap, 2, &Deadline::default()).verdict, Verdict::None);
        assert_few_guesses(Cell::all().flat_map(|cell| (0..=9).map(move |value| trap.with(cell, Digit::new(value)))));
    }
}
