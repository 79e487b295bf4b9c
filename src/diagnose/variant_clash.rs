//! Small sets of rules and clues that cannot hold together, in anything but a classic.

use std::cmp::Reverse;

use super::cause::Cause;
use super::clash::Clash;
use super::layout;
use super::trial::{Budget, Stopped};
use crate::grid::{Cell, CellSet, Grid};
use crate::rules::{self, Rule, Rules};
use crate::solver::{Deadline, Verdict};
use crate::text::{Message, message};

/// The work for all the clashes, and for one trial.
const WORK: u64 = 8_000;
const WORK_FOR_ONE: u64 = 300;
/// The most orders of dropping that are tried.
const ORDERS: usize = 6;

/// The clashes of a puzzle without a solution, the plainest or smallest first.
pub(super) fn search(rules: &Rules, clues: &Grid, deadline: &Deadline) -> Result<Vec<Clash>, Stopped> {
    let plain = at_a_glance(rules, clues);
    if !plain.is_empty() {
        return Ok(plain);
    }
    let (size, extra) = (rules.size(), &rules.draft().extra);
    let parts = Vec::from_iter(extra.iter().map(Part::Rule).chain(clues.filled().iter().map(Part::Clue)));
    let cells_of = |part: &Part<'_>| match *part {
        Part::Rule(rule) => rule.cells_in_play(size),
        Part::Clue(cell) => CellSet::only(cell),
    };
    let mut budget = Budget { left: WORK, for_one: WORK_FOR_ONE, deadline };
    // One slip is in every clash, and small clashes lie around it. So each order closes in on a part that all share.
    let (mut suspects, mut clashes) = (parts.clone(), Vec::new());
    while clashes.len() < ORDERS && budget.left > 0 && !suspects.is_empty() {
        let centre = cells_of(&suspects.remove(suspects.len() / 2)).first().unwrap_or(Cell::FIRST);
        let distance = |cell: Cell| cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column());
        let mut order = parts.clone();
        order.sort_by_cached_key(|part| Reverse(cells_of(part).iter().map(distance).min()));
        let kept = needed(rules, clues, order, &mut budget)?;
        suspects.retain(|part| kept.contains(part));
        clashes.push(clash_of(parts.iter().filter(|part| kept.contains(part))));
    }
    // Some jigsaws have no solution even when they are empty.
    clashes.extend(parts.is_empty().then(|| clash_of(&parts)));
    clashes.sort_by_key(|clash| clash.cells.len() + clash.rules.len());
    if let Some(lack) = layout::shortfall(size, extra).filter(|&lack| lack != 0) {
        let total = size.side() * size.house_sum();
        let message = message!("diagnose-total", number = total.saturating_add_signed(-lack), total = total);
        clashes[0].cause = Some(Cause { cells: CellSet::EMPTY, message });
    }
    Ok(clashes)
}

/// A rule that cannot hold even alone, or else what the clues break as they stand.
pub(super) fn at_a_glance(rules: &Rules, clues: &Grid) -> Vec<Clash> {
    let clash = |cells: CellSet, rule: Option<Rule>, about: CellSet, clause: Message| Clash {
        cells,
        rules: Vec::from_iter(rule),
        cause: Some(Cause { cells: about, message: clause }),
    };
    if let Some(fault) = rules.fault() {
        let fails_alone =
            |&rule: &&Rule| Rules::alone(rules.size(), vec![rule.clone()]).is_err_and(|own| own == *fault);
        let rule = rules.draft().extra.iter().find(fails_alone).cloned();
        return vec![clash(CellSet::EMPTY, rule, fault.cells, fault.message.clone())];
    }
    let of_broken = |broken: rules::Clash| {
        // A digit may be repeated in a house that a rule makes, such as a diagonal.
        let is_broken_by = |kept: Vec<Rule>| rules.relaxed_to(kept).has_clash(&clues.restricted_to(broken.cells));
        let house = || rules.draft().extra.iter().find(|&rule| is_broken_by(vec![rule.clone()])).cloned();
        let rule = broken.rule.clone().or_else(|| if is_broken_by(Vec::new()) { None } else { house() });
        clash(broken.cells, rule, broken.cells, broken.message)
    };
    rules.clashes(clues).into_iter().map(of_broken).collect()
}

/// Something that can be left out of a puzzle.
#[derive(Clone, Copy, PartialEq)]
enum Part<'a> {
    Rule(&'a Rule),
    Clue(Cell),
}

/// What is left of `kept` after each part in turn is dropped, if the rest can be shown to have no solution.
fn needed<'a>(
    rules: &Rules,
    clues: &Grid,
    mut kept: Vec<Part<'a>>,
    budget: &mut Budget<'_>,
) -> Result<Vec<Part<'a>>, Stopped> {
    // While parts prove needless, more and more are dropped at once.
    let (mut next, mut stride) = (0, 1);
    while next < kept.len() && budget.left > 0 {
        let end = kept.len().min(next + stride);
        let rest = clash_of(kept[..next].iter().chain(&kept[end..]));
        let outcome = budget.solve(&rules.relaxed_to(rest.rules), &clues.restricted_to(rest.cells), 1)?;
        if matches!(outcome.verdict, Verdict::None | Verdict::Conflict) {
            kept.drain(next..end);
            stride += 1;
        } else {
            next += usize::from(end == next + 1);
            stride = 1;
        }
    }
    Ok(kept)
}

fn clash_of<'a>(parts: impl IntoIterator<Item = &'a Part<'a>>) -> Clash {
    let mut clash = Clash { cells: CellSet::EMPTY, rules: Vec::new(), cause: None };
    for &part in parts {
        match part {
            Part::Rule(rule) => clash.rules.push(rule.clone()),
            Part::Clue(cell) => clash.cells.insert(cell),
        }
    }
    clash
}
