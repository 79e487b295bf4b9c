//! XY-, XYZ- and W-wings: a few cells with few candidates, one of which must take a certain digit.

use super::one_digit::two_places_in;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Strength, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

pub fn xy(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let [_, pairs, _] = board.cells_by_count();
    around_pivots(Technique::XyWing, pairs, pairs, board, collector)
}

pub fn xyz(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let [_, pairs, triples] = board.cells_by_count();
    around_pivots(Technique::XyzWing, triples, pairs, board, collector)
}

/// The pivot has x and y, and maybe z. It sees one wing with x and z, and one with y and z.
fn around_pivots(
    technique: Technique,
    pivots: CellSet,
    pairs: CellSet,
    board: &Board,
    collector: &mut StepCollector<'_>,
) -> Flow {
    for pivot in pivots {
        let mut wings = (pairs & board.layout.peers(pivot)).iter();
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let (xz, yz) = (board.options(first), board.options(second));
                let Some(z) = (xz & yz).single() else { continue };
                if board.options(pivot) - DigitSet::only(z) != xz ^ yz {
                    continue;
                }
                let (Some(x), Some(y)) = ((xz - yz).single(), (yz - xz).single()) else { continue };
                let cells = CellSet::from_iter([pivot, first, second]);
                let tips = cells & board.places(z);
                collector.offer(
                    Deduction::removing(technique, board.among_digit(board.layout.seeing_all(tips), z)),
                    |found| {
                        let [(x, first), (y, second)] =
                            if x < y { [(x, first), (y, second)] } else { [(y, second), (x, first)] };
                        let why = Argument::Wing { pivot, first, second, x, y, z, pivot_has_z: tips.contains(pivot) };
                        let mut step = found.step(Focus::around(cells, board), why);
                        for (wing, digit) in [(first, x), (second, y)] {
                            step.link(Candidate::new(pivot, digit), Candidate::new(wing, digit), Strength::Weak);
                            step.link(Candidate::new(wing, digit), Candidate::new(wing, z), Strength::Strong);
                        }
                        step.marking(Role::Fin, board.among_digit(tips, z)).marking(Role::Pattern, board.within(cells))
                    },
                )?;
            }
        }
    }
    CONTINUE
}

pub fn w(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut pairs = board.cells_by_count()[1].iter();
    while let Some(first) = pairs.next() {
        let digits = board.options(first);
        for second in
            pairs.clone().filter(|&cell| board.options(cell) == digits && !board.layout.peers(first).contains(cell))
        {
            for x in digits {
                let Some(z) = (digits - DigitSet::only(x)).single() else { continue };
                offer_w([first, second], x, z, board, collector)?;
            }
        }
    }
    CONTINUE
}

/// Both cells have just `x` and `z`. If they see the only two places of `x` in some house, one of them is `z`.
fn offer_w([first, second]: [Cell; 2], x: Digit, z: Digit, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let deduction = Deduction::removing(
        Technique::WWing,
        board.among_digit(board.layout.peers(first) & board.layout.peers(second), z),
    );
    if !deduction.does_something() {
        return CONTINUE;
    }
    let mut bridges = board.layout.houses().flat_map(|house| two_places_in(board, x, house));
    let Some(bridge) = bridges.find(|bridge| {
        board.layout.peers(first).contains(bridge.near) && board.layout.peers(second).contains(bridge.far)
    }) else {
        return CONTINUE;
    };
    collector.offer(deduction, |found| {
        let why = Argument::WWing { first, second, x, z, bridge };
        let chain = [(first, z), (first, x), (bridge.near, x), (bridge.far, x), (second, x), (second, z)];
        let chain = chain.map(|(cell, digit)| Candidate::new(cell, digit));
        let ends = CellSet::from_iter([first, second]);
        let step = found.step(Focus::around(ends, board), why).in_houses([bridge.house]).linking(&chain);
        step.marking(Role::Fin, board.among_digit(ends, z)).marking(Role::Pattern, chain.into_iter().collect())
    })
}
