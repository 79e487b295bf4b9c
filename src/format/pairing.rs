//! What a grid is to the puzzle beside it: its solution, the mask of its clues, a map of its regions, the player's
//! digits or notes, or another puzzle.

use super::error::{ReadError, Unusable};
use super::found::{Part, Role};
use super::limits;
use super::record::Item;
use super::variant::{self, Variant};
use crate::grid::{CellSet, FEWEST_PROPER_CLUES, Grid, Size, Union};
use crate::puzzle::Puzzle;
use crate::rules::Decoration;
use crate::solver::{self, Deadline, Verdict};
use crate::text::{Message, message};

/// A grid in a record is tried against so many of its puzzles. A record with more is a collection.
const MOST_TRIED: usize = 20;

pub(super) fn is_full(grid: &Grid) -> bool {
    grid.classic().map_or_else(|| grid.blanks().is_empty(), |classic| !classic.values().contains(&0))
}

/// The cells whose digit stands twice in their row or their column, which is wrong under any rules.
pub(super) fn clashing_in_lines(grid: &Grid) -> CellSet {
    let size = grid.size();
    let lines = (0..size.side()).flat_map(|line| [size.row(line), size.column(line)]);
    lines.map(|line| grid.repeated_in(line)).union()
}

/// Whether `puzzle` is partly filled and `grid` solves it, whatever its regions are.
pub(super) fn is_solution(grid: &Grid, puzzle: &Grid) -> bool {
    grid.completes(puzzle) && !is_full(puzzle) && !puzzle.is_empty() && clashing_in_lines(grid).is_empty()
}

pub(super) fn has_one_solution(grid: &Grid) -> bool {
    if grid.size() == Size::CLASSIC {
        return grid.filled().len() >= FEWEST_PROPER_CLUES && solver::solve(grid).verdict == Verdict::Unique;
    }
    solver::only_solution(grid, &Deadline::after(limits::SEARCH)).is_ok()
}

/// Whether `grid` has every clue of a puzzle that is more than a few digits.
pub(super) fn extends(grid: &Grid, clues: &Grid) -> bool {
    clues.size() == Size::CLASSIC
        && clues.filled().len() >= FEWEST_PROPER_CLUES
        && grid.restricted_to(clues.filled()) == *clues
}

/// Whether a grid is ones and zeros, which tell some cells from the others.
pub(super) fn is_mask(grid: &Grid) -> bool {
    grid.size() == Size::CLASSIC
        && grid.values().iter().all(|&value| value <= 1)
        && (FEWEST_PROPER_CLUES..81).contains(&grid.filled().len())
}

/// The rules that a grid draws, if its digits are the labels of regions or cages.
pub(super) fn rules_drawn_by(grid: &Grid) -> Option<Vec<Variant>> {
    variant::drawn_by(grid.classic()?.values(), |&value| value != 0)
}

/// Whether a grid has blanks, and is neither a mask nor a map.
pub(super) fn is_open_puzzle(grid: &Grid) -> bool {
    !is_full(grid) && !is_mask(grid) && rules_drawn_by(grid).is_none()
}

/// Gives a puzzle further `rules`, or refuses it if they cannot be used.
pub(super) fn add_rules(item: &mut Item, rules: &[Variant]) {
    if let Err(error) = item {
        let is_left_incomplete = |puzzle: &mut Box<Puzzle>| {
            matches!(variant::add(puzzle, rules.iter().cloned()), Err(Unusable::OnlyNamed(_)))
        };
        error.as_drawn.take_if(is_left_incomplete);
    }
    if let (Ok(record), [_, ..]) = (&mut *item, rules)
        && let Err(why) = variant::add(&mut record.puzzle, rules.iter().cloned())
    {
        *item = Err(ReadError::unusable(record.line, why, Some(record.puzzle.clone())));
    }
}

pub(super) fn add_assumption(item: &mut Item, assumption: Message) {
    if let Ok(record) = item {
        record.assume(assumption);
    }
}

/// Makes the digits outside `clues` the player's. If that fills the grid, they are the answer and stay hidden.
pub(super) fn keep_as_clues(puzzle: &mut Puzzle, clues: CellSet) {
    let digits = puzzle.digits();
    puzzle.clues = digits.restricted_to(clues);
    puzzle.entries = if digits.solves(&puzzle.clues) { Grid::EMPTY } else { digits.restricted_to(!clues) };
}

/// Works `other` into `game` if it is that game's progress, notes, mask or map, and tells whether it was.
pub(super) fn join(game: &mut Part, other: &Part) -> bool {
    let (Some(clues), Ok(record)) = (game.grid(), &other.item) else { return false };
    let grid = record.puzzle.clues;
    if other.variant().is_some() || grid.size() != clues.size() {
        return false;
    }
    if game.variant().is_some_and(|puzzle| puzzle.is_solved_by(&grid)) {
        return true;
    }
    if let Some(rules) = rules_drawn_by(&grid) {
        add_rules(&mut game.item, &rules);
        return true;
    }
    let Ok(puzzle) = game.item.as_mut().map(|record| &mut record.puzzle) else { return is_mask(&grid) };
    if is_mask(&grid) {
        // A one may mean given, or the opposite.
        let are_clues = |cells: &CellSet| {
            *cells == clues.filled()
                || cells.is_subset(clues.filled()) && has_one_solution(&clues.restricted_to(*cells))
        };
        match [grid.filled(), !grid.filled()].into_iter().filter(are_clues).min_by_key(|cells| cells.len()) {
            Some(cells) => keep_as_clues(puzzle, cells),
            None if other.role == Role::Listed => return false,
            None => puzzle.drawings.push(Decoration::Shade { cells: grid.filled(), tone: 0 }),
        }
        return true;
    }
    let agrees = (grid.differences(&clues) & grid.filled() & clues.filled()).is_empty();
    match other.role {
        Role::Notes if grid == Grid::EMPTY => {
            (!puzzle.digits().filled()).iter().for_each(|cell| puzzle.marks_mut()[cell] |= record.puzzle.marks()[cell]);
        }
        Role::Progress if agrees => puzzle.entries = record.puzzle.digits().restricted_to(clues.blanks()),
        _ => return false,
    }
    true
}

/// The puzzles among the grids of one record, such as a line, a row of a data set or an object. Each keeps its tag.
pub(super) fn pair_up<T>(mut parts: Vec<(T, Part)>) -> Vec<(T, Part)> {
    if parts.len() < 2 {
        return parts;
    }
    name_progress(&mut parts);
    let ranks: Vec<Rank> = parts.iter().map(|(_, part)| Rank::of(part)).collect();
    let Some(first) = ranks.iter().copied().min().filter(|&rank| rank != Rank::Secondary) else { return parts };
    let (mut puzzles, mut others) = (Vec::new(), Vec::new());
    for (place, (part, rank)) in parts.into_iter().zip(ranks).enumerate() {
        if rank == first { &mut puzzles } else { &mut others }.push((place, part));
    }
    if puzzles.len() <= MOST_TRIED {
        puzzles.dedup_by(|(_, (_, later)), (_, (_, earlier))| {
            let is_same = later.grid().is_some() && later.grid() == earlier.grid();
            later.role != earlier.role && is_same && later.variant().is_none()
        });
    }
    let (is_collection, mut has_left_out) = (puzzles.len() > MOST_TRIED, false);
    others.retain(|(_, (_, other))| {
        let is_full = other.grid().is_some_and(|grid| is_full(&grid));
        let is_spare = |game: &Part| match (game.grid(), other.grid()) {
            _ if other.variant().is_some() => false,
            (Some(clues), Some(grid)) => grid == clues || is_solution(&grid, &clues),
            // The solution of a damaged puzzle must not pass for the puzzle.
            (clues, _) => clues.is_none() && is_full,
        };
        let mut games = puzzles.iter_mut().take(MOST_TRIED).map(|(_, (_, game))| game);
        if games.any(|game| join(game, other) || is_spare(game)) {
            return false;
        }
        let is_unremarkable = other.grid() == Some(Grid::EMPTY) || is_collection && is_full;
        has_left_out |= other.role.is_secondary() && !is_unremarkable;
        !other.role.is_secondary()
    });
    if let Some((_, (_, game))) = puzzles.first_mut().filter(|_| has_left_out) {
        add_assumption(&mut game.item, message!("format-assumed-other-grids"));
    }
    puzzles.append(&mut others);
    puzzles.sort_by_key(|&(place, _)| place);
    puzzles.into_iter().map(|(_, part)| part).collect()
}

/// How good a claim a grid has to be a puzzle. The best in a record are its puzzles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Puzzle,
    Progress,
    Full,
    Secondary,
}

impl Rank {
    fn of(part: &Part) -> Self {
        match part.grid() {
            _ if part.role.is_secondary() => Self::Secondary,
            _ if part.variant().is_some() => Self::Puzzle,
            Some(grid) if is_mask(&grid) || rules_drawn_by(&grid).is_some() => Self::Secondary,
            Some(grid) if is_full(&grid) && part.role != Role::Own => Self::Full,
            _ if part.role == Role::Progress => Self::Progress,
            _ => Self::Puzzle,
        }
    }
}

/// Grids that go on from the clues of the first puzzle are that game: one is its progress, and several its history.
fn name_progress<T>(parts: &mut [(T, Part)]) {
    let mut named = parts.iter().filter(|(_, part)| part.role == Role::Clues);
    let (Some(clues), None) = (named.next().and_then(|(_, part)| part.grid()), named.next()) else { return };
    let goes_on = |grid: Grid| {
        let only_adds = (grid.filled() & clues.filled()).is_empty() && !grid.filled_from(&clues).has_conflict();
        grid.size() == clues.size() && is_open_puzzle(&grid) && (extends(&grid, &clues) || only_adds)
    };
    let parts = parts.iter_mut().map(|(_, part)| part);
    let states: Vec<&mut Part> = parts
        .filter(|part| part.role == Role::Unsaid && part.variant().is_none() && part.grid().is_some_and(goes_on))
        .collect();
    let role = if states.len() == 1 { Role::Progress } else { Role::Aside };
    states.into_iter().for_each(|part| part.role = role);
}
