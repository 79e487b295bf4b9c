//! Counting without listing.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use fastrand::Rng;
use rayon::ThreadPoolBuilder;
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{
    Backend, Cancel, Deadline, Engine, Progress, Total, Verdict, count_exactly, count_in_bulk, count_within,
    each_solution, solutions, time_to_count,
};

use crate::common::{EASY, HARD1, HARD1_SOLUTIONS, grid, shared_table};
use crate::{IMPOSSIBLE, SEVERAL, random};

fn in_bulk(grid: &Grid, backend: Backend) -> Total {
    count_in_bulk(grid, backend, u128::MAX, &Deadline::never(), &Progress::default())
}

fn exactly(grid: &Grid, limit: u128) -> Total {
    count_exactly(grid, limit, &Deadline::never(), &Progress::default())
}

#[test]
fn the_bulk_count_equals_the_listing_on_every_back_end() {
    let (mut rng, backends) =
        (Rng::with_seed(1), Vec::from_iter(Backend::ALL.iter().filter(|backend| backend.is_available())));
    let mut seen = [0; 3];
    for round in 0..2000 {
        let mut grid = match round % 4 {
            0 => random::sparse(&mut rng, 21..=30),
            1 => random::solvable(&mut rng, 23..=81),
            _ => random::solvable(&mut rng, 23..=32),
        };
        // Digits that no clue uses are renamed, which is a path of its own.
        if round % 4 == 3 {
            let (full, unused) = (random::solvable(&mut rng, 81..=81), rng.u8(2..=4));
            grid = full.restricted_to(
                full.digits()
                    .filter(|(_, digit)| digit.get() > unused && rng.u8(..5) > 0)
                    .map(|(cell, _)| cell)
                    .collect(),
            );
        }
        let listed = Engine::Fast.solve(&grid, u64::MAX, &Deadline::never());
        let total = in_bulk(&grid, *backends[round / 4 % backends.len()]);
        assert_eq!((total.count, total.verdict, total.complete), (listed.count.into(), listed.verdict, true), "{grid}");
        seen[usize::from(listed.count > 0) + usize::from(listed.count > 1000)] += 1;
    }
    assert!(seen.iter().all(|&grids| grids > 150), "{seen:?}");
}

#[test]
fn a_disguise_changes_no_count_and_the_digits_of_a_cell_share_it_out() {
    let mut rng = Rng::with_seed(2);
    for grid in Vec::from_iter((0..25).map(|_| random::solvable(&mut rng, 14..=18))) {
        let count = |grid: &Grid| in_bulk(grid, Backend::current()).count;
        assert_eq!(count(&random::disguised(&mut rng, &grid)), count(&grid), "{grid}");
        let cell = rng.choice(!grid.filled()).unwrap();
        assert_eq!(
            Digit::all().map(|digit| count(&grid.with(cell, Some(digit)))).sum::<u128>(),
            count(&grid),
            "{grid}"
        );
    }
}

#[test]
fn the_empty_grid_has_the_number_of_felgenhauer_and_jarvis() {
    assert_eq!(exactly(&Grid::EMPTY, u128::MAX).count, 6_670_903_752_021_072_936_960);
}

#[test]
fn any_number_of_threads_and_any_limit_give_the_same_as_a_listing_would() {
    let repeated = grid(EASY).with(Cell::LAST, Digit::new(7));
    for threads in [1, 5] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for (grid, all) in [(grid(HARD1), HARD1_SOLUTIONS), (grid(SEVERAL), 2718), (grid(IMPOSSIBLE), 0), (repeated, 0)]
        {
            for limit in
                [1, 1000, 1001, 2718, 2719, HARD1_SOLUTIONS - 1, HARD1_SOLUTIONS, HARD1_SOLUTIONS + 1, u128::MAX]
            {
                let total = pool.install(|| exactly(&grid, limit));
                assert_eq!((total.count, total.complete), (all.min(limit), all < limit), "{grid} up to {limit}");
            }
        }
    }
    assert_eq!(exactly(&repeated, 5).verdict, Verdict::Conflict);
}

#[test]
fn a_count_reports_its_progress_and_a_cancelled_one_what_it_found() {
    let (cancel, progress) = (Cancel::default(), Progress::default());
    let deadline = Deadline::never().or_cancel(&cancel);
    let pool = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let total = std::thread::scope(|scope| {
        let counter = scope.spawn(|| pool.install(|| count_exactly(&Grid::EMPTY, u128::MAX, &deadline, &progress)));
        while progress.time_left().is_none() && !counter.is_finished() {
            std::thread::yield_now();
        }
        cancel.cancel();
        counter.join().unwrap()
    });
    assert_eq!((total.verdict, total.complete), (Verdict::Multiple, false));
    assert!(total.count > 1 << 50 && progress.fraction().is_some_and(|done| done > 0.0 && done < 1.0));

    let whole = Progress::default();
    count_exactly(&grid(HARD1), u128::MAX, &Deadline::never(), &whole);
    assert!(whole.fraction().unwrap() > 0.999 && u128::from(whole.found()) == HARD1_SOLUTIONS);
}

#[test]
fn a_count_is_tried_only_if_it_may_end_in_time() {
    let never = Deadline::never();
    assert_eq!(count_within(&grid(HARD1), Duration::from_secs(100), &never), Some(HARD1_SOLUTIONS));
    assert_eq!(count_within(&Grid::EMPTY, Duration::from_millis(1), &never), None);
    assert!(time_to_count(&Grid::EMPTY, &never).is_some() && time_to_count(&grid(EASY), &never).is_some());
}

#[test]
fn solutions_stream_in_the_order_of_the_list() {
    let mut streamed = Vec::new();
    let flow = each_solution(&grid(SEVERAL), &Deadline::never(), |solution| {
        streamed.push(solution);
        Continue(())
    });
    assert!(
        flow.is_continue() && streamed.len() == 2718 && streamed == solutions(&grid(SEVERAL), 9999, &Deadline::never())
    );
    assert!(each_solution(&Grid::EMPTY, &Deadline::never(), |_| Break(())).is_break());
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_counts() {
    for row in shared_table("puzzles/counts.tsv") {
        assert_eq!(exactly(&grid(&row[0]), u128::MAX).count.to_string(), row[2], "{}", row[0]);
    }
}
