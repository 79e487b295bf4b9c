//! The lines of a proof. Each may use the board and the causes that it names, and nothing else.

use sudoku_calc::explain::{Candidate, Causes, Claim, Inference, Pattern, Reason, Requirement};
use sudoku_calc::grid::{Candidates, CellSet, DigitSet};

use super::demands::Demand;
use super::rules::{Checked, Counting, Table};

/// A supposition, and what its lines have shown.
#[derive(Clone)]
pub struct Case {
    pub supposition: Claim,
    pub has_failed: bool,
    standing: Vec<Candidate>,
    removed: Vec<Candidate>,
    /// The ways of going on that lines have shown to fail.
    failed_fillings: Vec<Vec<Candidate>>,
}

impl Case {
    /// Whether the case ends with `claim` shown. A digit's hold on its own cell goes without saying.
    pub fn shows(&self, claim: Claim) -> bool {
        match claim {
            Claim::Is(candidate) => self.standing.contains(&candidate),
            Claim::IsNot(candidate) => {
                let displaces = |digit: &Candidate| digit.cell == candidate.cell && *digit != candidate;
                self.removed.contains(&candidate) || self.standing.iter().any(displaces)
            }
        }
    }

    /// Whether every way to fill `cells` that agrees with the supposition has been shown to fail.
    pub fn exhausts(&self, cells: CellSet, table: &Table) -> Checked<bool> {
        let rest = cells - self.standing.iter().map(|digit| digit.cell).collect();
        let choices: Checked<Vec<_>> = rest.iter().map(|cell| table.answers(Requirement::Cell(cell))).collect();
        let fails = |filling: &Vec<Candidate>| {
            self.failed_fillings.iter().any(|failed| failed.iter().all(|digit| filling.contains(digit)))
        };
        Ok(table.fillings(self.standing.clone(), choices?).iter().all(fails))
    }

    /// Checks that earlier lines have shown `causes`, and that those rule out each of `alternatives`.
    fn rules_out(&self, causes: &Causes, alternatives: &[Candidate], table: &Table) -> Checked<()> {
        ensure!(causes.digits.iter().all(|digit| self.standing.contains(digit)));
        ensure!(causes.removed.iter().all(|candidate| self.removed.contains(candidate)));
        for alternative in alternatives {
            ensure!(
                causes.removed.contains(alternative)
                    || causes.digits.iter().any(|&digit| table.clash(digit, *alternative))
            );
        }
        Ok(())
    }

    /// Checks that earlier lines have shown `causes`, and gives the candidates that those leave.
    fn options_with(&self, causes: &Causes, table: &Table) -> Checked<Candidates> {
        self.rules_out(causes, &[], table)?;
        let mut options = table.options;
        causes.removed.iter().for_each(|gone| options[gone.cell].remove(gone.digit));
        for &Candidate { cell, digit } in &causes.digits {
            table.peers(cell).iter().for_each(|peer| options[peer].remove(digit));
            options[cell] = DigitSet::only(digit);
        }
        Ok(options)
    }

    fn take(&mut self, inference: &Inference, table: &Table) -> Checked<()> {
        match *inference {
            Inference::Forced { candidate, requirement, ref causes } => {
                let mut alternatives = table.answers(requirement)?;
                ensure!(alternatives.contains(&candidate));
                alternatives.retain(|&answer| answer != candidate);
                self.rules_out(causes, &alternatives, table)?;
                self.standing.push(candidate);
            }
            Inference::Pattern { pattern, ref causes, ref removes } => {
                let Counting { premises, victims } = match pattern {
                    Pattern::Locked { digit, base, cover } => Counting::of_digit(table, digit, &[base], &[cover]),
                    Pattern::XWing { digit, base, cover } => Counting::of_digit(table, digit, &base, &cover),
                    Pattern::NakedPair { house, cells, digits } => Counting::naked(table, house, cells, digits),
                    Pattern::HiddenPair { house, cells, digits } => Counting::hidden(table, house, cells, digits),
                    _ => Err("the checker does not know this pattern".to_owned()),
                }?;
                self.rules_out(causes, &premises, table)?;
                ensure!(!removes.is_empty() && removes.iter().all(|candidate| victims.contains(candidate)));
                self.removed.extend(removes);
            }
            Inference::Demand { ref origin, ref causes, ref removes } => {
                let (demand, options) = (Demand::of(origin, table)?, self.options_with(causes, table)?);
                ensure!(!removes.is_empty() && demand.rules_out_all(removes, &options));
                self.removed.extend(removes);
            }
            Inference::Broken { ref origin, ref causes } => {
                ensure!(!Demand::of(origin, table)?.has_filling(&self.options_with(causes, table)?, &|_| true));
                self.has_failed = true;
            }
            Inference::RulesOut { by, ref removes } => {
                ensure!(self.standing.contains(&by) && removes.iter().all(|&candidate| table.clash(by, candidate)));
                self.removed.extend(removes);
            }
            Inference::Contradiction { requirement, ref causes } => {
                self.rules_out(causes, &table.answers(requirement)?, table)?;
                self.has_failed = true;
            }
            Inference::Repeated { digit, house, cell } => {
                ensure!(table.is_house(house) && house.cells().contains(cell) && table.digits.get(cell) == Some(digit));
                ensure!(
                    self.standing
                        .iter()
                        .any(|own| own.digit == digit && own.cell != cell && house.cells().contains(own.cell))
                );
                self.has_failed = true;
            }
            Inference::FillingFails { ref filling, cell } => {
                let answers = table.answers(Requirement::Cell(cell))?;
                ensure!(answers.iter().all(|&answer| filling.iter().any(|&digit| table.clash(digit, answer))));
                self.failed_fillings.push(filling.clone());
            }
            _ => return Err("this line cannot stand here".to_owned()),
        }
        Ok(())
    }
}

/// Checks each line, and gives the outermost cases.
pub fn cases(mut lines: &[Reason], table: &Table) -> Checked<Vec<Case>> {
    let mut cases = Vec::new();
    while !lines.is_empty() {
        cases.push(case(&mut lines, 0, None, table)?);
    }
    Ok(cases)
}

/// Takes a supposition at `depth` off the front of `lines`, with the lines under it.
fn case(lines: &mut &[Reason], depth: usize, outer: Option<&Case>, table: &Table) -> Checked<Case> {
    let first = lines.split_off_first().filter(|first| first.depth == depth).map(|first| &first.inference);
    let Some(&Inference::Suppose(supposition)) = first else { return Err("a case has no supposition".to_owned()) };
    let (standing, removed) = outer.map(|outer| (outer.standing.clone(), outer.removed.clone())).unwrap_or_default();
    let mut own = Case { supposition, has_failed: false, standing, removed, failed_fillings: Vec::new() };
    match supposition {
        Claim::Is(candidate) => own.standing.push(candidate),
        Claim::IsNot(candidate) => own.removed.push(candidate),
    }
    while let Some(line) = lines.first().filter(|line| line.depth > depth) {
        ensure!(line.depth == depth + 1 && !own.has_failed);
        if matches!(line.inference, Inference::Suppose(_)) {
            let inner = case(lines, depth + 1, Some(&own), table)?;
            let tried = inner.supposition.candidate();
            ensure!(inner.has_failed && inner.supposition == Claim::Is(tried));
            ensure!(
                lines
                    .first()
                    .is_some_and(|next| next.depth == depth + 1 && next.inference == Inference::Refuted(tried))
            );
            own.removed.push(tried);
        } else {
            own.take(&line.inference, table).map_err(|fault| format!("{fault}, at \"{}\"", line.text))?;
        }
        lines.split_off_first();
    }
    Ok(own)
}
