//! Finds the positions of Help > Techniques in puzzles that it generates.
//!
//! `cargo run --release --no-default-features --example find_lessons > lessons.tsv` makes `assets/lessons.tsv` anew.
//!
//! It walks the simplest path of each puzzle. A technique gets the positions with the least to read in which it is the
//! next step, and nothing easier applies. If there are too few, its example is a position in which it applies and the
//! simplest step is as hard as can be. Practice positions are never of that kind.

mod planted;

use std::collections::HashSet;

use sudoku_calc::explain::{self, Level, Position, Step, Technique};
use sudoku_calc::generate::{Generator, Kind, Series, Variant};
use sudoku_calc::grid::{Cell, CellSet, Grid, Symmetry};
use sudoku_calc::rules::iss;
use sudoku_calc::solver::Deadline;

const NEVER: &Deadline = &Deadline::never();
const SEED: u64 = 1;
/// How many puzzles of each level to walk. With these it takes about half a minute.
const PUZZLES: [(Level, u64); 3] = [(Level::Medium, 40), (Level::Hard, 500), (Level::Expert, 3000)];
/// The same for the techniques that only a variant has, at each level from medium up.
const VARIANTS: [(Variant, u64); 5] =
    [(Variant::Killer, 20), (Variant::Jigsaw, 10), (Variant::Diagonal, 4), (Variant::Thermo, 4), (Variant::Kropki, 4)];
/// How many positions a lesson has at most: its example, and those for practice.
const POSITIONS: usize = 4;
/// How many positions to choose the example from, where a technique is never the next step.
const CHOICES: usize = 6;

/// A position on a simplest path, with a step that it has.
#[derive(Clone)]
struct Example {
    position: Position,
    technique: Technique,
    /// How much there is to read.
    words: usize,
}

impl Example {
    fn new(position: &Position, step: &Step) -> Self {
        let lines = step.reasons.iter().map(|reason| &reason.text).chain([&step.text]);
        // Singles are plentiful, so their sentences are not worth counting.
        let count = |text: String| text.split_whitespace().count();
        let words = if step.technique.is_single() { 0 } else { lines.map(ToString::to_string).map(count).sum() };
        let in_sets: CellSet = step.sets.iter().copied().flatten().collect();
        let sets_overlap = in_sets.len() < step.sets.iter().map(|set| set.len()).sum();
        // Sets that overlap are hard to make out, and a blossom with two petals is an ALS-XY-wing.
        let is_poor = sets_overlap || (step.technique == Technique::DeathBlossom && step.reasons.len() < 3);
        Self { position: position.clone(), technique: step.technique, words: if is_poor { usize::MAX } else { words } }
    }

    /// The same position, if `technique` is its next step. Only routes have suppositions, in place of later techniques.
    fn as_next_step(&self, technique: Technique) -> Option<Self> {
        if technique == Technique::Supposition && place(self.technique) > place(technique) {
            return Some(Self::new(&self.position, &explain::hint_using(technique, &self.position, NEVER).ok()??));
        }
        (self.technique == technique).then(|| self.clone())
    }

    /// The simplest step is the shortest of several kinds of chain, so it may pass over an easier kind.
    fn has_no_easier_step(&self) -> bool {
        let mut easier =
            Technique::ALL[..place(self.technique)].iter().filter(|&&easier| easier != Technique::Supposition);
        easier.all(|&easier| explain::hint_using(easier, &self.position, NEVER) == Ok(None))
    }
}

/// Where `technique` stands, from easy to hard.
fn place(technique: Technique) -> usize {
    Technique::ALL.iter().position(|&other| other == technique).unwrap_or_default()
}

fn main() {
    let generated = PUZZLES.into_iter().flat_map(|(level, count)| {
        (0..count).filter_map(move |number| Generator::new(level, SEED).symmetry(Symmetry::None).puzzle(number, NEVER))
    });
    let classics = generated.chain(planted::puzzles(SEED)).map(|clues| Position::new(&clues, &Grid::EMPTY));
    let (classics, variants) = (Vec::from_iter(classics.flat_map(walk)), Vec::from_iter(variants().flat_map(walk)));
    for &technique in Technique::ALL {
        let examples = if technique.is_for_variants() { &variants } else { &classics };
        let mut found = Vec::from_iter(examples.iter().filter_map(|seen| seen.as_next_step(technique)));
        found.sort_by_key(|seen| seen.words);
        let mut chosen =
            of_different_puzzles(found.iter().filter(|seen| seen.has_no_easier_step()).cloned(), POSITIONS);
        if chosen.len() < 2 {
            eprintln!("{technique} is the next step in {} of the puzzles", chosen.len());
            // The example can do with a lesser position, and the only true one is then left for practice.
            let mut others = found.into_iter().chain(beside_easier_steps(technique, examples));
            let is_new =
                |seen: &Example| chosen.iter().all(|other| puzzle_line(&other.position) != puzzle_line(&seen.position));
            chosen = others.find(is_new).into_iter().chain(chosen).collect();
        }
        chosen.iter().for_each(|seen| println!("{technique}\t{}", line(&seen.position)));
    }
}

fn variants() -> impl Iterator<Item = Position> {
    VARIANTS.into_iter().flat_map(|(variant, count)| {
        let kinds = [Kind { variant, ..Kind::CLASSIC }];
        let series = PUZZLES.map(|(level, _)| Series::new(Generator::new(level, SEED), &kinds, count));
        let puzzles = series
            .into_iter()
            .flatten()
            .flat_map(move |series| (0..count).filter_map(move |number| series.puzzle(number, NEVER)));
        puzzles.map(|puzzle| Position::under(&puzzle.rules, &puzzle.clues, &Grid::EMPTY))
    })
}

/// The simplest path, with only the first of each kind of single.
fn walk(mut position: Position) -> Vec<Example> {
    let (mut examples, mut singles) = (Vec::new(), HashSet::new());
    for step in explain::path(&position, NEVER).steps {
        if !step.technique.is_single() || singles.insert(step.technique) {
            examples.push(Example::new(&position, &step));
        }
        position.apply(&step);
    }
    examples
}

fn of_different_puzzles(examples: impl IntoIterator<Item = Example>, most: usize) -> Vec<Example> {
    let mut puzzles = HashSet::new();
    examples.into_iter().filter(|seen| puzzles.insert(puzzle_line(&seen.position))).take(most).collect()
}

/// Positions in which `technique` applies, taken from those whose simplest step is closest to it in the order.
fn beside_easier_steps(technique: Technique, examples: &[Example]) -> Vec<Example> {
    let mut near = Vec::from_iter(examples.iter().filter(|seen| !seen.technique.is_single()));
    near.sort_by_key(|seen| place(seen.technique).abs_diff(place(technique)));
    let applying = near.into_iter().filter_map(|seen| {
        Some(Example::new(&seen.position, &explain::hint_using(technique, &seen.position, NEVER).ok()??))
    });
    let mut found = of_different_puzzles(applying, CHOICES);
    found.sort_by_key(|seen| seen.words);
    found
}

fn puzzle_line(position: &Position) -> String {
    let (rules, clues) = (position.rules(), position.clues());
    if rules.is_classic() { clues.to_string() } else { iss::write(rules, clues) }
}

/// The puzzle, all the digits, and the candidates that have been removed.
fn line(position: &Position) -> String {
    let (allowed, left) = (position.rules().candidates(position.digits()), position.candidates());
    let removed = Cell::all().filter(|&cell| allowed[cell] != left[cell]).map(|cell| {
        format!("{cell}:{}", String::from_iter((allowed[cell] - left[cell]).iter().map(|digit| digit.to_char())))
    });
    let line = format!("{}\t{}\t{}", puzzle_line(position), position.digits(), Vec::from_iter(removed).join(" "));
    line.trim_end().to_owned()
}
