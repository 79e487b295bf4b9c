//! Finned fish, sashimi ones included: a fish but for some extra places, the fins, in one box.

use super::fish::{DIRECTIONS, Fish, Lines, spots_by_line};
use super::pigeonhole::choices;
use crate::explain::Technique;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::spots::Spots;

pub fn find(technique: Technique, size: usize, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for (base_kind, cover_kind) in DIRECTIONS {
        for digit in board.layout.digits() {
            let masks = spots_by_line(board, base_kind, digit);
            let usable = (0..9).filter(|&line| masks[line].len() >= 2).collect();
            // The fins' box is crossed by three lines, and one of those is in the cover.
            choices(&masks, usable, size, size + 2, &mut |base, reached| {
                for cover in fin_lines(reached, size).map(|fins| reached - fins) {
                    if base.iter().all(|line| !(masks[line] & cover).is_empty()) {
                        let fish = Fish { digit, base: Lines(base_kind, base), cover: Lines(cover_kind, cover) };
                        offer(technique, fish, board, collector)?;
                    }
                }
                CONTINUE
            })?;
        }
    }
    CONTINUE
}

/// The ways to leave `size` of the `reached` lines as the cover, by dropping lines that cross the same boxes.
fn fin_lines(reached: Spots, size: usize) -> impl Iterator<Item = Spots> {
    let within_a_band =
        [0, 3, 6].into_iter().flat_map(|shift| (1..7).map(move |lines| Spots::from_bits(lines << shift)));
    within_a_band.filter(move |&lines| lines.is_subset(reached) && (reached - lines).len() == size)
}

fn offer(technique: Technique, fish: Fish, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let Fish { digit, base, cover } = fish;
    let fins = (board.places(digit) & base.cells(board)) - cover.cells(board);
    let victims = fish.victims(board) & board.layout.seeing_all(fins);
    collector.offer(Deduction::removing(technique, board.among_digit(victims, digit)), |found| {
        fish.describe(found, board, fins)
    })
}
