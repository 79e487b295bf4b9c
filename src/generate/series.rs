//! New puzzles of any kinds.

use std::time::Duration;

use super::aim::Aim;
use super::generator::Generator;
use super::impossible::Impossible;
use super::kind::Kind;
use super::variant;
use crate::explain::{Level, grade};
use crate::grid::{Size, Symmetry};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::solver::Deadline;

/// How long the programs look for puzzles that [may be rare](Series::may_be_rare), unless they are told otherwise.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// So many numbered puzzles, in equal parts of some kinds. Each has one solution, and needs its rule for that.
///
/// As with a [`Generator`], they can be made in any order and on any threads, and are the same on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    generator: Generator,
    kinds: Vec<Kind>,
    count: u64,
}

impl Series {
    /// `count` puzzles with the aim, symmetry and seed of `generator`. With no `kinds` they are its classics.
    ///
    /// A [rising](Aim::Rising) aim rises within each kind. A killer, or a grid up to 6×6, is symmetric only if the
    /// generator was given a symmetry.
    ///
    /// # Errors
    /// If one of the kinds does not exist, or cannot meet the aim.
    pub fn new(generator: Generator, kinds: &[Kind], count: u64) -> Result<Self, Impossible> {
        let refusal = |&kind: &Kind| match generator.aim {
            _ if kind == Kind::CLASSIC => None,
            _ if !kind.exists() => Some(Impossible::NoWindows(kind.size)),
            _ if generator.may_be_rare() => Some(Impossible::OnlyClassic),
            Aim::Level(level) if !kind.levels().contains(&level) => Some(Impossible::NoSuchLevel(kind, level)),
            aim => {
                let level = kind.nearest_level(aim.level_of_clues());
                (generator.asks_for_symmetry() && !kind.can_be_symmetric(level))
                    .then_some(Impossible::NoSymmetry(kind, level))
            }
        };
        let kinds = if kinds.is_empty() { vec![Kind::CLASSIC] } else { kinds.to_vec() };
        kinds.iter().find_map(refusal).map_or(Ok(Self { generator, kinds, count }), Err)
    }

    /// How many puzzles it has.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// Whether a puzzle may take long to find, or there may be none after all.
    pub fn may_be_rare(&self) -> bool {
        let is_small = |kind: &Kind| kind.size < Size::CLASSIC;
        self.generator.may_be_rare() || (self.generator.asks_for_symmetry() && self.kinds.iter().any(is_small))
    }

    /// The puzzle with this number, counted from 0, or `None` if the deadline passed first.
    pub fn puzzle(&self, number: u64, deadline: &Deadline) -> Option<Puzzle> {
        let (kind, aim) = self.kind_and_aim(number);
        if kind == Kind::CLASSIC {
            return Generator { aim, ..self.generator }.puzzle(number, deadline).map(Puzzle::from);
        }
        let (level, symmetry) = (kind.nearest_level(aim.level_of_clues()), self.symmetry_of(number));
        let (seed, side) = (self.generator.seed, kind.size.side() as u64);
        let mut random = Random::new(&[seed, level as u64, symmetry as u64, number, kind.variant as u64, side]);
        while !deadline.has_passed() {
            if let Some(puzzle) = variant::attempt(kind, level, symmetry, &mut random, deadline) {
                return Some(puzzle);
            }
        }
        None
    }

    /// The symmetry of the puzzle with this number.
    pub(crate) fn symmetry_of(&self, number: u64) -> Symmetry {
        let usual = self.kind_and_aim(number).0.usual_symmetry();
        self.generator.pattern.map(Symmetry::of).or(self.generator.symmetry).unwrap_or(usual)
    }

    /// The level of the `puzzle` with this number. It is graded only if the aim leaves that open.
    pub(crate) fn level_of(&self, number: u64, puzzle: &Puzzle, deadline: &Deadline) -> Option<Level> {
        match self.kind_and_aim(number) {
            (_, Aim::Level(level)) => Some(level),
            _ => grade(&puzzle.rules, &puzzle.clues, deadline).ok().map(|grade| grade.level),
        }
    }

    fn kind_and_aim(&self, number: u64) -> (Kind, Aim) {
        // With fewer puzzles than kinds, the first kinds get one each.
        let parts = self.kinds.len() as u128;
        let count = u128::from(self.count).max(parts);
        let part = (u128::from(number) * parts / count).min(parts - 1);
        let (kind, [start, end]) = (self.kinds[part as usize], [part, part + 1].map(|at| (at * count).div_ceil(parts)));
        let aim = match self.generator.aim {
            Aim::Rising(_) if parts > 1 => Aim::Rising((end - start) as u64),
            aim => aim,
        };
        (kind, aim.for_puzzle(number - start as u64, kind.levels()))
    }
}
