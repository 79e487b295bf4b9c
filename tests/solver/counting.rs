//! Long counts, on one thread and on several.

use std::thread;

use fastrand::Rng;
use rayon::ThreadPoolBuilder;
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Cancel, Count, Deadline, Engine, Progress, Verdict, count_in_parallel, solutions};

use crate::common::{EASY, EASY_SOLVED, grid};
use crate::{IMPOSSIBLE, SEVERAL, batches, random};

#[test]
fn any_number_of_threads_counts_as_one_does() {
    let repeated = grid(EASY).with(Cell::LAST, Digit::new(7));
    for threads in [1, 2, 5] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for grid in [grid(SEVERAL), grid(EASY), grid(EASY_SOLVED), grid(IMPOSSIBLE), repeated, Grid::EMPTY] {
            for limit in [0, 1, 2, 1000, 1001, 2718, 2719, 50_000] {
                let progress = Progress::default();
                let count = pool.install(|| count_in_parallel(&grid, limit, &Deadline::never(), &progress));
                assert_eq!(count, Count::from(Engine::Fast.solve(&grid, limit, &Deadline::never())), "{grid}");
                assert_eq!(progress.found(), count.count);
            }
        }
    }
}

#[test]
fn long_counts_equal_the_number_of_solutions_listed() {
    let mut rng = Rng::with_seed(5);
    let mut long = 0;
    for grid in (0..60).map(|_| random::sparse(&mut rng, 22..=24)) {
        let listed = solutions(&grid, 100_000, &Deadline::never()).len() as u64;
        long += u32::from((5000..100_000).contains(&listed));
        assert_eq!(count_in_parallel(&grid, 100_000, &Deadline::never(), &Progress::default()).count, listed);
        for (backend, batch) in batches(100_000) {
            assert_eq!(batch.count(&[grid])[0].count, listed, "{backend:?} on {grid}");
        }
    }
    assert!(long >= 5, "only {long} long counts");
}

#[test]
fn an_endless_count_shows_progress_and_can_be_cancelled() {
    let (cancel, progress) = (Cancel::default(), Progress::default());
    let deadline = Deadline::never().or_cancel(&cancel);
    let pool = ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let count = thread::scope(|scope| {
        let counter = scope.spawn(|| pool.install(|| count_in_parallel(&Grid::EMPTY, u64::MAX, &deadline, &progress)));
        while progress.found() < 100_000 && !counter.is_finished() {
            thread::yield_now();
        }
        cancel.cancel();
        counter.join().unwrap()
    });
    assert_eq!((count.verdict, count.complete), (Verdict::Multiple, false));
    assert!(count.count >= 100_000 && count.count == progress.found());
}

/// Programs and people keep the solution that they were given, so the search must not change its order.
#[test]
fn of_several_solutions_the_one_shown_is_that_of_the_releases() {
    let shown = "315649827762185439984732615579814263821963754436527981647358192258491376193276548";
    let mostly_several = [grid(SEVERAL); 300];
    let mostly_unique = [[grid(EASY); 299].as_slice(), &[grid(SEVERAL)]].concat();
    for (backend, batch) in batches(2) {
        for grids in [&mostly_several[..], &mostly_unique, &[grid(SEVERAL)]] {
            assert_eq!(batch.solve(grids).pop().unwrap().solution, Some(grid(shown)), "{backend:?}");
        }
    }
}
