//! Damage to one record of a collection costs that record, or stops the reading. It never moves or changes another.

use fastrand::Rng;
use serde_json::json;
use sudoku_calc::format::{self, Layout, Puzzle, ReadError, Writer};
use sudoku_calc::grid::Grid;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::games::{open_sudoku, open_sudoku_game, starred};
use crate::support::{banded, check, fill, nine, only, outline};

/// A collection's text: what stands before its records, each record, what stands between them, and the end.
struct Style {
    start: String,
    record: Box<dyn Fn(Grid, Grid) -> String>,
    between: &'static str,
    end: String,
}

fn style(start: &str, between: &'static str, end: &str, record: impl Fn(Grid, Grid) -> String + 'static) -> Style {
    Style { start: start.to_owned(), record: Box::new(record), between, end: end.to_owned() }
}

fn styles() -> Vec<Style> {
    let ours = |layout: Layout, between| {
        style("", between, "\n", move |p, _| layout.text(&p.into()).trim_end_matches('\n').into())
    };
    let rows = |template: String, blank: &'static str| {
        move |p: Grid, _| fill(&template, &p.to_string(), blank).trim_end().to_owned()
    };
    let zeros = |grid: Grid| grid.to_string().replace('.', "0");
    let nested = format!("[{}]", ["[@,@,@,@,@,@,@,@,@]"; 9].join(","));
    let xml = open_sudoku("§");
    let (xml_start, xml_end) = xml.split_once('§').unwrap();
    let own_start = "{\"format\": \"sudoku-calc\", \"version\": 1, \"puzzles\": [\n";
    let mut styles = vec![
        style("", "\n", "\n", move |p, _| zeros(p)),
        style("", "\n", "\n", |p, _| format!("{p} # hard")),
        style("", "\n", "\n", |p, s| format!("{p},{s}")),
        style("id,puzzle,solution\n", "\n", "\n", move |p, s| format!("7,{},{s}", zeros(p))),
        style("name,puzzle\n", "\n", "\n", |p, _| format!("\"Monday, hard\",{p}")),
        style("", "\n", "\n", rows(nine("@@@@@@@@@"), ".")),
        style("Grid\n", "\nGrid\n", "\n", rows(nine("@@@@@@@@@"), "0")),
        style("", "\n\n", "\n", rows(banded("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"), ".")),
        style("", "\n\n", "\n", |p, _| starred(&p.to_string()).trim_end().to_owned()),
        style("", "\n", "\n", rows(["@"; 81].join(","), "0")),
        style(own_start, ",\n", "\n]}\n", |p, _| json!({"clues": p.to_string()}).to_string()),
        style("", "\n", "\n", |p, s| json!({"puzzle": p.to_string(), "solution": s.to_string()}).to_string()),
        style("[", ",\n", "]", |p, s| json!({"puzzle": p.to_string(), "solution": s.to_string()}).to_string()),
        style("[", ", ", "]", |p, _| format!("\"{p}\"")),
        style("[", ",\n", "]", rows(nested.clone(), "0")),
        style("", "\n", "\n", rows(nested, "0")),
        style("<list>\n", "\n", "\n</list>", |p, _| format!("<puzzle>{p}</puzzle>")),
        style(xml_start, "\n", xml_end, move |p, _| format!("<game data=\"{}\"/>", zeros(p))),
        style(xml_start, "\n", xml_end, |p, _| {
            open_sudoku_game(&p.into(), 3).split(" command").next().unwrap().to_owned() + "/>"
        }),
    ];
    styles.extend(
        [Layout::Line, Layout::SudokuWiki, Layout::SudokuCoach, Layout::Hodoku].map(|layout| ours(layout, "\n")),
    );
    styles.extend(
        [Layout::Grid, Layout::Sdk, Layout::Csv, Layout::Cells, Layout::Candidates].map(|layout| ours(layout, "\n\n")),
    );
    styles
}

/// A puzzle and its solution: a well-known pair with its digits renamed and its bands turned.
fn pair(random: &mut Rng) -> (Grid, Grid) {
    let mut names: Vec<u8> = (0..10).collect();
    random.shuffle(&mut names[1..]);
    let (lines, shift) = ([[EASY, EASY_SOLVED], [INKALA, INKALA_SOLVED]][random.usize(..2)], 27 * random.usize(..3));
    let change =
        |line| Grid::from_values(std::array::from_fn(|at| names[usize::from(grid(line).values()[(at + shift) % 81])]));
    (change(lines[0]).unwrap(), change(lines[1]).unwrap())
}

/// A slip of a character, a lost or doubled row, or a record of which only the first third or more is left.
fn damaged(record: &str, random: &mut Rng) -> String {
    let (mut text, at) = (record.to_owned(), random.usize(..record.len()));
    let mut rows: Vec<&str> = record.lines().collect();
    let row = random.usize(..rows.len());
    match random.u8(..if rows.len() > 1 { 7 } else { 5 }) {
        0 => drop(text.remove(at)),
        1 => text.insert(at, *random.choice(&['5', '.', '0', 'Z', ' ', ',', '"']).unwrap()),
        2 => text.replace_range(at..=at, ["Z", "O", "é"][random.usize(..3)]),
        3 => text.truncate(random.usize(record.len() / 3..record.len())),
        4 => text.replace_range(at..record.len().min(at + random.usize(2..20)), ""),
        choice => {
            if choice == 5 {
                rows.remove(row);
            } else {
                rows.insert(row, rows[row]);
            }
            text = rows.join("\n");
        }
    }
    text
}

#[test]
fn one_damaged_record_keeps_its_place_or_stops_the_reading() {
    let (mut random, mut faults) = (Rng::with_seed(12), Vec::new());
    for style in styles() {
        for _ in 0..300 {
            let pairs: Vec<(Grid, Grid)> = (0..random.usize(3..6)).map(|_| pair(&mut random)).collect();
            let mut records: Vec<String> =
                pairs.iter().map(|&(puzzle, solution)| (style.record)(puzzle, solution)).collect();
            let hit = random.usize(..records.len());
            records[hit] = damaged(&records[hit], &mut random);
            let text = format!("{}{}{}", style.start, records.join(style.between), style.end);
            let found = format::read(text.as_bytes());
            let is_refused = found.last().unwrap().as_ref().is_err_and(ReadError::is_fatal);
            let is_right = |(at, item): (usize, &Result<format::Record, ReadError>)| match item {
                // A slip may be a valid puzzle. It is then the same one but for a cell or a row, or comes with
                // a warning.
                Ok(record) if at == hit => {
                    record.puzzle.clues.differences(&pairs[at].0).len() <= 9 || record.assumption.is_some()
                }
                Ok(record) => pairs.get(at).is_some_and(|pair| pair.0 == record.puzzle.clues),
                Err(error) => at == hit || error.is_fatal(),
            };
            if !found.iter().enumerate().all(is_right) || !is_refused && found.len() != pairs.len() {
                faults.push(format!(
                    "record {hit} of {} is\n{}\nand gave {:.60?}\n",
                    pairs.len(),
                    records[hit],
                    outline(&text).iter().map(|r| &r[..r.floor_char_boundary(50)]).collect::<Vec<_>>()
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn a_missing_row_in_a_long_run_shifts_no_grid() {
    let mut random = Rng::with_seed(1);
    let grids: Vec<String> = (0..1300).map(|_| pair(&mut random).0.to_string()).collect();
    let text: String = grids.iter().map(|line| fill(&nine("@@@@@@@@@"), line, ".")).collect();
    for row in [0, 900, 4400, 4499, 4500, 8995, 11_699] {
        let found = outline(format!("{}{}", &text[..10 * row], &text[10 * row + 10..]));
        let (error, read) = found.split_last().unwrap();
        assert!(error.starts_with('!') && read == &grids[..read.len()] && read.len() <= row / 9, "row {row}");
        assert!(row < 5000 || read.len() >= 400, "row {row}");
    }
}

#[test]
fn a_grid_that_is_cut_short_is_reported() {
    let whole = fill(&nine("@@@@@@@@@"), EASY, "0");
    check([
        (format!("Grid 1\n{whole}Grid 2\n{}", &whole[..20]), vec![EASY, "!2 rows"]),
        (format!("Grid 1\n{}Grid 2\n{whole}", &whole[..10]), vec!["!1 row", EASY]),
        (format!("53..7\n{EASY}\n......\n{EASY}"), vec!["!5 cells", EASY, "!6 cells", EASY]),
        (format!("{EASY}\n{}\n{EASY}", INKALA.replace('.', " ").trim_end()), vec![EASY, "!line 2", EASY]),
        (format!("{EASY}\n{}\n{EASY}", INKALA.replace('.', " ")), vec![EASY, INKALA, EASY]),
        (format!(r#"["{EASY}", "53..7", null, "{EASY}", "{EASY}"]"#), vec![EASY, "!5 cells", "!no grid", EASY, EASY]),
    ]);
}

#[test]
fn keys_are_matched_by_whole_words_and_what_is_left_out_is_told() {
    check([
        (json!({"easy": [EASY], "unsolved": [INKALA, EASY]}).to_string(), vec![EASY, INKALA, EASY]),
        (json!({"Denmark": EASY, "Fundo": INKALA, "My first steps": EASY}).to_string(), vec![EASY, INKALA, EASY]),
        (format!("{{\"puzzle\": {}}}", EASY.replace('.', "0")), vec![EASY]),
    ]);
    assert!(only(json!({"puzzle": EASY, "undoHistory": [INKALA]}).to_string()).assumption.is_some());
    assert!(only(json!({"puzzle": EASY, "solution": INKALA_SOLVED}).to_string()).assumption.is_some());
    assert_eq!(only(json!({"puzzle": EASY, "solution": EASY_SOLVED}).to_string()).assumption, None);

    let records = format::read(format!("{EASY}\n{EASY_SOLVED}\n{INKALA}\n{INKALA_SOLVED}\n").as_bytes());
    assert!(records.into_iter().map(|record| record.unwrap().assumption.is_some()).eq([false, true, false, false]));
}

#[test]
fn long_json_is_read_in_order_whatever_the_order_of_its_keys() {
    let mut random = Rng::with_seed(2);
    let mut puzzles: Vec<Puzzle> = (0..3000).map(|_| pair(&mut random).0.into()).collect();
    puzzles[1500] = crate::games::played();
    let read = |text: String| format::read(text.as_bytes()).into_iter().map(|r| r.unwrap().puzzle).collect::<Vec<_>>();
    let mut writer = Writer::new(Vec::new(), Layout::Json);
    puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
    assert!(read(String::from_utf8(writer.finish().unwrap()).unwrap()) == puzzles);
    assert!(read(format!(r#"{{"puzzles": {:#}, "version": 1, "format": "sudoku-calc"}}"#, json!(puzzles))) == puzzles);

    let lines: Vec<String> = puzzles.iter().map(|puzzle| puzzle.clues.to_string()).collect();
    let text = json!({"a": lines[..2], "b": lines[2..2998], "c": lines[2998..], "solutions": vec![EASY_SOLVED; 3000]});
    assert!(outline(text.to_string()) == lines && outline(text.to_string().replace('"', "'")) == lines);
    for text in [json!({"diagonal": true, "list": lines}), json!({"all": lines, "diagonal": true})] {
        assert!(outline(text.to_string()).last().unwrap().contains("diagonal sudoku"));
    }
}
