//! The programs whose games we read, by where their games stand.

use super::game::{self, Game};
use super::link::Link;
use super::{
    f_puzzles, gnome_sudoku, hodoku, ipuz, ksudoku, libre_sudoku, open_sudoku, puzz_link, solo, sudoku_coach,
    sudoku_exchange, sudoku_js, sudoku_pad, sudoku_wiki,
};
use crate::format::error::ReadError;
use crate::format::limits;
use crate::format::node::Node;
use crate::format::record::Item;

/// It answers `None` for a word that is not its program's.
type LinkReader = fn(&Link<'_>) -> Option<Game>;

/// It takes a list or an object with its key, and answers `None` if that is not its program's.
type SaveReader = fn(&str, &Node) -> Option<Vec<Game>>;

/// Links and packed strings, which may stand anywhere in a line.
const LINKS: [(&str, LinkReader); 7] = [
    ("sudoku.coach", sudoku_coach::read_link),
    ("SudokuPad", sudoku_pad::read_link),
    ("f-puzzles", f_puzzles::read_link),
    ("Sudoku Exchange", sudoku_exchange::read_link),
    ("puzz.link", puzz_link::read_link),
    ("Solo", solo::read_link),
    ("SudokuWiki", sudoku_wiki::read_link),
];

/// Saves in JSON or XML, which may stand anywhere in other data.
const SAVES: [(&str, SaveReader); 8] = [
    ("f-puzzles", f_puzzles::read_save),
    ("GNOME Sudoku", gnome_sudoku::read_save),
    ("ipuz", ipuz::read_save),
    ("KSudoku", ksudoku::read_save),
    ("LibreSudoku", libre_sudoku::read_save),
    ("OpenSudoku", open_sudoku::read_save),
    ("sudoku.coach", sudoku_coach::read_save),
    ("sudokuJS", sudoku_js::read_save),
];

/// The games in a line of text, each with the part of the line that it takes up.
pub(in crate::format) fn games_in_line(text: &str, line: u64) -> Vec<(&str, Item)> {
    if let Some(game) = hodoku::read_line(text) {
        return vec![(text, game::item(game, "HoDoKu", line))];
    }
    if let Some(game) = open_sudoku::read_line(text) {
        return vec![(text, game::item(game, "OpenSudoku", line))];
    }
    let read = |link: &Link<'_>| LINKS.iter().find_map(|(program, read)| Some(game::item(read(link)?, program, line)));
    let (mut games, mut damaged) = (Vec::new(), 0);
    for (part, item) in Link::all_in(text).filter_map(|link| Some((link.written, read(&link)?))) {
        damaged += usize::from(item.is_err());
        if damaged == limits::REFUSED_LINKS {
            games.push((part, item.map_err(ReadError::into_fatal)));
            break;
        }
        games.push((part, item));
    }
    games
}

/// The games in a list or an object that stands under `key`, if it is a program's save.
pub(in crate::format) fn games_in_data(key: &str, node: &Node) -> Option<Vec<Item>> {
    let (program, games) = SAVES.iter().find_map(|(program, read)| Some((program, read(key, node)?)))?;
    Some(games.into_iter().map(|game| game::item(game, program, node.line)).collect())
}

/// The program whose save starts with `head`, if that can be long and must be parsed in one piece.
pub(in crate::format) fn needs_whole(head: &[u8]) -> Option<&'static str> {
    libre_sudoku::starts_backup(head).then_some("LibreSudoku")
}

pub(in crate::format) fn solo_save(text: &str, line: u64) -> Item {
    game::item(solo::read_save(text), "Solo", line)
}
