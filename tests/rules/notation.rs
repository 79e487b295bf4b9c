//! ISS's notation and our JSON.

use fastrand::Rng;
use sudoku_calc::grid::{Grid, Size};
use sudoku_calc::rules::{Rules, iss};

use crate::common::INKALA;
use crate::{puzzle, random, size};

#[test]
fn every_puzzle_comes_back_from_the_notation_and_from_json() {
    let mut rng = Rng::with_seed(4);
    for size in Vec::from_iter(Size::all()).repeat(12) {
        let (draft, clues) = random::puzzle(&mut rng, size);
        let rules = Rules::new(draft).unwrap();
        let line = iss::write(&rules, &clues);
        assert!(iss::recognises(&line), "{line}");
        assert_eq!(serde_json::from_str::<Rules>(&serde_json::to_string(&rules).unwrap()).unwrap(), rules);
        assert_eq!(puzzle(&line), (rules, clues));
    }
    assert_eq!(puzzle(&iss::write(&Rules::CLASSIC, &Grid::EMPTY)), (Rules::CLASSIC, Grid::EMPTY));
}

#[test]
fn lines_are_read_as_people_write_them() {
    assert_eq!(
        puzzle(" ..Cage~3~r1c1\n  ~r1c2.\r\n.~r1ca_16.Shape~16x16."),
        puzzle(".Shape~16x16.Cage~3~R1C1~R1C2.~R1CA_16")
    );
    assert_eq!(puzzle(".AllDifferent~R1C1~R5C5"), puzzle(".Cage~0~R1C1~R5C5"));
    let houses = |line: &str| puzzle(&format!(".Shape~4x4{line}.Jigsaw~aaababbbcccddcdd")).0.houses().len();
    assert_eq!((houses(".NoBoxes"), houses("")), (12, 16));
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    let too_long = ".Windoku".repeat(iss::MOST_BYTES);
    let cases = [
        (".Cage~3~R1C1~R1C2.Lunchbox~5~R1C1~R1C2", "the rule “Lunchbox” is not supported"),
        (".AntiTaxicab", "“AntiTaxicab”"),
        (".Shape~25x25", "the grid is 25×25"),
        (".Shape~4x6", "the grid is 4×6"),
        (".Shape~9x9~0-8", "“Shape~9x9~0-8” is damaged"),
        (".Shape~4x4.Shape~6x6", "“Shape~6x6”"),
        (".Windoku~2", "“Windoku~2”"),
        (".Diagonal~0", "“Diagonal~0”"),
        (".Cage~3~R1C1~R1C1", "“Cage~3~R1C1~R1C1”"),
        (".Cage~R1C1", "“Cage~R1C1”"),
        (".Cage~3~R1C9~R1Ca", "outside the 9×9 grid"),
        (".NoBoxes.Jigsaw~0011", "“Jigsaw~0011”"),
        (".~R1C1_1_x", "does not fit"),
        (".~R1C1_10", "“R1C1_10” does not fit the 9×9 grid"),
        (".~RaC1_1", "“RaC1_1” does not fit"),
        (".~R1C1_1~R1C1_2", "two different clues"),
        (".\u{1b}[2J", "“\u{fffd}[2J”"),
        ("Cage", "damaged"),
        (&too_long, "the limit is 200 kB"),
    ];
    for (line, words) in cases {
        let error = iss::read(line).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn plain_grids_and_prose_are_not_taken_for_the_notation() {
    let large = format!("..Ab.CG.{}", ".".repeat(248));
    for text in ["", ".", INKALA, &Grid::EMPTY.to_string(), &large, "... and so on", "Windoku"] {
        assert!(!iss::recognises(text), "{text}");
    }
    assert!([".AntiKing", ".NoBoxes.Jigsaw~0", " .~R1C1_1", ".X~R1C1~R1C2"].into_iter().all(iss::recognises));
}

#[test]
fn a_damaged_line_is_refused_or_reads_as_something_that_can_be_written() {
    let (mut rng, mut read) = (Rng::with_seed(5), 0);
    for _ in 0..1500 {
        let (draft, clues) = random::puzzle(&mut rng, size(4));
        let mut line = Vec::from_iter(iss::write(&Rules::new(draft).unwrap(), &clues).chars());
        let (at, new) = (rng.usize(..line.len()), rng.choice(Vec::from_iter(".~_-0159gRCx é".chars())));
        line.splice(at..line.len().min(at + rng.usize(..3)), new);
        if let Ok((rules, clues)) = iss::read(&String::from_iter(line)) {
            assert_eq!(puzzle(&iss::write(&rules, &clues)), (rules, clues));
            read += 1;
        }
    }
    assert!((50..1450).contains(&read));
}

#[test]
fn json_is_plain_and_refuses_what_it_does_not_know() {
    let json = concat!(
        r#"{"size":4,"regions":{"boxes":{"rows":2,"columns":2}},"extra":[{"diagonal":"rising"},{"windoku":{}},"#,
        r#"{"cage":{"sum":3,"cells":"r1c1 r1c2"}},{"extra-region":"r2c1 r2c4 r3c1 r3c4"}]}"#
    );
    let (rules, _) = puzzle(".Shape~4x4.Windoku.Diagonal~1.Cage~3~R1C1~R1C2.AllDifferent~R2C1~R2C4~R3C1~R3C4");
    assert_eq!(serde_json::to_string(&rules).unwrap(), json);
    let changes = [
        ("windoku", "thermo", "thermo"),
        ("{}", r#"{"negative":true}"#, "negative"),
        ("sum", "product", "product"),
        ("extra\"", "more\"", "more"),
        (":4", ":25", "25×25"),
        (":3", ":2", "cannot add up to 2"),
        ("r1c2", "r1c17", "r1c17"),
        ("r1c2", "r1c1", "twice"),
    ];
    for (old, new, words) in changes {
        let error = serde_json::from_str::<Rules>(&json.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
