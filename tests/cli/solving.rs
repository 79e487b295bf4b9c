//! `solve`, `count` and `compare`.

use serde_json::json;
use sudoku_calc::grid::Grid;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid, shared, shared_puzzles};
use crate::support::{CONFLICT, NO_SOLUTION, SLOW_IN_READING_ORDER, TWO_SOLUTIONS, pipe, run};

const ENGINES: [&str; 5] = ["fast", "backtrack", "reading-order", "cell-links", "dlx"];

#[test]
fn every_engine_gives_solutions_verdicts_and_counts() {
    for engine in ENGINES {
        let input = [EASY_SOLVED, &EASY.replacen('.', "2", 1), CONFLICT, EASY].join("\n");
        let solved = format!("{EASY_SOLVED}\tunique\n-\tnone\n-\tconflict\n{EASY_SOLVED}\tunique\n");
        pipe(&["solve", "--engine", engine], &*input).gives(1, &solved).ends(1);
        pipe(&["count", "--engine", engine], format!("{input}\n{TWO_SOLUTIONS}")).gives(0, "1\n0\n0\n1\n2\n").ends(0);
    }
}

#[test]
fn one_of_several_solutions_is_an_answer() {
    let out = run(&["solve", TWO_SOLUTIONS]).ends(0).out;
    let (solution, verdict) = out.split_once('\t').unwrap();
    assert!(grid(solution).solves(&grid(TWO_SOLUTIONS)));
    assert_eq!(verdict, "multiple\n");
}

#[test]
fn a_timeout_is_no_answer() {
    let slow = ["--engine", "reading-order", "--timeout", "0.001", SLOW_IN_READING_ORDER];
    run(&[&["solve"], &slow[..]].concat()).gives(1, "-\ttimeout\n");
    run(&[&["count"], &slow[..]].concat()).gives(1, "0+\n");
    let long =
        run(&["count", "--limit", "none", "--threads", "1", "--timeout", "0.05", &Grid::EMPTY.to_string()]).ends(1);
    assert!(long.out.strip_suffix("+\n").unwrap().parse::<u128>().unwrap() < 6_670_903_752_021_072_936_960);
}

#[test]
fn a_count_that_the_limit_stops_has_a_plus() {
    let empty = Grid::EMPTY.to_string();
    for threads in ["1", "3"] {
        for limit in ["1", "2", "50", "5000"] {
            run(&["count", "--limit", limit, "--threads", threads, &empty]).gives(0, &format!("{limit}+\n"));
        }
    }
    run(&["count", "--limit", "3", TWO_SOLUTIONS]).gives(0, "2\n");
}

#[test]
fn one_grid_counted_on_many_threads_has_the_same_count() {
    let open = ".".repeat(27) + &EASY_SOLVED[27..].replace(['1', '2', '3'], ".");
    let exact = run(&["count", "--engine", "dlx", "--timeout", "200", &open]).ends(0).out;
    assert!(exact.trim().parse::<u64>().unwrap() > 2000, "{exact}");
    run(&["count", "--threads", "4", &open]).gives(0, &exact);
}

#[test]
fn json_has_an_object_a_line() {
    let input = [INKALA, &INKALA[1..], NO_SOLUTION].join("\n");
    let damaged = json!({"verdict": "unreadable", "error": "line 2 has 80 cells, expected 81"});
    let solved = json!({"puzzle": INKALA, "solution": INKALA_SOLVED, "verdict": "unique"});
    let unsolved = json!({"puzzle": NO_SOLUTION, "solution": null, "verdict": "none"});
    assert_eq!(pipe(&["solve", "--json"], input).objects(), [solved, damaged, unsolved]);
    let counted =
        json!({"puzzle": TWO_SOLUTIONS, "count": 2, "count_text": "2", "complete": true, "verdict": "multiple"});
    assert_eq!(run(&["count", "--json", TWO_SOLUTIONS]).objects(), [counted]);
}

#[test]
fn pretty_solutions_are_framed_and_can_be_read_back() {
    let out = run(&["solve", "--pretty", INKALA, EASY])
        .ends(0)
        .prints("| 8 1 2 | 7 5 3 | 6 4 9 |\n")
        .prints("+\nunique\n\n+")
        .out;
    pipe(&["convert"], out).gives(0, &format!("{INKALA_SOLVED}\n{EASY_SOLVED}\n"));
}

#[test]
fn compare_runs_every_engine() {
    let table = run(&["compare", EASY]).ends(0).out;
    let first_words: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split_whitespace().take(2).collect()).collect();
    assert_eq!(first_words, ENGINES.map(|engine| [engine, "unique"]));

    let objects = run(&["compare", "--json", EASY]).ends(0).objects();
    let rows = objects[0]["engines"].as_array().unwrap();
    assert!(rows.iter().map(|row| &row["engine"]).eq(&ENGINES));
    assert!(rows.iter().all(|row| row["verdict"] == "unique" && row["guesses"].is_u64() && row["seconds"].is_f64()));
    run(&["compare", "--timeout", "0.001", SLOW_IN_READING_ORDER]).ends(1).prints("timeout");
}

#[test]
#[ignore = "needs ../shared"]
fn the_hardest_puzzles_are_all_solved() {
    let puzzles = shared_puzzles("puzzles/hardest-11plus.txt");
    let out = run(&["solve", shared("puzzles/hardest-11plus.txt").to_str().unwrap()]).ends(0).out;
    assert_eq!((out.lines().count(), puzzles.len()), (48_766, 48_766));
    for (line, puzzle) in out.lines().zip(&puzzles) {
        assert!(grid(line.strip_suffix("\tunique").unwrap()).solves(puzzle));
    }
}
