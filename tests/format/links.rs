//! The modern rules in f-puzzles' and SudokuPad's data, and links with rules that are only drawn or described.

use serde_json::{Value, json};
use sudoku_calc::format::{self, Layout, Puzzle, ReadErrorKind};
use sudoku_calc::grid::Size;
use sudoku_calc::rules::{Decoration, Regions, iss};
use sudoku_calc::solver::Deadline;

use crate::common::{EASY, EASY_SOLVED, INKALA_SOLVED, grid};
use crate::games::{f_puzzles, lz_string};
use crate::support::{any, cause};

fn link(clues: &str, fields: Value) -> String {
    let mut save = f_puzzles(&grid(clues).into());
    save.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("https://sudokupad.app/fpuz{}", lz_string(&save.to_string()))
}

fn lacks_a_rule(puzzle: &Puzzle) -> bool {
    puzzle.lacks_a_rule(&puzzle.solve(2, &Deadline::never()))
}

/// Each rule as f-puzzles and as ISS write it.
pub fn rules() -> Vec<(Value, &'static str)> {
    let line = json!([{"lines": [["R1C1", "R1C2", "R2C3", "R2C4"]]}]);
    let pair = |value: Value| json!([{"cells": ["R1C2", "R1C1"], "value": value}]);
    let outside = json!([{"cell": "R0C2", "value": "6"}]);
    vec![
        (
            json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": 9}, {"cells": ["R1C2", "R2C4"]}]}),
            ".Cage~9~R1C1~R1C2.Cage~0~R1C2~R2C4",
        ),
        (json!({"sumcage": pair(json!("9"))}), ".Sum~9~R1C1~R1C2"),
        (json!({"thermometer": line}), ".Thermo~R1C1~R1C2~R2C3~R2C4"),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2", "R1C3"], ["R1C1", "R2C1", "R3C1"]]}]}),
            ".Arrow~R1C1~R1C2~R1C3.Arrow~R1C1~R2C1~R3C1",
        ),
        (
            json!({"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3", "R1C4"]]}]}),
            ".PillArrow~2~R1C1~R1C2~R1C3~R1C4",
        ),
        (
            json!({"difference": pair(json!(null)), "nonconsecutive": true, "negative": ["ratio"]}),
            ".WhiteDot~R1C1~R1C2.StrictKropki",
        ),
        (json!({"ratio": pair(json!(""))}), ".BlackDot~R1C1~R1C2"),
        (json!({"nonconsecutive": true}), ".AntiConsecutive"),
        (json!({"xv": pair(json!("v")), "negative": ["xv"]}), ".V~R1C1~R1C2.StrictXV"),
        (json!({"greaterthan": pair(json!(null))}), ".GreaterThan~R1C2~R1C1"),
        (json!({"odd": [{"cell": "R1C1"}], "even": [{"cell": "R1C2"}]}), ".~R1C1_1_3_5_7_9~R1C2_2_4_6_8"),
        (json!({"quadruple": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [2, 1]}]}), ".Quad~R2C2~1~2"),
        (json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R5C5"]}]}), ".SameValues~2~R1C1~R5C5"),
        (json!({"whispers": line}), ".Whisper~5~R1C1~R1C2~R2C3~R2C4"),
        (json!({"whispers": [{"lines": [["R1C1", "R1C2"]], "value": "4"}]}), ".Whisper~4~R1C1~R1C2"),
        (json!({"renban": line}), ".Renban~R1C1~R1C2~R2C3~R2C4"),
        (json!({"palindrome": line}), ".Palindrome~R1C1~R1C2~R2C3~R2C4"),
        (json!({"betweenline": line}), ".Between~R1C1~R1C2~R2C3~R2C4"),
        (json!({"regionsumline": line}), ".RegionSumLine~R1C1~R1C2~R2C3~R2C4"),
        (json!({"entropicline": line}), ".Entropic~R1C1~R1C2~R2C3~R2C4"),
        (json!({"modularline": line}), ".Modular~3~R1C1~R1C2~R2C3~R2C4"),
        (json!({"zipperline": line}), ".Zipper~R1C1~R1C2~R2C3~R2C4"),
        (json!({"lockout": line}), ".Lockout~4~R1C1~R1C2~R2C3~R2C4"),
        (json!({"doublearrow": line}), ".DoubleArrow~R1C1~R1C2~R2C3~R2C4"),
        (json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": "17"}]}), ".LittleKiller~17~R1C3"),
        (json!({"sandwichsum": outside}), ".Sandwich~6~C2"),
        (json!({"xsum": outside}), ".XSum~C2~6~"),
        (json!({"skyscraper": outside}), ".Skyscraper~C2~6~"),
        (
            json!({"columnindexer": [{"cells": ["R1C1"]}], "rowindexer": [{"cells": ["R5C2"]}]}),
            ".Indexing~C~R1C1.Indexing~R~R5C2",
        ),
        (
            json!({"antiknight": true, "antiking": true, "disjointgroups": true, "diagonal+": true}),
            ".AntiKnight.AntiKing.DisjointSets.Diagonal~1",
        ),
    ]
}

#[test]
fn every_rule_is_read_and_written() {
    let empty = ".".repeat(81);
    for (fields, notation) in rules() {
        let puzzle = any(link(&empty, fields));
        assert_eq!(puzzle, Puzzle::new(iss::read(notation).unwrap().0, grid(&empty)), "{notation}");
        assert!(Layout::FPuzzles.can_hold(&puzzle), "{notation}");
        assert_eq!(any(Layout::FPuzzles.text(&puzzle)), puzzle, "{notation}");
    }
    for fields in [
        json!({"slowthermometer": [{"lines": [["R1C3", "R2C4"]]}], "maximum": [{"cell": "R5C5"}], "minimum": [{"cell": "R1C1"}]}),
        json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "3"}], "ratio": [{"cells": ["R2C1", "R2C2"], "value": "3"}]}),
    ] {
        let puzzle = any(link(&empty, fields));
        assert!(puzzle.rules.draft().extra.len() > 1 && !puzzle.has_unread_rules());
        assert_eq!(any(Layout::FPuzzles.text(&puzzle)), puzzle);
    }
}

#[test]
fn the_strokes_of_a_renban_are_one_line() {
    let branching = json!({"renban": [{"lines": [["R1C1", "R1C2", "R1C3"], ["R1C2", "R2C2"]]}]});
    let puzzle = any(link(EASY, branching));
    assert_eq!(Vec::from_iter(puzzle.rules.draft().extra.iter().map(|rule| rule.cells().len())), [4]);
}

#[test]
fn what_is_only_drawn_described_or_unknown_opens_and_is_kept() {
    let open = EASY.replace(['5', '3'], ".");
    let line = json!([{"lines": [["R1C1", "R1C2"]], "outlineC": "#FFCCAA", "width": 0.25}]);
    for fields in [
        json!({"ruleset": "Every 5 is lonely."}),
        json!({"line": line}),
        json!({"nabner": [{"lines": [["R1C1", "R1C2"]]}]}),
        json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "<9"}]}),
        json!({"arrow": [{"cells": ["R1C1"], "lines": []}]}),
        json!({"text": [{"cells": ["R0C1"], "value": "7"}], "circle": [{"cells": ["R1C1", "R1C2"], "width": 0.3, "height": 0.3, "baseC": "#000"}]}),
    ] {
        let mut fields = fields;
        (fields["title"], fields["solution"]) = (json!("Lonely"), json!(grid(EASY_SOLVED).values()[..]));
        let puzzle = any(link(&open, fields.clone()));
        assert!(
            lacks_a_rule(&puzzle) && puzzle.name == "Lonely" && puzzle.answer == Some(grid(EASY_SOLVED)),
            "{fields}"
        );
        assert!(puzzle.shown() == grid(&open) && !Layout::Iss.can_hold(&puzzle) && !Layout::Line.can_hold(&puzzle));
        let saved = Layout::Json.text(&puzzle);
        assert!(saved.contains("\"version\": 2") && any(&saved) == puzzle);
        for text in [saved, link(&open, fields.clone())] {
            assert_eq!(format::read(text.as_bytes()).remove(0).unwrap_err().kind(), ReadErrorKind::Variant);
        }
        assert!(!lacks_a_rule(&any(link(EASY, fields))));
    }
    let plain = any(link(EASY, json!({"ruleset": "Normal sudoku rules apply."})));
    assert!(Layout::Json.text(&plain).contains("\"version\": 1") && Layout::Line.can_hold(&plain));
}

#[test]
fn a_solution_that_is_not_the_carried_one_is_no_answer() {
    let with_answer = |answer: &str| any(link(EASY, json!({"ruleset": "Some clues lie.", "solution": answer})));
    assert!(lacks_a_rule(&with_answer(INKALA_SOLVED)));
    assert!(!lacks_a_rule(&with_answer(&EASY_SOLVED.replace('4', "?"))));
}

#[test]
fn a_key_with_a_new_meaning_is_only_drawn() {
    let open = EASY.replace(['5', '3'], ".");
    let cages = json!([{"cells": ["R1C3", "R1C4"], "value": "24"}, {"cells": ["R1C1", "R1C2"], "value": "15"}]);
    let puzzle = any(link(&open, json!({"ruleset": "Cages show products.", "killercage": cages})));
    assert!(puzzle.rules.is_classic() && lacks_a_rule(&puzzle) && puzzle.unread_rules == ["killer cage"]);
    assert!(puzzle.drawings.iter().any(|drawing| matches!(drawing, Decoration::Label { text, .. } if text == "24")));
    assert!(cause(link(&open, json!({"killercage": cages}))).contains("cannot add up to 24"));
}

#[test]
fn a_scripts_copy_of_a_rule_is_no_drawing() {
    let copy =
        |name: &str| json!({"lines": [["R1C1", "R1C2"]], "outlineC": "#67F067", "width": 0.3, "fromConstraint": name});
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    assert!(!any(link(EASY, json!({"renban": line, "line": [copy("Renban")]}))).has_unread_rules());
    let partly = any(link(EASY, json!({"renban": line, "nabner": line, "line": [copy("Renban"), copy("Nabner")]})));
    assert_eq!((partly.drawings.len(), partly.unread_rules), (1, vec!["nabner".to_owned()]));
}

/// A 4×4 killer in SudokuPad's shortened form, with a margin of one cell.
pub const SHORTENED: &str = "{cs:50,metadata:{t:'Small',rules:'Don\\'t repeat \"digits\".',antiking:f,antiknight:t},\
    ce:[[,,{v:7},,,],[,{given:t,v:1},,,,],[,,,,,],[,,,,,],[,,,,,],[,,,,,]],\
    re:[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]],\
    ca:[{ce:[[1,1],[1,2]],v:3},{ce:[[4,4],[4,3]],v:'A'},{hidden:t,unique:t,ce:[[1,1],[2,2],[3,3],[4,4]]}],\
    l:[{wp:[[1.5,1.5],[2.5,2.5]],c:CFCFCF,th:16}],o:[{ct:[2,1.5],w:0.3,h:0.3,r:t,c1:#0,c2:#F}]}";

#[test]
fn sudoku_pads_own_data_gives_cages_and_regions_and_draws_the_rest() {
    let puzzle = any(format!("https://sudokupad.app/scl{}", lz_string(SHORTENED)));
    let (rules, clues) = iss::read(".Shape~4x4.AntiKnight.Diagonal~-1.Cage~3~R1C1~R1C2.~R1C1_1").unwrap();
    assert_eq!((&puzzle.rules, puzzle.clues), (&rules, clues));
    assert_eq!((puzzle.name.as_str(), puzzle.rules_text.as_str()), ("Small", "Don't repeat \"digits\"."));
    let has = |is_wanted: fn(&Decoration) -> bool| puzzle.drawings.iter().any(is_wanted);
    assert!(has(
        |drawing| matches!(drawing, Decoration::Disc { centre, .. } if (centre.x(), centre.y()) == (0.5, 1.0))
    ));
    assert!(has(
        |drawing| matches!(drawing, Decoration::Text { centre, text, .. } if centre.y() == -0.5 && text == "7")
    ));
    assert!(has(|drawing| matches!(drawing, Decoration::Label { text, .. } if text == "A")));

    let latin = json!({"cellSize": 50, "cells": vec![vec![json!({}); 5]; 5], "regions": []});
    let draft = any(latin.to_string()).rules.draft().clone();
    assert_eq!((Some(draft.size), draft.regions), (Size::new(5), Regions::None));
}
