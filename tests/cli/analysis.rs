//! `diagnose`, `explain` and `rate`.

use serde_json::json;
use sudoku_calc::grid::{Cell, Digit};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::support::{CONFLICT, NO_SOLUTION, TWO_SOLUTIONS, pipe, run};

#[test]
fn diagnose_points_to_the_slip() {
    let typed = EASY.replace("..79", "..77");
    run(&["diagnose", &typed]).ends(0).prints("no solution").prints("  1. Check row 9, column 9");
    let object = run(&["diagnose", "--json", &typed]).ends(0).objects().remove(0);
    assert_eq!((&object["verdict"], &object["clash"]), (&json!("conflict"), &json!(["r9c8", "r9c9"])));
    let first = &object["suggestions"][0];
    assert_eq!(
        (&first["kind"], &first["cells"], &first["puzzles"][0]),
        (&json!("digit"), &json!(["r9c9"]), &json!(EASY))
    );
}

#[test]
fn every_diagnosis_is_an_answer() {
    let few = format!("12{}", ".".repeat(79));
    let objects = run(&["diagnose", "--json", EASY, NO_SOLUTION, TWO_SOLUTIONS, &few]).ends(0).objects();
    assert!(objects.iter().map(|object| &object["verdict"]).eq(&["unique", "none", "multiple", "multiple"]));
    let lengths =
        |key: &str| objects.iter().map(|object| !object[key].as_array().unwrap().is_empty()).collect::<Vec<_>>();
    assert_eq!(lengths("clash"), [false, true, false, false]);
    assert_eq!(lengths("suggestions"), [false, true, true, false]);
    run(&["diagnose", EASY, TWO_SOLUTIONS, &few])
        .ends(0)
        .prints("has one solution")
        .prints("has 2 solutions.\nThey differ only in r4c6, r4c9, r5c6, r5c9.")
        .prints("at least 1000 solutions");
}

#[test]
fn the_steps_of_an_explanation_fill_the_grid() {
    let object = run(&["explain", "--json", EASY]).ends(0).objects().remove(0);
    let mut filled = grid(EASY);
    for step in object["steps"].as_array().unwrap() {
        assert!(step["technique"].is_string() && step["text"].is_string() && step["eliminate"].is_array());
        for placement in step["place"].as_array().unwrap() {
            let cell = Cell::all().find(|cell| placement[0] == cell.to_string()).unwrap();
            filled.set(cell, Digit::new(placement[1].as_u64().unwrap() as u8));
        }
    }
    assert_eq!(filled, grid(EASY_SOLVED));
    run(&["explain", EASY]).ends(0).prints("  1. Hidden single: ").prints(" 51. ");
}

#[test]
fn explain_can_go_on_from_the_players_digits() {
    let played = EASY.replacen('.', "+4", 1);
    let steps = |arguments: &[&str]| pipe(arguments, &*played).objects()[0]["steps"].as_array().unwrap().len();
    assert_eq!((steps(&["explain", "--json"]), steps(&["explain", "--json", "--resume"])), (51, 50));
    pipe(&["explain", "--resume"], EASY.replacen('.', "+2", 1)).ends(1);
}

#[test]
fn a_puzzle_without_one_solution_is_not_explained_to_the_end() {
    for puzzle in [NO_SOLUTION, CONFLICT, TWO_SOLUTIONS] {
        assert_eq!(run(&["explain", "--json", puzzle]).ends(1).objects()[0]["solved"], false);
    }
}

#[test]
fn rate_gives_the_rating_or_the_verdict() {
    run(&["rate", EASY]).gives(0, "1.2\tHidden single\n");
    run(&["rate", "--timeout", "200", INKALA]).ends(0).prints("10.").prints("\tTrial and error");
    run(&["rate", TWO_SOLUTIONS, NO_SOLUTION, CONFLICT]).gives(1, "-\tmultiple\n-\tnone\n-\tconflict\n");
    run(&["rate", "--timeout", "0.000001", INKALA]).gives(1, "-\ttimeout\n");
    let rated =
        json!({"puzzle": EASY, "verdict": "unique", "rating": "1.2", "level": "easy", "technique": "Hidden single"});
    assert_eq!(run(&["rate", "--json", EASY]).objects(), [rated]);
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let file = json!({"format": "sudoku-calc", "version": 1, "name": "a\u{1b}[2J\nb", "clues": EASY}).to_string();
    for command in ["diagnose", "explain"] {
        pipe(&[command], &*file).ends(0).prints("a\\u{1b}[2J\\nb\n");
    }
    run(&["solve", "no\u{1b}[2Jfile"]).gives(2, "").says("no\\u{1b}[2Jfile");
}

#[test]
fn diagnose_speaks_the_language_asked_for() {
    let typed = EASY.replace("..79", "..77");
    for (language, words) in
        [("zh-Hans", "这道题无解"), ("zh_TW.UTF-8", "這道題無解"), ("en_GB", "no solution"), ("C.UTF-8", "no solution")]
    {
        run(&["diagnose", "--language", language, &typed]).ends(0).prints(words);
    }
    let prose = run(&["diagnose", "--language", "zh", EASY, NO_SOLUTION, CONFLICT, TWO_SOLUTIONS]).ends(0).out;
    assert!(!prose.replace("--all", "").contains(['a', 'e', 'i', 'o']), "{prose}");
    run(&["diagnose", "--language", "zh-Hant", "--json", &typed]).prints("請核對").prints("\"conflict\"");
    run(&["diagnose", "--language", "fr", &typed]).gives(2, "").says("zh-Hans");
}

#[test]
fn a_diagnosis_that_ran_out_of_time_says_so() {
    run(&["diagnose", "--timeout", "1e-10", CONFLICT]).ends(1).prints("Two 8s in row 1").prints("Time ran out");
}

#[test]
fn diagnose_takes_a_grid_of_many_digits_for_a_game() {
    let game = format!("532{}{}", &EASY_SOLVED[3..9], &EASY[9..]);
    run(&["diagnose", &game])
        .ends(0)
        .prints("probably a game")
        .prints("  1. Was the 2 in row 1, column 3 a wrong move?");
    let objects = run(&["diagnose", "--json", &game, NO_SOLUTION]).ends(0).objects();
    assert_eq!(
        (&objects[0]["probably_a_game"], &objects[0]["wrong_moves"][0]["first"]),
        (&json!(true), &json!("r1c3"))
    );
    assert!(objects[0]["suggestions"].as_array().unwrap().iter().any(|typo| typo["cells"] == json!(["r1c3"])));
    assert_eq!((&objects[1]["probably_a_game"], &objects[1]["wrong_moves"]), (&json!(false), &json!([])));
}
