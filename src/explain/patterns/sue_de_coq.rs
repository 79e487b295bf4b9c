//! Sue de Coq: cells where a line meets a box, with more cells of each, that have just enough digits between them.

use super::almost_locked::subsets_of;
use super::sectors::LockedSectors;
use crate::explain::Technique;
use crate::explain::board::Board;
use crate::explain::collector::{Flow, StepCollector};
use crate::grid::{CellSet, DigitSet, House, HouseKind};

/// Some cells, and all their candidates.
type Part = (CellSet, DigitSet);

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut found = Vec::new();
    for block in board.layout.houses_of(HouseKind::Box).iter().copied() {
        let crosses = |line: &House| line.kind() != HouseKind::Box && !(line.cells() & block.cells()).is_empty();
        for line in board.layout.rules.houses().iter().copied().filter(crosses) {
            // With fewer digits, the middle is a subset or an almost locked set by itself.
            let mut middles = subsets_of(line.cells() & block.cells(), 9, board);
            middles.retain(|(cells, digits)| cells.len() >= 2 && digits.len() >= cells.len() + 2);
            for middle in middles {
                complete(middle, line, block, board, |locked| {
                    found.extend(
                        locked.deduction(Technique::SueDeCoq, board).map(|found| (found.0, (found.1, [line, block]))),
                    );
                });
            }
        }
    }
    collector.offer_easiest_first(found, |found, (locked, houses)| locked.describe(found, board).in_houses(*houses))
}

/// Visits the ways to add cells of `line` and of `block` to `middle`, so that there are as many cells as digits.
fn complete((middle, shared): Part, line: House, block: House, board: &Board, mut visit: impl FnMut(LockedSectors)) {
    // A part is of use if it brings more cells than new digits, and is no naked subset.
    let parts = |cells: CellSet| {
        let mut parts = subsets_of(cells, 9, board);
        parts.retain(|&(cells, digits)| (digits - shared).len() < cells.len() && cells.len() < digits.len());
        parts
    };
    let (in_line, in_box) = (parts(line.cells() - block.cells()), parts(block.cells() - line.cells()));
    for &(line_cells, line_digits) in &in_line {
        for &(box_cells, box_digits) in in_box.iter().filter(|part| (part.1 & line_digits & shared).is_empty()) {
            let (cells, line_digits) = (middle | line_cells | box_cells, line_digits | (shared - box_digits));
            if line_digits.len() + box_digits.len() == cells.len() {
                let of_line = line_digits.iter().map(|digit| (line, digit));
                visit(LockedSectors::new(cells, of_line.chain(box_digits.iter().map(|digit| (block, digit)))));
            }
        }
    }
}
