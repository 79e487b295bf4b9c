//! The search for the repairs of anything but a classic: each edit of the clues or the rules, the likeliest first.
//!
//! As for a classic, a repair weighs the chance of its slip times the weight of the puzzle that it restores.

use super::clash::Clash;
use super::edits::{self, Edit};
use super::layout;
use super::rule_edits::{self, RuleEdit};
use super::search::{self, ClueRepair};
use super::slip::Kind;
use super::suggestion::{self, Repair, Suggestion};
use super::trial::{Budget, Stopped};
use crate::grid::{CellSet, Grid, Union};
use crate::rules::{Regions, Rule, Rules};
use crate::solver::{Deadline, Verdict};

/// The work for each round of trials, and for one trial in it. A later round takes what is left undecided.
const ROUNDS: [(u64, u64); 3] = [(25_000, 400), (50_000, 8_000), (200_000, 150_000)];
/// An edit is tried only if it has this much of the weight of the best repair.
const WORTH_TRYING: f64 = 0.001;
/// The odds in favour of a puzzle whose clues, rules or regions are symmetric, or whose cages fill the grid.
const ORDERLY: f64 = 300.0;
/// The odds against a puzzle with one clue more.
const FURTHER_CLUE: f64 = 0.2;

enum Change {
    Clues(Edit),
    Rules(RuleEdit),
}

/// Whether a puzzle with this verdict is plainly still being entered, so that nothing in it need be a slip.
pub(super) fn is_unfinished(rules: &Rules, clues: &Grid, verdict: Verdict) -> bool {
    let (size, draft) = (rules.size(), rules.draft());
    let in_no_region = size.all_cells() - draft.regions.cells(size).into_iter().union();
    let has_only_cages = draft.extra.iter().all(|rule| rule.as_cage().is_some() || rule.cells_in_play(size).is_empty());
    let lacks_cages = has_only_cages && layout::shortfall(size, &draft.extra).is_none();
    (matches!(draft.regions, Regions::Jigsaw(_)) && in_no_region.len() > 1)
        || (verdict == Verdict::Multiple && lacks_cages && clues.filled().len() < size.side() / 2)
}

/// The places to check, likeliest first. Each of the `clashes` rules out the edits that leave it whole.
pub(super) fn suggestions(
    rules: &Rules,
    clues: &Grid,
    clashes: &[Clash],
    deadline: &Deadline,
) -> Result<Vec<Suggestion>, Stopped> {
    let mut untried = weighed_changes(rules, clues, clashes);
    let (mut of_clues, mut of_rules, mut best) = (Vec::new(), Vec::new(), 0.0_f64);
    // Of several solutions, so many changes leave one that a longer search would only add to them.
    for &(left, for_one) in &ROUNDS[..if clashes.is_empty() { 1 } else { ROUNDS.len() }] {
        let mut budget = Budget { left, for_one, deadline };
        for (change, weight) in std::mem::take(&mut untried) {
            if budget.left == 0 || weight < best * WORTH_TRYING {
                untried.push((change, weight));
                continue;
            }
            let (trial_rules, grid) = match &change {
                Change::Clues(edit) => (rules.clone(), edit.grid),
                Change::Rules(edit) => (Rules::as_drawn(edit.applied_to(rules.draft())), *clues),
            };
            let outcome = budget.solve(&trial_rules, &grid, 2)?;
            match (outcome.verdict, change) {
                (Verdict::Unique, Change::Clues(Edit { slip, changed, .. })) => {
                    of_clues.push(ClueRepair { slip, second: None, grid, changed, weight });
                }
                (Verdict::Unique, Change::Rules(edit)) => {
                    of_rules.push(RuleRepair { edit, rules: trial_rules, solution: outcome.solution, weight });
                }
                (verdict, change) => {
                    untried.extend((verdict == Verdict::Timeout).then_some((change, weight)));
                    continue;
                }
            }
            best = best.max(weight);
        }
        untried.retain(|&(_, weight)| weight > best);
    }
    let mut places = suggestion::by_place(rules, of_clues);
    places.extend(by_rule(clues, of_rules));
    Ok(suggestion::ranked(places))
}

/// The changes that may leave one solution, the heaviest first.
fn weighed_changes(rules: &Rules, clues: &Grid, clashes: &[Clash]) -> Vec<(Change, f64)> {
    let (size, draft, pattern) = (rules.size(), rules.draft(), clues.filled());
    let odds = |shapes: &[CellSet]| if layout::is_symmetric(size, shapes) { ORDERLY } else { 1.0 };
    let mut changes = Vec::new();

    let typed_odds = odds(&[pattern]);
    for edit in edits::common(rules, clues, 0).into_iter().chain(edits::wrong_rows(rules, clues)) {
        if !pattern.is_empty() && clashes.iter().all(|clash| !(clash.cells & edit.changed).is_empty()) {
            let repaired = edit.grid.filled();
            let prior =
                odds(&[repaired]) / typed_odds * FURTHER_CLUE.powi(repaired.len() as i32 - pattern.len() as i32);
            changes.push((Change::Clues(edit), edit.chance * pattern.len() as f64 * prior));
        }
    }

    let rule_odds = |rules: &mut dyn Iterator<Item = &Rule>| odds(&Vec::from_iter(rules.map(Rule::cells)));
    let (typed_odds, shortfall) = (rule_odds(&mut draft.extra.iter()), layout::shortfall(size, &draft.extra));
    let region_odds = odds(&draft.regions.cells(size));
    for edit in rule_edits::all(draft) {
        if !clashes.iter().all(|clash| may_break(&edit, clash)) {
            continue;
        }
        let of_killer = match (shortfall, layout::shortfall(size, edit.rules(draft))) {
            (None, None) | (Some(_), Some(0)) => 1.0,
            (None, Some(0)) => ORDERLY,
            // A killer stays a killer, and its sums make the total.
            _ => continue,
        };
        let of_regions = edit.regions.as_ref().map_or(1.0, |regions| odds(regions) / region_odds);
        let weight = edit.chance * of_killer * of_regions * rule_odds(&mut edit.rules(draft)) / typed_odds;
        changes.push((Change::Rules(edit), weight));
    }
    search::sort(&mut changes, |&(_, weight)| weight);
    changes
}

/// Whether `edit` changes something that `clash` rests on.
fn may_break(edit: &RuleEdit, clash: &Clash) -> bool {
    let lifts_a_ban = !edit.added.is_empty() && clash.rules.iter().any(|rule| matches!(rule, Rule::Negative(_)));
    edit.regions.is_some() || lifts_a_ban || edit.removed.iter().any(|rule| clash.rules.contains(rule))
}

/// An edit of the rules that leaves one solution.
struct RuleRepair {
    edit: RuleEdit,
    rules: Rules,
    solution: Option<Grid>,
    weight: f64,
}

/// A weighed suggestion for each of the sorted `repairs`. Other values for one number share theirs.
fn by_rule(clues: &Grid, repairs: Vec<RuleRepair>) -> Vec<(Suggestion, f64)> {
    let mut places: Vec<Vec<RuleRepair>> = Vec::new();
    for repair in repairs {
        let (edit, tool) = (&repair.edit, |edit: &RuleEdit| edit.added.first().map(Rule::tool));
        // A line that has no direction is found from both of its ends.
        let is_known = |known: &RuleRepair| {
            known.rules == repair.rules
                || (edit.kind == Kind::MissingMark
                    && (known.edit.cells, tool(&known.edit), known.solution)
                        == (edit.cells, tool(edit), repair.solution))
        };
        if places.iter().flatten().any(is_known) {
            continue;
        }
        let typed = |edit: &RuleEdit| edit.numbers.map(|[typed, _]| (typed, edit.removed.clone()));
        match places.iter_mut().find(|place| edit.kind == Kind::Sum && typed(&place[0].edit) == typed(edit)) {
            Some(place) => place.push(repair),
            None => places.push(vec![repair]),
        }
    }
    let suggestion = |place: &Vec<RuleRepair>| {
        let repairs = Vec::from_iter(place.iter().map(|RuleRepair { edit, rules, .. }| Repair {
            kind: edit.kind,
            puzzle: *clues,
            rules: rules.clone(),
            number: edit.numbers.map(|[_, meant]| meant),
            message: edit.question.clone(),
        }));
        let RuleEdit { kind, cells, numbers, ref removed, ref question, .. } = place[0].edit;
        let meant = repairs.iter().filter_map(|repair| repair.number);
        let message = numbers
            .map_or_else(|| question.clone(), |[typed, _]| rule_edits::number_question(&removed[0], typed, meant));
        (
            Suggestion { kind, cells, repairs, message, first_wrong_move: None },
            place.iter().map(|repair| repair.weight).sum(),
        )
    };
    places.iter().map(suggestion).collect()
}
