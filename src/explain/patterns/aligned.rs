//! Aligned pair and triple exclusion: try every way to fill two or three cells against the cells that see them all.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::chains::narrate;
use crate::explain::chains::script::Line;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::bits;
use crate::explain::deduction::Deduction;
use crate::explain::reason::{Claim, Inference};
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{Cell, CellSet, DigitSet, Union};

pub fn pairs(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let [_, small, _] = board.cells_by_count();
    pairs_with_common_peers(board, small, |first, second, common_peers| {
        offer(Technique::AlignedPairExclusion, &[first, second], common_peers, board, collector)
    })
}

/// As in Sudoku Explainer, the third cell has two or three candidates and sees one of the others.
pub fn triples(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let [_, two, three] = board.cells_by_count();
    let small = two | three;
    pairs_with_common_peers(board, small, |first, second, common_peers| {
        let mut thirds = (small & (first.peers() | second.peers())) - CellSet::from_iter([first, second]);
        // Leave out the triples that an earlier pair has made, with one of these two as its third cell.
        for cell in [first, second].into_iter().filter(|&cell| small.contains(cell)) {
            let partners = if first.peers().contains(second) { CellSet::ALL } else { cell.peers() };
            thirds -= partners & CellSet::from_bits((1 << cell.index()) - 1);
        }
        for third in thirds {
            let common_peers = common_peers & third.peers();
            if has_two(common_peers) {
                offer(Technique::AlignedTripleExclusion, &[first, second, third], common_peers, board, collector)?;
            }
        }
        CONTINUE
    })
}

fn has_two(cells: CellSet) -> bool {
    !cells.is_empty() && cells.single().is_none()
}

/// Visits each pair of blanks that two or more of the `small` cells see, with those cells.
fn pairs_with_common_peers(board: &Board, small: CellSet, mut visit: impl FnMut(Cell, Cell, CellSet) -> Flow) -> Flow {
    let mut earlier = CellSet::EMPTY;
    for second in board.blanks() {
        let near = small & second.peers();
        if has_two(near) {
            for first in earlier {
                let common_peers = near & first.peers();
                if has_two(common_peers) {
                    visit(first, second, common_peers)?;
                }
            }
            earlier.insert(second);
        }
    }
    CONTINUE
}

fn offer(
    technique: Technique,
    cells: &[Cell],
    common_peers: CellSet,
    board: &Board,
    collector: &mut StepCollector<'_>,
) -> Flow {
    let possible = possible_digits(cells, common_peers, board);
    if cells.iter().zip(possible).all(|(&cell, digits)| board.options(cell) == digits) {
        return CONTINUE;
    }
    let lost = cells.iter().zip(possible).map(|(&cell, digits)| board.among(CellSet::only(cell), !digits));
    let eliminations = lost.union();
    collector.offer(Deduction::removing(technique, eliminations), |found| describe(found, cells, common_peers, board))
}

/// For each of the two or three cells, the digits that it has in some filling that leaves every common peer a digit.
fn possible_digits(cells: &[Cell], common_peers: CellSet, board: &Board) -> [DigitSet; 3] {
    let options: [u16; 3] = std::array::from_fn(|index| cells.get(index).map_or(0, |&cell| board.options(cell).bits()));
    // Only a peer whose digits the cells have between them can be emptied. Two cells have at most 13 common peers.
    let (mut masks, mut peer_count) = ([0; 16], 0);
    for mask in common_peers.iter().map(|peer| board.options(peer).bits()) {
        masks[peer_count] = mask;
        peer_count += usize::from(mask & !(options[0] | options[1] | options[2]) == 0);
    }
    // The digits that would empty a common peer once `used` are taken.
    let forbidden = |used: u16| {
        let rests = masks[..peer_count].iter().map(|mask| mask & !used);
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

fn describe(found: &Deduction, cells: &[Cell], common_peers: CellSet, board: &Board) -> Step {
    let group = CellSet::from_iter(cells.iter().copied());
    let emptied = |filling: &[Candidate], cell: Cell| Line {
        depth: 1,
        inference: Inference::FillingFails { filling: filling.to_vec(), cell },
        ruled_out: board.among(CellSet::only(cell), DigitSet::ALL),
    };
    let mut lines = Vec::new();
    let mut used = CellSet::EMPTY;
    for lost in found.eliminations.iter() {
        lines.push(Line { depth: 0, inference: Inference::Suppose(Claim::Is(lost)), ruled_out: CandidateSet::EMPTY });
        let mut fillings = vec![vec![lost]];
        // Each filling grows until it fails, so a digit that fails early is named once and not with every partner.
        for cell in group - CellSet::only(lost.cell) {
            let mut surviving = Vec::new();
            for filling in fillings {
                let rivals = filling.iter().filter(|other| other.cell.peers().contains(cell));
                let options = board.options(cell) - rivals.map(|other| other.digit).collect();
                if options.is_empty() {
                    lines.push(emptied(&filling, cell));
                }
                for digit in options {
                    let grown = [filling.as_slice(), &[Candidate::new(cell, digit)]].concat();
                    let digits: DigitSet = grown.iter().map(|candidate| candidate.digit).collect();
                    match common_peers.iter().find(|&peer| board.options(peer).is_subset(digits)) {
                        Some(peer) => {
                            used.insert(peer);
                            lines.push(emptied(&grown, peer));
                        }
                        None => surviving.push(grown),
                    }
                }
            }
            fillings = surviving;
        }
    }
    let step = narrate::tell(found.step(Focus::around(group, board), Argument::Aligned { cells: group }), lines);
    step.marking(Role::Pattern, board.among(group, DigitSet::ALL)).marking(Role::Fin, board.among(used, DigitSet::ALL))
}
