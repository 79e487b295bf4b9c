//! A variant's level: that of the hardest step that it needs.

use super::board::Board;
use super::guide::Guide;
use super::ladder;
use super::rate::rate_quickly;
use super::rating::Level;
use super::technique::{Technique, Tier};
use super::technique_set::TechniqueSet;
use crate::grid::{CellSet, Grid};
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict, solve_under};

/// How hard a puzzle of any kind is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The lowest level whose techniques solve it.
    pub level: Level,
    /// The hardest technique on the way.
    pub hardest: Technique,
}

/// What is left of a puzzle when some techniques find nothing more.
pub(crate) struct Stuck {
    pub blanks: CellSet,
    pub candidates: usize,
}

/// The level of a puzzle under any rules. That of a classic comes from its [rating](super::rate()).
///
/// # Errors
///
/// The verdict, if it is not [`Verdict::Unique`]. It is [`Verdict::Timeout`] if the deadline passes.
pub fn grade(rules: &Rules, clues: &Grid, deadline: &Deadline) -> Result<Grade, Verdict> {
    if rules.is_classic() {
        return rate_quickly(clues, deadline)
            .map(|found| Grade { level: found.rating.level(), hardest: found.hardest });
    }
    match solve_under(rules, clues, 2, deadline).verdict {
        Verdict::Unique => match grade_up_to(rules, clues, Level::Expert, deadline) {
            None if deadline.has_passed() => Err(Verdict::Timeout),
            found => Ok(found.unwrap_or(Grade { level: Level::Extreme, hardest: Technique::TrialAndError })),
        },
        other => Err(other),
    }
}

/// The grade of a variant, if the techniques up to `ceiling` solve it before the deadline. It then has one solution.
///
/// This is quick, since it does not search for solutions. The clues must have at least one.
pub fn grade_up_to(rules: &Rules, clues: &Grid, ceiling: Level, deadline: &Deadline) -> Option<Grade> {
    solve_up_to(rules, clues, ceiling, deadline).ok()
}

/// The same, which also tells how far the techniques get.
pub(crate) fn solve_up_to(rules: &Rules, clues: &Grid, ceiling: Level, deadline: &Deadline) -> Result<Grade, Stuck> {
    let (mut board, guide) = (Board::new(rules, clues), Guide::without_solution(deadline));
    let has_demands = !board.layout.demands().parts.is_empty();
    let level_of = |technique: Technique| level_of(technique, has_demands);
    let mut order = Vec::from_iter(
        ladder::for_hints(&board.layout).filter(|&technique| level_of(technique) <= ceiling.min(Level::Expert)),
    );
    order.sort_by_key(|&technique| level_of(technique));
    let mut hardest = 0;
    while !board.blanks().is_empty() {
        let deduction = guide.first_deduction(order.iter().copied(), &board).filter(|_| !guide.is_late());
        let deduction =
            deduction.ok_or_else(|| Stuck { blanks: board.blanks(), candidates: board.candidates().len() })?;
        hardest = hardest.max(order.iter().position(|&technique| technique == deduction.technique).unwrap_or(0));
        deduction.apply(&mut board);
        if order[..=hardest].contains(&Technique::NakedSingle) {
            board.fill_singles();
        }
    }
    Ok(Grade { level: level_of(order[hardest]), hardest: order[hardest] })
}

/// The techniques that are too hard for the hints of an easy variant. For any other puzzle there are none.
pub(super) fn too_hard(rules: &Rules, clues: &Grid, deadline: &Deadline) -> TechniqueSet {
    let is_easy = !rules.is_classic() && grade_up_to(rules, clues, Level::Easy, deadline).is_some();
    Technique::ALL.iter().copied().filter(|&technique| is_easy && level_of(technique, true) > Level::Easy).collect()
}

/// Where sums, lines or dots have the player keep pencil marks anyway, the classic techniques on those are easier.
fn level_of(technique: Technique, has_demands: bool) -> Level {
    let level = technique.base_rating().level();
    match technique.tier() {
        Tier::Single if has_demands => Level::Easy,
        Tier::Basic if has_demands && !matches!(technique, Technique::NakedTriple | Technique::HiddenTriple) => {
            level.min(Level::Medium)
        }
        _ => level,
    }
}
