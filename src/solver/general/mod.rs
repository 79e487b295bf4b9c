//! The engine for every puzzle that is not a classic. It has two stages.
//!
//! The first is quick to set up, and is all that an everyday puzzle needs. It keeps the digits that each cell may still
//! take ([`domains`]). A placed digit goes from its peers at once. Every other demand is a
//! [`Propagator`](domains::Propagator), which runs whenever one of its cells has lost a digit. When nothing more
//! follows, [`search`] guesses.
//!
//! A puzzle that outlasts it goes to the [`lanes`], which use more of what the rules imply ([`implied`]).

mod cage;
mod domains;
mod implied;
pub(super) mod lanes;
mod network;
mod probes;
mod propagators;
mod search;
mod sum;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use self::domains::Domains;
pub use self::lanes::Threads;
use self::lanes::{Circuit, Team};
pub use self::probes::probes;
use self::search::{End, Search};
use crate::grid::Grid;
use crate::rules::Rules;
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

/// After so many branches, the first stage has taken about as long as the lanes need to get going.
const FIRST_STAGE: u64 = 100;

/// Searches until `limit` solutions are found, there are no more, or the deadline passes.
pub fn solve(rules: &Rules, grid: &Grid, limit: u64, deadline: &Deadline, threads: Threads) -> Outcome {
    let (mut tally, mut guesses) = (Tally::new(limit, deadline), 0);
    let mut record = |solution| tally.record(|| solution);
    let flow = run(rules, grid, deadline, threads, FIRST_STAGE, &mut guesses, &mut record);
    tally.add_guesses(guesses);
    // A clash ends the search at once, so it need only be looked for where there is no solution.
    Some(tally.outcome(flow)).filter(|outcome| outcome.count > 0 || !rules.has_clash(grid)).unwrap_or(Outcome::CONFLICT)
}

/// Calls `visit` with each solution. Breaks if it does or the deadline passes.
pub fn each_solution(
    rules: &Rules,
    grid: &Grid,
    deadline: &Deadline,
    mut visit: impl FnMut(Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    run(rules, grid, deadline, Threads::Calling, FIRST_STAGE, &mut 0, &mut visit)
}

/// Calls `visit` once with each solution. The order depends on nothing but the rules and the grid.
fn run(
    rules: &Rules,
    grid: &Grid,
    deadline: &Deadline,
    threads: Threads,
    first_stage: u64,
    guesses: &mut u64,
    visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if grid.size() != rules.size() || rules.fault().is_some() {
        return Continue(());
    }
    if deadline.has_passed() {
        return Break(());
    }
    let Some(mut search) = Search::new(rules, grid, deadline)? else { return Continue(()) };
    let (root, mut known) = (search.domains.snapshot().to_vec(), BTreeSet::new());
    for branch in 0.. {
        if branch == first_stage {
            let mut domains = Domains::new(rules.size(), implied::peers(rules));
            domains.restore(&root);
            // Rules that are too large for the lanes stay in the first stage.
            if let Some(circuit) = Circuit::new(rules.constraints(), &domains) {
                let team = Team::new(&circuit, rules.constraints(), &domains, &search.blame, known);
                return team.search(deadline, threads, guesses, visit);
            }
        }
        let end = search.descend();
        *guesses = search.guesses;
        if let End::Solution(solution) = end? {
            visit(solution)?;
            known.extend((branch < first_stage).then_some(solution));
        }
        if !search.go_back() {
            break;
        }
    }
    Continue(())
}
