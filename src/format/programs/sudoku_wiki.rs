//! SudokuWiki's links. After `bd=` stand 81 digits, 81 pairs in base 32, a killer's two strings, or a header such as `S9B` and 81
//! numbers in base 36.

use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use crate::format::variant::Variant;
use crate::grid::{Candidates, Cell, CellSet, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Regions, Windoku};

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
    let is_unknown = ["colour", "kenken", "kendoku", "str8ts"].iter().any(|name| page.to_lowercase().contains(name));
    let mut rules = match Variant::named_in(page) {
        Some(named) if named == Variant::killer() || named == Variant::jigsaw() => vec![named],
        Some(_) => Variant::called(if page.to_lowercase().contains("sudokux") { "diagonal" } else { page }),
        None => Vec::from_iter(is_unknown.then(|| Variant::other(page))),
    };
    if let Some(game) = packed(leading_word(board)) {
        return Some(game::with_rules(game, rules));
    }
    // The site's own layouts are known only by their number.
    rules.extend(link.parameter("shape=").map(|_| Variant::jigsaw()));
    match link.parameter("jigmap=").map(str::as_bytes) {
        Some(labels) if labels.len() == 81 => rules.push(Variant::Regions(Regions::labelled(Size::CLASSIC, labels))),
        labels => rules.extend(labels.map(|_| Variant::jigsaw())),
    }
    let (first, second) = board.split_once(',').unwrap_or((board, link.rest.strip_prefix(',').unwrap_or_default()));
    let game = match (first, leading_word(second)) {
        (cages, second) if second.len() == 162 => killer(cages, second),
        _ if board.len() == 162 => base_32(board),
        // The full stop that was taken for the end of a sentence may be the last blank.
        _ => game::grid(&with_last_blanks(board, link.written)).map(Puzzle::from),
    };
    Some(game::with_rules(game, rules))
}

/// Either a colour for each cell and then two digits of sum, or sum × 8 + colour in base 32 and then the game.
fn killer(first: &str, second: &str) -> Game {
    let (puzzle, cells): (Puzzle, Vec<(u32, u32)>) = match first.len() {
        81 => (Puzzle::default(), first.bytes().map(u32::from).zip(numbers(second, 2, 10)?).collect()),
        _ => (base_32(second)?, numbers(first, 2, 32)?.into_iter().map(|number| (number % 8, number / 8)).collect()),
    };
    game::with_rules(Ok(puzzle), cages(&cells)?)
}

/// The cages of cells that each have a colour and perhaps a sum. Touching cells of one colour are a cage.
fn cages(cells: &[(u32, u32)]) -> Result<Vec<Variant>, Refusal> {
    let (mut cages, mut free) = (Vec::new(), CellSet::ALL);
    while let Some(first) = free.first() {
        let (mut cage, mut reached) = (CellSet::EMPTY, vec![first]);
        while let Some(cell) = reached.pop() {
            cage.insert(cell);
            let beside =
                [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(|(down, right)| cell.offset(down, right));
            reached
                .extend(beside.filter(|&next| !cage.contains(next) && cells[next.index()].0 == cells[first.index()].0));
        }
        free -= cage;
        match cage.iter().map(|cell| cells[cell.index()].1).filter(|&sum| sum > 0).collect::<Vec<_>>()[..] {
            [] => {}
            [sum] => cages.push(Cage { sum: Some(sum as u16), cells: cage }.into()),
            _ => return Err(Refusal::Damaged),
        }
    }
    Ok(cages)
}

fn with_last_blanks(board: &str, written: &str) -> String {
    let full_stops = written.len() - written.trim_end_matches('.').len();
    board.replace(['*', 'x', 'X'], ".") + &".".repeat(full_stops.min(81_usize.saturating_sub(board.len())))
}

fn read_bare(link: &Link<'_>) -> Option<Game> {
    let word = leading_word(link.parameter("bd=").unwrap_or(&link.text));
    let is_base_32 = word.len() == 162 && word.contains(|c: char| c.is_ascii_lowercase());
    packed(word).filter(|_| word.len() >= SHORTEST_BARE).or_else(|| is_base_32.then(|| base_32(word).ok())?.map(Ok))
}

/// Reads a string whose first letter tells the kind of puzzle. `None` if it starts otherwise.
///
/// From the low end, a cell's number has 10 bits of content, in a killer 6 of sum and 3 of colour, and then its region.
fn packed(word: &str) -> Option<Game> {
    let (width, has_cages, has_regions) = match word.as_bytes() {
        [b'S' | b'X' | b'W', b'9', b'B', ..] => (2, false, false),
        [b'J', b'9', b'B', ..] => (3, false, true),
        [b'L', b'9', b'B', ..] => (4, true, false),
        [b'M', b'9', b'B', ..] => (5, true, true),
        [b'A'..=b'Z', b'9', b'B', ..] | [b'K', b'4'..=b'9', b'C', ..] => {
            return Some(Err(game::unknown_kind(&word[..3])));
        }
        _ => return None,
    };
    Some(numbers(&word[3..], width, 36).and_then(|numbers| {
        let mut rules = match &word[..1] {
            "X" => Variant::diagonals(),
            "W" => vec![Windoku.into()],
            _ => Vec::new(),
        };
        if has_cages {
            rules.extend(cages(&Vec::from_iter(numbers.iter().map(|number| (number >> 16 & 7, number >> 10 & 63))))?);
        }
        if has_regions {
            let labels = Vec::from_iter(numbers.iter().map(|number| number >> if has_cages { 19 } else { 10 }));
            rules.push(Variant::Regions(Regions::labelled(Size::CLASSIC, &labels)));
        }
        let mut puzzle = Puzzle::default();
        for (cell, number) in Cell::all().zip(numbers) {
            match (if width == 2 { number } else { number % 1024 }) as u16 {
                number @ ..=ENTRY_OFFSET => game::place(&mut puzzle, cell, number as u8, true)?,
                number @ ..=MARKS_OFFSET => game::place(&mut puzzle, cell, (number - ENTRY_OFFSET) as u8, false)?,
                number => puzzle.marks_mut()[cell] = game::marks_of_mask(number - MARKS_OFFSET)?,
            }
        }
        game::with_rules(Ok(puzzle), rules)
    }))
}

/// 81 numbers of `width` characters each.
fn numbers(text: &str, width: usize, base: u32) -> Result<Vec<u32>, Refusal> {
    let number = |at: usize| u32::from_str_radix(text.get(width * at..width * (at + 1))?, base).ok();
    (0..81).map(number).collect::<Option<_>>().filter(|_| text.len() == 81 * width).ok_or(Refusal::Damaged)
}

/// The lowest bit tells a clue, and the others are a mask. A mask of one digit is that digit.
fn base_32(text: &str) -> Game {
    let mut puzzle = Puzzle::default();
    for (cell, number) in Cell::all().zip(numbers(text, 2, 32)?) {
        let (digits, is_clue) = (game::marks_of_mask(number as u16 >> 1)?, number & 1 == 1);
        match digits.single() {
            Some(digit) => game::place(&mut puzzle, cell, digit.get(), is_clue)?,
            None if is_clue => return Err(Refusal::Damaged),
            None => puzzle.marks_mut()[cell] = digits,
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
