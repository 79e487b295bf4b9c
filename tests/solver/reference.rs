//! The reference grids, and a million random ones.

use fastrand::Rng;
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Batch, Count, Deadline, Engine, Progress, Verdict, count_in_parallel, solve};

use crate::common::{grid, shared_puzzles, shared_table};
use crate::{batches, random};

#[test]
#[ignore = "needs ../shared"]
fn named_grids_get_their_verdicts_counts_and_solutions() {
    for row in shared_table("puzzles/named.tsv") {
        let [name, puzzle, verdict, solutions, solution] = &row[..] else { panic!("{row:?}") };
        let outcome = solve(&grid(puzzle));
        assert_eq!(outcome.verdict.name(), verdict, "{name}");
        if solution != "-" {
            assert_eq!(outcome.solution, Some(grid(solution)), "{name}");
        }
        // The empty grid has too many to count.
        if let Ok(solutions) = solutions.parse::<u64>() {
            let count = count_in_parallel(&grid(puzzle), u64::MAX, &Deadline::never(), &Progress::default());
            assert_eq!((count.count, count.complete), (solutions, true), "{name}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn sparse_traps_get_their_verdicts() {
    let rows = shared_table("puzzles/sparse-traps.tsv");
    let grids: Vec<Grid> = rows.iter().map(|row| grid(&row[0])).collect();
    let verdicts: Vec<&str> = rows.iter().map(|row| row[1].as_str()).collect();
    for (backend, batch) in batches(2) {
        for size in [1, grids.len()] {
            let outcomes = grids.chunks(size).flat_map(|chunk| batch.solve(chunk));
            assert_eq!(outcomes.map(|outcome| outcome.verdict.name()).collect::<Vec<_>>(), verdicts, "{backend:?}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_puzzle_of_the_five_sets_is_solved() {
    for set in ["17-clue", "top1465", "hardest-11plus", "hardest-1106", "many-solutions"] {
        let grids = shared_puzzles(&format!("puzzles/{set}.txt"));
        let verdict = if set == "many-solutions" { Verdict::Multiple } else { Verdict::Unique };
        for (backend, batch) in batches(2) {
            for (grid, outcome) in grids.iter().zip(batch.solve(&grids)) {
                assert_eq!(outcome.verdict, verdict, "{backend:?} on {grid}");
                assert!(outcome.solution.unwrap().solves(grid), "{backend:?} on {grid}");
            }
        }
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_million_random_grids_get_their_verdicts() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..100 {
        let grids: Vec<Grid> = (0..10_000).map(|_| random::sparse(&mut rng, 0..=30)).collect();
        for (grid, count) in grids.iter().zip(Batch::new(2).count(&grids)) {
            let outcome = solve(grid);
            assert_eq!(Count::from(outcome), count, "{grid}");
            assert!(outcome.guesses < 10_000, "{} guesses for {grid}", outcome.guesses);
            match outcome.solution {
                Some(solution) => assert!(solution.solves(grid), "{grid}"),
                // Dancing links confirm it, unless they stall, which they do on sparse grids.
                None if grid.filled().len() < 24 => assert_eq!(outcome.verdict, Verdict::None, "{grid}"),
                None => assert_eq!(Count::from(Engine::Dlx.solve(grid, 2, &Deadline::never())), count, "{grid}"),
            }
        }
    }
}
