//! The cages of a killer.
//!
//! Cages cover a full grid at random, and are then drawn again patch by patch. Where the hints get stuck, the new cages
//! are small and have sums with few combinations. While the puzzle is too easy, they are larger and have any sums.

use super::judge::{has_one_solution, judge};
use crate::explain::Level;
use crate::grid::{Cell, CellSet, Grid, Size, Symmetry, Union};
use crate::random::Random;
use crate::rules::{Cage, Combinations, Draft, Rules};
use crate::solver::Deadline;

/// No cage has more cells.
const LARGEST: usize = 6;
/// A grid is given up after so many changes to its cages.
const CHANGES: usize = 100;
/// A change draws one more patch again for each so many cells that it is about.
const CELLS_TO_A_PATCH: usize = 40;
const CELLS_TO_AN_EXPERTS_PATCH: usize = 8;

/// How much cages give away.
#[derive(Clone, Copy)]
struct Style {
    /// Their numbers of cells, each as often as it should come up.
    sizes: &'static [usize],
    /// Each cage is the one with the fewest combinations among so many.
    tries: usize,
}

/// From the most helpful to the least.
const STYLES: [Style; 5] = [
    Style { sizes: &[2, 2, 2, 2, 3], tries: 12 },
    Style { sizes: &[2, 2, 2, 3, 3, 4], tries: 6 },
    Style { sizes: &[2, 2, 2, 3, 3, 3, 4, 4], tries: 3 },
    Style { sizes: &[2, 2, 3, 3, 3, 4, 4, 5], tries: 2 },
    Style { sizes: &[2, 3, 3, 4, 4, 5], tries: 1 },
];
const LEAST_HELPFUL: Style = STYLES[STYLES.len() - 1];

/// A killer that `solution` fits. From medium up it is at `level` with no clues, unless this try came out badly.
pub(super) fn killer(
    solution: &Grid,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
    deadline: &Deadline,
) -> Option<Draft> {
    let (size, mut cages) = (solution.size(), Cages { solution, symmetry, all: Vec::new() });
    // On a larger grid, a sum has far more combinations. Without boxes, the rows and columns help less too.
    let hardest_style = match size.side() {
        ..=10 => 4,
        11 | 13 if level == Level::Medium => 0,
        12 => 2,
        _ => 1,
    };
    let style = hardest_style.min(level as usize + 1);
    cages.cover(STYLES[style], random)?;
    if level == Level::Easy {
        return Some(cages.draft());
    }
    let solve = |cages: &Cages<'_>| judge(&cages.rules(), &Grid::empty(size), level, deadline);
    let mut outcome = solve(&cages);
    for _ in 0..CHANGES {
        let next = match &outcome {
            _ if deadline.has_passed() => break,
            Ok(grade) if grade.level == level => return Some(cages.draft()),
            // Harder cages mostly leave several solutions, and mending that would make the puzzle easy again.
            Ok(_) if level == Level::Expert => {
                let is_proper = |cages: &Cages<'_>| has_one_solution(&cages.rules(), deadline);
                cages.patched(size.all_cells(), CELLS_TO_AN_EXPERTS_PATCH, LEAST_HELPFUL, random, is_proper)
            }
            Ok(_) => cages.patched(size.all_cells(), CELLS_TO_A_PATCH, LEAST_HELPFUL, random, |_| true),
            Err(stuck) => {
                cages.patched(stuck.blanks, CELLS_TO_A_PATCH, STYLES[style.saturating_sub(1)], random, |_| true)
            }
        };
        let found = solve(&next);
        let is_worse = match (&outcome, &found) {
            (Err(before), Err(now)) => now.candidates > before.candidates,
            (Ok(_), Err(_)) => level == Level::Expert,
            (_, Ok(_)) => false,
        };
        if !is_worse {
            (cages, outcome) = (next, found);
        }
    }
    None
}

/// Cages that do not overlap, and have the symmetry.
#[derive(Clone)]
struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    all: Vec<CellSet>,
}

impl Cages<'_> {
    fn size(&self) -> Size {
        self.solution.size()
    }

    fn sum(&self, cells: CellSet) -> u16 {
        self.solution.digits_in(cells).sum() as u16
    }

    fn draft(&self) -> Draft {
        let extra = self.all.iter().map(|&cells| Cage { sum: Some(self.sum(cells)), cells }.into()).collect();
        Draft { extra, ..Draft::plain(self.size()) }
    }

    fn rules(&self) -> Rules {
        Rules::as_drawn(self.draft())
    }

    /// The cages with a patch drawn again for each so many `cells` of `area`, but for the patches that do not `suit`.
    fn patched(
        &self,
        area: CellSet,
        cells: usize,
        style: Style,
        random: &mut Random,
        suit: impl Fn(&Self) -> bool,
    ) -> Self {
        let middles = random.shuffled(area).into_iter().take(1 + area.len() / cells);
        middles.fold(self.clone(), |cages, cell| cages.redrawn_at(cell, style, random).filter(&suit).unwrap_or(cages))
    }

    /// Other cages in the place of those at and beside `cell`, if they come out different.
    fn redrawn_at(&self, cell: Cell, style: Style, random: &mut Random) -> Option<Self> {
        (0..LARGEST).find_map(|_| {
            let mut next = self.clone();
            next.clear(self.size().neighbours(cell).chain([cell]).collect());
            next.cover(style, random)?;
            next.all.iter().any(|cage| cage.contains(cell) && !self.all.contains(cage)).then_some(next)
        })
    }

    /// Takes out the cages that have one of `cells` or of their images.
    fn clear(&mut self, cells: CellSet) {
        let cleared = self.symmetry.images(self.size(), cells).union();
        self.all.retain(|&cage| (cage & cleared).is_empty());
    }

    /// Puts every free cell into a cage, the most hemmed-in first. It fails if one would be left on its own.
    fn cover(&mut self, style: Style, random: &mut Random) -> Option<()> {
        let size = self.size();
        loop {
            let free = size.all_cells() - self.all.iter().copied().union();
            let room = |cell: &Cell| size.neighbours(*cell).filter(|&other| free.contains(other)).count();
            let Some(first) = random.shuffled(free.by_index()).into_iter().min_by_key(room) else { return Some(()) };
            let (first, wanted) = (CellSet::only(first), style.sizes[random.below(style.sizes.len())]);
            let combinations = |cage: CellSet| Combinations::of(size).making(self.sum(cage).into(), cage.len()).len();
            let grown = (0..style.tries).map(|_| self.grown(first, wanted, free, random)).filter(|&cage| cage != first);
            let cage = grown.min_by_key(|&cage| (cage.len().abs_diff(wanted), combinations(cage))).or_else(|| {
                let beside = self.all.iter().filter(|&&cage| !(cage & size.around(first)).is_empty());
                beside.filter_map(|&cage| self.as_cage(cage | first)).min_by_key(|cage| cage.len())
            })?;
            self.clear(cage);
            for image in self.symmetry.images(size, cage) {
                if !self.all.contains(&image) {
                    self.all.push(image);
                }
            }
        }
    }

    /// The cage with `free` cells added at random, until it has as many as are `wanted` or none fits.
    fn grown(&self, mut cage: CellSet, wanted: usize, free: CellSet, random: &mut Random) -> CellSet {
        while cage.len() < wanted
            && let Some(larger) = (random.shuffled((self.size().around(cage) & free).by_index()).into_iter())
                .find_map(|cell| self.as_cage(cage | CellSet::only(cell)))
        {
            cage = larger;
        }
        cage
    }

    /// `cells` joined with those of their images that overlap them, unless that is too large or repeats a digit.
    fn as_cage(&self, cells: CellSet) -> Option<CellSet> {
        let images = || self.symmetry.images(self.size(), cells);
        match images().filter(|&image| !(image & cells).is_empty()).union() {
            joined if joined.len() > LARGEST => None,
            joined if joined != cells => self.as_cage(joined),
            _ => images().all(|image| self.solution.digits_in(image).len() == cells.len()).then_some(cells),
        }
    }
}
