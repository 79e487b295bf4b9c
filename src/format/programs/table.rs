//! The programs whose games we read, by where their games stand.

use super::game::{self, Game};
use super::link::Link;
use super::{hodoku, sudoku_coach, sudoku_wiki};
use crate::format::record::Item;

/// Each reader answers `None` for what is not its program's.
type LinkReader = fn(&Link<'_>) -> Option<Game>;

/// Links and packed strings, which may stand anywhere in a line.
const LINKS: [(&str, LinkReader); 2] = [("sudoku.coach", sudoku_coach::read), ("SudokuWiki", sudoku_wiki::read)];

/// The games in a line of text, each with the part of the line that it takes up.
pub(in crate::format) fn games_in_line(text: &str, line: u64) -> Vec<(&str, Item)> {
    if let Some(game) = hodoku::read(text) {
        return vec![(text, game::item(game, "HoDoKu", line))];
    }
    let read = |link: &Link<'_>| LINKS.iter().find_map(|(program, read)| Some(game::item(read(link)?, program, line)));
    Link::all_in(text).filter_map(|link| Some((link.written, read(&link)?))).collect()
}
