//! Whether a puzzle is a good exercise in one technique.

use super::collector::Goal;
use super::guide::Guide;
use super::ladder;
use super::rate::rate_quickly_up_to;
use super::technique::Tier;
use super::{Position, Technique, route};
use crate::grid::Grid;
use crate::solver::Deadline;

/// Whether `puzzle` has one solution, and needs `technique` and nothing harder. False too if the deadline passes.
///
/// If [ratings know](Technique::is_in_ratings) the technique, it must be the hardest of the rating. If not, the simplest
/// [`path`](super::path) must use it, and none that comes after it in [`Technique::ALL`]. For a basic step or a named
/// pattern, the same must hold of the planned [`route`](route()).
pub fn needs(technique: Technique, puzzle: &Grid, deadline: &Deadline) -> bool {
    let position = Position::new(puzzle, &Grid::EMPTY);
    let is_needed = if technique.is_in_ratings() {
        let rated = rate_quickly_up_to(puzzle, technique.ceiling(), deadline);
        matches!(rated, Ok(Some(difficulty)) if difficulty.hardest == technique)
    } else {
        is_last_of_simplest_path(technique, position.clone(), deadline) == Some(true)
    };
    let is_last_of_route = || {
        let route = route(&position, deadline);
        route.is_planned && route.steps.iter().map(|step| step.technique as u8).max() == Some(technique as u8)
    };
    is_needed && (!matches!(technique.tier(), Tier::Basic | Tier::Pattern) || is_last_of_route())
}

/// It stops as soon as the path would need a later technique.
fn is_last_of_simplest_path(last: Technique, mut position: Position, deadline: &Deadline) -> Option<bool> {
    let guide = Guide::new(&position, deadline).ok().filter(|guide| guide.solution().is_some())?;
    let allowed = || ladder::for_hints().take_while(|&technique| technique as u8 <= last as u8);
    let mut is_used = false;
    while !position.board.blanks().is_empty() {
        let step = guide.search(Goal::Hint, allowed(), &position.board).ok()?.pop()?;
        is_used |= step.technique == last;
        position.apply(&step);
    }
    Some(is_used)
}
