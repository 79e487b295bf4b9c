//! Links of puzz.link and pzv.jp. After `sudoku/9/9/` a digit is a clue, and `g` to `z` are 1 to 20 blanks.

use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use crate::format::variant::Variant;
use crate::puzzle::Puzzle;

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let query = ["p?", "p.html?"].iter().find_map(|page| link.after(page))?;
    let mut parts = ["sudoku/", "sudoku_edit/"].iter().find_map(|kind| query.strip_prefix(kind))?.split('/').peekable();
    // A variant has a flag such as `v:` before its size.
    let flag = parts.next_if(|part| part.starts_with("v:"));
    let size = parts.next()?.parse().ok()?;
    let cells = parts.nth(1).map(leading_word);
    let game = if size == 9 { cells.ok_or(Refusal::Damaged).and_then(clues) } else { Err(Refusal::OtherSize(size)) };
    Some(game::with_rules(game, flag.map(Variant::called)))
}

fn clues(cells: &str) -> Game {
    let mut values = Vec::new();
    for symbol in cells.bytes().take(82) {
        match symbol {
            b'1'..=b'9' => values.push(symbol - b'0'),
            b'g'..=b'z' => values.resize(values.len() + usize::from(symbol - b'f'), 0),
            _ => return Err(Refusal::Damaged),
        }
    }
    game::grid_of_values(&values).map(Puzzle::from)
}
