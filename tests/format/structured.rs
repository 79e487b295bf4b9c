//! JSON, array literals and XML that other programs write.

use sudoku_calc::grid::Cell;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::support::{TOP_EMPTY, check, fill, nine, only};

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
        assert_eq!(format!("{:?}", puzzle.marks[Cell::new(0, 3).unwrap()]), "{1, 4}");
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
