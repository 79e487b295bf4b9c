//! Singles: the last blank of a house, the last place of a digit, the last digit of a cell.

use crate::explain::argument::Argument;
use crate::explain::board::{Board, houses};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::cell_in;
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Step, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

pub fn full_house(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for house in houses() {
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
    for house in houses() {
        for digit in Digit::all() {
            let spots = board.spots(house, digit);
            if spots.is_power_of_two() {
                let candidate = Candidate::new(cell_in(house, spots.trailing_zeros() as usize), digit);
                let in_a_line = if house.kind() == HouseKind::Box { 0 } else { 3 };
                let deduction = Deduction::placing(Technique::HiddenSingle, candidate).harder_by(in_a_line);
                collector.offer(deduction, |found| describe_hidden(found, board, house, candidate))?;
            }
        }
    }
    CONTINUE
}

fn describe_hidden(found: &Deduction, board: &Board, house: House, Candidate { cell, digit }: Candidate) -> Step {
    let others = (board.blanks() & house.cells()) - CellSet::only(cell);
    let (witnesses, struck) = witnesses(board, others, digit);
    // The house through which each witness reaches into this one.
    let reach = |witness: Cell| {
        let blocked = |line: &House| (line.cells() & others).len();
        witness.houses().into_iter().filter(|line| blocked(line) > 0).max_by_key(blocked)
    };
    let mut lines: Vec<House> = witnesses.iter().filter_map(reach).collect();
    lines.sort_unstable();
    let why = Argument::HiddenSingle { house, candidate: Candidate::new(cell, digit), blockers: lines.clone(), struck };
    let step = Step { cells: CellSet::only(cell), witnesses, ..found.step(Focus::at_house(house), why) };
    step.in_houses([house]).crossing(lines)
}

/// A few placed `digit`s that see as many of `cells` as can be, and the cells that none of them sees.
pub fn witnesses(board: &Board, mut cells: CellSet, digit: Digit) -> (CellSet, CellSet) {
    let placed = board.digits().cells_with(digit);
    let mut chosen = CellSet::EMPTY;
    loop {
        let seen = |witness: &Cell| (witness.peers() & cells).len();
        let Some(witness) = placed.iter().filter(|witness| seen(witness) > 0).max_by_key(seen) else {
            return (chosen, cells);
        };
        chosen.insert(witness);
        cells -= witness.peers();
    }
}

pub fn naked(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for cell in board.cells_by_count()[0] {
        let Some(digit) = board.options(cell).single() else { continue };
        collector.offer(Deduction::placing(Technique::NakedSingle, Candidate::new(cell, digit)), |found| {
            let grid = board.digits();
            let (mut seen, mut witnesses) = (DigitSet::EMPTY, CellSet::EMPTY);
            let mut houses = cell.houses();
            houses.sort_by_key(|house| (house.cells() & board.blanks()).len());
            for peer in houses.iter().flat_map(|house| house.cells()) {
                if let Some(other) = grid.get(peer).filter(|&other| !seen.contains(other)) {
                    seen.insert(other);
                    witnesses.insert(peer);
                }
            }
            let struck = !seen - DigitSet::only(digit);
            let why = Argument::NakedSingle { candidate: Candidate::new(cell, digit), struck };
            let step = found.step(Focus::around(CellSet::only(cell)), why);
            Step { cells: CellSet::only(cell), witnesses, ..step }.crossing(cell.houses())
        })?;
    }
    CONTINUE
}
