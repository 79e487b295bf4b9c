//! One try at a puzzle of any kind but the 9×9 classic: fill a grid, draw rules that fit it, and take clues out.

use super::judge::judge;
use super::kind::{Kind, Variant};
use super::{cages, markings, regions};
use crate::explain::Level;
use crate::grid::{CellSet, Grid, Symmetry, Union};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::rules::{Draft, Regions, Rules};
use crate::solver::{Deadline, Verdict, solve_under};

/// A search for a full grid is given up after so many steps. They are counted, so the clock decides nothing.
const STEPS_TO_FILL: u64 = 2000;

/// A puzzle at `level` that needs its rule, unless this try came out badly.
pub(super) fn attempt(
    kind: Kind,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
    deadline: &Deadline,
) -> Option<Puzzle> {
    let (size, mut draft) = (kind.size, kind.draft());
    if kind.variant == Variant::Jigsaw {
        draft.regions = regions::before_filling(size, random);
    }
    let solution = full_grid(&Rules::new(draft.clone()).ok()?, random, deadline)?;
    match kind.variant {
        Variant::Killer => draft = cages::killer(&solution, level, symmetry, random, deadline)?,
        Variant::Jigsaw => draft.regions = regions::fitting(&solution, &draft.regions, random)?,
        Variant::Thermo => draft.extra = markings::thermometers(&solution, random),
        Variant::Kropki => draft.extra = markings::dots(&solution, level, random),
        _ => {}
    }
    let rules = Rules::new(draft).ok()?;
    let clues = match kind.variant {
        Variant::Killer if level > Level::Easy => Grid::empty(size),
        _ => dig(&rules, solution, (level, most_clues(kind, level)), symmetry.orbits_of(size), random, deadline)?,
    };
    let is_enough = |regions: Regions| {
        let rules = Rules::as_drawn(Draft { regions, ..Draft::plain(size) });
        solve_under(&rules, &clues, 2, deadline).verdict == Verdict::Unique
    };
    let needs_rule = match kind.variant {
        Variant::Classic => true,
        Variant::Jigsaw => !is_enough(Regions::usual(size)) && !is_enough(Regions::None),
        _ => !is_enough(Regions::usual(size)),
    };
    (needs_rule && !deadline.has_passed()).then(|| Puzzle::new(rules, clues))
}

/// The solver's first solution from some digits at random. Strict rules leave room for few, so each try has fewer.
fn full_grid(rules: &Rules, random: &mut Random, deadline: &Deadline) -> Option<Grid> {
    let size = rules.size();
    (2..=6).find_map(|round: usize| {
        let mut start = Grid::empty(size);
        for cell in random.shuffled(size.cells()).into_iter().take(size.area() / (2 * round)) {
            start.set(cell, random.pick(size.all_digits() - start.digits_in(rules.peers(cell))));
        }
        solve_under(rules, &start, 1, &deadline.clone().or_after_checks(STEPS_TO_FILL)).solution
    })
}

/// How many clues a puzzle may keep. Larger grids need a larger share, and further rules a smaller one.
fn most_clues(kind: Kind, level: Level) -> usize {
    let percent: usize = if level == Level::Easy { 45 } else { 38 } + kind.size.side().saturating_sub(9);
    let saved = match kind.variant {
        Variant::Classic => 0,
        Variant::Jigsaw | Variant::Diagonal | Variant::Windoku | Variant::AntiKnight => 7,
        Variant::Thermo => 18,
        Variant::Kropki => 25,
        Variant::Killer => 35,
    };
    kind.size.area() * (percent - saved) / 100
}

/// Blanks `groups` of cells until the puzzle is at `level` with `most` clues, or no more can go.
///
/// Hard steps are slow to look for, so they are allowed only once the easier ones can spare no clue. While groups go
/// readily, more and more are tried at a time.
fn dig(
    rules: &Rules,
    mut clues: Grid,
    (level, most): (Level, usize),
    mut groups: Vec<CellSet>,
    random: &mut Random,
    deadline: &Deadline,
) -> Option<Grid> {
    let mut reached = Level::Easy;
    for ceiling in Level::ALL.into_iter().filter(|&ceiling| (level.min(Level::Medium)..=level).contains(&ceiling)) {
        let (mut untried, mut batch) = (random.shuffled(groups.drain(..)), 1);
        while !untried.is_empty() && (reached < level || clues.filled().len() > most) {
            let rest = untried.len().saturating_sub(batch);
            let fewer = clues.without(untried[rest..].iter().copied().union());
            let is_too_few = batch > 1 && fewer.filled().len() < most && clues.filled().len() > most;
            match (!is_too_few).then(|| judge(rules, &fewer, ceiling, deadline).ok()).flatten() {
                Some(grade) => {
                    (clues, reached) = (fewer, grade.level);
                    untried.truncate(rest);
                    batch = if clues.filled().len() > most { 2 * batch } else { 1 };
                }
                None if deadline.has_passed() => return None,
                None if batch > 1 => batch /= 2,
                None => groups.extend(untried.pop()),
            }
        }
    }
    (reached == level).then_some(clues)
}
