//! Variants and other sizes in every command.

use std::fs;

use serde_json::json;

use crate::common::{EASY, EASY_SOLVED};
use crate::support::{TWO_SOLUTIONS, pipe, run, run_in};

/// Without its cage it has two solutions.
const KILLER: &str = ".Shape~4x4.Cage~4~R1C1~R2C1.~R1C3_3~R1C4_4~R2C1_3~R2C2_4~R2C3_1~R3C3_4~R3C4_3~R4C1_4~R4C2_3";
const KILLER_SOLVED: &str = "1234341221434321";
const SIX: &str = "..3.1.56.32..542.32.645..12.45.4.1..";
const SIX_SOLVED: &str = "423516561324154263236451312645645132";
/// It has one solution only with its diagonals.
const X: &str = ".1.8.6.3...8..5.......1.....2..9..6.3....4...89...1.....96.7418..615.2....2...57.";

#[test]
fn each_puzzle_of_a_list_is_answered_under_its_own_rules() {
    let list = [EASY, KILLER, EASY, SIX, EASY].join("\n");
    let solved = [EASY_SOLVED, KILLER_SOLVED, EASY_SOLVED, SIX_SOLVED, EASY_SOLVED];
    for threads in ["1", "3"] {
        pipe(&["solve", "--threads", threads], &*list)
            .gives(0, &solved.map(|grid| format!("{grid}\tunique\n")).concat());
    }
    pipe(&["solve", "--all"], &*list).prints(&format!("{KILLER_SOLVED}\tunique"));
    pipe(&["count"], &*list).gives(0, &"1\n".repeat(5));
    pipe(&["convert"], &*list).gives(0, &format!("{list}\n"));
    pipe(&["convert", "--solved"], &*list).gives(0, &format!("{}\n", solved.join("\n")));
    pipe(&["select", "--verdict", "unique", "--clues", "-20"], &*list).gives(0, &format!("{KILLER}\n{SIX}\n"));
    assert_eq!(pipe(&["solve", "--json"], &*list).objects()[1]["puzzle"], KILLER);
    run(&["solve", "--pretty", KILLER]).prints("+-----+-----+\n| 1 2 | 3 4 |\n");
    run(&["count", ".Shape~4x4"]).gives(0, "288\n");
    run(&["count", "--estimate", ".Shape~4x4"]).gives(0, "288\n");
    assert_eq!(run(&["solve", "--all", ".Shape~4x4.Diagonal~1.Diagonal~-1"]).ends(0).out.lines().count(), 48);
}

#[test]
fn rules_may_be_named_for_plain_grids() {
    run(&["solve", X]).prints("multiple");
    run(&["solve", "--rules", "diagonal", X]).ends(0).prints("unique");
    pipe(&["count", "--rules", "diagonal"], [X, X, ".Shape~4x4"].join("\n")).gives(0, "1\n1\n48\n");
    let all = "diagonal,windoku,anti-knight,anti-king,non-consecutive,disjoint";
    let line = run(&["convert", "--rules", all, EASY]).ends(0).out;
    for item in [".Diagonal~1", ".Windoku", ".AntiKnight", ".AntiKing", ".AntiConsecutive", ".DisjointSets"] {
        assert!(line.contains(item), "{line}");
    }
    run(&["solve", "--rules", "windoku", ".Shape~5x5"]).gives(2, "-\tunreadable\n").says("cannot be a windoku");
    run(&["solve", "--rules", "thermo", EASY]).gives(2, "").says("anti-knight");
}

#[test]
fn what_stays_classic_says_so_for_that_puzzle() {
    let list = [EASY, KILLER, SIX].join("\n");
    for command in ["minimise", "compare", "solve --engine dlx", "count --engine dlx"] {
        let run = pipe(&Vec::from_iter(command.split(' ')), &*list).says("puzzle 2: ").says("only for classic 9×9");
        assert!(run.code == 2 && run.out.ends_with("\n-\tunsupported\n-\tunsupported\n"), "{command}: {run:?}");
    }
    for option in ["--distinct", "--rating=1.2"] {
        pipe(&["select", option], &*list).gives(2, &format!("{EASY}\n")).says("puzzle 3: selecting");
    }
    run(&["count", "--limit", "none", "--timeout", "0.05", ".Shape~8x8"]).gives(2, "-\tunsupported\n");
}

#[test]
fn a_variant_is_explained_and_has_a_level_but_no_number() {
    let steps = run(&["explain", KILLER]).ends(0).out;
    assert!(steps.contains("cage") && steps.contains("solved"), "{steps}");
    let json: serde_json::Value = serde_json::from_str(&run(&["explain", "--json", SIX]).ends(0).out).unwrap();
    assert_eq!((&json["solved"], &json["puzzle"]), (&true.into(), &run(&["convert", SIX]).out.trim_end().into()));
    run(&["explain", "--cell", "r5c5", KILLER]).gives(2, "-\tunsupported\n").says("4×4");

    run(&["rate", KILLER]).ends(0).prints("easy\t");
    run(&["rate", "--json", KILLER]).ends(0).prints(r#""rating":null,"level":"easy""#);
}

#[test]
fn a_layout_holds_the_rules_or_refuses() {
    for to in ["json", "iss", "fpuzzles", "line"] {
        let written = run(&["convert", "--to", to, KILLER]).ends(0).out;
        pipe(&["convert"], written).gives(0, &format!("{KILLER}\n"));
    }
    for (to, out) in [("csv", ""), ("grid", ""), ("hodoku", "-\tunsupported\n"), ("ps", "-\tunsupported\n")] {
        run(&["convert", "--to", to, KILLER]).gives(2, out).says("cannot hold it with its rules");
    }
    run(&["convert", "--to", "sdk", "--solved", KILLER]).gives(0, "1234\n3412\n2143\n4321\n");
    run(&["convert", "--to", "ps", ".Cage~3~R1C1~R1C2.Cage~4~R1C3"]).ends(0).prints("3x3::k:768:768:1026:3:");
}

#[test]
fn a_file_with_rules_is_not_lost_to_one_without() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), format!("{KILLER}\n")).unwrap();
    run_in(folder.path(), &["convert", "a.txt", "--to", "json", "-o", "a.txt"]).ends(0);
    run_in(folder.path(), &["convert", "a.txt", "--solved", "-o", "a.txt"]).says("a.old.txt");
    run_in(folder.path(), &["convert", "a.old.txt"]).gives(0, &format!("{KILLER}\n"));
}

#[test]
fn a_missing_rule_is_the_first_suggestion() {
    let diagnosis = run(&["diagnose", "--json", X]).objects().remove(0);
    let repaired = diagnosis["suggestions"][0]["puzzles"][0].as_str().unwrap();
    assert!(repaired.contains(".Diagonal"), "{diagnosis}");
    run(&["solve", repaired]).ends(0).prints("unique");
    run(&["diagnose", KILLER]).ends(0).prints(KILLER).prints("one solution");
}

#[test]
fn a_puzzle_that_lacks_a_rule_gets_no_answer_and_no_blame() {
    let text = json!({"puzzle": TWO_SOLUTIONS, "rules": "Every 5 is lonely."}).to_string();
    for command in
        ["solve", "solve --all", "count", "diagnose", "rate", "explain", "minimise", "convert", "convert --solved"]
    {
        let run = pipe(&Vec::from_iter(command.split(' ')), &*text).gives(2, "-\tunknown-rules\n");
        run.says("Solve and hints do not know all").says("probably missing").says("Every 5 is lonely.");
    }
    pipe(&["select"], &*text).gives(2, "");
    let saved = pipe(&["convert", "--to", "json", "--solved"], &*text).prints("lonely").prints("\"version\": 2");
    assert!(saved.code == 2 && !saved.out.contains("solution"));
    pipe(&["solve"], text.replace(TWO_SOLUTIONS, EASY)).gives(0, &format!("{EASY_SOLVED}\tunique\n")).says("lonely");
}

#[test]
fn half_drawn_rules_are_an_error() {
    let saved = run(&["convert", "--to", "json", KILLER]).out.replace("\"sum\": 4", "\"sum\": 2");
    pipe(&["solve"], &*saved).gives(2, "-\tunreadable\n").says("cannot add up to 2");
    pipe(&["convert", "--to", "json"], &*saved).gives(2, &saved);
}

#[test]
fn a_variant_after_many_classics_never_ends_up_in_version_1() {
    let list = format!("{}{KILLER}\n", format!("{EASY} {}\n", "name ".repeat(39)).repeat(5000));
    let streamed = pipe(&["convert", "--to", "json"], &*list).says("give the input as a file");
    assert!(streamed.code == 2 && !streamed.out.contains("cage"));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.txt"), list).unwrap();
    run_in(folder.path(), &["convert", "--to", "json", "list.txt"]).ends(0).prints("\"version\": 2").prints("cage");
}

#[test]
fn a_mistyped_killer_is_repaired_to_a_line_that_solve_reads() {
    for wrong in ["Cage~6~", "Cage~44~"] {
        let typed = KILLER.replacen("Cage~4~", wrong, 1);
        run(&["diagnose", &typed]).ends(0).prints("no solution").prints("cage at row 1, column 1: should the");
        let diagnosis = run(&["diagnose", "--json", &typed]).ends(0).objects().remove(0);
        assert!(diagnosis["clash_rules"][0]["cage"].is_object(), "{diagnosis}");
        let repaired = diagnosis["suggestions"][0]["puzzles"][0].as_str().unwrap();
        run(&["solve", repaired]).ends(0).prints("unique");
    }
}

#[test]
fn a_clash_of_cages_names_their_kind_once() {
    let said = run(&["diagnose", ".Cage~3~R1C1~R1C2.Cage~4~R1C4~R1C5"]).out;
    assert!(said.contains("the killer cage at each of r1c1 and r1c4"), "{said}");
}
