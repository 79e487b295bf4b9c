//! Whether a whole step holds.

use sudoku_calc::explain::{Argument, Candidate, Claim, Position, Step};

use super::lines::{self, Case};
use super::rules::{Checked, Shown, Table};
use super::{demands, links, patterns, sets};

/// Says what is wrong with `step` in `position`, if anything is.
pub fn check(position: &Position, step: &Step) -> Checked<()> {
    // In a variant, reminders of its rules may follow.
    let text = step.argument.message(&step.eliminations);
    ensure!(
        step.text == text || (!position.rules().is_classic() && step.text.to_string().starts_with(&text.to_string()))
    );
    ensure!(step.reasons.iter().all(|reason| reason.text == reason.inference.message()));
    let table = Table::of(position);
    let shown = match step.argument {
        Argument::Chain { .. } | Argument::Loop | Argument::Blossom { .. } => {
            links::shown_by(&step.argument, &step.reasons, &table)
        }
        _ if step.reasons.is_empty() => {
            demands::shown_by(step, &table).unwrap_or_else(|| patterns::shown_by(&step.argument, &table))
        }
        _ => shown_by_cases(step, &lines::cases(&step.reasons, &table)?, &table),
    }?;
    ensure!(step.placements.iter().all(|candidate| shown.right.contains(candidate)));
    ensure!(step.eliminations.iter().all(|candidate| shown.wrong.contains(candidate)));
    Ok(())
}

fn shown_by_cases(step: &Step, cases: &[Case], table: &Table) -> Checked<Shown> {
    let supposed = Vec::from_iter(cases.iter().map(|case| case.supposition));
    let all_show = |claim: Claim| cases.iter().all(|case| case.has_failed || case.shows(claim));
    let covers = |answers: Vec<Candidate>, listed: &[Candidate]| -> Checked<()> {
        ensure!(answers.iter().all(|answer| listed.contains(answer)));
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
            covers(table.answers(requirement)?, cases)?;
            concluding(conclusion, some_fail)
        }
        Argument::Guardians { cells, digits, ref guardians, conclusion, some_fail } => {
            covers(sets::guardians(table, cells, digits)?, guardians)?;
            concluding(conclusion, some_fail)
        }
        Argument::Cycle { requirement, ref cases } => {
            covers(table.answers(requirement)?, cases)?;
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
