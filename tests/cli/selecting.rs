//! `select`, `minimise`, and names in JSON.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::support::{CONFLICT, TWO_SOLUTIONS, pipe, run, run_in};

/// Its hardest step is an X-wing, at 3.2.
const HARD: &str = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

#[test]
fn each_condition_and_order() {
    let backwards: String = EASY.chars().rev().collect();
    let all = [HARD, EASY, TWO_SOLUTIONS, &backwards, CONFLICT, INKALA];
    let cases: [(&str, &[usize]); 14] = [
        ("", &[0, 1, 2, 3, 4, 5]),
        ("--rating 1.2-3.2", &[0, 1, 3]),
        ("--rating -2", &[1, 3]),
        ("--level extreme", &[5]),
        ("--technique x-wing", &[0]),
        ("--technique skyscraper", &[]),
        ("--clues 17-22", &[4, 5]),
        ("--verdict multiple", &[2]),
        ("--verdict unique --clues 30-", &[0, 1, 3]),
        ("--distinct", &[0, 1, 2, 4, 5]),
        ("--first 2", &[0, 1]),
        ("--first 0", &[]),
        ("--sort clues --first 4", &[5, 4, 1, 3]),
        ("--sort rating --clues 23-", &[1, 3, 0, 2]),
    ];
    for (options, chosen) in cases {
        let arguments = Vec::from_iter(["select"].into_iter().chain(options.split_whitespace()));
        let expected: String = chosen.iter().map(|&index| format!("{}\n", all[index])).collect();
        assert_eq!(pipe(&arguments, all.join("\n")).ends(0).out, expected, "{options}");
    }
    run(&["select", "--rating", "6-4", EASY]).gives(2, "").says("lower end comes first");
}

#[test]
fn a_technique_selects_just_the_puzzles_whose_explanation_uses_it() {
    let puzzles = run(&["generate", "--level", "expert", "--count", "8", "--seed", "2"]).ends(0).out + TWO_SOLUTIONS;
    let explained = pipe(&["explain", "--json"], &*puzzles).objects();
    let steps = |place: usize| explained[place]["steps"].as_array().unwrap().iter().map(|step| &step["technique"]);
    let used = BTreeSet::from_iter((0..explained.len()).flat_map(steps).map(|name| name.as_str().unwrap()));
    assert!(used.len() > 5, "{used:?}");
    for name in used.into_iter().chain(["XY-wing", "Swordfish"]) {
        let showing = puzzles.lines().enumerate().filter(|&(place, _)| steps(place).any(|used| used == name));
        let expected: String = showing.map(|(_, line)| format!("{line}\n")).collect();
        assert_eq!(pipe(&["select", "--technique", name], &*puzzles).ends(0).out, expected, "{name}");
    }
    run(&["select", "--technique", "nishio", EASY]).gives(0, "").says("The hints never use");
    run(&["select", "--technique", "pointing", "--timeout", "0.001", INKALA]).gives(1, "").says("was left out");
}

#[test]
fn what_cannot_be_judged_or_read_is_reported_and_the_input_is_not_lost() {
    run(&["select", "--rating", "10.5-", "--timeout", "0.001", INKALA]).gives(1, "").says("puzzle 1 was left out");
    pipe(&["select"], [EASY, &EASY[1..], HARD].join("\n")).gives(2, &format!("{EASY}\n{HARD}\n")).says("line 2");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.txt"), format!("{EASY}\n{HARD}\n")).unwrap();
    run_in(folder.path(), &["select", "--first", "1", "all.txt", "-o", "all.txt"]).says("the old file is kept");
}

#[test]
fn names_are_carried() {
    let input = format!("{HARD} Monday\n{EASY} Tuesday\n");
    for command in ["solve", "count", "rate", "diagnose", "explain", "select", "minimise"] {
        let objects = pipe(&[command, "--json"], &*input).ends(0).objects();
        assert!(objects.iter().map(|object| &object["name"]).eq(["Monday", "Tuesday"]), "{command}");
    }
    let sorted = pipe(&["select", "--sort", "rating", "--to", "json"], input).ends(0).out;
    assert_eq!(pipe(&["rate", "--json"], sorted).objects()[0]["name"], "Tuesday");
}

#[test]
fn minimise_takes_clues_out_or_puts_them_in() {
    let minimal = run(&["minimise", EASY]).ends(0).out;
    assert!(grid(minimal.trim()).filled().len() < 30);
    pipe(&["solve"], &*minimal).gives(0, &format!("{EASY_SOLVED}\tunique\n"));
    pipe(&["minimise"], format!("{minimal}{TWO_SOLUTIONS}")).gives(1, &format!("{minimal}-\tmultiple\n"));

    let symmetric = run(&["minimise", "--keep-symmetry", EASY]).ends(0).out;
    let blanks = || symmetric.trim().chars().map(|c| c == '.');
    assert!(blanks().eq(blanks().rev()) && symmetric.trim() != EASY);
    let added = run(&["minimise", "--add-clues", "--json", TWO_SOLUTIONS]).ends(0).objects().remove(0);
    assert!(added["verdict"] == "unique" && added["changed"].as_array().unwrap().len() == 1);
}
