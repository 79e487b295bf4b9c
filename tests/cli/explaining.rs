//! The routes, questions and languages of `explain`.

use serde_json::{Value, json};
use sudoku_calc::grid::{Candidates, Cell};

use crate::common::{EASY, INKALA, grid};
use crate::support::{TWO_SOLUTIONS, pipe, run};

/// Rated 7.6.
const HARD: &str = "..638...2....1.7.9...7.9.5..3......6.1..46....459....7......8....2.9.....718....4";

fn explain(arguments: &[&str], code: i32) -> Value {
    run(&[&["explain", "--json"], arguments].concat()).ends(code).objects().remove(0)
}

fn steps(object: &Value) -> &[Value] {
    object["steps"].as_array().unwrap()
}

#[test]
fn the_route_is_planned_unless_the_simplest_order_is_asked_for() {
    let (planned, simplest) = (explain(&[HARD], 0), explain(&["--simplest", HARD], 0));
    assert_eq!((&planned["planned"], &simplest["planned"]), (&json!(true), &json!(false)));
    let lines =
        |object: &Value| steps(object).iter().map(|step| step["reasons"].as_array().unwrap().len()).sum::<usize>();
    assert!(planned["solved"] == true && lines(&planned) * 2 < lines(&simplest));
}

#[test]
fn the_route_is_the_same_on_any_number_of_threads() {
    let on = |threads: &str| run(&["explain", "--json", "--threads", threads, HARD, EASY, HARD]).ends(0).objects();
    let objects = on("1");
    assert!(objects == on("3") && objects[0] == objects[2]);
}

#[test]
fn one_cell_or_one_candidate_is_settled() {
    let object = explain(&["--cell", "r1c3", EASY], 0);
    assert_eq!(
        (&object["answer"], &object["solved"]),
        (&json!({"cell": "r1c3", "digit": 4, "holds": true}), &json!(false))
    );
    assert_eq!(steps(&object).last().unwrap()["place"], json!([["r1c3", 4]]));
    run(&["explain", "--cell", "r1c3", "--digit", "1", EASY])
        .ends(0)
        .prints("r1c3 is not 1, because row 1 already has");
    run(&["explain", "--cell", "r1c1", EASY]).ends(0).prints("The 5 in r1c1 is a clue.");
    run(&["explain", "--cell", "r4c6", TWO_SOLUTIONS]).ends(1).prints("more than one solution");
}

#[test]
fn a_wrong_digit_is_led_to_a_contradiction() {
    pipe(&["explain", "--resume", "--cell", "r1c3"], EASY.replacen('.', "+2", 1))
        .ends(0)
        .prints("Suppose r1c3 is 2.")
        .prints("So the 2 in r1c3 is wrong.");
}

#[test]
fn pencil_marks_are_built_on() {
    let (clues, allowed) = (grid(EASY), Candidates::of(&grid(EASY)));
    let cell = |cell: Cell| match (clues.get(cell), cell.to_string().as_str()) {
        (Some(clue), _) => clue.to_string(),
        (None, "r1c3") => "24".to_owned(),
        (None, _) => allowed[cell].iter().map(|digit| digit.to_char()).collect(),
    };
    let cells: Vec<String> = Cell::all().map(cell).collect();
    let text = cells.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>();
    let question = ["explain", "--cell", "r1c3", "--digit", "1"];
    pipe(&[&question[..], &["--resume"]].concat(), &*text).prints("has already been removed");
    pipe(&question, &*text).prints("  1. ");
}

#[test]
fn all_steps_are_listed_with_what_they_unlock() {
    run(&["explain", "--all-steps", EASY]).ends(0).prints("Naked single (4):\n  1. The cell in").prints("That gives ");
    let object = explain(&["--all-steps", INKALA], 0);
    assert!(steps(&object).len() > 1 && object["solved"] == false);
    assert!(steps(&object).iter().all(|step| step["unlocks"].is_array() && step["finishes"] == false));
}

#[test]
fn sentences_follow_the_language_and_names_in_json_do_not() {
    run(&["explain", "--language", "zh-Hans", HARD]).ends(0).prints("假设法：").prints("这就矛盾了");
    let step = &explain(&["--language", "zh-Hant", EASY], 0)["steps"][0];
    assert!(step["technique"] == "Hidden single" && step["text"].as_str().unwrap().starts_with("在第2宮"));
}

#[test]
fn techniques_can_be_left_out() {
    let uses_pointing = |object: Value| steps(&object).iter().any(|step| step["technique"] == "Pointing");
    assert!(uses_pointing(explain(&["--simplest", HARD], 0)));
    assert!(!uses_pointing(explain(&["--simplest", "--without", "x-wing,Pointing", HARD], 0)));
    run(&["explain", "--without", "wing", EASY]).gives(2, "").says("the English name of a technique");
    run(&["explain", "--without", "naked single", EASY]).gives(2, "").says("cannot be left out");
}

#[test]
fn questions_that_make_no_sense_are_refused() {
    run(&["explain", "--cell", "r0c1", EASY]).gives(2, "").says("r0c1");
    run(&["explain", "--cell", "r1c3", "--digit", "0", EASY]).gives(2, "").says("a digit from 1 to 9");
    run(&["explain", "--digit", "4", EASY]).gives(2, "").says("--cell");
    run(&["explain", "--simplest", "--all-steps", EASY]).gives(2, "").says("cannot be used with");
}
