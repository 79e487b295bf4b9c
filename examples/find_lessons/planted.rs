//! Puzzles that are built around a tridagon, an SK loop or a multi-sector locked set. Chance all but never makes one.
//!
//! Some clues are planted that give the pattern its candidates. The rest are dug from a solution that fits those.

use fastrand::Rng;
use sudoku_calc::explain::{self, Nested, Position, Rating, Technique};
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid, House, HouseKind};
use sudoku_calc::solver::{self, Verdict};

use crate::NEVER;

/// How many puzzles to make for each pattern, and how many tries to spend on that at most.
const PUZZLES: usize = 6;
const TRIES: usize = 30_000;
/// A puzzle that is rated no higher than this falls before its pattern is needed.
const TOO_EASY: Rating = Rating::from_tenths(89);

/// The clues that make a pattern, and what else may be given.
struct Plant {
    clues: Grid,
    /// For each digit, the cells in which it may be a further clue.
    allowed: [CellSet; 9],
}

pub fn puzzles(seed: u64) -> Vec<Grid> {
    let mut random = Rng::with_seed(seed);
    let mut grow = |technique: Technique, plant: fn(&[Digit], &mut Rng) -> Option<Plant>| {
        let tries = (0..TRIES).filter_map(|_| {
            let digits = shuffled(Digit::all(), &mut random);
            plant(&digits, &mut random)?.dig(&mut random)
        });
        let needs_pattern = |puzzle: &Grid| {
            explain::path(&Position::new(puzzle, &Grid::EMPTY), NEVER)
                .steps
                .iter()
                .any(|step| step.technique == technique)
        };
        let hard = tries.filter(|puzzle| explain::rate_up_to(puzzle, TOO_EASY, Nested::Skipped, NEVER) == Ok(None));
        Vec::from_iter(hard.filter(needs_pattern).take(PUZZLES))
    };
    [
        grow(Technique::Tridagon, tridagon),
        grow(Technique::SkLoop, sk_loop),
        grow(Technique::MultiSectorLockedSet, crossings),
    ]
    .concat()
}

fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    random.shuffle(&mut items);
    items
}

/// The cells of the houses of a kind at these positions.
fn cells_of(kind: HouseKind, positions: &[usize]) -> CellSet {
    positions.iter().filter_map(|&position| House::new(kind, position)).flat_map(House::cells).collect()
}

/// Three of the digits fill diagonals in four boxes. Most of the other six stand around them.
fn tridagon(digits: &[Digit], random: &mut Rng) -> Option<Plant> {
    let diagonals: CellSet =
        [0, 10, 20, 3, 13, 23, 27, 37, 47, 32, 40, 48].into_iter().filter_map(Cell::from_index).collect();
    let mut plant = Plant::around(diagonals);
    for position in [0, 1, 3] {
        plant.scatter(&digits[3..], random.usize(5..=6), cells_of(HouseKind::Box, &[position]), random)?;
    }
    plant.scatter(&digits[3..], random.usize(3..=4), cells_of(HouseKind::Box, &[4]), random)?;
    digits[..3].iter().for_each(|digit| plant.allowed[digit.index()] = cells_of(HouseKind::Box, &[8]));
    Some(plant)
}

/// Opposite corner boxes are given the same two of four digits, and each line of the loop three of the other five.
fn sk_loop(digits: &[Digit], random: &mut Rng) -> Option<Plant> {
    let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|kind| cells_of(kind, &[1, 7]));
    let (boxes, pivots) = (cells_of(HouseKind::Box, &[0, 2, 6, 8]), rows & columns);
    let mut plant = Plant::around(((rows | columns) & boxes) - pivots);
    plant.scatter(&digits[4..], 4, pivots, random)?;
    for position in [1, 7] {
        for kind in [HouseKind::Row, HouseKind::Column] {
            plant.scatter(&digits[4..], 1, cells_of(kind, &[position]), random)?;
        }
    }
    for (position, pair) in [(0, &digits[..2]), (2, &digits[2..4]), (6, &digits[2..4]), (8, &digits[..2])] {
        plant.scatter(pair, 2, cells_of(HouseKind::Box, &[position]), random)?;
    }
    Some(plant)
}

/// Each of four rows is given two of four digits, and each of four columns three of the other five.
fn crossings(digits: &[Digit], random: &mut Rng) -> Option<Plant> {
    let [rows, columns] = [(); 2].map(|()| shuffled(0..9, random));
    let mut plant = Plant::around(cells_of(HouseKind::Row, &rows[..4]) & cells_of(HouseKind::Column, &columns[..4]));
    for line in 0..4 {
        plant.scatter(&digits[..4], 2, cells_of(HouseKind::Row, &[rows[line]]), random)?;
        plant.scatter(&digits[4..], 3, cells_of(HouseKind::Column, &[columns[line]]), random)?;
    }
    Some(plant)
}

impl Plant {
    /// No clue yet, and none ever in `pattern`.
    fn around(pattern: CellSet) -> Self {
        Self { clues: Grid::EMPTY, allowed: [!pattern; 9] }
    }

    /// Gives `count` of `digits` as clues, each in some cell of `area` where it fits.
    fn scatter(&mut self, digits: &[Digit], count: usize, area: CellSet, random: &mut Rng) -> Option<()> {
        let mut placed = 0;
        for digit in shuffled(digits.iter().copied(), random) {
            let free = (area & self.allowed[digit.index()]) - self.clues.filled();
            let fitting =
                Vec::from_iter(free.iter().filter(|cell| !self.clues.digits_in(cell.peers()).contains(digit)));
            if let Some(cell) = random.choice(fitting).filter(|_| placed < count) {
                self.clues.set(cell, Some(digit));
                placed += 1;
            }
        }
        (placed == count).then_some(())
    }

    /// The planted clues, and as few others as it takes for one solution.
    fn dig(&self, random: &mut Rng) -> Option<Grid> {
        let solution = solver::solve(&self.clues).solution?;
        let further = solution.digits().filter(|&(cell, digit)| self.allowed[digit.index()].contains(cell));
        let further = further.map(|(cell, _)| cell).collect::<CellSet>() - self.clues.filled();
        let is_unique = |cells: &CellSet| solver::solve(&solution.restricted_to(*cells)).verdict == Verdict::Unique;
        let all = Some(self.clues.filled() | further).filter(is_unique)?;
        let dug = |cells: CellSet, cell: Cell| Some(cells - CellSet::only(cell)).filter(is_unique).unwrap_or(cells);
        Some(solution.restricted_to(shuffled(further, random).into_iter().fold(all, dug)))
    }
}
