//! Reading a grid as a game in which the player made a wrong move, and played on from it.

use super::slip::Kind;
use super::suggestion::{Repair, Suggestion};
use super::trial::{self, Stopped};
use super::{erasures, layout, note, prior, search};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size, Symmetry};
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict};
use crate::text::{Message, Value, message};

/// With so many digits a grid is more often a game in progress than a puzzle. Only easy puzzles have as many clues.
pub const FEWEST_DIGITS_OF_A_GAME: usize = 36;

// The next two were chosen on 360 simulated games, of other seeds than the benchmark's.
/// The weight of each wrong digit that follows from the first as a single. From 0.1 to 0.3 does equally well.
const FOLLOWING_DIGIT: f64 = 0.2;
/// The factor in favour of a repair that leaves a half-turn symmetric puzzle among the digits.
const SYMMETRIC_CLUES: f64 = 30.0;
/// The weight of each wrong digit that does not follow from the first: an estimate of one slip in 300 moves.
const UNRELATED_DIGIT: f64 = 0.003;
/// In the benchmark the true repair, if it is found at all, is among the first three nine times in ten.
const MOST_SUGGESTIONS: usize = 20;

/// The sentence that tells the user why wrong moves are suggested.
pub fn wrong_move_notice() -> Message {
    message!("diagnose-probably-a-game")
}

/// Whether `pattern` has many digits for these rules, and is not that of a symmetric puzzle with at most one slip.
pub(super) fn has_the_pattern_of_a_game(rules: &Rules, pattern: CellSet) -> bool {
    let size = rules.size();
    let fewest = match layout::shortfall(size, &rules.draft().extra) {
        Some(0) => size.side(),
        // The sums are wrong, whatever the digits.
        Some(_) => return false,
        None if size == Size::CLASSIC => FEWEST_DIGITS_OF_A_GAME,
        None => size.area() * 2 / 3,
    };
    let is_symmetric = size == Size::CLASSIC
        && pattern.len() <= note::MOST_CLUES
        && prior::symmetry_within(pattern, 2) != Symmetry::None;
    pattern.len() >= fewest && !is_symmetric && rules.fault().is_none()
}

/// Some digits that may be the wrong ones.
struct Explanation {
    wrong: CellSet,
    /// The likeliest of them to have come first.
    first: (Cell, Digit),
    /// Whether all the others follow from that one.
    is_one_chain: bool,
    weight: f64,
}

/// The sets of digits to erase from `grid`, which has no solution, likeliest first.
pub(super) fn suggestions(rules: &Rules, grid: &Grid, deadline: &Deadline) -> Result<Vec<Suggestion>, Stopped> {
    let mut explanations = Vec::new();
    for wrong in erasures::smallest(rules, grid, deadline)? {
        explanations.extend(explain(rules, grid, wrong, deadline)?);
    }
    search::sort(&mut explanations, |explanation| explanation.weight);
    Ok(explanations.iter().take(MOST_SUGGESTIONS).map(|explanation| suggestion(rules, grid, explanation)).collect())
}

fn explain(rules: &Rules, grid: &Grid, wrong: CellSet, deadline: &Deadline) -> Result<Option<Explanation>, Stopped> {
    let right = grid.without(wrong);
    let starting_with = |(cell, digit): (Cell, Digit)| {
        let unrelated = unreached(rules, grid, right.with(cell, Some(digit))).len();
        let following = wrong.len() - 1 - unrelated;
        let wrong_choices = candidates(rules, &right, cell).len().max(2) - 1;
        let weight = FOLLOWING_DIGIT.powi(following as i32) * UNRELATED_DIGIT.powi(unrelated as i32);
        Explanation { wrong, first: (cell, digit), is_one_chain: unrelated == 0, weight: weight / wrong_choices as f64 }
    };
    let mut starts: Vec<Explanation> = grid.restricted_to(wrong).digits().map(starting_with).collect();
    search::sort(&mut starts, |start| start.weight);

    let filled = right.filled();
    let paired = Symmetry::HalfTurn.orbits().iter().filter(|pair| pair.is_subset(filled)).flat_map(|pair| pair.iter());
    let is_symmetric = rules.size() == Size::CLASSIC
        && trial::outcome(rules, &right.restricted_to(paired.collect()), 2, deadline)?.verdict == Verdict::Unique;
    let weight =
        starts.iter().map(|start| start.weight).sum::<f64>() * if is_symmetric { SYMMETRIC_CLUES } else { 1.0 };
    Ok(starts.into_iter().next().map(|likeliest| Explanation { weight, ..likeliest }))
}

/// The digits of `grid` that a player cannot get to from `position` by placing singles.
fn unreached(rules: &Rules, grid: &Grid, mut position: Grid) -> CellSet {
    while let Some((cell, digit)) = grid.digits().find(|&(cell, digit)| is_single(rules, &position, cell, digit)) {
        position.set(cell, Some(digit));
    }
    grid.differences(&position)
}

/// Whether `digit` is the last candidate of the blank `cell`, or `cell` its last place in some house.
fn is_single(rules: &Rules, position: &Grid, cell: Cell, digit: Digit) -> bool {
    if position.get(cell).is_some() {
        return false;
    }
    let places = position.cells_with(digit).iter().fold(position.blanks(), |places, taken| places - rules.peers(taken));
    candidates(rules, position, cell).single() == Some(digit)
        || (places.contains(cell) && rules.houses().iter().any(|house| house.cells() & places == CellSet::only(cell)))
}

fn candidates(rules: &Rules, grid: &Grid, cell: Cell) -> DigitSet {
    rules.size().all_digits() - grid.digits_in(rules.peers(cell))
}

fn suggestion(
    rules: &Rules,
    grid: &Grid,
    &Explanation { wrong, first: (cell, digit), is_one_chain, .. }: &Explanation,
) -> Suggestion {
    let rest = wrong - CellSet::only(cell);
    let (count, others) = (rest.len(), Value::all_of(rest.iter().map(|cell| cell.to_string())));
    let message = match (count, is_one_chain) {
        (0, _) => message!("diagnose-wrong-move", cell = cell, digit = digit),
        (_, true) => message!("diagnose-wrong-move-led-to", cell = cell, digit = digit, count = count, others = others),
        (_, false) => message!("diagnose-wrong-moves", cell = cell, digit = digit, count = count, others = others),
    };
    let repair =
        Repair { kind: Kind::WrongMove, puzzle: grid.without(wrong), rules: rules.clone(), number: None, message };
    Suggestion { first_wrong_move: Some(cell), ..Suggestion::of(repair, wrong) }
}
