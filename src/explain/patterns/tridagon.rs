//! The tridagon: twelve cells that cannot be filled with three digits.
//!
//! They lie in four boxes that form a rectangle, three in each box with no two on one line. The three form a diagonal
//! that wraps round the box, and that either rises or falls. With only three digits, the order in which those appear
//! must be the same, up to a shift, in two boxes side by side. A rising diagonal reverses that order between rows and
//! columns, so with an odd number of those the order would come back reversed after the four boxes.

use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow};
use crate::explain::constraint::count;
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind, Union};

/// The spots of a box that have no two on one line: three diagonals that fall, then three that rise.
const DIAGONALS: [[usize; 3]; 6] = [[0, 4, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6], [0, 5, 7], [1, 3, 8]];

/// The most cells that may have guardians. With more, the cases are no shorter than a trial.
const MOST_EXITS: usize = 4;

#[derive(Clone, Copy)]
pub struct Tridagon {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The other candidates of the cells. One of them is true.
    pub guardians: CandidateSet,
}

/// Visits the tridagons in which every cell has at least two of the three digits.
pub fn scan(board: &Board, mut visit: impl FnMut(Tridagon) -> Flow) -> Flow {
    for digits in (0..0o777).filter(|&mask| count(mask) == 3).map(DigitSet::from_bits) {
        let places = |digits: DigitSet| digits.iter().map(|digit: Digit| board.places(digit));
        let exits = places(!digits).union();
        if (board.blanks() - exits).len() + MOST_EXITS < 12 {
            continue;
        }
        let (_, usable) = places(digits)
            .fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), cells| (once | cells, twice | (once & cells)));
        // For each box, its usable diagonals and whether each rises.
        let diagonals: [Vec<(CellSet, bool)>; 9] = std::array::from_fn(|position| {
            let all = DIAGONALS.iter().zip(0..);
            let all = all.map(|(&spots, index)| {
                (board.layout.cells_in(House::of(HouseKind::Box, position), spots.into_iter().collect()), index >= 3)
            });
            all.filter(|(cells, _)| cells.is_subset(usable)).collect()
        });
        for boxes in rectangles_of_boxes() {
            let mut shapes = vec![(CellSet::EMPTY, false)];
            for position in boxes {
                let grown = shapes.iter().flat_map(|&(cells, is_odd)| {
                    diagonals[position].iter().map(move |&(more, rises)| (cells | more, is_odd != rises))
                });
                shapes = grown.filter(|&(cells, _)| (cells & exits).len() <= MOST_EXITS).collect();
            }
            for (cells, _) in shapes.into_iter().filter(|&(_, is_odd)| is_odd) {
                visit(Tridagon { cells, digits, guardians: board.among(cells, !digits) })?;
            }
        }
    }
    CONTINUE
}

/// The positions of four boxes in two bands and two stacks.
fn rectangles_of_boxes() -> impl Iterator<Item = [usize; 4]> {
    const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
    PAIRS.into_iter().flat_map(|[top, bottom]| {
        PAIRS.map(|[left, right]| [top * 3 + left, top * 3 + right, bottom * 3 + left, bottom * 3 + right])
    })
}
