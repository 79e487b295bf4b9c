//! Unique rectangles and loops.
//!
//! Take blank cells such that every house has two of them or none. If they held only two digits, those could be
//! swapped, and the puzzle would have a second solution. So at least one of the cells takes some other digit.

use super::pigeonhole::choices;
use super::subsets::scan_with_group;
use crate::explain::argument::{Argument, Escape};
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, Goal, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::spots::Spots;
use crate::explain::wording::Focus;
use crate::explain::{Role, Step, Technique};
use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind};

/// Cells that must not be left with `digits` alone.
#[derive(Clone, Copy)]
struct Loop {
    digits: DigitSet,
    cells: CellSet,
    /// The cells that have other candidates too.
    exits: CellSet,
    /// Those other candidates.
    extras: DigitSet,
}

/// The number by which players know a kind of escape.
fn type_number(escape: Escape) -> u8 {
    match escape {
        Escape::OneCell { .. } => 1,
        Escape::OneDigit { .. } => 2,
        Escape::NakedSubset { .. } | Escape::HiddenSubset { .. } => 3,
        Escape::Locked { .. } => 4,
        Escape::Opposite { .. } => 6,
    }
}

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    if !collector.is_unique() {
        return CONTINUE;
    }
    let pairs = board.cells_by_count()[1];
    let mut found = Vec::new();
    let mut earlier = CellSet::EMPTY;
    // The argument holds even where an earlier step took one of the two digits from a cell. The rating scale does not
    // use that, but players do.
    let untouched = (collector.goal != Goal::Rate).then(|| board.with_digits(board.digits()));
    let whole = untouched.as_ref().unwrap_or(board);
    for start in pairs {
        let digits = board.options(start);
        earlier.insert(start);
        // Each loop is found from its first cell that has just the two digits.
        let done = digits.iter().fold(earlier, |cells, digit| cells & board.places(digit));
        let with_either = board.among(!done, digits).cells();
        let usable = digits.iter().fold(with_either, |cells, digit| cells & whole.places(digit));
        let seed = Loop { digits, cells: CellSet::only(start), exits: CellSet::EMPTY, extras: DigitSet::EMPTY };
        seed.close(board, usable, [house_bits(start), 0], &mut |closed| {
            closed.escapes(board, &mut |escape, eliminations| {
                let deduction = closed.deduction(escape, eliminations);
                // The rating scale does not know type 6.
                if deduction.does_something() && (collector.goal != Goal::Rate || type_number(escape) != 6) {
                    found.push((deduction, closed, escape));
                }
            });
        });
    }
    found.sort_by_key(|(deduction, _, escape)| (deduction.rating, type_number(*escape)));
    found.into_iter().try_for_each(|(deduction, closed, escape)| {
        collector.offer(deduction, |found| closed.describe(found, escape, board))
    })
}

fn house_bits(cell: Cell) -> u32 {
    cell.houses().iter().fold(0, |bits, house| bits | 1 << house.index())
}

impl Loop {
    /// Adds cells until the loop is closed. The cells alternate between the two digits, and `taken` has, for each,
    /// the houses in which it already stands. A house with only one of them needs a cell for the other.
    fn close(self, board: &Board, usable: CellSet, taken: [u32; 2], visit: &mut impl FnMut(Self)) {
        let unmatched = taken[0] ^ taken[1];
        if unmatched == 0 {
            return visit(self);
        }
        let index = unmatched.trailing_zeros() as usize;
        let house = House::at(index);
        let side = (taken[0] >> index & 1) as usize;
        for cell in (usable & house.cells()) - self.cells {
            let others = board.options(cell) - self.digits;
            let mut grown = Self { cells: self.cells | CellSet::only(cell), extras: self.extras | others, ..self };
            if !others.is_empty() {
                grown.exits.insert(cell);
            }
            if taken[side] & house_bits(cell) == 0 && (grown.extras.single().is_some() || grown.exits.len() <= 2) {
                let mut taken = taken;
                taken[side] |= house_bits(cell);
                grown.close(board, usable, taken, visit);
            }
        }
    }

    fn escapes(self, board: &Board, visit: &mut impl FnMut(Escape, CandidateSet)) {
        let Self { digits, exits, extras, .. } = self;
        if let Some(exit) = exits.single() {
            return visit(Escape::OneCell { exit, extras }, board.among(exits, digits));
        }
        if let Some(digit) = extras.single() {
            visit(Escape::OneDigit { exits, digit }, board.among_digit(board.layout.seeing_all(exits), digit));
        }
        for house in board.layout.houses_around(exits).filter(|_| exits.len() == 2) {
            if extras.len() > 1 {
                self.subsets(board, house, visit);
            }
            if let Some(digit) = digits.iter().find(|&digit| board.places_in(house, digit) == exits) {
                visit(Escape::Locked { exits, house, digit }, board.among(exits, digits - DigitSet::only(digit)));
            }
        }
        if self.cells.len() == 4 && exits.len() == 2 && board.layout.houses_around(exits).next().is_none() {
            self.opposite_corners(board, visit);
        }
    }

    /// If a digit forms an X-wing on the rectangle, it stands in both exits or in neither.
    fn opposite_corners(self, board: &Board, visit: &mut impl FnMut(Escape, CandidateSet)) {
        let Self { cells, digits, exits, .. } = self;
        let (Some(first), Some(last)) = (exits.first(), exits.iter().last()) else { return };
        for digit in digits {
            let parallels = [HouseKind::Row, HouseKind::Column].map(|kind| [first.house(kind), last.house(kind)]);
            let is_confined =
                |lines: &[House; 2]| lines.iter().all(|&line| board.places_in(line, digit).is_subset(cells));
            if let Some(lines) = parallels.into_iter().find(is_confined) {
                visit(Escape::Opposite { exits, lines, digit }, board.among_digit(exits, digit));
            }
        }
    }

    /// The two exits act as one cell of a subset: one of them takes an extra digit, so at most one a digit of the loop.
    fn subsets(self, board: &Board, house: House, visit: &mut impl FnMut(Escape, CandidateSet)) {
        let Self { exits, extras, .. } = self;
        let blanks = (board.blanks() & house.cells()).len();
        let exit_spots = (0..9).filter(|&spot| exits.contains(board.layout.cell_in(house, spot))).collect();
        let masks = board.spots_by_digit(house).map(|spots| spots - exit_spots);
        let loop_spots = self.digits.iter().fold(Spots::NONE, |spots, digit| spots | masks[digit.index()]);
        let free: DigitSet =
            (!(self.digits | extras)).iter().filter(|digit| !masks[digit.index()].is_empty()).collect();
        let shared = exits.iter().fold(extras, |shared, cell| shared & board.options(cell));
        for size in 2..=blanks / 2 {
            let _ = scan_with_group(board, house, exits, extras, size, |cells, digits| {
                if (digits | shared).len() == size {
                    let digits = digits | extras;
                    visit(
                        Escape::NakedSubset { exits, extras, house, partners: cells, digits },
                        board.among(house.cells() - cells - exits, digits),
                    );
                }
                CONTINUE
            });
            let _ = choices(&masks, free.into(), size - 2, size - 1, &mut |digits, spots| {
                if size * 2 < blanks && (spots | loop_spots).len() == size - 1 {
                    let (cells, digits) =
                        (board.layout.cells_in(house, spots | loop_spots), digits.as_digits() | self.digits);
                    visit(Escape::HiddenSubset { exits, house, partners: cells, digits }, board.among(cells, !digits));
                }
                CONTINUE
            });
        }
    }

    fn deduction(self, escape: Escape, eliminations: CandidateSet) -> Deduction {
        let (technique, for_length) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 1),
            8 => (Technique::UniqueLoop, 2),
            _ => (Technique::UniqueLoop, 5),
        };
        let for_subset = match escape {
            Escape::NakedSubset { partners, .. } => partners.len(),
            Escape::HiddenSubset { partners, .. } => partners.len() - 1,
            _ => 0,
        };
        Deduction::removing(technique, eliminations).harder_by(for_length + for_subset)
    }

    fn describe(self, found: &Deduction, escape: Escape, board: &Board) -> Step {
        let (houses, partners) = match escape {
            Escape::OneCell { .. } | Escape::OneDigit { .. } => (Vec::new(), CandidateSet::EMPTY),
            Escape::NakedSubset { house, partners, digits, .. }
            | Escape::HiddenSubset { house, partners, digits, .. } => (vec![house], board.among(partners, digits)),
            Escape::Locked { house, .. } => (vec![house], CandidateSet::EMPTY),
            Escape::Opposite { lines, .. } => (lines.to_vec(), CandidateSet::EMPTY),
        };
        let why = Argument::Unique { cells: self.cells, digits: self.digits, escape };
        let step = found.step(Focus::around(self.cells, board), why).in_houses(houses);
        step.marking(Role::Pattern, board.among(self.cells, self.digits))
            .marking(Role::Fin, board.among(self.exits, self.extras) | partners)
    }
}
