//! What a row of strong links shows, and how it is told and drawn.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::deduction::Deduction;
use crate::explain::group::{Group, StrongLink};
use crate::explain::reason::{Inference, Reason};
use crate::explain::wording::Focus;
use crate::explain::{Role, Step, Strength, Technique};
use crate::grid::{CellSet, DigitSet};

/// The near end of the first link, and the far end of the last. One of the two is true.
fn ends(chain: &[StrongLink]) -> (Group, Group) {
    (chain[0].off, chain[chain.len() - 1].on)
}

/// Whether the two ends cannot both be true, which makes the chain a loop.
pub fn ends_clash(chain: &[StrongLink], board: &Board) -> bool {
    let (first, last) = ends(chain);
    match first.digit == last.digit {
        true => first.cells.is_subset(board.layout.seeing_all(last.cells)),
        false => first.cells == last.cells && first.single().is_some(),
    }
}

/// Each link, with the true end of the one before it.
fn with_givens(chain: &[StrongLink], is_loop: bool) -> impl Iterator<Item = (Option<Group>, StrongLink)> {
    let before_first = is_loop.then_some(ends(chain).1);
    [before_first].into_iter().chain(chain.iter().map(|link| Some(link.on))).zip(chain.iter().copied())
}

pub fn deduction(technique: Technique, chain: &[StrongLink], is_loop: bool, board: &Board) -> Deduction {
    let against_both = |first: Group, second: Group| first.rivals(board) & second.rivals(board);
    let (first, last) = ends(chain);
    if !is_loop {
        return match first.single().filter(|_| first == last) {
            Some(candidate) => Deduction::placing(technique, candidate),
            None => Deduction::removing(technique, against_both(first, last)),
        };
    }
    // In a loop, just one end of every link is true, weak or strong. So a set needs all the digits that it does not
    // link.
    let mut victims = CandidateSet::EMPTY;
    for (given, link) in with_givens(chain, true) {
        victims |= given.map_or(CandidateSet::EMPTY, |given| against_both(given, link.off));
        let Some(set) = link.set() else { continue };
        for digit in set.digits - DigitSet::from_iter([link.off.digit, link.on.digit]) {
            victims |= board.among_digit(board.layout.seeing_all(set.cells & board.places(digit)), digit);
        }
    }
    Deduction::removing(technique, victims)
}

pub fn describe(found: &Deduction, chain: &[StrongLink], is_loop: bool, board: &Board) -> Step {
    let (first, last) = ends(chain);
    let focus = match first.cells.single() {
        _ if chain.iter().all(|link| link.on.digit == first.digit && link.off.digit == first.digit) => {
            Focus::at_digit(first.digit, &[])
        }
        Some(cell) => Focus::from_cell(cell),
        None => Focus::around(first.cells, board),
    };
    let why = if is_loop { Argument::Loop } else { Argument::Chain { first, last } };
    tell(found.step(focus, why), with_givens(chain, is_loop))
}

/// Adds a line for each link, and its marks and arrows.
pub fn tell(mut step: Step, links: impl IntoIterator<Item = (Option<Group>, StrongLink)>) -> Step {
    let (mut ons, mut offs, mut sets) = (CandidateSet::EMPTY, CandidateSet::EMPTY, Vec::<CellSet>::new());
    for (given, link) in links {
        step.reasons.push(Reason::new(0, Inference::Link { given, link }, &[], link.off.candidates()));
        if let Some(given) = given {
            step.join(given, link.off, Strength::Weak);
            ons |= given.members();
        }
        step.join(link.off, link.on, Strength::Strong);
        (ons, offs) = (ons | link.on.members(), offs | link.off.members());
        sets.extend(link.set().map(|set| set.cells));
        for group in [link.off, link.on] {
            if link.set().is_none() && group.single().is_none() && !step.groups.contains(&group) {
                step.groups.push(group);
            }
        }
    }
    step.with_sets(sets).marking(Role::Both, ons & offs).marking(Role::True, ons).marking(Role::False, offs)
}
