//! Solo, of Simon Tatham's Portable Puzzle Collection: its game IDs, `parameters:description`, and its saves.

use super::game::{self, Game, Refusal};
use super::link::Link;
use crate::format::variant::Variant;
use crate::grid::{Cell, DigitSet};
use crate::puzzle::Puzzle;

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let in_link = link.after("solo.html#");
    let id = in_link.unwrap_or(&link.text);
    let (parameters, description) = id.split_once([':', '#'])?;
    let (size, rules) = parse_parameters(parameters)?;
    if id[parameters.len()..].starts_with('#') {
        // Only Solo itself can make the puzzle of a random seed.
        return (in_link.is_some() || parameters.contains('x')).then_some(Err(Refusal::OnlyId));
    }
    // Without its link, it must not be a label such as `3x3:` before 81 cells.
    let has_run_of_blanks = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
    let is_description = description.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,".contains(&byte));
    (in_link.is_some() || parameters.contains(['x', 'j']) && has_run_of_blanks && is_description)
        .then(|| game_of(size, rules, description))
}

/// The side of the grid and the extra rules. `3x3` is the size of a box, and `9j` that of a jigsaw's region.
fn parse_parameters(parameters: &str) -> Option<(usize, Vec<Variant>)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
    }
    let (columns, rest) = number(parameters)?;
    let (size, letters) = match rest.strip_prefix('x').and_then(number) {
        Some((rows, letters)) => (columns * rows, letters),
        None => (if rest.contains('j') { columns } else { columns * columns }, rest),
    };
    // The other letters tell the symmetry and the difficulty. Solo's largest grid has a side of 31.
    let rules = [('j', Variant::Jigsaw), ('x', Variant::Diagonal), ('k', Variant::Killer)].into_iter();
    let rules = rules.filter_map(|(letter, rule)| letters.contains(letter).then_some(rule));
    (size <= 31 && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())).then(|| (size, rules.collect()))
}

fn game_of(size: usize, rules: Vec<Variant>, description: &str) -> Game {
    if size != 9 {
        return Err(Refusal::OtherSize(size));
    }
    game::with_rules(clues(description), rules)
}

/// `a` to `z` are 1 to 26 blanks, and `_` parts two clues. Regions and cages follow after a comma.
fn clues(description: &str) -> Game {
    let mut values = Vec::new();
    for symbol in description.bytes().take_while(|&symbol| symbol != b',').take(200) {
        match symbol {
            b'1'..=b'9' => values.push(symbol - b'0'),
            b'a'..=b'z' => values.resize(values.len() + usize::from(symbol - b'a') + 1, 0),
            b'_' => {}
            _ => return Err(Refusal::Damaged),
        }
    }
    game::grid_of_values(&values).map(Puzzle::from)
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
    let (size, rules) = parse_parameters(value("CPARAMS")?)
        .filter(|_| value("GAME").is_ok_and(|game| game == "Solo"))
        .ok_or(Refusal::Damaged)?;
    let start = game_of(size, Vec::new(), value("DESC")?)?;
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
    game::with_rules(Ok(puzzle), rules)
}

/// `Rx,y,d` sets a digit, `Px,y,d` turns a mark on or off, `M` fills in all marks, and `S` lists the solution.
fn play(puzzle: &mut Puzzle, step: &str) -> Result<(), Refusal> {
    let (kind, numbers) = step.split_at_checked(1).ok_or(Refusal::Damaged)?;
    let numbers: Vec<u8> =
        numbers.split_terminator(',').map(str::parse::<u8>).collect::<Result<_, _>>().map_err(|_| Refusal::Damaged)?;
    match (kind, numbers.as_slice()) {
        ("M", []) => (!puzzle.digits().filled()).iter().for_each(|cell: Cell| puzzle.marks[cell] = DigitSet::ALL),
        ("S", solution) => puzzle.entries = game::grid_of_values(solution)?,
        ("P", &[column, row, value @ 1..=9]) => {
            let cell = game::cell(row.into(), column.into())?;
            puzzle.marks[cell] = puzzle.marks[cell] ^ DigitSet::only(game::digit(value)?);
        }
        ("R" | "P", &[column, row, value]) => {
            let cell = game::cell(row.into(), column.into())?;
            game::place(puzzle, cell, value, false)?;
            puzzle.marks[cell] = DigitSet::EMPTY;
        }
        _ => return Err(Refusal::Damaged),
    }
    Ok(())
}
