//! Positions to learn each technique from.

use super::{Candidate, Position, Technique};
use crate::grid::Digit;
use crate::rules::{Rules, iss};

/// A line for each position, as `examples/find_lessons` writes them: the technique's name, the puzzle, all the
/// digits, and the candidates that have been removed, such as `r1c2:35 r4c7:8`. A variant is in ISS's notation. A
/// technique's first line is its example.
const POSITIONS: &str = include_str!("../../assets/lessons.tsv");

/// Positions of different puzzles, in each of which [`hint_using`](super::hint_using) a technique gives a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The one to be shown with its step.
    pub example: Position,
    /// Those in which the learner looks for the step. No easier technique has a step in them. There are none for a
    /// technique that an easier one all but always forestalls.
    pub practice: Vec<Position>,
}

impl Lesson {
    /// Every technique in the order in which they are taught: those of classics from easy to hard, and then the others.
    pub fn techniques() -> Vec<Technique> {
        let mut techniques = Technique::ALL.to_vec();
        techniques.sort_by_key(|technique| technique.is_for_variants());
        techniques
    }

    /// The lesson on `technique`. Every technique has one.
    pub fn of(technique: Technique) -> Option<Self> {
        let mut own = POSITIONS.lines().filter_map(|line| line.strip_prefix(technique.name())?.strip_prefix('\t'));
        Some(Self { example: position(own.next()?)?, practice: own.map(position).collect::<Option<_>>()? })
    }
}

fn position(line: &str) -> Option<Position> {
    let mut fields = line.split_whitespace();
    let puzzle = fields.next()?;
    let (rules, clues) =
        puzzle.parse().map_or_else(|_| iss::read(puzzle).ok(), |clues| Some((Rules::CLASSIC, clues)))?;
    let mut position = Position::under(&rules, &clues, &fields.next()?.parse().ok()?);
    for field in fields {
        let (cell, digits) = field.split_once(':')?;
        for digit in digits.chars() {
            position.eliminate(Candidate::new(cell.parse().ok()?, Digit::from_char(digit)?));
        }
    }
    Some(position)
}
