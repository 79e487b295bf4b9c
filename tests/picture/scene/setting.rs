//! Seeded variants with one solution.

use fastrand::Rng;
use sudoku_calc::grid::{CellSet, Grid, Size};
use sudoku_calc::rules::{Cage, Diagonal, Draft, Regions, Rules, Windoku};
use sudoku_calc::solver::{Deadline, solutions_under};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Killer,
    /// Cages cover only a part of the grid.
    FewCages,
    Jigsaw,
    Diagonals,
    Windoku,
}

#[derive(Clone)]
pub struct Setting {
    pub rules: Rules,
    pub clues: Grid,
    pub solution: Grid,
}

impl Setting {
    pub fn new(kind: Kind, side: usize, seed: u64) -> Self {
        let (size, rng) = (Size::new(side).unwrap(), &mut Rng::with_seed(seed));
        let (mut draft, solution) = std::iter::repeat_with(|| filled(kind, size, rng)).flatten().next().unwrap();
        if matches!(kind, Kind::Killer | Kind::FewCages) {
            draft.extra.extend(
                cages(&solution, rng).into_iter().filter(|_| kind == Kind::Killer || rng.u8(..3) == 0).map(Into::into),
            );
        }
        let share = match kind {
            Kind::Killer => [0.0, 0.0, 0.1, 0.3][rng.usize(..4)],
            _ if side > 9 => 0.45,
            _ => 0.25,
        };
        let mut clues = solution.restricted_to(super::some_of(size.all_cells(), share, rng));
        let rules = Rules::new(draft).unwrap();
        while let Some(other) =
            solutions_under(&rules, &clues, 2, &Deadline::never()).iter().find(|other| **other != solution)
        {
            let cell = rng.choice(Vec::from_iter(other.differences(&solution))).unwrap();
            clues.set(cell, solution.get(cell));
        }
        Self { rules, clues, solution }
    }
}

/// The rules but for cages, and a full grid that keeps them.
fn filled(kind: Kind, size: Size, rng: &mut Rng) -> Option<(Draft, Grid)> {
    let mut draft = Draft::plain(size);
    match kind {
        Kind::Diagonals => draft.extra = vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
        Kind::Windoku => draft.add(Windoku),
        _ => {}
    }
    let (rules, mut start) = (Rules::new(draft.clone()).unwrap(), Grid::empty(size));
    for _ in 0..size.side() {
        let cell = size.cell_at(rng.usize(..size.area())).unwrap();
        start.set(cell, rng.choice(Vec::from_iter(rules.candidates(&start)[cell])));
    }
    let solution = *solutions_under(&rules, &start, 1, &Deadline::never()).first()?;
    if kind == Kind::Jigsaw {
        draft.regions = Regions::Jigsaw(traded(&solution, rng));
    }
    Some((draft, solution))
}

fn cages(solution: &Grid, rng: &mut Rng) -> Vec<Cage> {
    let (size, largest) = (solution.size(), rng.usize(3..7));
    let (mut cages, mut left) = (Vec::new(), size.all_cells());
    while let Some(first) = left.first() {
        let mut cells = CellSet::only(first);
        for _ in 0..rng.usize(1..largest) {
            let is_new = |&cell: &_| !solution.digits_in(cells).contains(solution.get(cell).unwrap());
            cells |=
                rng.choice(Vec::from_iter((beside(size, cells) & left).iter().filter(is_new))).into_iter().collect();
        }
        cages.push(Cage { sum: Some(solution.digits_in(cells).sum() as u16), cells });
        left -= cells;
    }
    cages
}

/// Boxes that have traded cells with the same digit.
fn traded(solution: &Grid, rng: &mut Rng) -> Vec<CellSet> {
    let size = solution.size();
    let mut regions = Regions::usual(size).cells(size);
    let is_joined = |cells: CellSet| {
        let start: CellSet = cells.first().into_iter().collect();
        cells.iter().fold(start, |reached, _| reached | beside(size, reached) & cells) == cells
    };
    for _ in 0..3000 {
        let [one, other] = [(); 2].map(|()| rng.usize(..size.side()));
        let mut given = |from: usize, to: usize| rng.choice(Vec::from_iter(regions[from] & beside(size, regions[to])));
        let traded: CellSet = given(one, other).into_iter().chain(given(other, one)).collect();
        if traded.len() == 2
            && solution.digits_in(traded).len() == 1
            && [one, other].into_iter().all(|index| is_joined(regions[index] ^ traded))
        {
            (regions[one], regions[other]) = (regions[one] ^ traded, regions[other] ^ traded);
        }
    }
    regions
}

/// The other cells that share a side with these.
pub fn beside(size: Size, cells: CellSet) -> CellSet {
    let near = |cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(rows, columns)| size.offset(cell, rows, columns));
    cells.iter().flat_map(near).flatten().collect::<CellSet>() - cells
}
