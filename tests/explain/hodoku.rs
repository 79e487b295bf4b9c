//! HoDoKu's regression cases, for the techniques that we have.

use std::collections::BTreeSet;

use sudoku_calc::explain::Technique::{self, *};
use sudoku_calc::explain::{self, Candidate, Position, Step};
use sudoku_calc::grid::{Cell, Digit, Grid};

use crate::check::{NEVER, holds};
use crate::common::shared_text;

/// How our steps must match a case.
#[derive(Clone, Copy)]
enum Match {
    /// One step does exactly what the case does.
    One,
    /// HoDoKu counts as one step what we count as several. Together, those do exactly what the case does.
    Together,
    /// The case says that the technique does not apply.
    Never,
}

/// HoDoKu's codes, with our techniques and the number of cases.
#[rustfmt::skip]
const CODES: &[(&str, &[Technique], Match, usize)] = &[
    ("0000", &[FullHouse], Match::One, 37),
    ("0002", &[HiddenSingle], Match::One, 36),
    ("0003", &[NakedSingle], Match::One, 35),
    ("0100", &[Pointing], Match::One, 36),
    ("0101", &[Claiming], Match::One, 36),
    ("0110-1", &[NakedPair], Match::Together, 18),
    ("0111-1", &[NakedTriple], Match::Together, 14),
    ("0200", &[NakedPair], Match::One, 27),
    ("0201", &[NakedTriple], Match::One, 27),
    ("0202", &[NakedQuad], Match::One, 11),
    ("0210", &[HiddenPair], Match::One, 27),
    ("0211", &[HiddenTriple], Match::One, 27),
    ("0212", &[HiddenQuad], Match::One, 17),
    ("0300", &[XWing], Match::One, 11),
    ("0301", &[Swordfish], Match::One, 11),
    ("0302", &[Jellyfish], Match::One, 12),
    ("0310", &[FinnedXWing], Match::One, 10),
    ("0311", &[FinnedSwordfish], Match::One, 11),
    ("03111", &[FinnedSwordfish], Match::Together, 3),
    ("0320", &[FinnedXWing], Match::One, 9),
    ("0321", &[FinnedSwordfish], Match::One, 9),
    ("03211", &[FinnedSwordfish], Match::Together, 8),
    ("0400", &[Skyscraper], Match::One, 10),
    ("0401", &[TwoStringKite], Match::One, 12),
    ("0402", &[EmptyRectangle], Match::One, 11),
    ("0402-1", &[EmptyRectangle], Match::One, 7),
    ("0403", &[TurbotFish], Match::Together, 9),
    ("0404", &[TwoStringKite], Match::Together, 9),
    ("0405", &[EmptyRectangle], Match::Together, 8),
    ("0600-1", &[UniqueRectangle], Match::One, 8),
    ("0600-2", &[UniqueRectangle], Match::One, 9),
    ("0601-1", &[UniqueRectangle], Match::One, 18),
    ("0601-2", &[UniqueRectangle], Match::One, 2),
    ("0602-1", &[UniqueRectangle], Match::Together, 12),
    ("0602-2", &[UniqueRectangle], Match::One, 1),
    ("0603-1", &[UniqueRectangle], Match::One, 11),
    ("0603-2", &[UniqueRectangle], Match::One, 10),
    ("0604-1", &[UniqueRectangle], Match::One, 7),
    ("0604-2", &[UniqueRectangle], Match::One, 1),
    ("0610", &[BivalueUniversalGrave], Match::One, 12),
    ("0610-x", &[BivalueUniversalGrave], Match::Never, 3),
    ("0701", &[TurbotFish, XChain], Match::Together, 14),
    ("0702", &[ForcingChain], Match::Together, 23),
    ("0703", &[ForcingChain], Match::Together, 20),
    ("0706", &[ForcingChain], Match::Together, 18),
    ("0707-1", &[ForcingChain], Match::Together, 14),
    ("0707-2", &[ForcingChain], Match::Together, 13),
    ("0708-1", &[ForcingChain], Match::Together, 18),
    ("0708-2", &[ForcingChain], Match::Together, 16),
    ("0800", &[XyWing], Match::One, 9),
    ("0801", &[XyzWing], Match::One, 16),
    ("0803", &[WWing], Match::One, 14),
];

/// Reads candidates written as digit, row and column: `436 257`.
fn candidates(field: &str) -> impl Iterator<Item = Candidate> {
    field.split_whitespace().map(|word| {
        let [digit, row, column] = [0, 1, 2].map(|index| word.as_bytes()[index] - b'0');
        let cell = Cell::new(usize::from(row) - 1, usize::from(column) - 1).unwrap();
        Candidate::new(cell, Digit::new(digit).unwrap())
    })
}

/// Reads a grid in which `+` stands before each digit that is no clue.
fn position(grid: &str, struck: &str) -> Position {
    let (mut clues, mut entries, mut cells) = (Grid::EMPTY, Grid::EMPTY, Cell::all());
    let mut characters = grid.chars();
    while let Some(character) = characters.next() {
        let (target, character) =
            if character == '+' { (&mut entries, characters.next().unwrap()) } else { (&mut clues, character) };
        target.set(cells.next().unwrap(), Digit::from_char(character));
    }
    let mut position = Position::new(&clues, &entries);
    candidates(struck).for_each(|candidate| position.eliminate(candidate));
    position
}

fn passes(fields: &[&str], techniques: &[Technique], rule: Match) -> bool {
    let position = position(fields[3], fields[4]);
    let steps_using = |&technique: &Technique| {
        explain::steps_using(technique, &position, NEVER).unwrap_or_else(|stop| panic!("{fields:?}: {stop}"))
    };
    let steps: Vec<Step> = techniques.iter().flat_map(steps_using).collect();
    steps.iter().for_each(|step| holds(&position, step));
    let (eliminations, placements) =
        (BTreeSet::from_iter(candidates(fields[5])), Vec::from_iter(candidates(fields[6])));
    if !placements.is_empty() {
        return steps.iter().any(|step| step.placements == placements);
    }
    // Where we place a digit, HoDoKu may remove the cell's other candidates.
    let removed = |step: &Step| -> BTreeSet<Candidate> {
        let others = |&Candidate { cell, digit }: &Candidate| {
            position.candidates()[cell]
                .iter()
                .filter(move |&other| other != digit)
                .map(move |other| Candidate::new(cell, other))
        };
        step.placements.iter().flat_map(others).chain(step.eliminations.iter().copied()).collect()
    };
    let mut results = steps.iter().map(removed);
    match rule {
        Match::One => results.any(|result| result == eliminations),
        Match::Together => {
            results.filter(|result| result.is_subset(&eliminations)).flatten().collect::<BTreeSet<_>>() == eliminations
        }
        Match::Never => steps.is_empty(),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_case_of_our_techniques_passes() {
    let text = shared_text("techniques/hodoku-reglib-1.3.txt");
    let mut failures = Vec::new();
    for &(code, techniques, rule, count) in CODES {
        let lines: Vec<&str> = text.lines().filter(|line| line.starts_with(&format!(":{code}:"))).collect();
        assert_eq!(lines.len(), count, "{code}");
        failures.extend(lines.into_iter().filter(|line| !passes(&Vec::from_iter(line.split(':')), techniques, rule)));
    }
    assert!(failures.is_empty(), "{} cases fail:\n{}", failures.len(), failures.join("\n"));
}
