//! What stands beside a puzzle: its solution, its mask, a map of its regions or cages, its history and its rules.

use serde_json::json;
use sudoku_calc::format::{self, Layout, ReadErrorKind, Reader};
use sudoku_calc::grid::{Cell, Grid};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::games::{coach, f_puzzles, in_rows, ipuz, lz_string, played};
use crate::support::{TOP_EMPTY, Trickle, any, check, fill, nine, only, outline};

const CAGES: &str = "aabbccdeefgghhidjjfkllmimnnokkppqqrsottuuvvrswwxyyzzAABCxDDEFGGBCHHIEFJJKKLLIMMNN";

fn rows(line: &str) -> String {
    fill(&nine("@@@@@@@@@"), line, ".")
}

fn mask_of(line: &str) -> String {
    line.replace(char::is_numeric, "1").replace('.', "0")
}

fn cells_by_label(map: &str) -> Vec<Vec<usize>> {
    ('1'..='9').map(|label| map.match_indices(label).map(|(at, _)| at).collect()).collect()
}

#[test]
fn a_map_of_regions_or_cages_is_a_rule_wherever_it_stands() {
    let numbers = "112222333111222333111122333444555566444555666444556666778888999777888999777788999";
    let lettered: String = numbers.chars().map(|c| char::from(c as u8 - b'1' + b'A')).collect();
    let from_zero: String = numbers.chars().map(|c| char::from(c as u8 - 1)).collect();
    for (map, rule) in [(numbers, "!jigsaw"), (&lettered, "!jigsaw"), (&from_zero, "!jigsaw"), (CAGES, "!killer")] {
        let beside: String = rows(EASY).lines().zip(rows(map).lines()).map(|(a, b)| format!("{a}  {b}\n")).collect();
        let spaced = |line: &str| fill(&nine("@ @ @ @ @ @ @ @ @"), line, "-");
        let texts = [
            format!("{}{}", rows(EASY), rows(map)),
            format!("{}\nRegions\n{}", spaced(EASY), spaced(map)),
            format!("{}\n{}", rows(map), rows(EASY)),
            format!("{beside}a=7 b=13 c=7\n"),
            format!("{EASY}{map}"),
            format!("{EASY} {map}"),
            format!("{EASY}|{map}|"),
            format!("{EASY}\n{map}\n"),
            json!({"puzzle": EASY, "layout": map}).to_string(),
            json!({"areas": rows(map).lines().collect::<Vec<_>>(), "board": EASY}).to_string(),
        ];
        for text in &texts {
            assert_eq!(
                format::read(text.as_bytes())[0].as_ref().err().and_then(|e| e.digits()).map(|p| p.clues),
                Some(grid(EASY)),
                "{text}"
            );
        }
        check(texts.map(|text| (text, vec![rule])));
        check([
            (
                format!("{INKALA}\n{INKALA}\n{INKALA}\n{EASY}\n{map}\n{INKALA}\n"),
                vec![INKALA, INKALA, INKALA, rule, INKALA],
            ),
            (format!("{}\n{}\n{}", rows(map), rows(EASY), rows(INKALA)), vec![rule, rule]),
        ]);
    }
    let cage_numbers: Vec<String> = CAGES.chars().map(|c| (CAGES.find(c).unwrap() + 1).to_string()).collect();
    let cage_rows: String = cage_numbers.chunks(9).map(|row| row.join(" ") + "\n").collect();
    let boxes: String = Cell::all().map(|cell| char::from(b'1' + cell.box_index() as u8)).collect();
    check([
        (format!("{}\n{cage_rows}", rows(EASY)), vec!["!killer"]),
        (format!("{}a=7 b=13", rows(CAGES)), vec!["!killer"]),
        (format!("{}\n11: r1c1 r1c2\n4: r1c3\nr2c1+r2c2=13\n", rows(EASY)), vec!["!killer"]),
        (
            json!({"puzzle": EASY, "groups": [{"sum": 3, "cells": [0, 1]}, {"sum": 4, "cells": [2, 3]}]}).to_string(),
            vec!["!killer"],
        ),
        (json!({"puzzle": EASY, "groups": cells_by_label(numbers)}).to_string(), vec!["!jigsaw"]),
        (json!({"puzzle": EASY, "groups": cells_by_label(&boxes)}).to_string(), vec![EASY]),
        (json!({"puzzle": EASY, "variants": ["windoku"]}).to_string(), vec!["!windoku"]),
        (format!("Diagonal sudoku 7\n{}", rows(&EASY.replace(['5', '3'], "."))), vec!["!a rule is probably missing"]),
        (format!("Level: killer\n{}", rows(EASY)), vec![EASY]),
        (format!("{EASY}||X\n{INKALA}||\n{EASY}||H\n"), vec!["!diagonal", INKALA, "!windoku"]),
        (format!("{EASY}|{numbers}|X"), vec!["!jigsaw sudoku and diagonal"]),
        (format!("{}\n{}", rows(EASY), rows(&boxes)), vec![EASY]),
        (format!("{EASY}\n{}\n", "9".repeat(81)), vec![EASY, &"9".repeat(81)]),
        (fill(&nine("@@@@@@@@@ committee"), EASY, "."), vec![EASY]),
    ]);
}

#[test]
fn a_mask_tells_the_clues_and_is_no_puzzle() {
    let (mask, game) = (mask_of(EASY), played().shown().to_string());
    let editable: String = mask.chars().map(|c| if c == '0' { '1' } else { '0' }).collect();
    for mask in [&mask, &editable] {
        for (digits, entries) in [(EASY, Grid::EMPTY), (&game, played().entries), (EASY_SOLVED, Grid::EMPTY)] {
            let texts = [
                format!("{}LOCKED\n{}", rows(digits), rows(mask)),
                format!("{digits}\n{mask}\n"),
                format!("{digits},{mask}"),
                json!({"board": digits, "fixed": mask}).to_string(),
                json!({"board": digits, "fixed": in_rows(mask.chars().map(|c| json!(c == '1'))), "wrong": vec![false; 81]}).to_string(),
            ];
            for text in texts {
                let puzzle = only(&text).puzzle;
                assert_eq!((puzzle.clues, puzzle.entries), (grid(EASY), entries), "{text}");
            }
        }
    }
    check([
        (format!("{}\n{}", rows(&mask), rows(EASY)), vec![EASY]),
        (format!("{}\n{}\n{}", rows(EASY), rows(EASY_SOLVED), rows(&mask)), vec![EASY]),
    ]);
}

#[test]
fn solutions_at_the_back_are_no_puzzles_however_long_the_book() {
    let pairs = [(EASY, EASY_SOLVED), (INKALA, INKALA_SOLVED)];
    for count in [2, 1300] {
        let book = || pairs.iter().cycle().take(count);
        let puzzles: Vec<&str> = book().map(|pair| pair.0).collect();
        let blocks: String =
            puzzles.iter().copied().chain(book().map(|pair| pair.1)).map(|line| rows(line) + "\n").collect();
        let lines = format!(
            "{}\nSolutions\n{}\n",
            puzzles.join("\n"),
            book().map(|pair| pair.1).collect::<Vec<_>>().join("\n")
        );
        assert!(outline(blocks) == puzzles && outline(&lines) == puzzles, "{count}");

        let unlabelled = format::read(lines.replace("Solutions\n", "").as_bytes());
        let warned =
            Vec::from_iter((0..unlabelled.len()).filter(|&at| unlabelled[at].as_ref().unwrap().assumption.is_some()));
        assert_eq!((unlabelled.len(), warned), (2 * count, vec![count]));
    }
}

#[test]
fn the_size_of_data_does_not_change_how_it_is_read() {
    let nested = |line: &str| in_rows(grid(line).values().iter().map(|&value| json!(value)));
    let game = played().shown().to_string();
    for count in [2, 80, 3000] {
        let (history, many) = (json!(vec![nested(&game); count]), |line: &str| json!(vec![nested(line); count]));
        let (puzzle, current) = (nested(EASY), nested(&game));
        for text in [
            format!(r#"{{"puzzle": {puzzle}, "history": {history:#}, "current": {current}, "name": "A"}}"#),
            format!(r#"{{"name": "A", "undoStack": {history}, "current": {current}, "puzzle": {puzzle}}}"#),
            format!(r#"{{"puzzle": {puzzle}, "boards": {history}, "current": {current}, "name": "A"}}"#),
            format!("save = {{'puzzle': {puzzle}, 'history': {history}, 'current': {current}, 'name': 'A'}}"),
        ] {
            let read = only(&text).puzzle;
            assert_eq!((read.clues, read.entries, &*read.name), (grid(EASY), played().entries, "A"), "{count}");
        }
        let (puzzles, solutions) = (many(EASY), many(EASY_SOLVED));
        let xml = |name: &str, line: &str| {
            format!("<{name}>{}</{name}>", format!("<grid>{line}</grid>\n").repeat(10 * count))
        };
        for (text, wanted) in [
            (format!(r#"{{"puzzles": {puzzles}, "solutions": {solutions}}}"#), count),
            (format!(r#"{{"solutions": {solutions}, "puzzles": {puzzles}}}"#), count),
            (format!(r#"{{"history": {puzzles}}}"#), count),
            (format!(r#"{{"first_steps": {puzzles}, "expert": {puzzles}}}"#), 2 * count),
            (format!("[\n{}]", format!("\"{EASY}\",\n").repeat(count)), count),
            (format!("<book>{}{}</book>", xml("puzzles", EASY), xml("answers", EASY_SOLVED)), 10 * count),
        ] {
            assert!(outline(&text) == vec![EASY; wanted], "{count} in {}", &text[..40]);
        }
    }
    check([(
        json!({"first_steps": EASY, "high_marks": INKALA, "tough": TOP_EMPTY}).to_string(),
        vec![EASY, INKALA, TOP_EMPTY],
    )]);
}

#[test]
fn notes_in_a_save_are_read_or_told() {
    let marks = |cell: Cell| played().marks()[cell].iter().map(|digit| digit.get()).collect::<Vec<_>>();
    let as_text = |cell: Cell| marks(cell).iter().map(u8::to_string).collect::<Vec<_>>();
    let shapes = [
        in_rows(Cell::all().map(|cell| json!(marks(cell)))),
        in_rows(Cell::all().map(|cell| json!(as_text(cell)))),
        json!(Cell::all().map(|cell| as_text(cell).concat()).collect::<Vec<_>>()),
        json!(
            Cell::all()
                .map(|cell| (1..=9).map(|digit| marks(cell).contains(&digit)).collect())
                .collect::<Vec<Vec<bool>>>()
        ),
        json!({"r1c4": [2, 6], "r9c1": [1, 2, 3]}),
    ];
    for (key, notes) in
        ["notes", "candidates", "pencilMarks"].into_iter().flat_map(|key| shapes.iter().map(move |notes| (key, notes)))
    {
        let record = only(json!({"puzzle": EASY, key: notes}).to_string());
        assert_eq!((record.puzzle.marks(), record.assumption), (played().marks(), None), "{notes}");
    }
    let masks = json!(Cell::all().map(|cell| crate::games::mask(&marks(cell))).collect::<Vec<_>>());
    assert!(
        only(json!({"puzzle": EASY, "notes": masks}).to_string()).assumption.unwrap().to_string().contains("left out")
    );
    assert_eq!(only(json!({"puzzle": EASY, "notes": "A good one"}).to_string()).assumption, None);
}

/// SudokuPad's own form, with these fields beside the cells and the boxes.
fn sudoku_pad(line: &str, fields: serde_json::Value) -> String {
    let cells = line.chars().map(|c| if c == '.' { json!({}) } else { json!({"value": c.to_string()}) });
    let in_box = |index: usize| {
        Cell::all().filter(move |cell| cell.box_index() == index).map(|cell| [cell.row(), cell.column()])
    };
    let mut save = json!({"cells": in_rows(cells), "regions": (0..9).map(|index| in_box(index).collect()).collect::<Vec<Vec<_>>>()});
    save.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("https://sudokupad.app/scl{}", lz_string(&save.to_string()))
}

fn f_puzzles_link(line: &str, change: impl Fn(&mut serde_json::Value)) -> String {
    let mut save = f_puzzles(&grid(line).into());
    change(&mut save);
    format!("https://sudokupad.app/fpuzzles{}", lz_string(&save.to_string()))
}

#[test]
fn a_text_or_a_drawing_is_shown_and_is_blamed_for_several_solutions() {
    const TEXT: &str = "Digits a knight's move apart differ.";
    let forms = |line: &str| {
        let mut ipuz = ipuz(&grid(line).into(), "");
        ipuz["intro"] = json!(TEXT);
        [
            (f_puzzles_link(line, |save| save["ruleset"] = json!(TEXT)), TEXT),
            (f_puzzles_link(line, |save| save["cage"] = json!([{"value": format!("rules: {TEXT}")}])), TEXT),
            (sudoku_pad(line, json!({"metadata": {"rules": TEXT}})), TEXT),
            (sudoku_pad(line, json!({"cages": [{"value": format!("rules: {TEXT}")}]})), TEXT),
            (coach("SCv7_32_", &json!({"givenDigits": line, "puzzleRules": TEXT}).to_string()), TEXT),
            (ipuz.to_string(), TEXT),
            (json!({"puzzle": line, "rules": TEXT}).to_string(), TEXT),
            (format!("<game><rules>{TEXT}</rules><grid>{line}</grid></game>"), TEXT),
            (format!("puzzle,rules\n{line},{TEXT}"), TEXT),
            (f_puzzles_link(line, |save| save["grid"][1][1]["c"] = json!("#A8A8A8")), "shading"),
            (format!("{}\n{}", rows(line), rows(&mask_of(INKALA))), "shading"),
        ]
    };
    for (text, shown) in forms(EASY) {
        let record = only(&text);
        assert!(record.puzzle.clues == grid(EASY) && record.assumption.unwrap().to_string().contains(shown), "{text}");
        assert_eq!(only(Layout::Json.text(&record.puzzle)).puzzle, record.puzzle);
    }
    let ambiguous = EASY.replace(['5', '3'], ".");
    for (text, shown) in forms(&ambiguous) {
        let error = format::read(text.as_bytes()).remove(0).unwrap_err();
        let says = |words: &str| error.to_string().contains(words);
        assert!(error.kind() == ReadErrorKind::Variant && says("a rule is probably missing") && says(shown), "{error}");
        assert_eq!(Some(&any(&text)), error.digits());
    }
    let escape = only(json!({"puzzle": EASY, "rules": "a\u{1b}[2J\nb"}).to_string());
    assert!(escape.assumption.unwrap().to_string().contains("“a [2J b”"));
}

#[test]
fn rules_that_are_data_are_named() {
    let mut caged = ipuz(&played(), "");
    caged["cages"] = json!([{"cells": [[3, 1], [4, 1]], "value": 10}]);
    let mut lettered = ipuz(&played(), "");
    lettered["charset"] = json!("ABCDEFGHI");
    let without_regions = |save: &mut serde_json::Value| {
        Cell::all().for_each(|cell| save["grid"][cell.row()][cell.column()]["region"] = json!(null))
    };
    let message = json!([{"cells": ["R1C1"], "value": "msgcorrect: Well done"}]);
    check([
        (caged.to_string(), vec!["!killer"]),
        (lettered.to_string(), vec!["!“ABCDEFGHI”"]),
        (sudoku_pad(EASY, json!({"global": ["nonconsecutive"]})), vec!["!non-consecutive"]),
        (sudoku_pad(EASY, json!({"metadata": {"antiknight": true}})), vec!["!anti-knight"]),
        (sudoku_pad(EASY, json!({"regions": []})), vec!["!no boxes"]),
        (sudoku_pad(EASY, json!({"metadata": {"antiknight": false, "title": "A"}})), vec![EASY]),
        (coach("SCv7_32_", &json!({"givenDigits": EASY, "regions": []}).to_string()), vec!["!no boxes"]),
        (f_puzzles_link(EASY, without_regions), vec!["!no boxes"]),
        (f_puzzles_link(EASY, |save| save["cage"] = message.clone()), vec![EASY]),
        (format!("https://puzz.link/p?sudoku/v:/9/9/{}", crate::games::run_lengths(EASY, b'g', 20)), vec!["!variant"]),
    ]);
}

#[test]
fn sudoku_pad_hides_the_digits_that_are_not_given() {
    let with_answer = |save: &mut serde_json::Value| {
        grid(EASY_SOLVED)
            .digits()
            .for_each(|(cell, digit)| save["grid"][cell.row()][cell.column()]["value"] = json!(digit.get()));
    };
    assert_eq!(only(f_puzzles_link(EASY, with_answer)).puzzle, grid(EASY).into());
}

#[test]
fn a_map_that_comes_after_a_pause_is_still_told() {
    let text = format!("{}{}", rows(EASY), rows(CAGES));
    let last = Reader::new(Trickle(text.as_bytes(), 1)).last().unwrap();
    assert!(last.unwrap_err().to_string().contains("killer"));
}
