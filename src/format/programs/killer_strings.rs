//! The strings in which the forums pass on 9×9 killers and jigsaws: Perfect Sudoku's, SumoCue's and the short one.

use super::game::{self, Game, Refusal};
use crate::format::variant::{self, Variant};
use crate::grid::{Cell, CellSet, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Diagonal, Regions, Rule};

/// The signs that point from a cell towards its cage's sum, with the rows down and the columns right.
const POINTERS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

/// The groups of cells that have the same label, each with that label.
pub(super) fn groups<T: Copy + PartialEq>(labels: &[T]) -> impl Iterator<Item = (T, CellSet)> {
    let groups = Regions::labelled(Size::CLASSIC, labels).cells(Size::CLASSIC).into_iter();
    groups.filter_map(|cells| Some((labels[cells.first()?.index()], cells)))
}

fn all_81<T>(cells: impl Iterator<Item = Option<T>>) -> Result<Vec<T>, Refusal> {
    cells.take(82).collect::<Option<Vec<T>>>().filter(|cells| cells.len() == 81).ok_or(Refusal::Damaged)
}

/// `3x3::k:`, with `d` between the first colons for diagonals, and then for each cell its sum × 256 + its cage.
pub(super) fn read_ps(word: &str) -> Option<Game> {
    let (flag, numbers) = word.split_once("3x3:")?.1.split_once(":k:").filter(|(flag, _)| matches!(*flag, "" | "d"))?;
    let numbers =
        numbers.trim_end_matches(|c: char| !c.is_ascii_digit()).split(':').map(|number| number.parse::<u16>().ok());
    Some(all_81(numbers).and_then(|numbers| {
        let cages = groups(&numbers).filter(|(number, _)| number / 256 > 0);
        let cages = cages.map(|(number, cells)| Cage { sum: Some(number / 256), cells }.into());
        game::with_rules(
            Ok(Puzzle::default()),
            cages.chain(if flag == "d" { Variant::diagonals() } else { Vec::new() }),
        )
    }))
}

/// The string of a 9×9 killer that has sums on all its cages, no clues, and both diagonals or neither.
pub(in crate::format) fn write_ps(puzzle: &Puzzle) -> Option<String> {
    let draft = puzzle.rules.draft();
    let others: Vec<&Rule> = draft.extra.iter().filter(|rule| rule.as_cage().is_none()).collect();
    let flag = match others[..] {
        [] => "",
        [Rule::Diagonal(Diagonal::Falling), Rule::Diagonal(Diagonal::Rising)] => "d",
        _ => return None,
    };
    let number = |cell: Cell| match draft.cages().filter(|cage| cage.cells.contains(cell)).collect::<Vec<_>>()[..] {
        [] => Some(format!("{}:", cell.index())),
        [cage] => Some(format!("{}:", usize::from(cage.sum?) * 256 + cage.cells.first()?.index())),
        _ => None,
    };
    let fits = draft.size == Size::CLASSIC && draft.regions == Regions::usual(draft.size) && puzzle.clues.is_empty();
    Some(format!("3x3:{flag}:k:{}", Cell::all().map(number).collect::<Option<String>>().filter(|_| fits)?))
}

/// `SumoCueV1`, `D` for diagonals, and then for each cell `=sum` or `+cage`. In a jigsaw, `J` and its region follow.
pub(super) fn read_sumo_cue(word: &str) -> Option<Game> {
    let text = word.split_once("SumoCueV1")?.1.trim_end_matches(|c: char| !c.is_ascii_digit());
    Some(sumo_cue(text.trim_start_matches('D'), text.starts_with('D')))
}

fn sumo_cue(text: &str, has_diagonals: bool) -> Game {
    let entry = |(sign, entry): (&str, &str)| {
        let (number, region) = entry.split_once('J').unwrap_or((entry, ""));
        Some((sign == "=", number.parse::<u8>().ok()?, region.to_owned()))
    };
    let entries = all_81(text.matches(['=', '+']).zip(text.split(['=', '+']).skip(1)).map(entry))?;
    let openers: Vec<usize> = (0..81).filter(|&at| entries[at].0).collect();
    // A cage is known by the cell that opens it. Where that does not fit, the cages are counted.
    let are_cells = entries.iter().all(|&(opens, number, _)| opens || openers.contains(&number.into()));
    let opener = |(at, &(opens, number, _)): (usize, &(bool, u8, String))| match opens {
        true => Some(at),
        false if are_cells => Some(number.into()),
        false => openers.get(usize::from(number)).copied(),
    };
    let (mut puzzle, mut rules) = (Puzzle::default(), if has_diagonals { Variant::diagonals() } else { Vec::new() });
    for (opener, cells) in groups(&all_81(entries.iter().enumerate().map(opener))?) {
        match (entries[opener].1, cells.single()) {
            (sum, Some(cell)) if sum == 0 || openers.len() == 81 => game::place(&mut puzzle, cell, sum, true)?,
            (0, _) => {}
            (sum, _) => rules.push(Cage { sum: Some(sum.into()), cells }.into()),
        }
    }
    if text.contains('J') {
        let regions: Vec<&String> = entries.iter().map(|entry| &entry.2).collect();
        rules.extend(variant::regions_labelled(Size::CLASSIC, &regions));
    }
    game::with_rules(Ok(puzzle), rules)
}

/// 81 characters: in one cell of each cage its sum, from `0` over `A` to `j`, and pointers in the others.
pub(super) fn read_short(word: &str) -> Option<Game> {
    let sum = |byte: u8| match byte {
        b'a'..=b'j' => Some(u16::from(byte - b'a') + 36),
        _ => char::from(byte).to_digit(36).filter(|_| !byte.is_ascii_lowercase()).map(|sum| sum as u16),
    };
    let pointer = |byte: u8| POINTERS.iter().find(|pointer| pointer.0 == byte);
    let is_short = word.len() < 100
        && word.bytes().filter(|byte| b"<>^`".contains(byte)).count() >= 15
        && word.contains(char::is_alphanumeric)
        && word.bytes().all(|byte| sum(byte).is_some() || pointer(byte).is_some());
    let sum_cell = |start: usize| {
        let mut cell = Cell::from_index(start)?;
        // A longer way goes round in a circle.
        for _ in 0..81 {
            let Some(&(_, down, right)) = pointer(*word.as_bytes().get(cell.index())?) else { return Some(cell) };
            cell = cell.offset(down, right)?;
        }
        None
    };
    is_short.then(|| {
        let sum_cells = all_81((0..word.len()).map(sum_cell))?;
        let sum_in = |cell: Cell| sum(word.as_bytes()[cell.index()]).filter(|&sum| sum > 0);
        let cages = groups(&sum_cells).map(|(cell, cells)| Cage { sum: sum_in(cell), cells });
        game::with_rules(
            Ok(Puzzle::default()),
            cages.filter(|cage| cage.sum.is_some() || cage.cells.len() > 1).map(Variant::from),
        )
    })
}
