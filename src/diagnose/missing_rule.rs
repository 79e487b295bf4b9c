//! A rule that the user did not know to mention, as when a Sudoku X is typed as a classic.

use super::slip::Kind;
use super::suggestion::{Repair, Suggestion};
use super::trial::{Budget, Stopped};
use crate::grid::{CellSet, Grid};
use crate::rules::{Chess, Diagonal, DisjointGroups, Negative, Rule, Rules, Windoku};
use crate::solver::{Deadline, Verdict};
use crate::text::{Message, Value, message};

/// The work for one rule in a puzzle with drawn rules, where a slip in those is the likelier cause.
const WORK_FOR_ONE: u64 = 1_500;

/// The rules that leave no trace among the clues, each with its name.
fn unmarked_rules() -> Vec<(Vec<Rule>, Message)> {
    let others: [Rule; 4] =
        [Chess::AntiKnight.into(), Chess::AntiKing.into(), Negative::NonConsecutive.into(), DisjointGroups.into()];
    [
        (vec![Diagonal::Falling.into(), Diagonal::Rising.into()], message!("diagnose-both-diagonals")),
        (vec![Windoku.into()], message!("diagnose-windows")),
    ]
    .into_iter()
    .chain(others.map(|rule| (vec![rule.clone()], rule.title())))
    .collect()
}

/// The further rules under which `clues`, which have several solutions under `rules`, have exactly one.
///
/// Each rule is tried alone. If none is enough, the diagonals and the windows are tried together. Other pairs are rare,
/// and on a sparse grid they are slow to refute.
pub(super) fn suggestions(rules: &Rules, clues: &Grid, deadline: &Deadline) -> Result<Vec<Suggestion>, Stopped> {
    let mut found = Vec::new();
    let for_one = if rules.draft().is_drawn_on() { WORK_FOR_ONE } else { u64::MAX };
    let mut budget = Budget { left: u64::MAX, for_one, deadline };
    let mut try_with = |added: &[&(Vec<Rule>, Message)]| {
        let mut draft = rules.draft().clone();
        added.iter().flat_map(|(rules, _)| rules).for_each(|rule| draft.add(rule.clone()));
        let Some(more) = Rules::new(draft).ok().filter(|more| more != rules) else { return Ok(Verdict::None) };
        let verdict = budget.solve(&more, clues, 2)?.verdict;
        if verdict == Verdict::Unique {
            let names = Value::all_of(added.iter().map(|(_, name)| name.clone()));
            let message = message!("diagnose-missing-rule", rules = names);
            let repair = Repair { kind: Kind::MissingRule, puzzle: *clues, rules: more, number: None, message };
            found.push(Suggestion::of(repair, CellSet::EMPTY));
        }
        Ok(verdict)
    };
    let unmarked = unmarked_rules();
    let verdicts = unmarked.iter().map(|rule| try_with(&[rule])).collect::<Result<Vec<_>, _>>()?;
    if !verdicts.contains(&Verdict::Unique) && verdicts[..2] == [Verdict::Multiple; 2] {
        try_with(&[&unmarked[0], &unmarked[1]])?;
    }
    Ok(found)
}
