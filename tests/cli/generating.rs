//! `generate`

use crate::common::{EASY, grid};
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
    run(&words("generate --count 2 --level easy --size 16 --to pdf --no-solutions")).ends(0).prints("/Count 2");
    run(&["generate", "--count", "1000000", "--to", "pdf"]).gives(2, "").says("at most 5000");
}

#[test]
fn a_pattern_a_rating_and_a_technique() {
    let pattern = EASY.replace(|c| c != '.', "★");
    let made = run(&["generate", "--pattern", &pattern, "--json"]).ends(0).objects().remove(0);
    assert_eq!(grid(made["puzzle"].as_str().unwrap()).filled(), grid(EASY).filled());
    pipe(&["rate"], run(&["generate", "--rating", "4.2", "--seed", "1"]).ends(0).out).gives(0, "4.2\tXY-wing\n");
    let exercise = run(&["generate", "--technique", "naked-pair", "--seed", "1"]).ends(0).out;
    assert!(pipe(&["explain"], exercise).ends(0).out.contains("Naked pair"));
}

#[test]
fn the_impossible_is_refused_and_the_rare_ends_with_what_was_found() {
    run(&["generate", "--pattern", &format!("{:.<81}", "x".repeat(16))]).gives(2, "").says("at least 17 clues");
    run(&["generate", "--pattern", &format!("{:x<81}", ".".repeat(18))]).gives(2, "").says("row 1 and row 2 empty");
    run(&["generate", "--pattern", "x.x"]).gives(2, "").says("there are 3");
    run(&["generate", "--technique", "tridagon", "--timeout", "0.1"]).gives(1, "").says("0 of 1 puzzles");
    let some = run(&["generate", "--level", "easy", "--count", "100000000", "--timeout", "0.5"]);
    let found = some.out.lines().count();
    assert!(some.says(&format!("with {found} of 100000000")).code == 1 && found > 0);
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn every_rule_and_size_is_the_same_on_any_threads_and_is_selected_by_its_level() {
    let order =
        "generate --rules killer,jigsaw,diagonal,windoku,thermo,kropki,anti-knight --size 6,8x8 --count 14 --seed 3";
    let made = run(&words(&format!("{order} --threads 1"))).ends(0).out;
    run(&words(&format!("{order} --threads 3"))).gives(0, &made);
    assert_eq!(made.lines().filter(|line| line.starts_with(".Shape~8x8")).count(), 7);
    let objects = run(&words(&format!("{order} --json"))).ends(0).objects();
    assert!(
        objects.iter().zip(made.lines()).all(|(object, line)| object["puzzle"] == line && object["level"] == "medium")
    );
    pipe(&words("select --level medium --verdict unique"), &*made).gives(0, &made);
    pipe(&words("select --level easy"), &*made).gives(0, "");
}

#[test]
fn variants_sort_among_classics_by_their_level() {
    let one = |order: &str| run(&words(&format!("generate --seed 1 {order}"))).ends(0).out;
    let orders = ["--level easy", "--size 4", "--rules killer --size 6", "--level hard", "--rules kropki --level hard"];
    let rising = orders.map(one);
    pipe(&words("select --sort rating"), String::from_iter(rising.iter().rev().cloned())).gives(0, &rising.concat());
}

#[test]
fn a_kind_that_cannot_be_made_or_written_says_why() {
    for (order, cause) in [
        ("--size 4 --level hard", "Its hardest level is “Easy”"),
        ("--size 7 --rules windoku", "There is no 7×7 windoku"),
        ("--size 17", "from 4 to 16"),
        ("--size 4 --rules diagonal --symmetry", "not made with a symmetry"),
        ("--rules killer --rating 4.2", "Only a 9×9 classic"),
        ("--technique rule-of-45", "is a step of variants"),
        ("--rules killer --size 6 --to csv", "cannot hold it with its rules"),
        ("--to ps", "cannot hold it"),
    ] {
        run(&words(&format!("generate {order}"))).gives(2, "").says(cause);
    }
    run(&words("generate --rules killer --to ps")).ends(0).prints("3x3::k:");
}

#[test]
fn no_kind_that_was_asked_for_is_left_out() {
    assert_eq!(run(&words("generate --rules Killer,diagonal --size 4,6")).ends(0).out.lines().count(), 4);
    run(&words("generate --rules killer,diagonal --size 4,6 --count 3")).gives(2, "").says("at least 4");
}

#[test]
#[cfg(all(feature = "picture", feature = "print"))]
fn a_booklet_names_each_level() {
    let folder = tempfile::tempdir().unwrap();
    let booklet = folder.path().join("book.pdf");
    run(&["generate", "--rising", "--count", "4", "-o", booklet.to_str().unwrap()]).ends(0);
    let read = run(&["solve", "--json", booklet.to_str().unwrap()]).ends(0).objects();
    assert!(
        read.iter().zip(["Easy", "Medium", "Hard", "Expert"]).all(|(puzzle, level)| puzzle["name"] == level),
        "{read:?}"
    );
}
