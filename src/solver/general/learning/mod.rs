//! The last stage, for the few puzzles on which guessing goes on and on: a search that learns from each dead end.
//!
//! The puzzle is put as clauses ([`encoding`]), and searched by conflict-driven clause learning ([`learner`]), after
//! Marques-Silva and Sakallah, with Eén and Sörensson's shortening of clauses and Audemard and Simon's way to rank them.

mod clauses;
mod encoding;
mod learner;

use std::ops::ControlFlow::{self, Continue};

use self::encoding::Encoding;
use super::domains::Domains;
use crate::grid::{Digit, DigitSet, Grid, Size};
use crate::rules::{Constraints, Sum};
use crate::solver::tally::Tally;

/// Whether the constraints can be put as clauses, and learning is likely to pay.
///
/// On a killer of up to 9×9 it does not. It meets about as many dead ends as guessing does, and each costs more.
pub fn suits(constraints: &Constraints, domains: &Domains) -> bool {
    let is_cage = |sum: &Sum| sum.terms.iter().all(|&(_, factor)| factor == 1) && domains.are_peers(sum.cells());
    constraints.conditions.is_empty()
        && constraints.sums.iter().all(|sum| constraints.size > Size::CLASSIC && is_cage(sum))
}

/// Calls `on_solution` with each solution that has only digits that are in `domains`. All sums must be cages.
///
/// Nothing tells the `alike` digits apart, so it searches for one order of them and gives each solution in all orders.
pub fn run(
    constraints: &Constraints,
    domains: &Domains,
    alike: DigitSet,
    tally: &mut Tally<'_>,
    mut on_solution: impl FnMut(&mut Tally<'_>, Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut encoding = Encoding::new(constraints, domains, alike);
    while encoding.learner.find_next(tally)? {
        each_renaming(encoding.grid(), alike, &mut |solution| {
            tally.in_time()?;
            on_solution(tally, solution)
        })?;
    }
    Continue(())
}

/// Calls `visit` with `grid` in every order of `digits`.
fn each_renaming(grid: Grid, digits: DigitSet, visit: &mut dyn FnMut(Grid) -> ControlFlow<()>) -> ControlFlow<()> {
    let Some(first) = digits.first() else { return visit(grid) };
    let with = |renamed: Grid, from: Digit, to: Digit| {
        grid.cells_with(from).iter().fold(renamed, |renamed, cell| renamed.with(cell, Some(to)))
    };
    digits.iter().try_for_each(|other| {
        each_renaming(with(with(grid, first, other), other, first), digits - DigitSet::only(first), visit)
    })
}
