//! Killers, jigsaws and diagonals in the formats of other programs, and in ours.

use serde_json::json;
use sudoku_calc::format::{self, Layout, Puzzle, ReadErrorKind, Reader, Writer};
use sudoku_calc::grid::{Cell, CellSet, Grid, Size};
use sudoku_calc::rules::{Cage, Diagonal, Draft, Regions, Rule, Rules, Windoku, iss};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::games::{ipuz, ksudoku, libre_sudoku, run_lengths};
use crate::sizes::SIX;
use crate::support::{Trickle, any, cause, fill, nine, read_any};

const REGIONS: &str = "112222333111222333111122333444555566444555666444556666778888999777888999777788999";

fn with(clues: &str, regions: Option<&str>, extra: impl IntoIterator<Item = Rule>) -> Puzzle {
    let clues = Grid::parse_any_size(clues).unwrap();
    let mut draft = Draft { extra: extra.into_iter().collect(), ..Draft::plain(clues.size()) };
    draft.regions = regions.map_or(draft.regions, |labels| Regions::labelled(clues.size(), labels.as_bytes()));
    Puzzle::new(Rules::new(draft).unwrap(), clues)
}

fn diagonals() -> [Rule; 2] {
    [Diagonal::Falling.into(), Diagonal::Rising.into()]
}

/// The first cell of the cage of `cell`. Each cage is three cells of a row.
fn first_of(cell: Cell) -> usize {
    cell.index() / 3 * 3
}

fn sum_at(cell: Cell) -> u16 {
    EASY_SOLVED[first_of(cell)..][..3].bytes().map(|byte| u16::from(byte - b'0')).sum()
}

/// The sum in a cage's first cell, and 0 in the others.
fn shown_sum(cell: Cell) -> u16 {
    if cell.index() == first_of(cell) { sum_at(cell) } else { 0 }
}

fn cages() -> impl Iterator<Item = Cage> {
    let cage =
        |cell: Cell| Cage { sum: Some(sum_at(cell)), cells: Size::CLASSIC.block(cell.row(), cell.column(), 1, 3) };
    Cell::all().step_by(3).map(cage)
}

pub fn killer() -> Puzzle {
    with(&".".repeat(81), None, cages().map(Rule::from))
}

fn each_cell(text: impl Fn(Cell) -> String) -> String {
    Cell::all().map(text).collect()
}

fn in_base(number: u32, base: u32, width: u32) -> String {
    (0..width).rev().map(|place| char::from_digit(number / base.pow(place) % base, base).unwrap()).collect()
}

/// Solo's walls between the cells that have different `labels`.
fn walls(labels: &[u8]) -> String {
    let across = (0..72).map(|edge| (edge / 8 * 9 + edge % 8, 1));
    let down = (0..72).map(|edge| (edge % 8 * 9 + edge / 8, 9));
    let edges: String =
        across.chain(down).map(|(at, step)| if labels[at] == labels[at + step] { ' ' } else { '|' }).collect();
    edges.split('|').map(|open| if open.is_empty() { '_' } else { char::from(b'a' + open.len() as u8 - 1) }).collect()
}

/// Texts with the puzzles that they stand for.
pub fn samples() -> Vec<(String, Puzzle)> {
    let (zeros, dots, rows) =
        (EASY.replace('.', "0"), ".".repeat(81), |line: &str| fill(&nine("@@@@@@@@@"), line, "."));
    let (jigsaw, x, windoku) =
        (with(EASY, Some(REGIONS), []), with(EASY, None, diagonals()), with(EASY, None, [Windoku.into()]));
    let killer_x = with(&dots, None, cages().map(Rule::from).chain(diagonals()));
    let (given_killer, jigsaw_killer) =
        (with(EASY, None, cages().map(Rule::from)), with(EASY, Some(REGIONS), cages().map(Rule::from)));
    let value = |cell: Cell| u32::from(grid(EASY).values()[cell.index()]);
    let region = |cell: Cell| u32::from(REGIONS.as_bytes()[cell.index()] - b'1');
    let colour = |cell: Cell| (cell.row() + cell.column() / 3) as u32 % 2;
    let caged = |cell: Cell| value(cell) | u32::from(shown_sum(cell)) << 10 | colour(cell) << 16;
    let ps = each_cell(|cell| format!("{}:", usize::from(sum_at(cell)) * 256 + first_of(cell)));
    let letters = each_cell(|cell| "abcdefghijklmnopqrstuvwxyzA"[cell.index() / 3..][..1].into());
    let sums: Vec<String> =
        Cell::all().step_by(3).map(|cell| format!("{}={}", &letters[cell.index()..][..1], sum_at(cell))).collect();
    let beside: String = rows(EASY).lines().zip(rows(&letters).lines()).map(|(a, b)| format!("{a} {b}\n")).collect();
    let names = |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| cell.to_string()));
    let listed: String =
        cages().map(|cage| format!("{}: {}\n", cage.sum.unwrap(), names(cage.cells).join(" "))).collect();
    let solo_sums = Cell::all().step_by(3).map(|cell| format!("{}b", sum_at(cell))).collect::<String>();
    let down =
        |cells: CellSet| cells.iter().map(|cell| format!("{} ", 9 * cell.column() + cell.row())).collect::<String>();
    let graph = |kind: &str, inside: String| {
        ksudoku(&grid(EASY).into(), &format!("type=\"custom\" specific-type=\"{kind}\">{inside}</graph@"))
            .replace("@/>", ">")
    };
    let regions = jigsaw.rules.draft().regions.cells(Size::CLASSIC);
    let cliques: String = regions.iter().map(|&cells| format!("<clique size=\"9\">{}</clique>", down(cells))).collect();
    let summed: String = cages()
        .map(|cage| {
            format!("<cage operator=\"4\" value=\"{}\" size=\"3\">{}</cage>", cage.sum.unwrap(), down(cage.cells))
        })
        .collect();
    let pairs = |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| [cell.column() + 1, cell.row() + 1]));
    let mut zoned = ipuz(&grid(EASY).into(), "/jigsawsudoku");
    zoned["zones"] = regions.iter().map(|&cells| json!({"cells": pairs(cells)})).collect();
    let mut with_cages = ipuz(&grid(EASY).into(), "/killersudoku");
    with_cages["cages"] =
        cages().map(|cage| json!({"cells": pairs(cage.cells), "value": cage.sum, "operator": "+"})).collect();
    let places =
        |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| json!({"row": cell.row(), "col": cell.column()})));
    let mut backup = libre_sudoku(&[grid(EASY).into()], "Killer9x9");
    backup["boards"][0]["killerCages"] =
        json!(Vec::from_iter(cages().map(|cage| json!({"sum": cage.sum, "cells": places(cage.cells)}))))
            .to_string()
            .into();
    let small_regions = "111122113222333342534444555646556666".to_owned();
    let small_rows = |line: &str| {
        line.as_bytes().chunks(6).map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect::<String>()
    };
    vec![
        (iss::write(&jigsaw_killer.rules, &jigsaw_killer.clues), jigsaw_killer.clone()),
        (format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={}", iss::write(&x.rules, &x.clues)), x.clone()),
        (iss::write(&killer_x.rules, &killer_x.clues).replace(".C", "\n# A cage\n.C"), killer_x.clone()),
        (format!("Monday: {}", iss::write(&windoku.rules, &windoku.clues)), windoku.clone()),
        (format!("{SIX} {small_regions}"), with(SIX, Some(&small_regions), [])),
        (format!("3x3::k:{ps}"), killer()),
        (format!("Assassin: 3x3:d:k:{ps}"), killer_x),
        (each_cell(|cell| if shown_sum(cell) > 0 { in_base(sum_at(cell).into(), 36, 1).to_uppercase() } else { "<".into() }), killer()),
        (format!("SumoCueV1{}", each_cell(|cell| format!("={}J{}", value(cell), region(cell)))), jigsaw.clone()),
        (format!("SumoCueV1{}", each_cell(|cell| if shown_sum(cell) > 0 { format!("={}", sum_at(cell)) } else { format!("+{}", first_of(cell)) })), killer()),
        (format!("{EASY}{REGIONS}"), jigsaw.clone()),
        (format!("{EASY}\n{}", each_cell(|cell| char::from(b'A' + region(cell) as u8).into())), jigsaw.clone()),
        (format!("{}\n{}", rows(EASY), rows(REGIONS)), jigsaw.clone()),
        (format!("{}\n{}", small_rows(SIX), small_rows(&small_regions)), with(SIX, Some(&small_regions), [])),
        (format!("puzzle,layout\n{EASY},{}", each_cell(|cell| char::from(b'a' + region(cell) as u8).into())), jigsaw.clone()),
        (format!("{}\n{}", rows(&letters), sums.join(" ")), killer()),
        (format!("{beside}Sums\n{}", sums.join("\n")), given_killer.clone()),
        (format!("{}\n{listed}", rows(EASY)), given_killer.clone()),
        (listed, killer()),
        (format!("{EASY}|{REGIONS}|X"), with(EASY, Some(REGIONS), diagonals())),
        (format!("{EASY}||H"), windoku.clone()),
        (format!("3x3x:{}", run_lengths(EASY, b'a', 26)), x.clone()),
        (format!("9jk:{},{},{},{solo_sums}", run_lengths(EASY, b'a', 26), walls(REGIONS.as_bytes()), walls(letters.as_bytes())), jigsaw_killer.clone()),
        (format!("2x3:{}", run_lengths(SIX, b'a', 26)), with(SIX, None, [])),
        (format!("https://puzz.link/p?sudoku/6/6/{}", run_lengths(SIX, b'g', 20)), with(SIX, None, [])),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), x.clone()),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={zeros}&jigmap={REGIONS}"), jigsaw.clone()),
        (
            format!(
                "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
                each_cell(|cell| (colour(cell) + 1).to_string()),
                each_cell(|cell| format!("{:02}", shown_sum(cell)))
            ),
            killer(),
        ),
        (format!("W9B{}", each_cell(|cell| in_base(value(cell), 36, 2))), windoku.clone()),
        (format!("J9B{}", each_cell(|cell| in_base(value(cell) | region(cell) << 10, 36, 3))), jigsaw.clone()),
        (format!("L9B{}", each_cell(|cell| in_base(caged(cell), 36, 4))), given_killer.clone()),
        (format!("M9B{}", each_cell(|cell| in_base(caged(cell) | region(cell) << 19, 36, 5))), jigsaw_killer),
        (graph("Jigsaw", format!("<sudokugroups at=\"0\" withblocks=\"0\"/>{cliques}")), jigsaw.clone()),
        (graph("KillerSudoku", format!("<sudokugroups at=\"0\" withblocks=\"1\"/>{summed}")), given_killer.clone()),
        (zoned.to_string(), jigsaw.clone()),
        (with_cages.to_string(), given_killer.clone()),
        (ipuz(&grid(EASY).into(), "/hypersudoku").to_string(), windoku),
        (backup.to_string(), given_killer.clone()),
        (json!({"puzzle": EASY, "regions": REGIONS}).to_string(), jigsaw),
        (json!({"puzzle": EASY, "variant": "Sudoku X"}).to_string(), x),
        (
            json!({"puzzle": EASY, "cages": Vec::from_iter(cages().map(|cage| json!({"sum": cage.sum, "cells": names(cage.cells)})))}).to_string(),
            given_killer,
        ),
    ]
}

#[test]
fn every_format_gives_its_rules_but_only_to_who_asks() {
    for (text, wanted) in samples() {
        let puzzle = any(&text);
        assert_eq!((&puzzle.rules, puzzle.clues), (&wanted.rules, wanted.clues), "{text}");
        let [Err(refusal)] = &format::read(text.as_bytes())[..] else { panic!("{text} passed for a classic") };
        assert!(matches!(refusal.kind(), ReadErrorKind::Variant | ReadErrorKind::OtherSize), "{refusal}");
    }
}

#[test]
fn a_text_that_is_cut_off_gives_no_other_puzzle() {
    for (text, _) in samples().into_iter().filter(|(text, _)| !text.contains(['\n', '~']) && text.len() > 100) {
        let cut = &text[..text.len() - 30];
        assert!(read_any(cut).iter().all(Result::is_err) || cut.starts_with(EASY), "{cut}");
    }
}

#[test]
fn a_rule_that_cannot_hold_or_be_read_is_named() {
    let uneven = REGIONS.replacen('2', "1", 1);
    for (text, words) in [
        (".Cage~2~R1C1~R1C2.~R5C5_1".to_owned(), "killer cage at row 1, column 1 cannot add up to 2"),
        (".Shape~4x4.Cage~7~R4C4~R4C5".to_owned(), "outside the 4×4 grid"),
        (".Shape~25x25.~R1C1_1".to_owned(), "25×25"),
        (".Teleport~R1C1.~R1C1_1".to_owned(), "“Teleport”"),
        (json!({"puzzle": EASY, "regions": uneven}).to_string(), "needs 9 cells, and has 10"),
        (json!({"puzzle": EASY, "cages": [{"sum": 3, "cells": [0, 1]}]}).to_string(), "killer sudoku"),
        (json!({"puzzle": EASY, "variant": "Diagonal thermo"}).to_string(), "“Diagonal thermo”"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={}", EASY.replace('.', "0")), "jigsaw sudoku"),
        (format!("{EASY}\n12: r1c3 r1c4\n9: r2c2 r2c\n"), "killer sudoku"),
        (format!("{EASY}||P"), "“percent”"),
    ] {
        assert!(cause(&text).contains(words), "{text}: {}", cause(&text));
    }
}

#[test]
fn a_rule_after_a_long_list_is_not_dropped() {
    let text = format!("{{\"puzzles\": {}, \"variant\": \"windoku\"}}", json!(vec![[EASY, INKALA]; 9000].concat()));
    let items = read_any(text);
    let is_windoku = |puzzle: &Puzzle| !puzzle.rules.is_classic();
    assert!(
        items.last().unwrap().as_ref().is_err_and(|error| error.is_fatal())
            || items.iter().flatten().all(|record| is_windoku(&record.puzzle))
    );
}

#[test]
fn no_layout_drops_a_rule() {
    let (plain, programs) =
        ([Layout::Line, Layout::Grid, Layout::Sdk, Layout::Csv, Layout::Cells], [Layout::SudokuWiki, Layout::Hodoku]);
    for (_, puzzle) in samples().into_iter().filter(|(_, puzzle)| puzzle.clues.size() == Size::CLASSIC) {
        for layout in [&plain[..], &programs, &[Layout::Json, Layout::Iss, Layout::FPuzzles, Layout::Ps]].concat() {
            assert_eq!(any(layout.text(&puzzle)), puzzle, "{layout:?}");
            let can_hold = match layout {
                Layout::Ps => puzzle.clues.is_empty(),
                _ => !plain.contains(&layout) && !programs.contains(&layout),
            };
            assert_eq!((layout.can_hold(&puzzle), layout.keeps(&puzzle)), (can_hold, can_hold), "{layout:?}");
        }
    }
    assert!(Layout::Ps.text(&killer()).starts_with("3x3::k:3072:3072:3072:5379:"));
}

#[test]
fn lines_of_the_notation_stay_apart_in_a_list() {
    let (dots, few) = (".".repeat(81), format!("{:.<81}", "12"));
    let puzzles = [
        with(&dots, None, [Windoku.into()]),
        killer(),
        grid(&few).into(),
        grid(EASY).into(),
        grid(&dots).into(),
        killer(),
    ];
    for layout in [Layout::Iss, Layout::Line] {
        let text: String = puzzles.iter().map(|puzzle| layout.text(puzzle)).collect();
        for size in [1, usize::MAX] {
            let read = Reader::new(Trickle(text.as_bytes(), size)).any_rules();
            assert_eq!(Vec::from_iter(read.map(|item| item.unwrap().puzzle)), puzzles, "{text}");
        }
    }
    let line = Layout::Iss.text(&killer());
    for at in 0..6 {
        let list = format!("{}.Windoku\n{}", line.repeat(at), line.repeat(5 - at));
        assert_eq!(read_any(&list).iter().flatten().count(), 6, "{list}");
    }
    assert_eq!(any(format!("{EASY}\n...Well then\nr1c3=4\nr2c2,r2c3=7\n")), grid(EASY).into());
    assert_eq!(any(Layout::Iss.text(&killer()).replace('\n', " Sunday killer")).name, "Sunday killer");
}

#[test]
fn one_variant_makes_a_collection_version_2() {
    let written = |puzzles: &[Puzzle]| {
        let mut writer = Writer::new(Vec::new(), Layout::Json);
        puzzles.iter().for_each(|puzzle| writer.write(puzzle).unwrap());
        String::from_utf8(writer.finish().unwrap()).unwrap()
    };
    let mut puzzles = vec![Puzzle::from(grid(EASY)); 12];
    // So much that it does not wait in memory.
    puzzles.iter_mut().for_each(|puzzle| puzzle.name = "n".repeat(500_000));
    assert!(written(&puzzles).starts_with(r#"{"format": "sudoku-calc", "version": 1,"#));
    puzzles.insert(11, killer());
    let text = written(&puzzles);
    assert!(text.starts_with(r#"{"format": "sudoku-calc", "version": 2,"#));
    assert!(read_any(text).into_iter().map(|item| item.unwrap().puzzle).eq(puzzles));
}

#[test]
fn pencil_mark_puzzles_are_given_candidates() {
    let places = |digits: &str| ('1'..='9').map(|own| if digits.contains(own) { own } else { '.' }).collect::<String>();
    let mut cells: Vec<String> =
        EASY.chars().map(|c| places(&if c == '.' { "123456789".into() } else { c.to_string() })).collect();
    cells[2] = places("14");
    let wanted = any(Layout::Iss.text(&grid(EASY).into()).replace('\n', "~R1C3_1_4"));
    assert_eq!(wanted.rules.draft().extra.len(), 1);
    assert_eq!(any(cells.concat()), wanted);
    assert_eq!(any(Vec::from_iter(cells.chunks(9).map(<[String]>::concat)).join("\n")), wanted);
    assert!(cause(cells[..72].chunks(9).map(|row| row.concat() + "\n").collect::<String>()).contains("729 characters"));
}
