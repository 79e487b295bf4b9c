//! Deadlines and cancelling. No result here depends on how fast the machine is.

use std::thread;
use std::time::Duration;

use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Batch, Cancel, Deadline, Engine, Progress, Verdict, count_in_parallel};

use crate::common::{EASY, INKALA, grid};
use crate::{IMPOSSIBLE, batches};

#[test]
fn a_search_out_of_time_never_says_that_there_is_no_solution() {
    let cancel = Cancel::default();
    cancel.cancel();
    for engine in Engine::ALL {
        for deadline in [Deadline::after(Duration::ZERO), Deadline::never().or_cancel(&cancel)] {
            let outcome = engine.solve(&grid(IMPOSSIBLE), 2, &deadline);
            assert_eq!((outcome.verdict, outcome.complete), (Verdict::Timeout, false), "{engine:?}");
            let repeated = grid(EASY).with(Cell::LAST, Digit::new(7));
            assert_eq!(engine.solve(&repeated, 2, &deadline).verdict, Verdict::Conflict);
        }
    }
}

#[test]
fn every_engine_gives_up_an_endless_count() {
    // No machine lists the 6.7 × 10²¹ solutions, so the deadline always comes first.
    for engine in Engine::ALL {
        let outcome = engine.solve(&Grid::EMPTY, u64::MAX, &Deadline::after(Duration::from_millis(20)));
        assert!(!outcome.complete, "{engine:?}");
        assert!(matches!(outcome.verdict, Verdict::Timeout | Verdict::Multiple), "{engine:?}");
        assert_eq!(outcome.solution.is_some(), outcome.count > 0);
    }
}

#[test]
fn an_endless_grid_costs_its_batch_only_its_own_time() {
    // The lanes finish the other grids without reading the clock, so no pause can time them out.
    let mut grids = vec![grid(EASY); 300];
    grids[7] = Grid::EMPTY;
    for (backend, batch) in batches(u64::MAX) {
        let counts = batch.timeout(Duration::from_millis(2)).count(&grids);
        let unfinished: Vec<usize> = (0..grids.len()).filter(|&index| !counts[index].complete).collect();
        assert_eq!(unfinished, [7], "{backend:?}");
    }
}

#[test]
fn a_cancel_ends_a_count_that_is_under_way() {
    let (cancel, progress) = (Cancel::default(), Progress::default());
    let deadline = Deadline::never().or_cancel(&cancel);
    let count = thread::scope(|scope| {
        let counter = scope.spawn(|| count_in_parallel(&Grid::EMPTY, u64::MAX, &deadline, &progress));
        while progress.found() < 5000 && !counter.is_finished() {
            thread::yield_now();
        }
        cancel.cancel();
        counter.join().unwrap()
    });
    assert!(count.count >= 5000 && !count.complete, "{count:?}");
}

#[test]
fn a_batch_with_no_time_or_a_switched_cancel_answers_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    let grids = vec![grid(INKALA); 300];
    let passed = Deadline::after(Duration::ZERO);
    for batch in [Batch::new(2).timeout(Duration::ZERO), Batch::new(2).cancel(&cancel), Batch::new(2).until(&passed)] {
        let verdicts: Vec<Verdict> = batch.solve(&grids).iter().map(|outcome| outcome.verdict).collect();
        assert_eq!(verdicts, [Verdict::Timeout; 300]);
    }
}

#[test]
fn a_deadline_watches_every_cancel_that_it_was_given() {
    const NEVER: Deadline = Deadline::never();
    for switched in 0..3 {
        let cancels: [Cancel; 3] = Default::default();
        let deadline = cancels.iter().fold(NEVER, Deadline::or_cancel);
        assert!(!deadline.has_passed());
        cancels[switched].cancel();
        assert!(deadline.has_passed() && deadline.is_cancelled(), "{switched}");
    }
    assert!(!Deadline::after(Duration::ZERO).is_cancelled());
}
