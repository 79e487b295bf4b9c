//! The programs whose games we read, by where their games stand.

use super::game::{self, Game};
use super::link::Link;
use super::{
    andoku, f_puzzles, gnome_sudoku, hodoku, ipuz, iss, killer_strings, ksudoku, libre_sudoku, open_sudoku, puzz_link,
    solo, sudoku_coach, sudoku_exchange, sudoku_pad, sudoku_pad_data, sudoku_wiki, sukaku,
};
use crate::format::error::ReadError;
use crate::format::limits;
use crate::format::node::Node;
use crate::format::record::Item;
use crate::format::typed::NEARLY_WHOLE;

/// It answers `None` for a word that is not its program's.
type LinkReader = fn(&Link<'_>) -> Option<Game>;

/// It takes a list or an object, and answers `None` if that is not its program's.
type SaveReader = fn(&Node) -> Option<Vec<Game>>;

/// It answers `None` for a line that is not its program's.
type LineReader = fn(&str) -> Option<Game>;

/// Games that take up a whole line.
const LINES: [(&str, LineReader); 4] = [
    ("HoDoKu", hodoku::read_line),
    ("OpenSudoku", open_sudoku::read_line),
    ("Andoku", andoku::read_line),
    ("GNOME Sudoku", gnome_sudoku::read_line),
];

/// Strings with all kinds of signs in them, which stand between spaces.
const WORDS: [(&str, LineReader); 4] = [
    ("Sukaku", sukaku::read_word),
    ("Perfect Sudoku", killer_strings::read_ps),
    ("SumoCue", killer_strings::read_sumo_cue),
    ("killer", killer_strings::read_short),
];

/// Links and packed strings, which may stand anywhere in a line.
const LINKS: [(&str, LinkReader); 8] = [
    (iss::PROGRAM, iss::read_link),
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
    ("SudokuPad", sudoku_pad_data::read_save),
];

/// The games in a line of text, each with the part of the line that it takes up.
pub(in crate::format) fn games_in_line(text: &str, line: u64) -> Vec<(&str, Item)> {
    let read = |word| WORDS.iter().find_map(|(program, read)| Some((word, game::item(read(word)?, program, line))));
    let games: Vec<_> = text
        .split_ascii_whitespace()
        .flat_map(|word| word.split('"'))
        .filter(|word| word.len() >= NEARLY_WHOLE)
        .filter_map(read)
        .collect();
    if !games.is_empty() {
        return games;
    }
    if let Some(item) = LINES.iter().find_map(|(program, read)| Some(game::item(read(text)?, program, line))) {
        return vec![(text, item)];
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

/// The games in a list or an object, if it is a program's save.
pub(in crate::format) fn games_in_data(node: &Node) -> Option<Vec<Item>> {
    let (program, games) = SAVES.iter().find_map(|(program, read)| Some((program, read(node)?)))?;
    Some(games.into_iter().map(|game| game::item(game, program, node.line)).collect())
}

/// Whether a document is a save that may be long, and has to be read in one piece.
pub(in crate::format) fn is_save_in_one_piece(document: &Node) -> bool {
    document.members().iter().any(|root| libre_sudoku::is_backup(root) || ksudoku::is_save(root))
}

pub(in crate::format) fn solo_save(text: &str, line: u64) -> Item {
    game::item(solo::read_save(text), "Solo", line)
}
