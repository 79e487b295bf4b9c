//! Links of puzz.link and pzv.jp. After `sudoku/9/9/` a hexadecimal digit is a clue, `-10` is 16, and `g` to `z` are 1 to 20 blanks.

use super::game::{self, Game, Refusal};
use super::link::Link;
use crate::format::variant::Variant;
use crate::grid::Size;
use crate::puzzle::Puzzle;

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let query = ["p?", "p.html?"].iter().find_map(|page| link.after(page))?;
    let mut parts = ["sudoku/", "sudoku_edit/"].iter().find_map(|kind| query.strip_prefix(kind))?.split('/').peekable();
    // A variant has a flag such as `v:` before its size.
    let flag = parts.next_if(|part| part.starts_with("v:"));
    let side = parts.next()?.parse().ok()?;
    let cells = parts.nth(1).unwrap_or_default();
    Some(game::with_rules(game::size(side).and_then(|size| clues(size, cells)), flag.map(Variant::other)))
}

fn clues(size: Size, cells: &str) -> Game {
    let mut values = Vec::new();
    for symbol in cells.replace("-10", "G").bytes().take_while(u8::is_ascii_alphanumeric).take(size.area() + 1) {
        match symbol {
            b'1'..=b'9' => values.push(symbol - b'0'),
            b'a'..=b'f' => values.push(symbol - b'a' + 10),
            b'G' => values.push(16),
            b'g'..=b'z' => values.resize(values.len() + usize::from(symbol - b'f'), 0),
            _ => return Err(Refusal::Damaged),
        }
    }
    game::grid_of_values(size, &values).map(Puzzle::from)
}
