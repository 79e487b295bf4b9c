//! JSON, array literals and XML that other programs write.

use serde_json::{Value, json};
use sudoku_calc::grid::Cell;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::games::{cells, in_rows, played};
use crate::support::{TOP_EMPTY, check, fill, nine, only, outline};

fn rows(line: &str, blank: &str) -> String {
    fill(&format!("[{}]", ["[@,@,@,@,@,@,@,@,@]"; 9].join(",")), line, blank)
}

#[test]
fn arrays_in_any_language() {
    let row = "@, @, @, @, @, @, @, @, @";
    let templates = [
        format!("[{}]", ["@"; 81].join(",")),
        format!("[\n{}]", vec![format!("  [\n{}\n  ]", ["    @"; 9].join(",\n")); 9].join(",\n")),
        format!("int a[9][9] = {{\n{}}};", nine(&format!("{{{row}}}, /* №, it's */"))),
        format!(
            "#include <stdio.h>\nint main() {{\n  int a[81] = {{\n{}  }};\n  return a[0];\n}}",
            nine(&format!("{row},"))
        ),
        format!("int[][] board = new int[][]{{\n{}}};", nine(&format!("new int[]{{{row}}},"))),
        format!("grid = np.array([{}])\nprint(grid[0][1])", nine(&format!("[{row}],  # row №"))),
        format!("let g: [[u8; 9]; 9] = [\n{}];", nine(&format!("[{row}], // №"))),
        format!("let g = vec![\n{}];", nine(&format!("vec![{row}],"))),
        format!("board := [9][9]int{{{}}}", nine(&format!("{{{row}}},"))),
        format!("[{}]", nine("[@ @ @ @ @ @ @ @ @]").trim_end()),
        format!("A = [{}];", nine("@ @ @ @ @ @ @ @ @;")),
        format!("puzzle = (\n{})", nine(&format!("({row}),"))),
        format!("const data = {{size: 9, board: [{}]}};", nine(&format!("[{row}],"))),
    ];
    let case = |template, line| ["0", "-1", "null", "None"].map(|blank| (fill(template, line, blank), vec![line]));
    check(templates.iter().flat_map(|template| [EASY, TOP_EMPTY].map(|line| case(template, line))).flatten());
}

#[test]
fn cells_and_rows_as_strings() {
    let templates = [
        format!("[{}]", nine("[\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"],")),
        format!("board = [{}]", nine("['@','@','@','@','@','@','@','@','@'],")),
        format!("[{}]", nine("\"@@@@@@@@@\",")),
        format!("{{\"rows\": [{}]}}", nine("\"@ @ @ @ @ @ @ @ @\",")),
        format!("{{\"text\": \"{}\"}}", "@@@@@@@@@\\n".repeat(9)),
        format!("{{\"mission\": \"{}\", \"id\": 12}}", "@".repeat(81)),
    ];
    check(
        templates
            .iter()
            .flat_map(|template| [".", "0"].map(|blank| (fill(template, TOP_EMPTY, blank), vec![TOP_EMPTY]))),
    );
    check(["", " "].map(|blank| (fill(&templates[0], TOP_EMPTY, blank), vec![TOP_EMPTY])));
}

#[test]
fn solutions_and_other_grids_beside_a_puzzle_are_no_puzzles() {
    let (easy, solved) = (rows(EASY, "0"), rows(EASY_SOLVED, ""));
    let flags = rows(&EASY.replace(char::is_numeric, "1"), "0");
    let texts = [
        format!(r#"{{"data": {{"grids": [{{"value": {easy}, "solution": {solved}}}], "results": 1}}}}"#),
        format!(r#"{{"solution": {solved}, "puzzle": {easy}}}"#),
        format!(r#"{{"a": "{EASY_SOLVED}", "b": "{EASY}"}}"#),
        format!(r#"{{"solution": {{"grid": {solved}}}, "puzzle": {{"grid": {easy}}}}}"#),
        format!(r#"{{"board": {easy}, "fixed": {flags}}}"#),
        format!(r#"{{"puzzle": {easy}, "notes": {0}, "history": [{0}]}}"#, rows(INKALA, "0")),
        format!("[{easy}, {solved}]"),
        format!("puzzle = {easy}\nsolution = {solved}\n"),
        format!("1,\"{easy}\",\"{solved}\""),
    ];
    check(texts.map(|text| (text, vec![EASY])));
    check([(format!(r#"{{"solution": {solved}}}"#), vec![EASY_SOLVED])]);
}

#[test]
fn lists_of_grids() {
    let (easy, inkala) = (rows(EASY, "0"), rows(INKALA, "null"));
    let texts = [
        format!("[{easy},\n{inkala}]"),
        format!("{easy}\n{inkala}\n"),
        format!(r#"["{EASY}", "{INKALA}"]"#),
        format!(r#"{{"easy": {easy}, "hard": {inkala}}}"#),
        format!(r#"{{"puzzles": ["{EASY}", "{INKALA}"], "solutions": ["{EASY_SOLVED}", "{INKALA_SOLVED}"]}}"#),
        format!(
            "{{\"q\": \"{EASY}\", \"a\": \"{EASY_SOLVED}\"}}\n{{\"q\": \"{INKALA}\", \"a\": \"{INKALA_SOLVED}\"}}\n"
        ),
        format!("<list><puzzle>{EASY}</puzzle><puzzle>{INKALA}</puzzle></list>"),
        format!("<?xml version='1.0'?>\n<opensudoku><game data='{EASY}'/>\n<game data=\"{INKALA}\" /></opensudoku>"),
    ];
    check(texts.map(|text| (text, vec![EASY, INKALA])));
}

#[test]
fn names_and_progress_are_kept() {
    let state = EASY.replacen('.', "4", 1);
    let puzzle = only(format!(r#"{{"title": "Caf\u00e9", "current": "{state}", "initial": "{EASY}"}}"#)).puzzle;
    assert_eq!((puzzle.name.as_str(), puzzle.clues, puzzle.shown()), ("Café", grid(EASY), grid(&state)));
}

#[test]
fn open_sudoku_exports_tell_clues_from_entries() {
    for (version, notes) in [(1, "1,4,"), (2, "9")] {
        let cell = |(index, c): (usize, char)| match (index, c) {
            (2, _) => "4|-|1|".to_owned(),
            (3, _) => format!("0|{notes}|1|"),
            (_, '.') => "0|-|1|".to_owned(),
            _ => format!("{c}|-|0|"),
        };
        let cells: String = EASY.char_indices().map(cell).collect();
        let game = format!("<game state=\"1\" data=\"version: {version}&#10;{cells}\" note=\"\"/>");
        let puzzle = only(format!("<opensudoku version=\"2\"><folder name=\"A\">{game}</folder></opensudoku>")).puzzle;
        assert_eq!((puzzle.clues, puzzle.shown()), (grid(EASY), grid(&EASY.replacen('.', "4", 1))));
        assert_eq!(format!("{:?}", puzzle.marks()[Cell::new(0, 3).unwrap()]), "{1, 4}");
    }
}

#[test]
fn grids_in_the_text_of_xml_and_html() {
    let templates = [
        format!("<sudoku>\n{}</sudoku>", nine("<row>@@@@@@@@@</row>")),
        format!("<!DOCTYPE html><html><body><p>Today<pre>\n{}</pre></body></html>", nine("@ @ @ @ @ @ @ @ @")),
        format!("<div>{}</div>", "@@@@@@@@@<br>".repeat(9)),
        format!("<div>{}</div>", nine("@@@@@@@@@<br/>")),
    ];
    check(templates.map(|template| (fill(&template, EASY, "."), vec![EASY])));
}

#[test]
fn like_siblings_with_a_digit_each_are_a_grid() {
    let each = |cell: &dyn Fn(usize, usize) -> String, between: &str| -> Vec<String> {
        (0..9).map(|row| (0..9).map(|column| cell(row, column)).collect::<Vec<_>>().join(between)).collect()
    };
    let xml = |cell: &dyn Fn(usize, usize) -> String| format!("<board>\n{}\n</board>", each(cell, "\n").join("\n"));
    let list = |cell: &dyn Fn(usize, usize) -> String| format!("[{}]", each(cell, ",").join(","));
    let keyed = (0..)
        .zip(each(&|_, column| format!("\"{column}\": @"), ","))
        .map(|(row, cells)| format!("\"{row}\": {{{cells}}}"));
    let templates = [
        xml(&|_, _| "<square>@</square>".into()),
        xml(&|row, column| format!("<square row='{row}' col='{column}'>@</square>")),
        xml(&|row, column| format!("<cell id='{}' box='{}' digit='@'/>", 9 * row + column, row / 3 * 3 + column / 3)),
        xml(&|row, column| format!("<Cell><x>{column}</x><y>{row}</y><value>@</value></Cell>")),
        format!("<div>{}</div>", "<div class=cell><input value='@'></div>".repeat(81)),
        format!("<div>{}</div>", nine(&format!("<p>{}</p>", "<span>@</span>".repeat(9)))),
        list(&|_, _| r#"{"val": "@", "selected": false}"#.into()),
        format!("[[{}]]", each(&|_, _| r#"{"number": "@"}"#.into(), ",").join("],[")),
        format!(
            "{{{}}}",
            each(&|row, column| format!("\"{}{}\": \"@\"", char::from(b'A' + row as u8), column + 1), ",").join(",")
        ),
        format!("{{{}}}", keyed.collect::<Vec<_>>().join(",").replace('@', "\"@\"")),
    ];
    let case = |template, line| ["", "0"].map(|blank| (fill(template, line, blank), vec![line]));
    check(templates.iter().flat_map(|template| [EASY, TOP_EMPTY].map(|line| case(template, line))).flatten());

    // Only the clues, in any order, or with keys that were sorted as text.
    let clues = || Vec::from_iter(grid(EASY).digits()).into_iter().rev();
    let records =
        clues().map(|(cell, digit)| json!({"row": cell.row() + 1, "col": cell.column() + 1, "value": digit.get()}));
    let by_number = (0..).zip(*grid(EASY).values()).map(|(index, value): (u8, u8)| (index.to_string(), json!(value)));
    let by_name = clues().map(|(cell, digit)| (cell.to_string(), json!(digit.get())));
    let in_boxes: String = (0..81)
        .map(|at| char::from(EASY.as_bytes()[at / 27 * 27 + at / 9 % 3 * 3 + at % 9 / 3 * 9 + at % 3]))
        .collect();
    check(
        [records.collect(), by_number.collect(), by_name.collect()].map(|data: Value| (data.to_string(), vec![EASY])),
    );
    assert!(only(rows(&in_boxes, "0")).puzzle.clues == grid(EASY) && only(rows(&in_boxes, "0")).assumption.is_some());

    let levels = (0..81).map(|index| json!({"id": index, "level": index % 5 + 1, "puzzle": EASY}));
    assert_eq!(outline(Value::from_iter(levels).to_string()), [EASY; 81]);
    assert_eq!(outline(format!("[{}]", vec![rows(EASY_SOLVED, ""); 9].join(","))), [EASY_SOLVED; 9]);
}

#[test]
fn the_fields_of_cells_keep_clues_digits_and_marks_apart() {
    let solution = *grid(EASY_SOLVED).values();
    let forms: [&dyn Fn(Cell, u8, bool) -> Value; 4] = [
        &|_, value, is_clue| json!({"value": value, "readOnly": is_clue}),
        &|cell, value, is_clue| json!({"digit": value, "editable": !is_clue, "answer": solution[cell.index()]}),
        &|_, value, is_clue| json!({"n": value, "origin": if is_clue { "Setter" } else { "Player" }}),
        &|_, value, is_clue| json!({"initial": if is_clue { value } else { 0 }, "current": value}),
    ];
    for form in forms {
        let record = |(cell, value, is_clue, marks): (Cell, u8, bool, Vec<u8>)| {
            let mut record = form(cell, value, is_clue);
            record["notes"] = json!(marks);
            record
        };
        let text = json!({"board": in_rows(cells(&played()).map(record))}).to_string();
        assert_eq!(only(&text).puzzle, played(), "{text}");
    }
    let answers = cells(&grid(EASY).into())
        .map(|(cell, _, shown, _)| json!({"n": solution[cell.index()], "shown": shown}))
        .collect::<Value>();
    assert_eq!(only(answers.to_string()).puzzle, grid(EASY).into());
    let caged = cells(&played())
        .map(|(cell, value, ..)| json!({"value": value, "cageId": cell.index() / 3}))
        .collect::<Value>();
    check([(caged.to_string(), vec!["!killer"])]);
}

#[test]
fn damage_is_named_and_costs_one_record() {
    let (easy, short) = (rows(EASY, "0"), rows(INKALA, "0").replacen("0,", "", 1));
    check([
        (format!("[{easy},\n{short},\n{easy}]"), vec![EASY, "!line 2: row 1 has 8 cells", EASY]),
        (format!(r#"["{EASY}", "{}", "{EASY}"]"#, &INKALA[1..]), vec![EASY, "!80 cells", EASY]),
        (format!(r#"{{"puzzle": "{}", "solution": "{EASY_SOLVED}"}}"#, &EASY[1..]), vec!["!80 cells"]),
        (format!(r#"{{"puzzle": "53..7", "solution": "{EASY_SOLVED}"}}"#), vec!["!5 cells"]),
        (format!(r#"{{"board": {short}, "full": {}}}"#, rows(INKALA_SOLVED, "")), vec!["!8 cells"]),
        (format!("[{easy},\n{}", &easy[..90]), vec![EASY, "!line 1 is never closed"]),
        (easy.replacen('5', "10", 1), vec!["!“10”"]),
        (format!("[{}]", ["0"; 80].join(",")), vec!["!80 cells"]),
        (format!("[{}]", ["[1,0,0,0,0,0,0,0,0]"; 8].join(",")), vec!["!8 rows"]),
        ("[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]".to_owned(), vec!["!4×4"]),
        (rows(&EASY.replace('9', "0"), "null"), vec!["!digits 0 to 8"]),
        (format!("<a><game data='{EASY}'/>\n<game data='53"), vec![EASY, "!XML is damaged or cut off at line 2"]),
        (r#"{"name": "no grid here"}"#.to_owned(), vec!["!no puzzle"]),
    ]);
}
