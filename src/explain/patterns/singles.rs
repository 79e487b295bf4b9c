//! Singles: the last blank of a house, the last place of a digit, the last digit of a cell.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Step, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Union};

pub fn full_house(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for house in board.layout.houses() {
        let Some(cell) = (board.blanks() & house.cells()).single() else { continue };
        let Some(digit) = board.options(cell).single() else { continue };
        collector.offer(Deduction::placing(Technique::FullHouse, Candidate::new(cell, digit)), |found| {
            let why = Argument::FullHouse { house, candidate: Candidate::new(cell, digit) };
            Step { cells: CellSet::only(cell), ..found.step(Focus::at_house(house), why) }.in_houses([house])
        })?;
    }
    CONTINUE
}

pub fn hidden(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for house in board.layout.houses() {
        for digit in board.layout.digits() {
            if let Some(spot) = board.spots(house, digit).single() {
                let candidate = Candidate::new(board.layout.cell_in(house, spot), digit);
                let in_a_line = if house.kind() == HouseKind::Box { 0 } else { 3 };
                let deduction = Deduction::placing(Technique::HiddenSingle, candidate).harder_by(in_a_line);
                collector.offer(deduction, |found| describe_hidden(found, board, house, candidate))?;
            }
        }
    }
    CONTINUE
}

fn describe_hidden(found: &Deduction, board: &Board, house: House, candidate: Candidate) -> Step {
    let Candidate { cell, digit } = candidate;
    let others = (board.blanks() & house.cells()) - CellSet::only(cell);
    let (mut witnesses, mut struck) = witnesses(board, others, digit);
    // The houses through which each witness reaches into this one.
    let (mut lines, mut unexplained) = (Vec::new(), others - struck);
    for witness in witnesses {
        let through = || board.layout.houses_at(witness).iter().copied();
        let blocked = |line: &House| (line.cells() & others).len();
        lines.extend(through().filter(|line| blocked(line) > 0).max_by_key(blocked));
    }
    unexplained -= lines.iter().map(|line| line.cells()).union();
    for line in witnesses.iter().flat_map(|witness| board.layout.houses_at(witness)) {
        if !(unexplained & line.cells()).is_empty() {
            unexplained -= line.cells();
            lines.push(*line);
        }
    }
    lines.sort_unstable();
    let (mut barred, mut rules) = (CellSet::EMPTY, Vec::new());
    for other in struck {
        let Some((rule, witness)) = board.layout.demands().barring(other, digit, board.digits()) else { continue };
        rules.extend((!rules.contains(rule)).then(|| rule.clone()));
        witnesses |= witness.into_iter().collect();
        barred.insert(other);
    }
    struck -= barred;
    let why = Argument::HiddenSingle { house, candidate, blockers: lines.clone(), struck, barred, rules };
    let step = Step { cells: CellSet::only(cell), witnesses, ..found.step(Focus::at_house(house), why) };
    step.in_houses([house]).crossing(lines)
}

/// A few placed `digit`s that share a house with as many of `cells` as can be, and the cells that none of them does.
pub fn witnesses(board: &Board, mut cells: CellSet, digit: Digit) -> (CellSet, CellSet) {
    let placed = board.digits().cells_with(digit);
    let mut chosen = CellSet::EMPTY;
    loop {
        let seen = |witness: &Cell| (board.layout.house_mates(*witness) & cells).len();
        let Some(witness) = placed.iter().filter(|witness| seen(witness) > 0).max_by_key(seen) else {
            return (chosen, cells);
        };
        chosen.insert(witness);
        cells -= board.layout.house_mates(witness);
    }
}

pub fn naked(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for cell in board.cells_by_count()[0] {
        let Some(digit) = board.options(cell).single() else { continue };
        let candidate = Candidate::new(cell, digit);
        collector.offer(Deduction::placing(Technique::NakedSingle, candidate), |found| {
            describe_naked(found, board, candidate)
        })?;
    }
    CONTINUE
}

fn describe_naked(found: &Deduction, board: &Board, candidate: Candidate) -> Step {
    let (Candidate { cell, digit }, layout, grid) = (candidate, &board.layout, board.digits());
    let mut struck = layout.other_digits(DigitSet::only(digit));
    let (mut witnesses, mut houses, mut rules) = (CellSet::EMPTY, layout.houses_at(cell).to_vec(), Vec::new());
    houses.sort_by_key(|house| (house.cells() & board.blanks()).len());
    houses.retain(|house| {
        let new = grid.digits_in(house.cells()) & struck;
        witnesses |=
            house.cells().iter().filter(|&peer| grid.get(peer).is_some_and(|other| new.contains(other))).collect();
        struck -= new;
        !new.is_empty()
    });
    for other in struck {
        let Some((rule, witness)) = layout.demands().barring(cell, other, grid) else { continue };
        rules.extend((!rules.contains(rule)).then(|| rule.clone()));
        witnesses |= witness.into_iter().collect();
        struck.remove(other);
    }
    houses.sort_unstable();
    let (why, houses) = match layout.is_classic() {
        true => (Argument::NakedSingle { candidate, struck }, layout.houses_at(cell).to_vec()),
        false => (Argument::LastCandidate { candidate, struck, houses: houses.clone(), rules }, houses),
    };
    let step = found.step(Focus::around(CellSet::only(cell), board), why);
    Step { cells: CellSet::only(cell), witnesses, ..step }.crossing(houses)
}
