//! `generate`

use crate::common::grid;
use crate::support::{pipe, run};

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let make = |seed, threads| {
        run(&["generate", "--count", "6", "--level", "easy", "--seed", seed, "--threads", threads]).ends(0).out
    };
    let puzzles = make("7", "1");
    assert_eq!(puzzles.lines().count(), 6);
    assert_eq!(make("7", "3"), puzzles);
    assert_ne!(make("8", "1"), puzzles);
}

#[test]
fn puzzles_have_their_level_and_symmetry() {
    for level in ["easy", "medium", "hard", "expert"] {
        let puzzle = run(&["generate", "--level", level, "--seed", "1"]).ends(0).out;
        let blanks = || puzzle.trim().chars().map(|c| c == '.');
        assert!(blanks().eq(blanks().rev()), "{puzzle}");
        assert_eq!(pipe(&["rate", "--json"], &*puzzle).ends(0).objects()[0]["level"], level);
    }
    let mirrored = grid(run(&["generate", "--symmetry", "left-right", "--seed", "1"]).out.trim());
    assert!(mirrored.values().chunks(9).all(|row| (0..9).all(|at| (row[at] == 0) == (row[8 - at] == 0))));
}

#[test]
fn json_tells_the_seed_that_was_drawn() {
    let object = run(&["generate", "--json"]).ends(0).objects().remove(0);
    run(&["generate", "--seed", &object["seed"].to_string()])
        .gives(0, &format!("{}\n", object["puzzle"].as_str().unwrap()));
}

#[test]
fn other_layouts_hold_the_same_puzzles() {
    let arguments = ["generate", "--count", "2", "--level", "easy", "--seed", "3"];
    let grids = run(&[&arguments[..], &["--to", "grid"]].concat()).prints("+---").out;
    pipe(&["convert"], grids).gives(0, &run(&arguments).out);
    run(&["generate", "--count", "0"]).gives(0, "");
}

#[test]
#[cfg(feature = "print")]
fn a_booklet_of_new_puzzles() {
    run(&["generate", "--count", "5", "--level", "easy", "--to", "pdf", "--per-page", "2"]).ends(0).prints("/Count 4");
    run(&["generate", "--count", "1000000", "--to", "pdf"]).gives(2, "").says("at most 5000");
}
