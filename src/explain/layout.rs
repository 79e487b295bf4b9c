//! A puzzle's rules as tables for the techniques: its houses, who sees whom, and its exact cover.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use super::candidate::Candidate;
use super::constraint::{Constraint, Key, Requirement, bits};
use super::demands::Demands;
use super::spots::Spots;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Size, Union};
use crate::rules::Rules;

/// The order in which Sudoku Explainer looks through houses. Ratings depend on it a little.
const SEARCH_ORDER: [HouseKind; 4] = [HouseKind::Box, HouseKind::Column, HouseKind::Row, HouseKind::Extra];

/// Two houses that share two or more cells.
pub(super) struct Crossing {
    pub base: House,
    pub cover: House,
    /// The spots of the base that lie outside the cover.
    pub outside: Spots,
}

pub(super) struct Layout {
    pub rules: Rules,
    pub size: Size,
    pub cells: CellSet,
    /// In [`SEARCH_ORDER`].
    houses: Vec<House>,
    /// For each kind, its part of those.
    kinds: [Range<usize>; 4],
    /// For each house, its cells in reading order.
    spots: Vec<[Cell; Size::LARGEST.side()]>,
    /// For each cell, its row, its column, its box and then any others.
    houses_at: Vec<Vec<House>>,
    peers: Vec<CellSet>,
    /// For each key, the constraints that it answers, each with its bit in that constraint.
    answered: Vec<Vec<(Constraint, u16)>>,
    /// For each constraint, the answer of each bit.
    answers: Vec<[Key; Size::LARGEST.side()]>,
    crossings: OnceLock<Vec<Vec<Crossing>>>,
    demands: OnceLock<Demands>,
}

impl Layout {
    pub fn of(rules: &Rules) -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| Arc::new(Layout::new(&Rules::CLASSIC)));
        if rules.is_classic() { Arc::clone(&CLASSIC) } else { Arc::new(Self::new(rules)) }
    }

    fn new(rules: &Rules) -> Self {
        let (size, cell_count) = (rules.size(), rules.size().index_bound());
        let key_count = size.cells().map(|cell| Key::of(Candidate::new(cell, Digit::at(size.side() - 1))).index() + 1);
        let mut layout = Self {
            rules: rules.clone(),
            size,
            cells: size.all_cells(),
            houses: Vec::new(),
            kinds: Default::default(),
            spots: vec![[Cell::FIRST; _]; rules.houses().len()],
            houses_at: vec![Vec::new(); cell_count],
            peers: rules.all_peers().to_vec(),
            answered: vec![Vec::new(); key_count.max().unwrap_or(0)],
            answers: vec![[Key::default(); _]; cell_count + rules.houses().len() * size.side()],
            crossings: OnceLock::new(),
            demands: OnceLock::new(),
        };
        let of_kind = |kind: HouseKind| rules.houses().iter().copied().filter(move |house| house.kind() == kind);
        for kind in SEARCH_ORDER {
            let first = layout.houses.len();
            layout.houses.extend(of_kind(kind));
            layout.kinds[kind as usize] = first..layout.houses.len();
        }
        for (cell, digit) in size.cells().flat_map(|cell| size.digits().map(move |digit| (cell, digit))) {
            layout.add_answer(Constraint::of_cell(cell), digit.index(), Candidate::new(cell, digit));
        }
        for house in [HouseKind::Box, HouseKind::Row, HouseKind::Column, HouseKind::Extra].into_iter().flat_map(of_kind)
        {
            for (spot, cell) in house.cells().iter().enumerate() {
                layout.spots[house.index()][spot] = cell;
                layout.houses_at[cell.index()].push(house);
                for digit in size.digits() {
                    layout.add_answer(layout.constraint(house, digit), spot, Candidate::new(cell, digit));
                }
            }
        }
        layout.houses_at.iter_mut().for_each(|houses| houses.sort_unstable());
        layout
    }

    fn add_answer(&mut self, constraint: Constraint, bit: usize, candidate: Candidate) {
        let key = Key::of(candidate);
        self.answered[key.index()].push((constraint, 1 << bit));
        self.answers[constraint.index()][bit] = key;
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.rules.is_classic()
    }

    /// What the rules demand besides that peers differ.
    pub fn demands(&self) -> &Demands {
        self.demands.get_or_init(|| Demands::of(&self.rules))
    }

    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.size.digits()
    }

    /// The puzzle's digits but for these.
    #[inline]
    pub fn other_digits(&self, digits: DigitSet) -> DigitSet {
        self.size.all_digits() - digits
    }

    /// Every house, in [`SEARCH_ORDER`].
    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses.iter().copied()
    }

    #[inline]
    pub fn houses_of(&self, kind: HouseKind) -> &[House] {
        &self.houses[self.kinds[kind as usize].clone()]
    }

    /// The cell's row, its column, its box and then any others.
    #[inline]
    pub fn houses_at(&self, cell: Cell) -> &[House] {
        &self.houses_at[cell.index()]
    }

    /// The first house of this kind that holds `cell`.
    #[inline]
    pub fn house_at(&self, cell: Cell, kind: HouseKind) -> Option<House> {
        self.houses_at(cell).iter().copied().find(|house| house.kind() == kind)
    }

    /// The houses that hold all of `cells`, a box before the others.
    pub fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let all = cells.first().map_or(&[][..], |cell| self.houses_at(cell)).iter().copied();
        let is_box = |house: &House| house.kind() == HouseKind::Box;
        let in_order = all.clone().filter(is_box).chain(all.filter(move |house| !is_box(house)));
        in_order.filter(move |house| cells.is_subset(house.cells()))
    }

    /// The pairs of houses that share two or more cells, in groups by their kinds. A cover that is a column comes
    /// before one that is a row, and so does such a base.
    pub fn crossings(&self) -> &[Vec<Crossing>] {
        self.crossings.get_or_init(|| {
            let of_base = |base: House, kind: HouseKind| {
                let crosses = move |cover: &&House| **cover != base && (cover.cells() & base.cells()).len() >= 2;
                self.houses_of(kind).iter().filter(crosses).map(move |&cover| {
                    let outside = base.cells().iter().zip(0..).filter(|&(cell, _)| !cover.cells().contains(cell));
                    Crossing { base, cover, outside: outside.map(|(_, spot)| spot).collect() }
                })
            };
            let of_kinds = |base: HouseKind, cover: HouseKind| {
                Vec::from_iter(self.houses_of(base).iter().flat_map(|&house| of_base(house, cover)))
            };
            let groups = SEARCH_ORDER.into_iter().flat_map(|base| SEARCH_ORDER.map(|cover| of_kinds(base, cover)));
            groups.filter(|group| !group.is_empty()).collect()
        })
    }

    /// The other cells that cannot hold the digit of `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Those of its peers that share a house with it.
    pub fn house_mates(&self, cell: Cell) -> CellSet {
        self.houses_at(cell).iter().map(|house| house.cells()).union() - CellSet::only(cell)
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.by_index().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    /// The cell at a spot of a house, counted in reading order.
    #[inline]
    pub fn cell_in(&self, house: House, spot: usize) -> Cell {
        self.spots[house.index()][spot]
    }

    /// The cells at some spots of a house.
    pub fn cells_in(&self, house: House, spots: Spots) -> CellSet {
        spots.iter().map(|spot| self.cell_in(house, spot)).collect()
    }

    pub fn constraints(&self) -> impl ExactSizeIterator<Item = Constraint> + Clone + use<> {
        (0..self.answers.len()).map(Constraint::at)
    }

    /// The constraint that `house` needs a place for `digit`.
    #[inline]
    pub fn constraint(&self, house: House, digit: Digit) -> Constraint {
        Constraint::at(self.peers.len() + house.index() * self.size.side() + digit.index())
    }

    pub fn requirement(&self, constraint: Constraint) -> Requirement {
        let side = self.size.side();
        match constraint.index().checked_sub(self.peers.len()) {
            Some(index) => Requirement::House(self.rules.houses()[index / side], Digit::at(index % side)),
            None => Requirement::Cell(Cell::at(constraint.index())),
        }
    }

    /// The constraints that `key` answers, that of its cell first, each with its bit in that constraint.
    #[inline]
    pub fn answered_by(&self, key: Key) -> &[(Constraint, u16)] {
        &self.answered[key.index()]
    }

    /// The answer with the lowest bit of `mask`, which must have one.
    #[inline]
    pub fn first_answer(&self, constraint: Constraint, mask: u16) -> Key {
        self.answers[constraint.index()][mask.trailing_zeros() as usize]
    }

    /// The answers whose bits are set.
    #[inline]
    pub fn answers(&self, constraint: Constraint, mask: u16) -> impl Iterator<Item = Key> + Clone {
        let answers = &self.answers[constraint.index()];
        bits(mask).map(move |bit| answers[bit % answers.len()])
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.fmt(f)
    }
}
