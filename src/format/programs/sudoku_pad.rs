//! SudokuPad's links. The start of the id names its form: f-puzzles' JSON, SudokuPad's own, or only the clues.

use super::f_puzzles::{self, OtherDigits};
use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use super::{sudoku_exchange, sudoku_pad_data};
use crate::format::variant::Variant;
use crate::puzzle::Puzzle;
use crate::rules::Windoku;

const HOSTS: [&str; 4] =
    ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/", "test.crackingthecryptic.com/"];

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let Some(path) = HOSTS.iter().find_map(|host| link.after(host)) else {
        // An id may stand alone. A word that only starts like one is left to the other readers.
        let is_packed = ["fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4"].iter().any(|start| link.text.starts_with(start));
        return read_id(link, &link.text).filter(|game| is_packed || matches!(game, Ok(_) | Err(Refusal::Rules(..))));
    };
    let in_path = || ["sudoku/", "puzzle/"].iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path);
    let id = link.after("puzzleid=").unwrap_or_else(in_path);
    // Short ids are ten characters or a setter's name and a title, and may start with anything.
    let game = read_id(link, id)
        .filter(|game| !matches!(game, Err(Refusal::Damaged)) || leading_word(id).len() > 16 || id.len() > 60);
    game.or_else(|| (!leading_word(id).is_empty()).then_some(Err(Refusal::OnlyId)))
}

fn read_id(link: &Link<'_>, id: &str) -> Option<Game> {
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    let f_puzzles =
        || after(&["fpuzzles", "fpuz"]).map(|packed| f_puzzles::read_packed(link, packed, OtherDigits::Hidden));
    let own = || after(&["scl", "ctc"]).map(|packed| sudoku_pad_data::read_text(&link.unpack_lz_string(packed)?));
    f_puzzles().or_else(own).or_else(|| after(&["scf", "classic"]).map(clues_form))
}

/// The clues, and then letters for rules. `t` and `a` start a title and an author, which run to the next lone `*`.
fn clues_form(id: &str) -> Game {
    let (clues, extras) = sudoku_exchange::short_form(id.split(['?', '&', '#']).next().unwrap_or_default())?;
    let (mut puzzle, mut rules) = (Puzzle::from(clues), Vec::new());
    let extras = extras.strip_prefix('*').unwrap_or(extras).replace("**", "\0");
    let mut letters = extras.chars();
    while let Some(letter) = letters.next() {
        match letter {
            't' => puzzle.name = letters.by_ref().take_while(|&c| c != '*').collect::<String>().replace('\0', "*"),
            'a' => _ = letters.find(|&c| c == '*'),
            'x' => rules.extend(Variant::diagonals()),
            'w' => rules.push(Windoku.into()),
            '*' | '/' => {}
            // A mistyped character has made the grid end early.
            _ if !id.contains('*') => return Err(Refusal::Damaged),
            _ => rules.push(Variant::other(&letter.to_string())),
        }
    }
    game::with_rules(Ok(puzzle), rules)
}
