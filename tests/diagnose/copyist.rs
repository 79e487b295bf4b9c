//! A simulated person who copies a variant from paper and makes one slip, for the tests and the benchmark.

use fastrand::Rng;
use sudoku_calc::diagnose::Diagnosis;
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{Cell, CellSet, Grid, Size};
use sudoku_calc::rules::{Cage, Dot, DotColour, Draft, Regions, Rule, Rules, Thermometer, iss};
use sudoku_calc::solver::{Deadline, Verdict};

/// Makes one slip, unless the place that it picked does not allow it.
pub type Slip = fn(&mut Draft, &mut Grid, &mut Rng) -> Option<()>;
pub type Slips = &'static [(&'static str, Slip)];

pub const KILLER: Slips = &[
    ("wrong sum", wrong_sum),
    ("swapped sums", swapped_sums),
    ("cell in the wrong cage", wrong_cage),
    ("missed wall", missed_wall),
    ("cell misnamed", misnamed_cell),
];
pub const CLUES: Slips = &[("wrong digit", wrong_digit), ("moved clue", moved_clue), ("missing clue", missing_clue)];
pub const JIGSAW: Slips = &[("cell in the wrong region", wrong_region), ("two cells exchanged", exchanged_cells)];
pub const THERMO: Slips = &[("reversed", reversed), ("a cell short", cut_short), ("missing line", missing_line)];
pub const KROPKI: Slips = &[("missing dot", missing_dot), ("wrong colour", wrong_colour), ("moved dot", moved_dot)];

/// `puzzle` with a slip after which it no longer has one solution, unless that is very rare.
pub fn spoil(puzzle: &Puzzle, slip: Slip, rng: &mut Rng) -> Option<Puzzle> {
    (0..200).find_map(|_| {
        let (mut draft, mut clues) = (puzzle.rules.draft().clone(), puzzle.clues);
        slip(&mut draft, &mut clues, rng)?;
        let typed = Puzzle::new(Rules::as_drawn(draft), clues);
        (typed.solve(2, &Deadline::default()).verdict != Verdict::Unique).then_some(typed)
    })
}

/// The position of the suggestion that restores `intended`.
pub fn rank(diagnosis: &Diagnosis, intended: &Puzzle) -> Option<usize> {
    let mut places = diagnosis.suggestions.iter().map(|place| &place.repairs);
    places.position(|repairs| repairs.iter().any(|it| it.rules == intended.rules && it.puzzle == intended.clues))
}

/// The puzzles with one solution among the `rows` of a shared table whose line has `word` in it.
pub fn published(rows: &[Vec<String>], word: &str) -> Vec<Puzzle> {
    let proper = rows.iter().filter(|row| row[3] == "1" && row[2].contains(word));
    proper.filter_map(|row| iss::read(&row[2]).ok()).map(|(rules, clues)| Puzzle::new(rules, clues)).collect()
}

pub fn pick<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Option<T> {
    let mut items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.swap_remove(rng.u32(..items.len() as u32) as usize))
}

pub fn neighbours(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().filter_map(move |(down, right)| size.offset(cell, down, right))
}

fn is_connected(size: Size, cells: CellSet) -> bool {
    let grow = |part: CellSet, _| part | (CellSet::from_iter(part.iter().flat_map(|it| neighbours(size, it))) & cells);
    cells.first().is_some_and(|first| cells.iter().fold(CellSet::only(first), grow) == cells)
}

/// Takes a cage out of the draft, with a cell of it, and then the cage beside that cell.
fn take_neighbours(draft: &mut Draft, rng: &mut Rng) -> Option<(Cage, Cell, Cage)> {
    let cell = pick(draft.size.cells(), rng)?;
    let (one, other) = (*draft.cage_at(cell)?, *draft.cage_at(pick(neighbours(draft.size, cell), rng)?)?);
    draft.remove_cages(one.cells | other.cells);
    (one != other).then_some((one, cell, other))
}

fn take_cage(draft: &mut Draft, rng: &mut Rng) -> Option<Cage> {
    pick(draft.cages().copied(), rng).inspect(|&cage| draft.remove(cage))
}

/// The next key, a misread figure, figures in the wrong order, a figure that did not register, or another cage's sum.
fn wrong_sum(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let cage = take_cage(draft, rng)?;
    let (tens, ones) = (cage.sum? / 10, cage.sum? % 10);
    let sum = match rng.u8(..10) {
        0..3 => tens * 10 + if rng.bool() { (ones + 1) % 10 } else { (ones + 9) % 10 },
        3..6 => tens * 10 + [8, 7, 7, 8, 9, 6, 8, 1, 3, 4][usize::from(ones)],
        6 => (tens + 1) * 10 + ones,
        7 => ones * 10 + tens,
        8 => ones,
        _ => pick(draft.cages(), rng)?.sum?,
    };
    (sum > 0).then(|| draft.add(Cage { sum: Some(sum), ..cage }))
}

/// Mostly of cages that touch.
fn swapped_sums(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let (one, other) = match rng.u8(..4) {
        0 => (take_cage(draft, rng)?, take_cage(draft, rng)?),
        _ => take_neighbours(draft, rng).map(|(one, _, other)| (one, other))?,
    };
    draft.extra.extend([Cage { sum: other.sum, ..one }, Cage { sum: one.sum, ..other }].map(Rule::from));
    Some(())
}

fn wrong_cage(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let (mut from, cell, mut to) = take_neighbours(draft, rng)?;
    from.cells.remove(cell);
    to.cells.insert(cell);
    is_connected(draft.size, from.cells).then(|| draft.extra.extend([from, to].map(Rule::from)))
}

/// Two cages become one, with the sum that stands in its corner.
fn missed_wall(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let (one, _, other) = take_neighbours(draft, rng)?;
    let sum = if one.cells.first() < other.cells.first() { one.sum } else { other.sum };
    draft.add(Cage { sum, cells: one.cells | other.cells });
    Some(())
}

/// In a list of cells, a row or a column is one off. So one cell is in two cages, and another in none.
fn misnamed_cell(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let cage = take_cage(draft, rng)?;
    let cell = pick(cage.cells, rng)?;
    let typed = pick(neighbours(draft.size, cell), rng).filter(|&typed| !cage.cells.contains(typed))?;
    draft.add(Cage { cells: cage.cells ^ CellSet::from_iter([cell, typed]), ..cage });
    Some(())
}

/// Gives a cell to the region beside it, and tells which regions those were.
fn repaint(draft: &mut Draft, cell: Cell, rng: &mut Rng) -> Option<[usize; 2]> {
    let (from, to) = (draft.region_at(cell)?, draft.region_at(pick(neighbours(draft.size, cell), rng)?)?);
    matches!(draft.regions, Regions::Jigsaw(_)).then(|| draft.paint(CellSet::only(cell), Some(to)))?;
    (from != to && is_connected(draft.size, draft.regions.cells(draft.size)[from])).then_some([from, to])
}

fn wrong_region(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    repaint(draft, pick(draft.size.cells(), rng)?, rng).map(drop)
}

fn exchanged_cells(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let [from, to] = repaint(draft, pick(draft.size.cells(), rng)?, rng)?;
    let cell = pick(draft.regions.cells(draft.size)[to], rng)?;
    (repaint(draft, cell, rng)? == [to, from]).then_some(())
}

fn wrong_digit(draft: &mut Draft, clues: &mut Grid, rng: &mut Rng) -> Option<()> {
    clues.set(pick(clues.filled(), rng)?, pick(draft.size.digits(), rng));
    Some(())
}

fn moved_clue(draft: &mut Draft, clues: &mut Grid, rng: &mut Rng) -> Option<()> {
    let cell = pick(clues.filled(), rng)?;
    let typed = pick(neighbours(draft.size, cell), rng).filter(|&typed| clues.get(typed).is_none())?;
    *clues = clues.with(typed, clues.get(cell)).with(cell, None);
    Some(())
}

fn missing_clue(_: &mut Draft, clues: &mut Grid, rng: &mut Rng) -> Option<()> {
    clues.set(pick(clues.filled(), rng)?, None);
    Some(())
}

fn take_rule(draft: &mut Draft, rng: &mut Rng) -> Option<Rule> {
    pick(draft.extra.clone(), rng).inspect(|rule| draft.remove(rule.clone()))
}

fn take_thermometer(draft: &mut Draft, rng: &mut Rng) -> Option<Thermometer> {
    if let Rule::Thermometer(thermometer) = take_rule(draft, rng)? { Some(thermometer) } else { None }
}

fn take_dot(draft: &mut Draft, rng: &mut Rng) -> Option<Dot> {
    if let Rule::Dot(dot) = take_rule(draft, rng)? { Some(dot) } else { None }
}

fn reversed(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let mut thermometer = take_thermometer(draft, rng)?;
    thermometer.cells.reverse();
    draft.add(thermometer);
    Some(())
}

fn cut_short(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let mut thermometer = take_thermometer(draft, rng)?;
    thermometer.cells.pop();
    (thermometer.cells.len() > 1).then(|| draft.add(thermometer))
}

fn missing_line(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    take_thermometer(draft, rng).map(drop)
}

fn missing_dot(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    take_dot(draft, rng).map(drop)
}

fn wrong_colour(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let dot = take_dot(draft, rng).filter(Dot::is_plain)?;
    draft.add(Dot::new(
        if dot.colour == DotColour::White { DotColour::Black } else { DotColour::White },
        None,
        dot.cells,
    ));
    Some(())
}

/// To another edge of one of its cells, which has no dot.
fn moved_dot(draft: &mut Draft, _: &mut Grid, rng: &mut Rng) -> Option<()> {
    let dot = take_dot(draft, rng)?;
    let cell = pick(dot.cells, rng)?;
    let cells = [cell, pick(neighbours(draft.size, cell), rng)?];
    let is_free = draft.extra.iter().all(|rule| rule.cells() != CellSet::from_iter(cells));
    is_free.then(|| draft.add(Dot::new(dot.colour, Some(dot.number), cells)))
}
