//! The groups of a board and the links between them, laid out for searching.

use std::collections::HashMap;

use crate::explain::board::Board;
use crate::explain::candidate::Candidate;
use crate::explain::group::{Ground, Group};
use crate::explain::patterns::almost_locked;
use crate::explain::technique::{COUNTED_CELL, Effort, LINE};
use crate::grid::{CellSet, House, HouseKind, Size};

/// The links that a chain may use.
#[derive(Clone, Copy)]
pub struct Links {
    /// The most cells of an almost locked set. A cell with two candidates is a set of one.
    pub most_cells: usize,
    /// Whether it may also use a digit's two places or groups in a house, and two candidates of any cell.
    pub are_mixed: bool,
}

/// Groups of which at most one is false. Any two of them have a strong link.
pub struct Junction {
    pub ground: Ground,
    pub nodes: Vec<usize>,
    /// What a link through it asks of its reader.
    pub effort: Effort,
}

pub struct Node {
    pub group: Group,
    /// The cells that see all of its own.
    seen_by: CellSet,
    /// The junctions that it is part of.
    pub junctions: Vec<usize>,
    /// The nodes that are false if it is true.
    pub excludes: Vec<usize>,
}

/// Nodes and junctions, which name each other by their places in these lists.
pub struct Network<'a> {
    pub board: &'a Board,
    pub nodes: Vec<Node>,
    pub junctions: Vec<Junction>,
    links: Links,
    numbers: HashMap<Group, usize>,
    /// For each digit, its nodes.
    by_digit: [Vec<usize>; Size::LARGEST.side()],
    /// For each cell, the nodes of just that cell.
    by_cell: Vec<Vec<usize>>,
}

impl<'a> Network<'a> {
    pub fn new(links: Links, board: &'a Board) -> Self {
        let mut network = Self {
            board,
            nodes: Vec::new(),
            junctions: Vec::new(),
            links,
            numbers: HashMap::new(),
            by_digit: Default::default(),
            by_cell: vec![Vec::new(); board.layout.size.index_bound()],
        };
        for house in board.layout.houses().filter(|_| links.are_mixed) {
            for digit in board.layout.digits() {
                for halves in halves(board.places_in(house, digit), house, board) {
                    let groups = halves.iter().filter(|cells| cells.single().is_none()).count();
                    network.join(
                        halves.map(|cells| Group { digit, cells }),
                        Ground::House(house),
                        groups * COUNTED_CELL,
                    );
                }
            }
        }
        for set in almost_locked::all(links.most_cells, board) {
            network.join(set.contested.iter().map(|digit| set.group(digit)), set.ground(), set.effort());
        }
        for number in 0..network.nodes.len() {
            let Node { group, seen_by, .. } = network.nodes[number];
            network.nodes[number].excludes = network.rivals(group, seen_by).collect();
        }
        network
    }

    /// The nodes that are false if `candidate` is true.
    pub fn excluded_by(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = usize> {
        self.rivals(Group { digit, cells: CellSet::only(cell) }, self.board.layout.peers(cell))
    }

    fn rivals(&self, Group { digit, cells }: Group, seen_by: CellSet) -> impl Iterator<Item = usize> {
        let in_sight =
            self.by_digit[digit.index()].iter().filter(move |&&node| self.nodes[node].group.cells.is_subset(seen_by));
        let cell_mates =
            cells.single().filter(|_| self.links.are_mixed).into_iter().flat_map(|cell| &self.by_cell[cell.index()]);
        let ties = cells.single().map_or(&[][..], |cell| self.board.layout.demands().ties_of(cell));
        let tied = ties.iter().flat_map(move |tie| {
            let is_ruled_out = move |&&node: &&usize| !tie.partners(digit).contains(self.nodes[node].group.digit);
            self.by_cell[tie.other.index()].iter().filter(is_ruled_out)
        });
        in_sight.chain(cell_mates.filter(move |&&node| self.nodes[node].group.digit != digit)).chain(tied).copied()
    }

    /// Adds a junction, which takes so much `more` effort than a link through one cell.
    fn join(&mut self, groups: impl IntoIterator<Item = Group>, ground: Ground, more: Effort) {
        let nodes = Vec::from_iter(groups.into_iter().map(|group| self.number_of(group)));
        nodes.iter().for_each(|&node| self.nodes[node].junctions.push(self.junctions.len()));
        self.junctions.push(Junction { ground, nodes, effort: LINE + more });
    }

    fn number_of(&mut self, group: Group) -> usize {
        *self.numbers.entry(group).or_insert_with(|| {
            let number = self.nodes.len();
            self.nodes.push(Node {
                group,
                seen_by: self.board.layout.seeing_all(group.cells),
                junctions: Vec::new(),
                excludes: Vec::new(),
            });
            self.by_digit[group.digit.index()].push(number);
            if let Some(cell) = group.cells.single() {
                self.by_cell[cell.index()].push(number);
            }
            number
        })
    }
}

/// Whether `cells` lie where two houses cross.
fn are_side_by_side(cells: CellSet, board: &Board) -> bool {
    board.layout.houses_around(cells).nth(1).is_some()
}

/// The ways to split the `places` of a digit in `house` into two cells or groups.
fn halves(places: CellSet, house: House, board: &Board) -> Vec<[CellSet; 2]> {
    if let (2, Some(first)) = (places.len(), places.first().map(CellSet::only)) {
        return vec![[first, places - first]];
    }
    let is_line = |house: House| matches!(house.kind(), HouseKind::Row | HouseKind::Column);
    let mut splits = Vec::new();
    for cell in places {
        for across in board.layout.houses_at(cell).iter().filter(|other| !(is_line(**other) && is_line(house))) {
            let mut split = [places & across.cells(), places - across.cells()];
            split.sort_unstable();
            if split.into_iter().all(|half| are_side_by_side(half, board)) && !splits.contains(&split) {
                splits.push(split);
            }
        }
    }
    splits
}
