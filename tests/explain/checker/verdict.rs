//! Whether a whole step holds.

use sudoku_calc::explain::{Argument, Candidate, Claim, Position, Requirement, Step};

use super::lines::{self, Case};
use super::patterns;
use super::rules::{Checked, Shown, Table};

/// Says what is wrong with `step` in `position`, if anything is.
pub fn check(position: &Position, step: &Step) -> Checked<()> {
    ensure!(step.text == step.argument.message(&step.eliminations));
    ensure!(step.reasons.iter().all(|reason| reason.text == reason.inference.message()));
    let table = Table::of(position);
    let cases = lines::cases(&step.reasons, &table)?;
    let shown = if cases.is_empty() {
        patterns::shown_by(&step.argument, &table)
    } else {
        shown_by_cases(step, &cases, &table)
    }?;
    ensure!(step.placements.iter().all(|candidate| shown.right.contains(candidate)));
    ensure!(step.eliminations.iter().all(|candidate| shown.wrong.contains(candidate)));
    Ok(())
}

fn shown_by_cases(step: &Step, cases: &[Case], table: &Table) -> Checked<Shown> {
    let supposed = Vec::from_iter(cases.iter().map(|case| case.supposition));
    let all_show = |claim: Claim| cases.iter().all(|case| case.has_failed || case.shows(claim));
    let covers = |requirement: Requirement, listed: &[Candidate]| -> Checked<()> {
        ensure!(table.answers(requirement)?.iter().all(|answer| listed.contains(answer)));
        ensure!(supposed.iter().copied().eq(listed.iter().copied().map(Claim::Is)));
        Ok(())
    };
    let concluding = |conclusion: Claim, some_fail: bool| {
        ensure!(all_show(conclusion) && some_fail == cases.iter().any(|case| case.has_failed));
        Ok(match conclusion {
            Claim::Is(candidate) => Shown::right(candidate),
            Claim::IsNot(candidate) => Shown::wrong(vec![candidate]),
        })
    };
    match step.argument {
        Argument::Contradiction(Claim::Is(candidate)) | Argument::Trial(candidate) => {
            ensure!(supposed == [Claim::Is(candidate)] && cases[0].has_failed);
            Ok(Shown::wrong(vec![candidate]))
        }
        Argument::Contradiction(Claim::IsNot(candidate)) => {
            ensure!(supposed == [Claim::IsNot(candidate)] && cases[0].has_failed);
            Ok(Shown::right(candidate))
        }
        Argument::EitherWay { candidate, conclusion, some_fail } => {
            ensure!(supposed == [Claim::Is(candidate), Claim::IsNot(candidate)]);
            concluding(conclusion, some_fail)
        }
        Argument::EveryCase { requirement, ref cases, conclusion, some_fail } => {
            covers(requirement, cases)?;
            concluding(conclusion, some_fail)
        }
        Argument::Cycle { requirement, ref cases } => {
            covers(requirement, cases)?;
            Ok(Shown::wrong(
                step.eliminations.iter().copied().filter(|&victim| all_show(Claim::IsNot(victim))).collect(),
            ))
        }
        Argument::Aligned { cells } => {
            for case in cases {
                ensure!(matches!(case.supposition, Claim::Is(_)) && case.exhausts(cells, table)?);
            }
            Ok(Shown::wrong(supposed.iter().map(|claim| claim.candidate()).collect()))
        }
        _ => Err("this argument has no lines".to_owned()),
    }
}
