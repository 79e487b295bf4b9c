//! Colouring: cells that are linked so that they fall into two classes, which always differ.
//!
//! In simple and multi-colouring the links are a digit's only two places in a house. In a remote pair they are cells
//! that see each other and have the same two candidates.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::technique::COLOURED_CELL;
use crate::explain::wording::Focus;
use crate::explain::{Step, Technique};
use crate::grid::{Cell, CellSet, Digit, Union};

/// The cells of each of two colours.
type Cluster = [CellSet; 2];

/// Fewer cells than this show no more than pointing, claiming or a naked pair does.
const FEWEST_CELLS: usize = 4;

/// The clusters of two or more that `cells` fall into.
fn clusters(mut cells: CellSet, linked_to: impl Fn(Cell) -> CellSet) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(first) = cells.first() {
        let (mut cluster, mut newest, mut colour) = ([CellSet::EMPTY; 2], CellSet::only(first), 0);
        while !newest.is_empty() {
            cluster[colour] |= newest;
            cells -= newest;
            newest = newest.iter().map(&linked_to).union() & cells;
            colour = 1 - colour;
        }
        clusters.extend(Some(cluster).filter(|[_, second]| !second.is_empty()));
    }
    clusters
}

fn clusters_of(digit: Digit, board: &Board) -> Vec<Cluster> {
    clusters(board.places(digit), |cell| {
        let others =
            board.layout.houses_at(cell).iter().map(|&house| board.places_in(house, digit) - CellSet::only(cell));
        others.filter_map(CellSet::single).collect()
    })
}

/// The cells that see at least one of `cells`.
fn seeing_any(cells: CellSet, board: &Board) -> CellSet {
    cells.iter().map(|cell| board.layout.peers(cell)).union()
}

/// A cell of `first` and a cell of `second` that see each other.
fn meeting(first: CellSet, second: CellSet, board: &Board) -> Option<[Cell; 2]> {
    first.iter().find_map(|cell| Some([cell, (board.layout.peers(cell) & second).first()?]))
}

fn both_ways([first, second]: Cluster) -> [Cluster; 2] {
    [[first, second], [second, first]]
}

fn deduction(technique: Technique, eliminations: CandidateSet, colours: &[CellSet]) -> Deduction {
    let cells: usize = colours.iter().map(|cells| cells.len()).sum();
    Deduction::removing(technique, eliminations).dearer_by(cells * COLOURED_CELL)
}

fn describe(found: &Deduction, why: Argument, digit: Digit, colours: &[CellSet]) -> Step {
    let classes = colours.iter().map(|&cells| CandidateSet::of_digit(cells, digit));
    found.step(Focus::at_digit(digit, &[]), why).colouring(classes)
}

pub fn simple(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for digit in board.layout.digits() {
        for cluster @ [first, second] in clusters_of(digit, board) {
            if (first | second).len() < FEWEST_CELLS {
                continue;
            }
            let wraps = both_ways(cluster)
                .into_iter()
                .filter_map(|colours @ [own, _]| Some((colours, Some(meeting(own, own, board)?), own)));
            let trap = (cluster, None, (seeing_any(first, board) & seeing_any(second, board)) - first - second);
            for (colours, clash, victims) in wraps.chain([trap]) {
                let deduction = deduction(Technique::SimpleColouring, board.among_digit(victims, digit), &colours);
                collector.offer(deduction, |found| {
                    describe(found, Argument::Colouring { digit, colours, clash }, digit, &colours)
                })?;
            }
        }
    }
    CONTINUE
}

pub fn multiple(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut found = Vec::new();
    for digit in board.layout.digits() {
        let clusters = Vec::from_iter(clusters_of(digit, board).into_iter().flat_map(both_ways));
        for &first @ [orange, blue] in &clusters {
            for &second @ [green, yellow] in &clusters {
                let Some(met) = meeting(orange, green, board).filter(|_| green != orange && green != blue) else {
                    continue;
                };
                let trap =
                    (None, (seeing_any(blue, board) & seeing_any(yellow, board)) - orange - blue - green - yellow);
                let wrap = meeting(orange, yellow, board).map(|also_met| (Some(also_met), orange));
                for (other_meeting, victims) in wrap.into_iter().chain([trap]) {
                    let (victims, colours) = (board.among_digit(victims, digit), [orange, blue, green, yellow]);
                    let why = Argument::MultiColouring { digit, first, second, meeting: met, other_meeting };
                    if !victims.is_empty() {
                        found.push((deduction(Technique::MultiColouring, victims, &colours), (why, digit, colours)));
                    }
                }
            }
        }
    }
    collector.offer_easiest_first(found, |found, (why, digit, colours)| describe(found, why.clone(), *digit, colours))
}

pub fn remote_pair(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut pairs = board.cells_by_count()[1];
    while let Some(digits) = pairs.first().map(|cell| board.options(cell)) {
        let alike = digits.iter().fold(pairs, |cells, digit| cells & board.places(digit));
        pairs -= alike;
        for colours @ [orange, blue] in clusters(alike, |cell| board.layout.peers(cell)) {
            let victims = board.among((seeing_any(orange, board) & seeing_any(blue, board)) - orange - blue, digits);
            let sees_a_naked_pair = |cell: Cell| {
                meeting(orange & board.layout.peers(cell), blue & board.layout.peers(cell), board).is_some()
            };
            if (orange | blue).len() >= FEWEST_CELLS && !victims.cells().iter().all(sees_a_naked_pair) {
                collector.offer(deduction(Technique::RemotePair, victims, &colours), |found| {
                    let step =
                        found.step(Focus::around(orange | blue, board), Argument::RemotePair { digits, colours });
                    step.colouring(colours.map(|cells| CandidateSet::of(cells, digits)))
                })?;
            }
        }
    }
    CONTINUE
}
