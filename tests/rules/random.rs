//! Seeded random puzzles with every rule, alone and mixed.

use fastrand::Rng;
use sudoku_calc::grid::{Cell, CellSet, Grid, Size};
use sudoku_calc::rules::{
    Cage, Diagonal, Draft, ExtraRegion, Gesture, Numbers, Outside, Regions, Rule, Rules, Tool, Windoku,
};
use sudoku_calc::solver::{Deadline, solve_under};

pub fn shuffled_cells(rng: &mut Rng, size: Size) -> Vec<Cell> {
    let mut cells = Vec::from_iter(size.cells());
    rng.shuffle(&mut cells);
    cells
}

pub fn regions(rng: &mut Rng, size: Size) -> Regions {
    let Some(shape) = rng.choice(Vec::from_iter(size.box_shapes())) else { return Regions::None };
    let mut labels = Vec::from_iter(size.cells().map(|cell| size.boxes(shape).position(|cells| cells.contains(cell))));
    match rng.u8(..6) {
        0 => Regions::None,
        1 | 2 => {
            (0..rng.u8(1..4)).for_each(|_| labels.swap(rng.usize(..size.area()), rng.usize(..size.area())));
            Regions::labelled(size, &labels)
        }
        _ => Regions::Boxes(shape),
    }
}

/// Cages that grow from random cells, with the sums of `digits`. A few have no sum, and some cells have no cage.
fn cages(rng: &mut Rng, digits: &Grid) -> Vec<Cage> {
    let (size, mut cages) = (digits.size(), Vec::new());
    let mut free = size.all_cells();
    for start in shuffled_cells(rng, size) {
        let mut cells = CellSet::only(start) & free;
        for _ in 0..rng.usize(1..12) {
            let next = rng.choice(cells).and_then(|cell| size.offset(cell, rng.isize(-1..=1), rng.isize(-1..=1)));
            let is_new = |&cell: &Cell| digits.get(cell).is_some_and(|digit| !digits.digits_in(cells).contains(digit));
            cells |= free & next.filter(is_new).into_iter().collect();
        }
        free -= cells;
        if !cells.is_empty() && rng.u8(..8) > 0 {
            cages.push(Cage { sum: (rng.u8(..8) > 0).then(|| digits.digits_in(cells).sum() as u16), cells });
        }
    }
    cages
}

/// A puzzle whose rules can each hold. It may have any number of solutions, or a clash.
pub fn puzzle(rng: &mut Rng, size: Size) -> (Draft, Grid) {
    let mut draft = Draft { regions: regions(rng, size), ..Draft::plain(size) };
    let region = ExtraRegion(shuffled_cells(rng, size).into_iter().take(size.side()).collect());
    let rules: [Rule; 4] = [Diagonal::Falling.into(), Diagonal::Rising.into(), Windoku.into(), region.into()];
    let is_possible = |rule: &Rule| size.usual_boxes().is_some() || *rule != Windoku.into();
    draft.extra.extend(rules.into_iter().filter(|rule| rng.u8(..4) == 0 && is_possible(rule)));

    // Past 6×6, random rules can take long to solve, so the digits there keep the plain rules only.
    let rules = if size.side() <= 6 { Rules::new(draft.clone()).unwrap() } else { Rules::plain(size) };
    let mut start = Grid::empty(size);
    shuffled_cells(rng, size)[..3].iter().for_each(|&cell| start.set(cell, rng.choice(size.digits())));
    let solve = |rules: &Rules, grid: &Grid| solve_under(rules, grid, 1, &Deadline::never()).solution;
    let digits = solve(&rules, &start).or_else(|| solve(&Rules::plain(size), &Grid::empty(size))).unwrap();

    let is_killer = rng.bool();
    if is_killer {
        cages(rng, &digits).into_iter().for_each(|cage| draft.add(cage));
    }
    let count = rng.usize(..=size.area() / if is_killer { 12 } else { 4 });
    let mut clues = digits.restricted_to(shuffled_cells(rng, size).into_iter().take(count).collect());
    if rng.u8(..5) == 0 {
        clues.set(shuffled_cells(rng, size)[0], rng.choice(size.digits()));
    }
    (draft, clues)
}

/// What `tool` makes of a random gesture and random numbers, if anything. Lines may cross themselves.
pub fn entered(rng: &mut Rng, size: Size, tool: Tool) -> Vec<Rule> {
    let (side, start) = (size.side(), shuffled_cells(rng, size)[0]);
    let (mut cells, mut place) = (vec![start], None);
    let steps = match tool.gesture() {
        Gesture::Switch | Gesture::Corner | Gesture::Outside => 0,
        Gesture::Edge => 1,
        Gesture::Cells => [0, 1, 3, side - 1][rng.usize(..4)],
        Gesture::Path => rng.usize(1..9),
    };
    for _ in 0..steps {
        let (last, way) = (cells[cells.len() - 1], (rng.isize(-1..=1), rng.isize(-1..=1)));
        cells.extend(size.offset(last, way.0, way.1).filter(|&next| next != last));
    }
    if tool.gesture() == Gesture::Outside {
        place = Some(Outside::before(start, (rng.isize(-1..=1), rng.isize(-1..=1))));
    }
    let count = match tool.numbers() {
        Numbers::None => 0,
        Numbers::Optional => rng.usize(..2),
        Numbers::Needed => 1,
        Numbers::Digits => rng.usize(1..5),
    };
    let most = if rng.bool() { side } else { size.house_sum() } as u16;
    tool.make(size, &cells, place, &Vec::from_iter((0..count).map(|_| rng.u16(..=most)))).unwrap_or_default()
}

/// Adds a rule of `tool` that can hold, and that `is_wanted`. False if none turned up.
pub fn add_rule(rng: &mut Rng, draft: &mut Draft, tool: Tool, is_wanted: impl Fn(&Draft) -> bool) -> bool {
    for _ in 0..if tool.gesture() == Gesture::Switch { 1 } else { 300 } {
        let (mut larger, rules) = (draft.clone(), entered(rng, draft.size, tool));
        larger.extra.extend_from_slice(&rules);
        if !rules.is_empty() && Rules::new(larger.clone()).is_ok() && is_wanted(&larger) {
            *draft = larger;
            return true;
        }
    }
    false
}
