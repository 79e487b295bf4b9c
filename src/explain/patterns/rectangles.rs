//! Hidden and avoidable rectangles.
//!
//! Like a unique rectangle, each is four cells in two boxes that must not end up with just two digits, since those
//! could be swapped. That holds as long as none of the four is a clue.

use crate::explain::argument::{Argument, Escape};
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{Cell, CellSet, DigitSet, HouseKind};

/// The rectangles within `cells` and two boxes that have a corner at `start`, each going round from there.
fn rectangles(start: Cell, cells: CellSet) -> impl Iterator<Item = [Cell; 4]> {
    let along = move |kind: HouseKind| ((cells & start.house(kind).cells()) - CellSet::only(start)).iter();
    let sides =
        along(HouseKind::Row).flat_map(move |beside| along(HouseKind::Column).map(move |below| (beside, below)));
    sides.filter_map(move |(beside, below)| {
        let is_in_two_boxes = (beside.box_index() == start.box_index()) != (below.box_index() == start.box_index());
        let opposite = Cell::new(below.row(), beside.column())?;
        (is_in_two_boxes && cells.contains(opposite)).then_some([start, beside, opposite, below])
    })
}

/// One corner has only two digits. In both lines through the opposite corner, one of them is confined to the rectangle.
pub fn hidden(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    if !collector.is_unique() {
        return CONTINUE;
    }
    for pair in board.cells_by_count()[1] {
        let digits = board.options(pair);
        for digit in digits {
            for corners @ [_, _, corner, _] in rectangles(pair, board.among(CellSet::ALL, digits).cells()) {
                let cells = CellSet::from_iter(corners);
                let lines = [HouseKind::Row, HouseKind::Column].map(|kind| corner.house(kind));
                let is_confined = |places: CellSet| !places.is_empty() && places.is_subset(cells);
                if !lines.iter().all(|&line| is_confined(board.places_in(line, digit))) {
                    continue;
                }
                let victim = board.among(CellSet::only(corner), digits - DigitSet::only(digit));
                collector.offer(Deduction::removing(Technique::HiddenRectangle, victim), |found| {
                    let why = Argument::HiddenRectangle { cells, digits, pair, corner, digit };
                    let step = found.step(Focus::around(cells, board), why).in_houses(lines);
                    step.marking(Role::Pattern, board.among(cells, digits))
                })?;
            }
        }
    }
    CONTINUE
}

/// Two or three corners have been solved, and the others must not complete the pattern.
pub fn avoidable(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    if !collector.is_unique() {
        return CONTINUE;
    }
    let solved = board.digits().filled() - collector.clues;
    for start in board.blanks() {
        // The opposite corner is solved, and has a digit that this one could take too.
        let twins = solved - start.peers();
        for corners in rectangles(start, !collector.clues).filter(|corners| twins.contains(corners[2])) {
            offer_avoidable(corners, board, collector)?;
        }
    }
    CONTINUE
}

/// The first corner is blank and the third solved.
fn offer_avoidable(corners: [Cell; 4], board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let digit_at = |corner: usize| board.digits().get(corners[corner]);
    let (Some(even), Some(odd)) = (digit_at(2), digit_at(1).or(digit_at(3))) else { return CONTINUE };
    let filling = [0, 1, 2, 3].map(|corner| Candidate::new(corners[corner], [even, odd][corner % 2]));
    let is_placed = |corner: &Candidate| board.digits().get(corner.cell) == Some(corner.digit);
    let rest: CandidateSet = filling.into_iter().filter(|corner| !is_placed(corner)).collect();
    // Of two blank corners, the first stands for the rectangle.
    if !(rest - board.candidates()).is_empty() || rest.cells().first() != Some(corners[0]) {
        return CONTINUE;
    }
    let extras = board.among(rest.cells(), DigitSet::ALL) - rest;
    let (exits, digits) = (extras.cells(), extras.digits());
    let (escape, eliminations) = match (exits.single(), digits.single()) {
        (Some(exit), _) => (Escape::OneCell { exit, extras: digits }, board.among(exits, !digits)),
        (_, Some(digit)) => {
            (Escape::OneDigit { exits, digit }, board.among_digit(board.layout.seeing_all(exits), digit))
        }
        _ => return CONTINUE,
    };
    collector.offer(Deduction::removing(Technique::AvoidableRectangle, eliminations), |found| {
        let (cells, placed) = (CellSet::from_iter(corners), filling.into_iter().filter(is_placed).collect());
        let step = found
            .step(Focus::around(cells, board), Argument::AvoidableRectangle { placed, rest: rest.to_vec(), escape });
        Step { witnesses: cells - rest.cells(), ..step }.marking(Role::Pattern, rest).marking(Role::Fin, extras)
    })
}
