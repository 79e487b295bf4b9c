//! Plain grids from 4×4 to 16×16.

use fastrand::Rng;
use serde_json::json;
use sudoku_calc::format::{self, Layout, Puzzle, ReadErrorKind};
use sudoku_calc::grid::{BoxShape, Grid, Size};
use sudoku_calc::rules::{Draft, Regions, Rules};
use sudoku_calc::solver::{Verdict, solve};

use crate::common::{EASTER_MONSTER, EASY, HARD1, INKALA, LOKI};
use crate::games::xlsx;
use crate::support::{TOP_EMPTY, any, cause, read_any};

pub const SIX: &str = "..3.1.56.32..542.32.645..12.45.4.1..";

/// A full grid with these boxes, made by shifting its first row.
fn solved(size: Size, boxes: Option<BoxShape>) -> Grid {
    let (side, (rows, columns)) = (size.side(), boxes.map_or((1, size.side()), |shape| (shape.rows, shape.columns)));
    size.cells().fold(Grid::empty(size), |grid, cell| {
        let value = (side - 1 - cell.column() + cell.row() % rows * columns + cell.row() / rows) % side + 1;
        grid.with(cell, size.digit(value as u8))
    })
}

/// A puzzle with one solution, and with blanks in most rows.
pub fn puzzle_of(size: Size) -> Grid {
    let full = solved(size, size.usual_boxes());
    let is_blank = |row: usize, column: usize| row == column || row == column + 2 && column.is_multiple_of(3);
    full.restricted_to(size.cells().filter(|cell| !is_blank(cell.row(), cell.column())).collect())
}

fn others() -> impl Iterator<Item = Size> {
    Size::all().filter(|&size| size != Size::CLASSIC)
}

/// The rows of words that `symbol` makes of the values, with 0 for a blank.
fn words(grid: &Grid, symbol: impl Fn(u8) -> String) -> Vec<Vec<String>> {
    let row =
        |row| grid.size().row(row).iter().map(|cell| symbol(grid.get(cell).map_or(0, |digit| digit.get()))).collect();
    (0..grid.size().side()).map(row).collect()
}

fn joined(rows: &[Vec<String>], before: &str, between: &str, after: &str) -> String {
    rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

/// A grid in many layouts.
pub fn forms(grid: &Grid) -> Vec<String> {
    let letter = |blank: &'static str| {
        move |value: u8| if value == 0 { blank.into() } else { format!("{:X}", value).replace("10", "G") }
    };
    let decimal = |blank: &'static str| move |value: u8| if value == 0 { blank.into() } else { value.to_string() };
    let (dotted, numbers, sparse) = (words(grid, letter(".")), words(grid, decimal("0")), words(grid, decimal("")));
    let side = grid.size().side();
    let header: String = (1..=side).map(|column| format!(",{column}")).collect();
    let labelled: String =
        sparse.iter().zip(1..).map(|(row, number)| format!("{number},{}\n", row.join(","))).collect();
    let padding = ",".repeat(side + 2);
    let values: Vec<Vec<u8>> =
        numbers.iter().map(|row| row.iter().map(|word| word.parse().unwrap()).collect()).collect();
    vec![
        grid.to_string(),
        format!("{}\tMonday", grid.to_string().replace('.', "0").to_lowercase()),
        numbers.concat().join(" "),
        joined(&dotted, "", "", ""),
        format!("Sudoku\n{}", joined(&words(grid, letter("-")), "", "", "\r")),
        format!("2024-05-01\n{}", joined(&dotted, "  ", " ", "")),
        joined(&numbers, "", " ", ""),
        joined(&numbers, "[", ", ", "],"),
        joined(&sparse, "", ",", ""),
        joined(&sparse, "", "\t", ""),
        joined(&words(grid, decimal(" ")), "| ", " | ", " |"),
        format!("Puzzle 1{padding}\n{padding}\n{}{padding}\n", joined(&sparse, ",", ",", ",,")),
        format!("{header}\n{labelled}"),
        json!(values).to_string(),
        format!("grid = {values:?}"),
        format!("<table>{}</table>", joined(&sparse, "<tr><td>", "</td><td>", "</td></tr>")),
        json!({"board": values.concat(), "level": 3}).to_string(),
        format!("{:#}", json!({"puzzle": dotted.iter().map(|row| row.concat()).collect::<Vec<_>>()})),
        json!({"puzzle": grid.to_string(), "solution": solve(grid).solution.unwrap().to_string()}).to_string(),
        format!("id,puzzle,solution\n7,{grid},{}\n", solve(grid).solution.unwrap()),
        format!(
            "{}\nSolution\n{}",
            joined(&dotted, "", " ", ""),
            Layout::Grid.text(&solve(grid).solution.unwrap().into())
        ),
    ]
}

#[test]
fn every_size_is_read_in_every_layout() {
    for size in others() {
        let grid = puzzle_of(size);
        assert_eq!(solve(&grid).verdict, Verdict::Unique, "{grid}");
        for text in forms(&grid) {
            let puzzle = any(&text);
            assert_eq!((puzzle.clues, puzzle.rules), (grid, Rules::plain(size)), "{text}");
            let refusal = format::read(text.as_bytes()).remove(0).unwrap_err();
            assert!(refusal.kind() == ReadErrorKind::OtherSize && refusal.to_string().contains(&size.to_string()));
        }
        let rows =
            joined(&words(&grid, |value| if value == 0 { String::new() } else { value.to_string() }), "", ",", "");
        let inset: String = rows.lines().map(|row| format!(",{row}\n")).collect();
        for sheet in [rows, format!("\n{inset}")] {
            assert_eq!(any(xlsx(&[&sheet])).clues, grid, "{sheet}");
        }
    }
}

#[test]
fn every_plain_layout_writes_every_size() {
    for puzzle in others().map(puzzle_of).map(Puzzle::from) {
        for layout in [Layout::Line, Layout::Grid, Layout::Sdk, Layout::Csv, Layout::Cells, Layout::Candidates] {
            assert!(layout.can_hold(&puzzle), "{layout:?} {}", puzzle.clues);
            let twice = [layout.text(&puzzle), layout.text(&puzzle)].join("\n");
            assert!(
                read_any(&twice).into_iter().map(|item| item.unwrap().puzzle.clues).eq([puzzle.clues; 2]),
                "{twice}"
            );
        }
    }
}

#[test]
fn large_digits_may_count_from_zero_or_all_be_letters() {
    let grid = puzzle_of(Size::LARGEST);
    let symbols = |first: &'static str| {
        words(&grid, move |value| if value == 0 { "." } else { &first[value as usize - 1..][..1] }.into())
    };
    for rows in [symbols("0123456789abcdef"), symbols("ABCDEFGHIJKLMNOP")] {
        for text in [rows.concat().concat(), joined(&rows, "", " ", ""), joined(&rows, "", "", "")] {
            assert_eq!(any(&text).clues, grid, "{text}");
        }
    }
    let from_zero = read_any(symbols("0123456789ABCDEF").concat().concat()).remove(0).unwrap();
    assert!(from_zero.assumption.unwrap().to_string().contains("count from 0"));
}

#[test]
fn a_frame_shows_boxes_of_an_unusual_shape() {
    let (size, tall) = (Size::new(6).unwrap(), BoxShape { rows: 3, columns: 2 });
    let rules = Rules::new(Draft { regions: Regions::Boxes(tall), ..Draft::plain(size) }).unwrap();
    let puzzle = Puzzle::new(rules, solved(size, Some(tall)).restricted_to(size.block(0, 0, 6, 5)));
    let framed = Layout::Grid.text(&puzzle);
    assert!(
        framed.starts_with("+-----+-----+-----+\n") && Layout::Grid.can_hold(&puzzle) && !Layout::Sdk.can_hold(&puzzle)
    );
    assert_eq!(any(&framed), puzzle);
    assert_eq!(any(framed.replace('.', " ")), puzzle);
    let with_gaps: String =
        framed.lines().map(|line| line.replace(['+', '-', ' '], "").replace('|', " ") + "\n").collect();
    assert_eq!(any(with_gaps), puzzle);
}

#[test]
fn a_damaged_classic_is_never_a_smaller_grid() {
    let sparse = "........1.......2...3..4....................5.6....7..8......9.................12";
    let mut random = Rng::with_seed(4);
    for line in [EASY, INKALA, EASTER_MONSTER, LOKI, HARD1, TOP_EMPTY, sparse] {
        for side in 4..9 {
            let (area, cut) = (side * side, random.usize(..side * side));
            let corner: String =
                line.as_bytes().chunks(9).map(|row| format!("{}\n", String::from_utf8_lossy(&row[..side]))).collect();
            let pieces =
                [&line[..area], &line[81 - area..], &format!("{}{}", &line[..cut], &line[81 - area + cut..]), &corner];
            for text in pieces.iter().flat_map(|piece| [piece.to_string(), format!("{EASY}\n{piece}\n{INKALA}\n")]) {
                let is_classic = |grid: Grid| grid.size() == Size::CLASSIC || grid.is_empty();
                assert!(read_any(&text).into_iter().flatten().all(|record| is_classic(record.puzzle.clues)), "{text}");
            }
        }
    }
    assert!(cause(&TOP_EMPTY[..16]).contains("has 16 cells, expected 81"));
}

#[test]
fn a_table_loses_no_row() {
    let grid = Grid::parse_any_size(SIX).unwrap();
    for layout in [Layout::Csv, Layout::Cells] {
        let text = layout.text(&grid.into());
        let (mark, rows) = (if layout == Layout::Csv { "," } else { "\t" }, Vec::from_iter(text.lines()));
        for (at, stray) in [(1, "  "), (1, &mark.repeat(5)), (3, &mark.repeat(5))] {
            assert_eq!(any([&rows[..at], &[stray], &rows[at..]].concat().join("\n")).clues, grid, "{text}");
        }
        for at in 0..6 {
            let damaged = rows[at].replacen(['1', '2', '3'], "n/a", 1);
            cause([&rows[..at], &[&damaged], &rows[at + 1..]].concat().join("\n"));
        }
    }
}

#[test]
fn masks_and_tables_of_numbers_are_no_puzzles() {
    for text in [
        "1 0 0 0 0\n0 1 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n0 0 0 0 1\n",
        "1,2,3,4\n2,4,6,8\n3,6,9,12\n4,8,12,16\n",
        "1 1 2 2\n3 1 4 1\n2 2 2 3\n4 4 1 1\n",
        "[[0, 0, 0, 0], [0, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]",
        "4111111111111111",
    ] {
        cause(text);
    }
    let mask = SIX.replace(char::is_numeric, "1").replace('.', "0");
    assert_eq!(read_any(format!("{SIX}\n{mask}\n")).iter().flatten().count(), 1);
    assert_eq!(any(json!({"puzzle": EASY, "id": "1000000200000000"}).to_string()).clues.to_string(), EASY);
}

#[test]
fn sizes_may_be_mixed_in_a_list() {
    let lines = [EASY, INKALA, SIX, EASY, &puzzle_of(Size::SMALLEST).to_string(), INKALA, INKALA].map(str::to_owned);
    assert_eq!(
        Vec::from_iter(read_any(lines.join("\n")).into_iter().map(|item| item.unwrap().puzzle.clues.to_string())),
        lines
    );
}

#[test]
fn larger_grids_and_samurai_are_refused_by_name() {
    let cell = |at: usize| if at.is_multiple_of(3) { (at * 7 % 25 + 1).to_string() } else { ".".into() };
    let rows: Vec<Vec<String>> = (0..25).map(|row| (0..25).map(|column| cell(row * 26 + column)).collect()).collect();
    for text in [joined(&rows, "", " ", ""), joined(&rows, "", ",", ""), json!(rows).to_string(), "A.3..".repeat(125)] {
        assert!(cause(&text).contains("25×25"), "{text}");
    }
    let samurai = |gap: &str| -> String {
        let row = |at: usize| match (&EASY[at % 9 * 9..][..9], at) {
            (row, 6..9 | 12..15) => format!("{row}...{row}\n"),
            (row, 9..12) => format!("{0}{0}{row}{0}{0}\n", gap.repeat(3)),
            (row, _) => format!("{row}{}{row}\n", gap.repeat(3)),
        };
        (0..21).map(row).collect()
    };
    for text in [samurai(" "), samurai("."), samurai(".").replace('\n', "")] {
        assert!(cause(&text).contains("samurai"), "{text}");
    }
}
