//! A new game of any of the kinds that newspapers print.

use crate::explain::Level;
use crate::generate::Generator;
use crate::grid::{Cell, CellSet, Grid, Size};
use crate::puzzle::{Puzzle, fill_singles};
use crate::random::Random;
use crate::rules::{Cage, Diagonal, Draft, Regions, Rules, Windoku};
use crate::solver::{Deadline, Verdict, solve_under};
use crate::text::{Message, message};

/// How many cells a cage is meant to have, each as often as it should come up.
const CAGE_SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 4];
/// So many exchanges are tried to turn boxes into a jigsaw. About one in fifty succeeds.
const EXCHANGES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    Plain(Size),
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
}

impl GameKind {
    pub(crate) const CLASSIC: Self = Self::Plain(Size::CLASSIC);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let small = [4, 6].into_iter().filter_map(Size::new).map(Self::Plain);
        [Self::CLASSIC].into_iter().chain(small).chain([Self::Killer, Self::Jigsaw, Self::Diagonal, Self::Windoku])
    }

    /// The kind that a puzzle with these rules is, if any.
    pub(crate) fn of(rules: &Rules) -> Option<Self> {
        let draft = rules.draft();
        let (is_jigsaw, cages) = (matches!(draft.regions, Regions::Jigsaw(_)), draft.cages().count());
        Self::all().find(|kind| match kind {
            Self::Killer => draft.size == Size::CLASSIC && !is_jigsaw && cages > 0 && cages == draft.extra.len(),
            Self::Jigsaw => draft.size == Size::CLASSIC && is_jigsaw && draft.extra.is_empty(),
            _ => Rules::as_drawn(kind.draft()) == *rules,
        })
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Plain(size) => message!("kind-sized", size = size, kind = message!("kind-classic")),
            Self::Killer => message!("kind-killer"),
            Self::Jigsaw => message!("kind-jigsaw"),
            Self::Diagonal => message!("kind-sudoku-x"),
            Self::Windoku => message!("rule-windoku"),
        }
    }

    pub(crate) fn levels(self) -> &'static [Level] {
        const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        if self == Self::CLASSIC { &LEVELS } else { &LEVELS[..3] }
    }

    /// The rules that do not depend on the solution.
    fn draft(self) -> Draft {
        match self {
            Self::Plain(size) => Draft::plain(size),
            Self::Killer | Self::Jigsaw => Draft::default(),
            Self::Diagonal => {
                Draft { extra: vec![Diagonal::Falling.into(), Diagonal::Rising.into()], ..Draft::default() }
            }
            Self::Windoku => Draft { extra: vec![Windoku.into()], ..Draft::default() },
        }
    }

    /// A puzzle with one solution, unless the deadline passes.
    ///
    /// Only a classic is rated. Of the others, singles solve an easy one, which keeps spare clues, and a medium one,
    /// which has none to spare. A hard one has as few clues as leave one solution.
    pub(crate) fn puzzle(self, level: Level, seed: u64, deadline: &Deadline) -> Option<Puzzle> {
        if self == Self::CLASSIC {
            return Generator::new(level, seed).puzzle(0, deadline).map(Puzzle::from);
        }
        let (mut random, mut draft) = (Random::new(&[seed]), self.draft());
        let (size, solution) = (draft.size, filled(&Rules::as_drawn(draft.clone()), &mut random, deadline)?);
        match self {
            Self::Killer => cages(&solution, &mut random).into_iter().for_each(|cage| draft.add(cage)),
            Self::Jigsaw => draft.regions = regions(&solution, &mut random),
            _ => {}
        }
        let rules = Rules::new(draft).ok()?;
        let is_proper = |clues: &Grid| match level {
            Level::Easy | Level::Medium => fill_singles(&rules, *clues, &rules.candidates(clues)) == solution,
            _ => solve_under(&rules, clues, 2, deadline).verdict == Verdict::Unique,
        };
        let fewest = match (level, self) {
            (Level::Easy, Self::Killer) => size.area() / 5,
            (Level::Easy, _) => size.area() * 4 / 9,
            _ => 0,
        };
        let mut clues = solution;
        for cell in random.shuffled(size.cells()) {
            if clues.filled().len() > fewest && is_proper(&clues.with(cell, None)) {
                clues.set(cell, None);
            }
        }
        (!deadline.has_passed()).then(|| Puzzle::new(rules, clues))
    }
}

/// A full grid that keeps `rules`, grown from some digits at random.
fn filled(rules: &Rules, random: &mut Random, deadline: &Deadline) -> Option<Grid> {
    let (size, solve) = (rules.size(), |grid: &Grid| solve_under(rules, grid, 1, deadline).solution);
    let mut seeds = Grid::empty(size);
    for cell in random.shuffled(size.cells()).into_iter().take(size.area() / 3) {
        let digit = random.shuffled(rules.candidates(&seeds)[cell]).pop();
        seeds = Some(seeds.with(cell, digit)).filter(|more| solve(more).is_some()).unwrap_or(seeds);
    }
    solve(&seeds)
}

fn neighbours(cells: CellSet, size: Size) -> CellSet {
    let beside = |cell: Cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| size.offset(cell, down, right));
    cells.iter().flat_map(beside).flatten().collect::<CellSet>() - cells
}

/// Connected cages that cover `solution`.
fn cages(solution: &Grid, random: &mut Random) -> Vec<Cage> {
    let (size, mut cages) = (solution.size(), Vec::new());
    let mut free = size.all_cells();
    while let Some(first) = free.first() {
        let mut cells = CellSet::only(first);
        for _ in 1..CAGE_SIZES[random.below(CAGE_SIZES.len())] {
            let is_new =
                |&cell: &Cell| solution.get(cell).is_some_and(|digit| !solution.digits_in(cells).contains(digit));
            cells |=
                random.shuffled((neighbours(cells, size) & free).iter().filter(is_new)).pop().into_iter().collect();
        }
        free -= cells;
        cages.push(Cage { sum: Some(solution.digits_in(cells).sum() as u16), cells });
    }
    cages
}

/// Connected regions that `solution` fits. Boxes exchange cells that hold the same digit, so each keeps every digit.
fn regions(solution: &Grid, random: &mut Random) -> Regions {
    let size = solution.size();
    let is_connected = |cells: CellSet| {
        let first: CellSet = cells.first().into_iter().collect();
        (0..cells.len()).fold(first, |reached, _| reached | (neighbours(reached, size) & cells)) == cells
    };
    let mut regions = Regions::usual(size).cells(size);
    for _ in 0..EXCHANGES {
        let [one, other, digit] = [(); 3].map(|()| random.below(size.side()));
        let holders = size.digits().nth(digit).map_or(CellSet::EMPTY, |digit| solution.cells_with(digit));
        let swapped = (regions[one] | regions[other]) & holders;
        if one != other && is_connected(regions[one] ^ swapped) && is_connected(regions[other] ^ swapped) {
            (regions[one], regions[other]) = (regions[one] ^ swapped, regions[other] ^ swapped);
        }
    }
    Regions::Jigsaw(regions)
}
