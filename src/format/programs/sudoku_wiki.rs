//! SudokuWiki's links. After `bd=` stand 81 digits, 81 pairs in base 32, or `S9B` and 81 pairs in base 36.

use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use crate::format::variant::Variant;
use crate::grid::{Candidates, Cell, Grid};
use crate::puzzle::Puzzle;

const ADDRESS: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";

/// In base 36 a clue is its digit, the player's digit is that plus 9, and marks are their mask plus 18.
const ENTRY_OFFSET: u16 = 9;
const MARKS_OFFSET: u16 = 18;

/// A string of pairs may stand without its link. From this length on, it is taken for a cut one and not for a word.
const SHORTEST_BARE: usize = 40;

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let Some(path) = link.after("sudokuwiki.org/") else { return read_bare(link) };
    let board = link.parameter("bd=")?;
    let page = leading_word(path);
    let has_regions = link.parameter("shape=").or(link.parameter("jigmap=")).is_some();
    let is_unknown = ["colour", "kenken", "kendoku", "str8ts"].iter().any(|name| page.to_lowercase().contains(name));
    let rule = Variant::named_in(page).or(has_regions.then_some(Variant::Jigsaw));
    let rule = rule.or_else(|| is_unknown.then(|| Variant::Other(page.to_owned())));
    if let Some(game) = packed(leading_word(board), rule.clone()) {
        return Some(game);
    }
    // A killer has the colours of its cages here, and their sums after a comma.
    let sums = board.split_once(',').map(|(_, sums)| sums).or(link.rest.strip_prefix(','));
    let has_sums = sums.is_some_and(|sums| leading_word(sums).len() == 162);
    Some(match board.len() {
        _ if has_sums || rule == Some(Variant::Killer) => game::with_rules(Ok(Puzzle::default()), [Variant::Killer]),
        162 => game::with_rules(base_32(board), rule),
        // The full stop that was taken for the end of a sentence may be the last blank.
        _ => game::with_rules(game::grid(&with_last_blanks(board, link.written)).map(Puzzle::from), rule),
    })
}

fn with_last_blanks(board: &str, written: &str) -> String {
    let full_stops = written.len() - written.trim_end_matches('.').len();
    board.replace(['*', 'x', 'X'], ".") + &".".repeat(full_stops.min(81_usize.saturating_sub(board.len())))
}

fn read_bare(link: &Link<'_>) -> Option<Game> {
    let word = leading_word(link.parameter("bd=").unwrap_or(&link.text));
    let is_base_32 = word.len() == 162 && word.contains(|c: char| c.is_ascii_lowercase());
    packed(word, None)
        .filter(|_| word.len() >= SHORTEST_BARE)
        .or_else(|| is_base_32.then(|| base_32(word).ok())?.map(Ok))
}

/// Reads a string whose first letter tells the kind of puzzle. `None` if it starts otherwise.
fn packed(word: &str, rule_of_page: Option<Variant>) -> Option<Game> {
    let [kind @ b'A'..=b'Z', b'9', b'B', ..] = word.as_bytes() else { return None };
    let rule = match kind {
        b'S' => None,
        b'X' => Some(Variant::Diagonal),
        b'J' => Some(Variant::Jigsaw),
        b'W' => Some(Variant::Windoku),
        b'L' | b'M' => Some(Variant::Killer),
        _ => Some(Variant::Other(word[..3].to_owned())),
    };
    // The other kinds mix their regions or cages in with the digits.
    let game = if matches!(kind, b'S' | b'X' | b'W') { base_36(&word[3..]) } else { Err(Refusal::Damaged) };
    Some(game::with_rules(game, rule_of_page.or(rule)))
}

fn pairs(text: &str, base: u32) -> Result<impl Iterator<Item = (Cell, u16)>, Refusal> {
    let number = |at: usize| u16::from_str_radix(text.get(2 * at..2 * at + 2)?, base).ok();
    let numbers: Option<Vec<u16>> = (0..81).map(number).collect();
    Ok(Cell::all().zip(numbers.filter(|_| text.len() == 162).ok_or(Refusal::Damaged)?))
}

fn base_36(text: &str) -> Game {
    let mut puzzle = Puzzle::default();
    for (cell, number) in pairs(text, 36)? {
        match number {
            ..=ENTRY_OFFSET => game::place(&mut puzzle, cell, number as u8, true)?,
            _ if number <= MARKS_OFFSET => game::place(&mut puzzle, cell, (number - ENTRY_OFFSET) as u8, false)?,
            _ => puzzle.marks[cell] = game::marks_of_mask(number - MARKS_OFFSET)?,
        }
    }
    Ok(puzzle)
}

/// The lowest bit tells a clue, and the others are a mask. A mask of one digit is that digit.
fn base_32(text: &str) -> Game {
    let mut puzzle = Puzzle::default();
    for (cell, number) in pairs(text, 32)? {
        let (digits, is_clue) = (game::marks_of_mask(number >> 1)?, number & 1 == 1);
        match digits.single() {
            Some(digit) => game::place(&mut puzzle, cell, digit.get(), is_clue)?,
            None if is_clue => return Err(Refusal::Damaged),
            None => puzzle.marks[cell] = digits,
        }
    }
    Ok(puzzle)
}

/// A link to the game as it is shown.
pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let (entries, marks) = (game::shown_entries(puzzle), game::shown_marks(puzzle));
    if entries == Grid::EMPTY && marks == Candidates::EMPTY {
        return format!("{ADDRESS}{}", puzzle.clues.to_string().replace('.', "0"));
    }
    let number = |cell: Cell| match (puzzle.clues.get(cell), entries.get(cell)) {
        (Some(clue), _) => u16::from(clue.get()),
        (_, Some(entry)) => u16::from(entry.get()) + ENTRY_OFFSET,
        _ if marks[cell].is_empty() => 0,
        _ => marks[cell].bits() + MARKS_OFFSET,
    };
    let places = Cell::all().map(number).flat_map(|number| [number / 36, number % 36]);
    format!("{ADDRESS}S9B{}", places.filter_map(|place| char::from_digit(place.into(), 36)).collect::<String>())
}
