//! One game in progress, as each program that we read would write it.

use std::io::{Cursor, Read, Write};

use serde_json::{Value, json};
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{Cell, Digit, DigitSet};
use zip::write::SimpleFileOptions;

use crate::common::{EASY, grid};
use crate::support::{banded, fill};

pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

pub fn digits(text: &str) -> DigitSet {
    text.chars().map(|c| Digit::from_char(c).unwrap()).collect()
}

/// A 4 of the player's in r1c3, and notes in r1c4 and r9c1.
pub fn played() -> Puzzle {
    let mut puzzle = Puzzle::from(grid(EASY));
    puzzle.entries.set(cell(1, 3), Digit::new(4));
    puzzle.marks_mut()[cell(1, 4)] = digits("26");
    puzzle.marks_mut()[cell(9, 1)] = digits("123");
    puzzle
}

/// Each cell of a game with its value, whether that is a clue, and its marks.
pub fn cells(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, u8, bool, Vec<u8>)> {
    let shown = puzzle.shown();
    let marks = |cell| puzzle.marks()[cell].iter().map(Digit::get).collect();
    Cell::all().map(move |cell| (cell, shown.values()[cell.index()], puzzle.clues.get(cell).is_some(), marks(cell)))
}

pub fn mask(marks: &[u8]) -> u16 {
    marks.iter().map(|mark| 1 << (mark - 1)).sum()
}

pub fn in_rows(cells: impl Iterator<Item = Value>) -> Value {
    json!(cells.collect::<Vec<_>>().chunks(9).collect::<Vec<_>>())
}

pub fn f_puzzles(puzzle: &Puzzle) -> Value {
    let saved = |(_, value, is_clue, marks): (Cell, u8, bool, Vec<u8>)| match marks[..] {
        _ if is_clue => json!({"value": value, "given": true}),
        _ if value > 0 => json!({"value": value}),
        [] => json!({}),
        _ => json!({"centerPencilMarks": marks}),
    };
    json!({"size": 9, "author": "A", "antiking": false, "grid": in_rows(cells(puzzle).map(saved))})
}

pub fn gnome(puzzle: &Puzzle) -> Value {
    let used = cells(puzzle).filter(|(_, value, _, marks)| *value > 0 || !marks.is_empty());
    let saved = used.map(|(cell, value, fixed, marks)| {
        json!({"position": [cell.row(), cell.column()], "value": value, "fixed": fixed, "earmarks": marks})
    });
    json!({"difficulty_category": "Easy Difficulty", "time_elapsed": 1.5, "cells": saved.collect::<Vec<_>>()})
}

pub fn ipuz(puzzle: &Puzzle, kind: &str) -> Value {
    let given = cells(puzzle).map(|(_, value, is_clue, _)| if is_clue { json!(value.to_string()) } else { json!(0) });
    let saved = cells(puzzle).map(|(_, value, _, marks)| if marks.is_empty() { json!(value) } else { json!(marks) });
    json!({"kind": [format!("http://ipuz.org/sudoku{kind}#1")], "puzzle": in_rows(given), "saved": in_rows(saved)})
}

pub fn libre_sudoku(puzzles: &[Puzzle], kind: &str) -> Value {
    let zeros = |grid: sudoku_calc::grid::Grid| grid.to_string().replace('.', "0");
    let board =
        |(uid, puzzle): (usize, &Puzzle)| json!({"uid": uid, "initialBoard": zeros(puzzle.clues), "type": kind});
    let game = |(uid, puzzle): (usize, &Puzzle)| {
        let notes = cells(puzzle).flat_map(|(cell, _, _, marks)| {
            marks.into_iter().map(move |mark| format!("{},{},{mark};", cell.row(), cell.column()))
        });
        json!({"uid": uid, "currentBoard": zeros(puzzle.shown()), "notes": notes.collect::<String>()})
    };
    let (boards, games) = (puzzles.iter().enumerate().map(board), puzzles.iter().enumerate().rev().map(game));
    json!({"appVersionName": "2", "boards": boards.collect::<Vec<_>>(), "savedGames": games.collect::<Vec<_>>()})
}

pub fn open_sudoku_game(puzzle: &Puzzle, version: u8) -> String {
    let fields = cells(puzzle).map(|(_, value, is_clue, marks)| {
        let (first, rest) = marks.split_at(marks.len() / 2);
        let notes = match version {
            1 if marks.is_empty() => "-".to_owned(),
            1 => marks.iter().map(|mark| format!("{mark},")).collect(),
            2 if !marks.is_empty() => format!("{}|", mask(&marks)),
            2 | 3 => mask(&marks).to_string(),
            4 => format!("{}|{}", mask(first), mask(rest)),
            _ => format!("{}|{}|3", mask(first), mask(rest)),
        };
        format!("{value}|{notes}|{}|", u8::from(!is_clue))
    });
    let history = "c4|0|2|4|0|".repeat(16);
    format!("<game data=\"version: {version}&#10;{}\" command_stack=\"16|{history}\"/>", fields.collect::<String>())
}

pub fn open_sudoku(games: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n<opensudoku version=\"2\"><folder name=\"A\">\n{games}</folder></opensudoku>")
}

pub fn ksudoku(puzzle: &Puzzle, graph: &str) -> String {
    let down = |cell: Cell| 9 * cell.column() + cell.row();
    let mut values = [b'_'; 81];
    puzzle.clues.digits().for_each(|(cell, digit)| values[down(cell)] = b'a' + digit.get());
    let events = cells(puzzle).filter(|(_, _, is_clue, _)| !is_clue).map(|(cell, value, _, marks)| {
        let markers: String = (1..=9).map(|digit| if marks.contains(&digit) { '1' } else { '0' }).collect();
        let change = if marks.is_empty() { format!("value=\"{value}\"") } else { format!("markers=\"{markers}\"") };
        format!("<simple-event index=\"{}\" {change}/>\n", down(cell))
    });
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order=\"9\" {graph}/><values>{}</values></puzzle>\n\
         <history>{}</history></game></ksudoku>",
        String::from_utf8_lossy(&values),
        events.collect::<String>()
    )
}

/// Digits as they are, and each run of up to `longest` blanks as a letter from `first` on.
pub fn run_lengths(line: &str, first: u8, longest: usize) -> String {
    let letter = |length: usize| char::from(first + length as u8 - 1).to_string();
    (1..=longest).rev().fold(line.to_owned(), |text, length| text.replace(&".".repeat(length), &letter(length)))
}

pub fn solo_save(moves: &[&str], done: usize) -> String {
    let (description, position) = (run_lengths(EASY, b'a', 26), (done + 1).to_string());
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Solo"),
        ("CPARAMS", "3x3"),
        ("DESC", &description),
        ("STATEPOS", &position),
    ];
    let records = head.into_iter().chain(moves.iter().map(|&step| ("MOVE", step)));
    records.map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

/// Sudoku Exchange's short form.
pub fn short_form(line: &str) -> String {
    let (mut rest, mut text) = (line, String::new());
    while let Some(first) = rest.chars().next() {
        let blanks = rest[1..].bytes().take(5).take_while(|&byte| byte == b'.').count();
        let mut symbols = ('0'..='9').chain('A'..='Z').chain('a'..='x');
        text.extend(symbols.nth(10 * blanks + first.to_digit(10).unwrap_or(0) as usize));
        rest = &rest[1 + blanks..];
    }
    text
}

/// GNOME Sudoku's string for sharing: how many clues each digit has, and then their places.
pub fn gnome_share(line: &str) -> String {
    let symbol = |low: usize, high: usize| char::from((33 + low + 9 * high) as u8);
    let places = |value: u8| Digit::new(value).map(|digit| grid(line).cells_with(digit)).unwrap_or_default();
    let counts =
        [1, 3, 5, 7, 9].map(|value| symbol(places(value).len(), if value < 9 { places(value + 1).len() } else { 0 }));
    let cells = (1..=9).flat_map(places).map(|cell| symbol(cell.row(), cell.column()));
    ['#'].into_iter().chain(counts).chain(cells).collect()
}

pub fn lz_string(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

pub fn coach(prefix: &str, json: &str) -> String {
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(json.as_bytes(), flate2::Compression::default()).read_to_end(&mut packed).unwrap();
    format!("{prefix}{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}

/// Simple Sudoku's frame around a grid.
pub fn starred(line: &str) -> String {
    fill(&format!(" *-----------*\n{} *-----------*\n", banded(" |@@@|@@@|@@@|", " |---+---+---|\n")), line, ".")
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// What the text of a hidden sheet starts with.
pub const HIDDEN: &str = "\u{feff}";

/// A workbook whose sheets are given as rows with commas. A cell that starts with `'` is text even if it is a number,
/// and one that starts with `=` is a formula with no stored value.
pub fn xlsx(sheets: &[&str]) -> Vec<u8> {
    let cell = |row: usize, (column, text): (char, &str)| match text.parse::<f64>() {
        _ if text.is_empty() => String::new(),
        _ if text.starts_with('=') => format!("<c r=\"{column}{row}\"><f>{}</f><v></v></c>", &text[1..]),
        Ok(number) => format!("<c r=\"{column}{row}\"><v>{number:.1}</v></c>"),
        Err(_) => {
            format!("<c r=\"{column}{row}\" t=\"inlineStr\"><is><t>{}</t></is></c>", text.trim_start_matches('\''))
        }
    };
    let row = |(row, line): (usize, &str)| {
        format!(
            "<row r=\"{row}\">{}</row>",
            ('A'..).zip(line.split(',')).map(|place| cell(row, place)).collect::<String>()
        )
    };
    let each = |text: &dyn Fn(usize) -> String| (0..sheets.len()).map(text).collect::<String>();
    let state = |at: usize| if sheets[at].starts_with(HIDDEN) { "hidden" } else { "visible" };
    let names = each(&|at| format!("<sheet name=\"S{at}\" state=\"{}\" sheetId=\"{at}\" r:id=\"r{at}\"/>", state(at)));
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let links =
        each(&|at| format!("<Relationship Id=\"r{at}\" Type=\"{kind}/worksheet\" Target=\"worksheets/s{at}.xml\"/>"));
    let root = format!("<Relationship Id=\"r\" Type=\"{kind}/officeDocument\" Target=\"xl/workbook.xml\"/>");
    let mut files = vec![
        ("_rels/.rels".to_owned(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".to_owned(), format!("<workbook xmlns:r=\"{kind}\"><sheets>{names}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
    ];
    for (at, sheet) in sheets.iter().enumerate() {
        let rows: String = (1..).zip(sheet.trim_start_matches(HIDDEN).lines()).map(row).collect();
        files.push((
            format!("xl/worksheets/s{at}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    zipped(&files.iter().map(|(name, content)| (name.as_str(), content.as_str())).collect::<Vec<_>>())
}

/// An OpenDocument spreadsheet with these `table:table-row` elements.
pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"S\">{rows}\
         </table:table></office:spreadsheet></office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>"),
        ("content.xml", &content),
    ])
}
