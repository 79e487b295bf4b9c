//! Spreadsheets, HTML tables, and CSV with a header.

use sudoku_calc::format::{self, ReadErrorKind};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::games::{HIDDEN, ods, xlsx, zipped};
use crate::support::{TOP_EMPTY, check, fill, nine, only, outline};

const ROW: &str = "@,@,@,@,@,@,@,@,@";

fn names(input: impl AsRef<[u8]>) -> Vec<String> {
    format::read(input.as_ref()).into_iter().map(|record| record.unwrap().puzzle.name).collect()
}

#[test]
fn a_grid_may_stand_anywhere_on_a_sheet() {
    let sheets = [
        nine(ROW),
        nine(&ROW.replace('@', "'@")),
        format!("\n\n\n{}", nine(&format!(",,{ROW}"))),
        format!("Sunday\n\n{}\nFrom the paper", nine(&format!("see over,{ROW},,a remark"))),
        format!(",1,2,3,4,5,6,7,8,9\n{}", nine(&format!("№,{ROW}"))),
    ];
    for (sheet, blank) in sheets.iter().flat_map(|sheet| [(sheet, ""), (sheet, "0")]) {
        let record = only(xlsx(&["Read me", &fill(sheet, EASY, blank)]));
        assert_eq!((record.puzzle.clues, record.assumption), (grid(EASY), None), "{sheet}");
    }
    assert_eq!(names(xlsx(&[&fill(&sheets[3], EASY, "")])), ["Sunday"]);
}

/// The puzzle with an empty top row, turned so that each edge is the empty one.
fn with_empty_edges() -> [String; 4] {
    let turned =
        |line: &str| -> String { (0..81).map(|at| char::from(line.as_bytes()[9 * (8 - at % 9) + at / 9])).collect() };
    let right = turned(TOP_EMPTY);
    [TOP_EMPTY.to_owned(), turned(&turned(&right)), turned(&right), right]
}

/// Puzzles at these rows and columns, as a spreadsheet exports them: no further than the last thing that is written.
fn sheet(puzzles: &[(&str, usize, usize)], extras: &[(&str, usize, usize)]) -> String {
    let cells = puzzles
        .iter()
        .flat_map(|&(line, top, left)| (0..81).map(move |at| (&line[at..=at], top + at / 9, left + at % 9)));
    let cells: Vec<(&str, usize, usize)> = cells.filter(|cell| cell.0 != ".").chain(extras.iter().copied()).collect();
    let (height, width) = cells.iter().fold((0, 0), |(height, width), cell| (cell.1.max(height), cell.2.max(width)));
    let text = |row, column| cells.iter().find(|cell| (cell.1, cell.2) == (row, column)).map_or("", |cell| cell.0);
    (0..=height).map(|row| (0..=width).map(|column| text(row, column)).collect::<Vec<_>>().join(",") + "\n").collect()
}

#[track_caller]
fn check_sheet(text: &str, wanted: &[&str]) {
    assert_eq!(outline(text), wanted, "\n{text}");
    assert_eq!(outline(xlsx(&[text])), wanted, "in a workbook\n{text}");
}

#[test]
fn empty_edges_are_placed_by_the_rules() {
    let edges = with_empty_edges();
    for (line, (top, left)) in
        edges.iter().flat_map(|line| [(0, 0), (1, 1), (3, 0), (0, 2), (2, 5)].map(|at| (line, at)))
    {
        check_sheet(&sheet(&[(line, top, left)], &[]), &[line]);
        check_sheet(&sheet(&[(line, top + 1, left)], &[("Sunday", top, left)]), &[line]);
        for other in edges.iter().map(String::as_str).chain([EASY]) {
            for (down, across) in [(10, 0), (11, 3), (0, 10), (0, 12), (2, 11)] {
                check_sheet(&sheet(&[(line, top, left), (other, top + down, left + across)], &[]), &[line, other]);
            }
        }
    }
}

#[test]
fn a_grid_never_moves_in_silence() {
    for line in with_empty_edges() {
        // With a clue less, the rules cannot tell the place.
        let line = line.replacen('5', ".", 1);
        for (top, left, below) in [(0, 0, None), (1, 1, None), (2, 3, None), (0, 0, Some(10)), (1, 0, Some(11))] {
            let mut puzzles = vec![(line.as_str(), top, left)];
            puzzles.extend(below.map(|top| (line.as_str(), top, left)));
            let text = sheet(&puzzles, &[]);
            for record in
                [text.clone().into_bytes(), xlsx(&[&text])].iter().flat_map(|bytes| format::read(bytes)).flatten()
            {
                assert!(record.puzzle.clues == grid(&line) || record.assumption.is_some(), "\n{text}");
            }
        }
    }
}

#[test]
fn puzzles_side_by_side_come_in_reading_order_with_their_titles() {
    let four = [(EASY, 1, 0), (INKALA, 1, 10), (INKALA, 12, 0), (EASY, 12, 10)];
    let text = sheet(&four, &[("Mon", 0, 0), ("Tue", 0, 10), ("Wed", 11, 0), ("Thu", 11, 10)]);
    check_sheet(&text, &[EASY, INKALA, INKALA, EASY]);
    assert_eq!(names(xlsx(&[&text])), ["Mon", "Tue", "Wed", "Thu"]);
    check_sheet(&sheet(&four[..3], &[]), &[EASY, INKALA, INKALA]);
    check_sheet(
        &sheet(&four, &[("1", 0, 0), ("2", 0, 10), ("3", 11, 0), ("4", 11, 10)]),
        &[EASY, INKALA, INKALA, EASY],
    );
    check_sheet(&sheet(&[(EASY, 0, 0), (INKALA, 0, 9)], &[]), &[EASY, INKALA]);
    check_sheet(&sheet(&[(EASY, 0, 0), (EASY_SOLVED, 0, 10)], &[]), &[EASY]);
    check_sheet(&sheet(&[(EASY, 0, 0)], &[("Level", 2, 10), ("3", 2, 11), ("7", 13, 4)]), &[EASY]);
    let wide: Vec<(&str, usize, usize)> = (0..7).map(|place| (EASY, 0, 10 * place)).collect();
    assert_eq!(outline(sheet(&wide, &[])), [EASY; 7]);
    let beside: String = [EASY, INKALA]
        .map(|line| fill(&nine("@@@ @@@ @@@"), line, "."))
        .iter()
        .fold(vec![String::new(); 9], |rows, block| {
            rows.iter().zip(block.lines()).map(|(a, b)| format!("{a}{b}     ")).collect()
        })
        .join("\n");
    assert_eq!(outline(beside), [EASY, INKALA]);
}

#[test]
fn totals_are_no_cells() {
    let measures: [fn(&mut dyn Iterator<Item = u8>) -> usize; 2] =
        [|values| values.map(usize::from).sum(), |values| values.filter(|&value| value > 0).count()];
    for (line, measure) in
        [EASY, TOP_EMPTY, EASY_SOLVED].into_iter().flat_map(|line| measures.map(|measure| (line, measure)))
    {
        let values = *grid(line).values();
        let total = |start: usize, step: usize| measure(&mut (0..9).map(|at| values[start + at * step])).to_string();
        let totals: Vec<[String; 2]> = (0..9).map(|lane| [total(9 * lane, 1), total(lane, 9)]).collect();
        for gap in [0, 1] {
            let right: Vec<_> = (0..9).map(|row| (totals[row][0].as_str(), row, 9 + gap)).collect();
            let below: Vec<_> = (0..9).map(|column| (totals[column][1].as_str(), 9 + gap, column)).collect();
            for extras in [&right, &below, &[&right[..], &below].concat()] {
                check_sheet(&sheet(&[(line, 0, 0)], extras), &[line]);
            }
        }
    }
    let last_rows = ["Total,,15", "Total,2,15", ",,\nSumme,,15", ",,15"];
    check(last_rows.map(|last| (format!("Name,Puzzle,Time\na,{EASY},12\nb,{INKALA},3\n{last}\n"), vec![EASY, INKALA])));
}

#[test]
fn hidden_sheets_come_last_and_a_formula_is_no_blank() {
    let [easy, inkala] = [EASY, INKALA].map(|line| fill(&nine(ROW), line, ""));
    assert_eq!(outline(xlsx(&[&format!("{HIDDEN}{inkala}"), &easy])), [EASY, INKALA]);
    for digit in ["5", "3", "9", "7,9"] {
        let [error] = &outline(xlsx(&[&format!("\n{}", easy.replacen(digit, "=2+3", 1))]))[..] else {
            panic!("{digit}")
        };
        assert!(error.contains("“=2+3” with no stored value"), "{error}");
    }
    let checks: String = easy.lines().map(|row| format!("{row},=SUM(A1:I1)\n")).collect();
    assert_eq!(outline(xlsx(&[&checks])), [EASY]);
}

#[test]
fn excel_97_workbooks() {
    let bytes = include_bytes!("../fixtures/puzzles/two-sheets.xls");
    assert_eq!(outline(bytes), [EASY, INKALA]);
    assert!(outline(&bytes[..bytes.len() / 2])[0].starts_with('!'));
}

#[test]
fn every_column_of_puzzles_is_read() {
    let text = format!("puzzle,second puzzle,solution\n{EASY},{INKALA},{EASY_SOLVED}\n");
    assert_eq!(outline(text), [EASY, INKALA]);
}

#[test]
fn workbooks_hold_collections() {
    let [easy, solved, inkala] = [EASY, EASY_SOLVED, INKALA].map(|line| fill(&nine(ROW), line, ""));
    assert_eq!(outline(xlsx(&[&easy, &solved, &inkala])), [EASY, INKALA]);
    assert_eq!(outline(xlsx(&[&format!("{easy}\n{inkala}")])), [EASY, INKALA]);
    assert_eq!(names(xlsx(&[&format!("name,puzzle\nA \"b\",{EASY}\nC,{INKALA}")])), ["A \"b\"", "C"]);
    assert!(outline(xlsx(&[&EASY.replace('.', "0")]))[0].contains("rounded"));
    assert!(outline(xlsx(&[&easy.replacen('7', "17.5", 1)]))[0].contains("“17.5”"));
}

#[test]
fn open_document_repeats_rows_and_cells() {
    let cell = "<table:table-cell office:value-type=\"float\" office:value=\"@\"><text:p>§</text:p></table:table-cell>";
    let empty = |count: u32| format!("<table:table-cell table:number-columns-repeated=\"{count}\"/>");
    let rows = |count: u32, cells: &str| {
        format!("<table:table-row table:number-rows-repeated=\"{count}\">{cells}</table:table-row>")
    };
    let filled = fill(&nine(&rows(1, &format!("{}{}{}", empty(2), cell.repeat(9), empty(16_000)))), EASY, "0");
    let sheet = format!("{}{filled}{}", rows(3, &empty(16_384)), rows(1_048_000, &empty(16_384)));
    let record = only(ods(&sheet.replace('\n', "")));
    assert_eq!((record.puzzle.clues, record.line), (grid(EASY), 4));

    let one = "<table:table-cell office:value-type=\"float\" office:value=\"1\" table:number-columns-repeated=\"90\"/>";
    assert!(outline(ods(&rows(1_000_000, one)))[0].contains("too large"));
}

#[test]
fn other_zip_files_are_refused() {
    let kind = |bytes: &[u8]| format::read(bytes).remove(0).unwrap_err().kind();
    assert_eq!(kind(&zipped(&[("puzzle.txt", EASY)])), ReadErrorKind::Unsupported);
    assert_eq!(kind(&zipped(&[("[Content_Types].xml", ""), ("word/document.xml", EASY)])), ReadErrorKind::Unsupported);
    assert_eq!(kind(&zipped(&[("xl/workbook.xml", &" ".repeat(33 << 20))])), ReadErrorKind::TooLarge);
    assert_eq!(kind(&xlsx(&["Nothing here"])), ReadErrorKind::NoPuzzle);
}

pub fn html_pages() -> Vec<String> {
    let table =
        |cell: &str, end: &str| format!("<TABLE border=1>\n{}</TABLE>", nine(&format!("<tr>{}{end}", cell.repeat(9))));
    let plain = table("<td class=\"c\">@</td>", "</tr>");
    vec![
        format!("<!doctype html><meta charset=utf-8><script>if (a<b && c) x('</td>')</script><p>1 < 2{plain}<p>End"),
        format!("<html><body><table><tr><td><a href=\"/\">Home</a><td>{plain}</table></body></html>"),
        table("<td>@", ""),
        table("<td><div><span style='color: red'> @ </span></div></td>", "</tr>"),
        table("<td><input maxlength=1 value=\"@\"></td>", "</tr>"),
        format!("<grid level='3'>{}</grid>", nine(&format!("<row n='№'>{}</row>", "<c>@</c>".repeat(9)))),
        plain,
    ]
}

#[test]
fn html_tables() {
    for blank in ["", "&nbsp;", "0"] {
        check(html_pages().iter().flat_map(|page| [EASY, TOP_EMPTY].map(|line| (fill(page, line, blank), vec![line]))));
    }
    let pictures = format!("<table>{}</table>", nine(&format!("<tr>{}</tr>", "<td><img src='@.png'></td>".repeat(9))));
    check([(fill(&pictures, EASY, "0"), vec!["!no puzzle"])]);
}

#[test]
fn names_come_from_their_own_field() {
    let quoted = format!("\"Monday, \"\"hard\"\"\",{EASY}");
    assert_eq!(names(format!("name,puzzle\n{quoted}\n\"Two\r\nlines\",{INKALA}")), ["Monday, \"hard\"", "Two lines"]);
    assert_eq!(names(&quoted), ["Monday, \"hard\""]);
    assert_eq!(names(format!("status;Title;Puzzle\nnew;Ace;{EASY}\nold;;{INKALA}")), ["Ace", ""]);
    assert_eq!(names(format!("Sunday,{EASY},2024-03-04,new")), ["Sunday"]);
    let rows = fill(&nine(ROW), EASY, "");
    assert_eq!(names(format!("sep=,\n{rows}")), [""]);
    assert_eq!(names(format!("```csv\n{rows}```")), [""]);
    assert_eq!(names(format!("id,sudoku_string,status\n1,{EASY},new")), [""]);
    assert_eq!(names(format!("status,level,puzzle\nnew,hard,{EASY}")), ["hard"]);
    assert_eq!(names(format!("\"Sunday, hard\",,,,,,,,\n{rows}")), ["Sunday, hard"]);
    assert_eq!(names(format!("#AMe\n#DSunday\n#Canything\n{rows}")), ["Sunday"]);
    assert_eq!(names(format!("#Daily\n{rows}")), ["Daily"]);
}

#[test]
fn a_record_under_a_header_never_vanishes() {
    let list = |middle: &str| format!("name,puzzle\na,{EASY}\n{middle}\nc,{INKALA}\n");
    check([
        (list("b,"), vec![EASY, "!line 3 has 0 cells", INKALA]),
        (list("b,53"), vec![EASY, "!line 3 has 2 cells", INKALA]),
        (list(&format!("\"b,{EASY}")), vec![EASY, "!line 3 is never closed"]),
        (list(","), vec![EASY, INKALA]),
        (list("name,puzzle"), vec![EASY, INKALA]),
    ]);
}

#[test]
fn labels_do_not_make_up_for_a_missing_row_or_column() {
    let eight_rows: String = fill(&nine(ROW), EASY, "").lines().take(8).map(|row| format!("{row}\n")).collect();
    let eight_columns: String = (1..)
        .zip(fill(&nine(ROW), EASY, "").lines())
        .map(|(at, row)| format!("{at},{}\n", row.rsplit_once(',').unwrap().0))
        .collect();
    check([format!("1,2,3,4,5,6,7,8,9\n{eight_rows}"), eight_columns].map(|text| (text, vec!["!seems to be labels"])));
    let counting = format!("1234567894{}", ".".repeat(71));
    assert!(only(fill(&nine(ROW), &counting, "")).assumption.is_some());
    assert_eq!(only(fill(&nine(ROW), &counting, "0")).assumption, None);
}
