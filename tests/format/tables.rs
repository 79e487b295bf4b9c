//! Spreadsheets, HTML tables, and CSV with a header.

use sudoku_calc::format::{self, ReadErrorKind};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::games::{ods, xlsx, zipped};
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

#[test]
fn empty_edges_of_a_sheet_are_placed_by_the_rules() {
    let bottom_empty: String = TOP_EMPTY.chars().rev().collect();
    for (line, above) in [(TOP_EMPTY, ""), (TOP_EMPTY, "\n\n"), (&bottom_empty, "\n\n")] {
        let record = only(xlsx(&[&format!("{above}{}", fill(&nine(ROW), line, ""))]));
        assert!(record.puzzle.clues == grid(line) && record.assumption.is_some(), "{record:?}");
    }
    assert_eq!(only(xlsx(&[&fill(&nine(ROW), &bottom_empty, "")])).assumption, None);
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
    let counting = format!("123456789{}", ".".repeat(72));
    assert!(only(fill(&nine(ROW), &counting, "")).assumption.is_some());
    assert_eq!(only(fill(&nine(ROW), &counting, "0")).assumption, None);
}
