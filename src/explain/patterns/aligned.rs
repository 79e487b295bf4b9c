//! Aligned pair and triple exclusion: try every way to fill two or three cells against the cells that see them all.

use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::finds::{Deduction, Finds, Flow, GO_ON};
use crate::explain::slot::bits;
use crate::explain::wording::{Look, all_cells, digits_in_cells, short};
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::text::message;

pub fn pairs(board: &Board, finds: &mut Finds<'_>) -> Flow {
    let [_, small, _] = board.cells_by_count();
    with_judges(board, small, |first, second, judges| {
        offer(Technique::AlignedPairExclusion, &[first, second], judges, board, finds)
    })
}

/// As in Sudoku Explainer, the third cell has two or three candidates and sees one of the others.
pub fn triples(board: &Board, finds: &mut Finds<'_>) -> Flow {
    let [_, two, three] = board.cells_by_count();
    let small = two | three;
    with_judges(board, small, |first, second, judges| {
        let mut thirds = (small & (first.peers() | second.peers())) - CellSet::from_iter([first, second]);
        // Leave out the triples that an earlier pair has made, with one of these two as its third cell.
        for cell in [first, second].into_iter().filter(|&cell| small.contains(cell)) {
            let partners = if first.peers().contains(second) { CellSet::ALL } else { cell.peers() };
            thirds -= partners & CellSet::from_bits((1 << cell.index()) - 1);
        }
        for third in thirds {
            let judges = judges & third.peers();
            if has_two(judges) {
                offer(Technique::AlignedTripleExclusion, &[first, second, third], judges, board, finds)?;
            }
        }
        GO_ON
    })
}

fn has_two(cells: CellSet) -> bool {
    !cells.is_empty() && cells.single().is_none()
}

/// Visits each pair of blanks that two or more of the `small` cells see, with those cells.
fn with_judges(board: &Board, small: CellSet, mut visit: impl FnMut(Cell, Cell, CellSet) -> Flow) -> Flow {
    let mut earlier = CellSet::EMPTY;
    for second in board.blanks() {
        let near = small & second.peers();
        if has_two(near) {
            for first in earlier {
                let judges = near & first.peers();
                if has_two(judges) {
                    visit(first, second, judges)?;
                }
            }
            earlier.insert(second);
        }
    }
    GO_ON
}

fn offer(technique: Technique, cells: &[Cell], judges: CellSet, board: &Board, finds: &mut Finds<'_>) -> Flow {
    let possible = possible_digits(cells, judges, board);
    if cells.iter().zip(possible).all(|(&cell, digits)| board.options(cell) == digits) {
        return GO_ON;
    }
    let lost = cells.iter().zip(possible).map(|(&cell, digits)| board.among(CellSet::only(cell), !digits));
    let eliminations = lost.fold(CandidateSet::EMPTY, |all, some| all | some);
    finds.offer(Deduction::removing(technique, eliminations), |found| describe(found, cells, judges, board))
}

/// For each of the two or three cells, the digits that it has in some filling that leaves every judge a digit.
fn possible_digits(cells: &[Cell], judges: CellSet, board: &Board) -> [DigitSet; 3] {
    let options: [u16; 3] = std::array::from_fn(|index| cells.get(index).map_or(0, |&cell| board.options(cell).bits()));
    // Only a judge whose digits the cells have between them can be emptied. Two cells have at most 13 common peers.
    let (mut masks, mut judge_count) = ([0; 16], 0);
    for mask in judges.iter().map(|judge| board.options(judge).bits()) {
        masks[judge_count] = mask;
        judge_count += usize::from(mask & !(options[0] | options[1] | options[2]) == 0);
    }
    // The digits that would empty a judge once `used` are taken.
    let forbidden = |used: u16| {
        let rests = masks[..judge_count].iter().map(|mask| mask & !used);
        rests.fold(0, |forbidden, rest| forbidden | if rest & rest.wrapping_sub(1) == 0 { rest } else { 0 })
    };
    let sees =
        |a: usize, b: usize| if cells.get(b).is_some_and(|&cell| cell.peers().contains(cells[a])) { 0o777 } else { 0 };
    let (first_sees_second, first_sees_third, second_sees_third) = (sees(0, 1), sees(0, 2), sees(1, 2));
    let mut possible = [0; 3];
    for first in bits(options[0]).map(|index| 1 << index) {
        for second in bits(options[1] & !forbidden(first) & !(first & first_sees_second)).map(|index| 1 << index) {
            if possible[0] & first != 0 && possible[1] & second != 0 && possible[2] == options[2] {
                continue;
            }
            let thirds =
                options[2] & !forbidden(first | second) & !(first & first_sees_third) & !(second & second_sees_third);
            if thirds != 0 || cells.len() == 2 {
                possible = [possible[0] | first, possible[1] | second, possible[2] | thirds];
            }
        }
    }
    possible.map(DigitSet::from_bits)
}

fn describe(found: &Deduction, cells: &[Cell], judges: CellSet, board: &Board) -> Step {
    let group = CellSet::from_iter(cells.iter().copied());
    let emptied = |filling: &[Candidate], cell: Cell| {
        message!("explain-line-emptied", filling = digits_in_cells(filling.iter().copied()), cell = short(cell))
    };
    let mut lines = Vec::new();
    let mut used = CellSet::EMPTY;
    for lost in found.eliminations.iter() {
        lines.push((
            0,
            message!(
                "explain-line-suppose",
                claim = message!("explain-is", cell = short(lost.cell), digit = lost.digit)
            ),
        ));
        let mut fillings = vec![vec![lost]];
        // Each filling grows until it fails, so a digit that fails early is named once and not with every partner.
        for cell in group - CellSet::only(lost.cell) {
            let mut surviving = Vec::new();
            for filling in fillings {
                let rivals = filling.iter().filter(|other| other.cell.peers().contains(cell));
                let options = board.options(cell) - rivals.map(|other| other.digit).collect();
                if options.is_empty() {
                    lines.push((1, emptied(&filling, cell)));
                }
                for digit in options {
                    let grown = [filling.as_slice(), &[Candidate::new(cell, digit)]].concat();
                    let digits: DigitSet = grown.iter().map(|candidate| candidate.digit).collect();
                    match judges.iter().find(|&judge| board.options(judge).is_subset(digits)) {
                        Some(judge) => {
                            used.insert(judge);
                            lines.push((1, emptied(&grown, judge)));
                        }
                        None => surviving.push(grown),
                    }
                }
            }
            fillings = surviving;
        }
    }
    let why = message!("explain-aligned", cells = all_cells(group));
    let mut step = found.step(Look::around(group), why);
    lines.into_iter().for_each(|(depth, text)| step.say(depth, text));
    step.marking(Role::Pattern, board.among(group, DigitSet::ALL)).marking(Role::Fin, board.among(used, DigitSet::ALL))
}
