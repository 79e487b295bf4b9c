//! Solo, of Simon Tatham's Portable Puzzle Collection: its game IDs, `parameters:description`, and its saves.

use super::game::{self, Game, Refusal};
use super::link::{Link, unescaped};
use crate::format::variant::{self, Variant};
use crate::grid::{BoxShape, Cell, CellSet, DigitSet, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Regions};

/// What stands before the colon: `2x3` is the shape of a box, and `9j` the size of a jigsaw's region.
struct Parameters<'a> {
    boxes: BoxShape,
    /// `j` for a jigsaw, `x` for diagonals and `k` for cages. The others tell the symmetry and the difficulty.
    letters: &'a str,
}

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let in_link = link.after("solo.html#");
    let id = in_link.unwrap_or(&link.text);
    let (written, description) = id.split_once([':', '#'])?;
    let parameters = Parameters::parse(written)?;
    if id[written.len()..].starts_with('#') {
        // Only Solo itself can make the puzzle of a random seed.
        return (in_link.is_some() || written.contains('x')).then_some(Err(Refusal::OnlyId));
    }
    // Without its link, it must not be a label such as `3x3:` before 81 cells.
    let has_run_of_blanks = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
    let is_in_description = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == ',';
    let rest = link.rest.split(|c| !is_in_description(c) && c != '%').next().unwrap_or_default();
    (in_link.is_some()
        || written.contains(['x', 'j']) && has_run_of_blanks && description.chars().all(is_in_description))
    .then(|| parameters.game(&format!("{description}{}", unescaped(rest))))
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        fn number(text: &str) -> Option<(usize, &str)> {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
            Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
        }
        let (rows, rest) = number(text)?;
        let (columns, letters) =
            rest.strip_prefix('x').and_then(number).unwrap_or((if rest.contains('j') { 1 } else { rows }, rest));
        // Solo's largest grid has a side of 31.
        let is_valid = rows * columns <= 31 && letters.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_valid.then_some(Self { boxes: BoxShape { rows, columns }, letters })
    }

    /// The parts of a description are the clues, a jigsaw's walls, and a killer's walls and sums.
    fn game(&self, description: &str) -> Game {
        let size = game::size(self.boxes.rows * self.boxes.columns)?;
        let mut parts = description.split(',');
        let mut part = || parts.next().ok_or(Refusal::Damaged);
        let clues = game::grid_of_values(size, &numbers(size, part()?, size.side() > 9)?)?;
        let mut rules = match self.letters.contains('j') {
            true => variant::regions_labelled(size, &areas(size, part()?)?),
            false => vec![Variant::Regions(Regions::Boxes(self.boxes))],
        };
        rules.extend(self.letters.contains('x').then(Variant::diagonals).into_iter().flatten());
        if self.letters.contains('k') {
            let (cages, sums) = (Regions::labelled(size, &areas(size, part()?)?), numbers(size, part()?, true)?);
            let sum_in =
                |cells: CellSet| cells.iter().map(|cell| sums[size.position(cell)].into()).find(|&sum| sum > 0);
            rules.extend(cages.cells(size).into_iter().map(|cells| Cage { sum: sum_in(cells), cells }.into()));
        }
        game::with_rules(Ok(clues.into()), rules)
    }
}

/// A number for each cell. `a` to `z` are 1 to 26 blanks, and `_` parts two numbers.
fn numbers(size: Size, text: &str, may_be_long: bool) -> Result<Vec<u8>, Refusal> {
    let mut values = Vec::new();
    let is_one_number = |a: &u8, b: &u8| may_be_long && a.is_ascii_digit() && b.is_ascii_digit();
    for symbols in text.as_bytes().chunk_by(is_one_number).take(2 * size.area() + 1) {
        match symbols {
            [blanks @ b'a'..=b'z'] => values.resize(values.len() + usize::from(blanks - b'a') + 1, 0),
            b"_" => {}
            _ => values.push(String::from_utf8_lossy(symbols).parse().map_err(|_| Refusal::Damaged)?),
        }
    }
    Some(values).filter(|values| values.len() == size.area()).ok_or(Refusal::Damaged)
}

/// A label for each cell, the same for those that no wall parts.
///
/// The text goes through the edges between columns, then those between rows, then a closing one. Before each wall it
/// tells how many edges were open: `_` is none, `a` to `y` are 1 to 25, and `z` is 25 with no wall after them.
fn areas(size: Size, text: &str) -> Result<Vec<usize>, Refusal> {
    let (side, edges) = (size.side(), size.area() - size.side());
    let (mut labels, mut edge): (Vec<usize>, usize) = ((0..size.area()).collect(), 0);
    for symbol in text.bytes() {
        let open = if symbol == b'_' { 0 } else { usize::from(symbol.wrapping_sub(b'a')) + 1 };
        if open > 26 || edge + open.min(25) > 2 * edges {
            return Err(Refusal::Damaged);
        }
        for edge in edge..edge + open.min(25) {
            let (line, along) = (edge % edges / (side - 1), edge % (side - 1));
            let (first, step) = if edge < edges { (line * side + along, 1) } else { (along * side + line, side) };
            let (kept, merged) = (labels[first], labels[first + step]);
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
        edge += open.min(25) + usize::from(open < 26);
    }
    if edge == 2 * edges + 1 { Ok(labels) } else { Err(Refusal::Damaged) }
}

pub(in crate::format) fn starts_save(line: &str) -> bool {
    line.starts_with("SAVEFILE:") && line.contains("Simon Tatham")
}

/// Reads lines of `KEY:length:value`, and plays the moves that were not undone.
pub(super) fn read_save(text: &str) -> Game {
    let records = text.lines().filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1.trim()))
    });
    let value =
        |key: &str| records.clone().find(|record| record.0 == key).map(|record| record.1).ok_or(Refusal::Damaged);
    let parameters = Parameters::parse(value("CPARAMS")?)
        .filter(|_| value("GAME").is_ok_and(|game| game == "Solo"))
        .ok_or(Refusal::Damaged)?;
    let start = parameters.game(value("DESC")?)?;
    // The first state is the one before any move.
    let count =
        value("STATEPOS")?.parse::<usize>().ok().and_then(|states| states.checked_sub(1)).ok_or(Refusal::Damaged)?;
    let mut moves = records.clone().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key));
    let mut puzzle = start.clone();
    for _ in 0..count {
        match moves.next().ok_or(Refusal::Damaged)? {
            ("RESTART", _) => puzzle = start.clone(),
            (_, step) => play(&mut puzzle, step)?,
        }
    }
    Ok(puzzle)
}

/// `Rx,y,d` sets a digit, `Px,y,d` turns a mark on or off, `M` fills in all marks, and `S` lists the solution.
fn play(puzzle: &mut Puzzle, step: &str) -> Result<(), Refusal> {
    let (kind, numbers) = step.split_at_checked(1).ok_or(Refusal::Damaged)?;
    let numbers: Vec<u8> =
        numbers.split_terminator(',').map(str::parse::<u8>).collect::<Result<_, _>>().map_err(|_| Refusal::Damaged)?;
    let size = puzzle.clues.size();
    let cell_at = |row: u8, column: u8| size.cell(row.into(), column.into()).ok_or(Refusal::Damaged);
    match (kind, numbers.as_slice()) {
        ("M", []) => {
            puzzle.digits().blanks().iter().for_each(|cell: Cell| puzzle.marks_mut()[cell] = size.all_digits())
        }
        ("S", solution) => puzzle.entries = game::grid_of_values(size, solution)?,
        ("P", &[column, row, value @ 1..=16]) => {
            let cell = cell_at(row, column)?;
            puzzle.marks_mut()[cell] = puzzle.marks()[cell] ^ DigitSet::only(game::digit_in(size, value)?);
        }
        ("R" | "P", &[column, row, value]) => {
            let cell = cell_at(row, column)?;
            game::place(puzzle, cell, value, false)?;
            puzzle.marks_mut()[cell] = DigitSet::EMPTY;
        }
        _ => return Err(Refusal::Damaged),
    }
    Ok(())
}
