//! The engines, against known answers and against each other.

#[path = "../common/mod.rs"]
mod common;

use common::*;
use sudoku_calc::solver::*;

#[test]
fn every_engine_solves_inkala() {
    for engine in Engine::ALL {
        let outcome = engine.solve(&grid(INKALA), 2, &Deadline::never());
        assert_eq!((outcome.verdict, outcome.solution), (Verdict::Unique, Some(grid(INKALA_SOLVED))));
        let several = grid("31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...");
        assert_eq!(engine.solve(&several, 9999, &Deadline::never()).count, 2718);
        assert_eq!(count_in_parallel(&several, 9999, &Deadline::never(), &Progress::default()).count, 2718);
    }
    let guesses = |limit| Engine::Backtrack.solve(&grid(INKALA), limit, &Deadline::never()).guesses;
    assert_eq!([guesses(1), guesses(2)], [10_101, 18_935]);
}

#[test]
#[ignore = "needs ../shared"]
fn sparse_traps_get_their_verdicts() {
    for row in shared_table("puzzles/sparse-traps.tsv") {
        let outcome = solve(&grid(&row[0]));
        println!("{}", outcome.guesses);
        assert_eq!(outcome.verdict.name(), row[1]);
    }
}
