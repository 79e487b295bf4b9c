//! HoDoKu's regression cases, all but those of templates and of mutant fish larger than a jellyfish.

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
    /// One step does all that the case does, and may remove more.
    AtLeast,
    /// We give the easiest step against each candidate, which need not be HoDoKu's. Those remove all that the case
    /// does.
    Between,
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
    ("0312", &[FinnedJellyfish], Match::One, 10),
    ("03121", &[FinnedJellyfish], Match::Together, 4),
    ("0320", &[FinnedXWing], Match::One, 9),
    ("0321", &[FinnedSwordfish], Match::One, 9),
    ("03211", &[FinnedSwordfish], Match::Together, 8),
    ("0322", &[FinnedJellyfish], Match::One, 7),
    ("03221", &[FinnedJellyfish], Match::Together, 2),
    ("0331", &[FrankenFish], Match::Between, 3),
    ("0332", &[FrankenFish], Match::Between, 4),
    ("0340", &[FrankenFish], Match::Between, 4),
    ("0341", &[FrankenFish], Match::Between, 6),
    ("03411", &[FrankenFish], Match::Between, 2),
    ("0342", &[FrankenFish], Match::Between, 10),
    ("03421", &[FrankenFish], Match::Between, 3),
    ("0362", &[MutantFish], Match::Between, 3),
    ("03621", &[MutantFish], Match::Between, 4),
    ("0400", &[Skyscraper], Match::One, 10),
    ("0401", &[TwoStringKite], Match::One, 12),
    ("0402", &[EmptyRectangle], Match::One, 11),
    ("0402-1", &[EmptyRectangle], Match::One, 7),
    ("0403", &[TurbotFish], Match::Together, 9),
    ("0404", &[TwoStringKite], Match::Together, 9),
    ("0405", &[EmptyRectangle], Match::Together, 8),
    ("0500", &[SimpleColouring], Match::One, 7),
    ("0501", &[SimpleColouring], Match::One, 3),
    ("0502", &[MultiColouring], Match::Together, 3),
    ("0503", &[MultiColouring], Match::One, 1),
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
    ("0605-1", &[UniqueRectangle], Match::One, 11),
    ("0605-2", &[UniqueRectangle], Match::One, 1),
    ("0606-1", &[HiddenRectangle], Match::One, 12),
    ("0606-2", &[HiddenRectangle], Match::One, 10),
    ("0606-x", &[HiddenRectangle], Match::Never, 1),
    ("0607-1", &[AvoidableRectangle], Match::One, 10),
    ("0608-1", &[AvoidableRectangle], Match::One, 15),
    ("0610", &[BivalueUniversalGrave], Match::One, 12),
    ("0610-x", &[BivalueUniversalGrave], Match::Never, 3),
    ("0701", &[TurbotFish, XChain], Match::Together, 14),
    ("0702", &[XyChain], Match::Between, 23),
    ("0703", &[RemotePair], Match::AtLeast, 20),
    ("0706", &[ForcingChain], Match::Together, 18),
    ("0707-1", &[ForcingChain], Match::Together, 14),
    ("0707-2", &[ForcingChain], Match::Together, 13),
    ("0708-1", &[ForcingChain], Match::Together, 18),
    ("0708-2", &[ForcingChain], Match::Together, 16),
    ("0709-1", &[GroupedLoop], Match::Between, 8),
    ("0709-2", &[AlsChain], Match::Between, 8),
    ("0710-1", &[GroupedChain], Match::Between, 11),
    ("0710-2", &[GroupedChain], Match::Between, 10),
    ("0710-3", &[AlsChain], Match::Between, 8),
    ("0710-4", &[AlsChain], Match::Between, 9),
    ("0711-1", &[GroupedChain], Match::Between, 10),
    ("0711-2", &[GroupedChain], Match::Between, 11),
    ("0711-3", &[AlsChain], Match::Between, 11),
    ("0711-4", &[AlsChain], Match::Between, 10),
    ("0800", &[XyWing], Match::One, 9),
    ("0801", &[XyzWing], Match::One, 16),
    ("0803", &[WWing], Match::One, 14),
    ("0901-1", &[AlsXz], Match::One, 8),
    ("0901-2", &[AlsXz], Match::AtLeast, 9),
    ("0902-1", &[AlsXyWing], Match::Between, 9),
    ("0902-2", &[AlsXyWing], Match::Between, 5),
    ("0903", &[AlsChain], Match::Between, 1),
    ("0903-1", &[AlsChain], Match::Between, 14),
    ("0904-1", &[DeathBlossom], Match::Between, 8),
    ("0904-2", &[DeathBlossom], Match::Between, 9),
    ("1101", &[SueDeCoq], Match::AtLeast, 30),
];

/// What the one case removes that we miss, a loop through an almost locked set.
const MISSED: &str = "291 314 649";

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
        Match::AtLeast => results.any(|result| result.is_superset(&eliminations)),
        Match::Between => {
            let mut after = position.clone();
            steps.iter().for_each(|step| after.apply(step));
            eliminations.iter().all(|gone| !after.candidates()[gone.cell].contains(gone.digit))
        }
        Match::Never => steps.is_empty(),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_cases_of_our_techniques_pass() {
    let text = shared_text("techniques/hodoku-reglib-1.3.txt");
    assert_eq!(CODES.iter().map(|code| code.3).sum::<usize>(), 1092);
    let mut failures = Vec::new();
    for &(code, techniques, rule, count) in CODES {
        let lines: Vec<&str> = text.lines().filter(|line| line.starts_with(&format!(":{code}:"))).collect();
        assert_eq!(lines.len(), count, "{code}");
        failures.extend(lines.into_iter().filter(|line| !passes(&Vec::from_iter(line.split(':')), techniques, rule)));
    }
    let failing = Vec::from_iter(failures.iter().filter_map(|line| line.split(':').nth(5)));
    assert_eq!(failing, [MISSED], "{} cases fail:\n{}", failures.len(), failures.join("\n"));
}
