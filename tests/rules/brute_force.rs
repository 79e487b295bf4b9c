//! A second reading of the rules, which shares nothing with the compiled ones or with the engine.

use std::collections::BTreeSet;

use sudoku_calc::grid::{CellSet, Grid};
use sudoku_calc::rules::{Diagonal, Draft, Regions, Rule};

use crate::meanings::keeps;

/// Positions in reading order whose digits differ, with their sum if they have one.
type Group = (Vec<usize>, Option<usize>);

fn groups(draft: &Draft) -> Vec<Group> {
    let n = draft.size.side();
    let those =
        |test: &dyn Fn(usize, usize) -> bool| (Vec::from_iter((0..n * n).filter(|at| test(at / n, at % n))), None);
    let listed = |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| cell.row() * n + cell.column()));
    let mut groups = Vec::new();
    for i in 0..n {
        groups.extend([those(&|r, _| r == i), those(&|_, c| c == i)]);
        match &draft.regions {
            Regions::None => {}
            Regions::Boxes(shape) => groups.push(those(&|r, c| r / shape.rows * shape.rows + c / shape.columns == i)),
            Regions::Jigsaw(regions) => groups.push((listed(regions[i]), None)),
        }
    }
    for rule in &draft.extra {
        groups.push(match rule {
            Rule::Diagonal(Diagonal::Falling) => those(&|r, c| r == c),
            Rule::Diagonal(Diagonal::Rising) => those(&|r, c| r + c == n - 1),
            // A 4×4 or 6×6 grid has room for one window.
            Rule::Windoku(_) => those(&|r, c| (1..=2).contains(&r) && (1..=n / 2).contains(&c)),
            Rule::ExtraRegion(region) => (listed(region.0), None),
            Rule::Cage(cage) => (listed(cage.cells), cage.sum.map(usize::from)),
            _ => continue,
        });
    }
    groups
}

pub fn values(grid: &Grid) -> Vec<usize> {
    grid.to_string().chars().map(|c| c.to_digit(17).unwrap_or(0) as usize).collect()
}

/// Whether a full grid keeps the rules.
pub fn allows(draft: &Draft, values: &[usize]) -> bool {
    groups(draft).iter().all(|group| holds(group, values)) && draft.extra.iter().all(|rule| keeps(rule, draft, values))
}

/// Every solution as a line, unless there are more than `most`. A windoku must be 4×4 or 6×6.
pub fn solutions(draft: &Draft, clues: &Grid, most: usize) -> Option<BTreeSet<String>> {
    let (mut values, groups, mut found) = (values(clues), groups(draft), BTreeSet::new());
    if groups.iter().all(|group| holds(group, &values)) {
        fill(&mut values, draft, &groups, most, &mut found);
    }
    (found.len() <= most).then_some(found)
}

fn holds((positions, sum): &Group, values: &[usize]) -> bool {
    let digits = || positions.iter().map(|&at| values[at]).filter(|&value| value != 0);
    let differ = digits().fold(0_u32, |seen, value| seen | 1 << value).count_ones() as usize == digits().count();
    differ && (digits().count() < positions.len() || sum.is_none_or(|sum| digits().sum::<usize>() == sum))
}

fn fill(values: &mut [usize], draft: &Draft, groups: &[Group], most: usize, found: &mut BTreeSet<String>) {
    let Some(blank) = values.iter().position(|&value| value == 0) else {
        if draft.extra.iter().all(|rule| keeps(rule, draft, values)) {
            found.insert(values.iter().map(|&value| char::from(b".123456789ABCDEFG"[value])).collect());
        }
        return;
    };
    let own = Vec::from_iter(groups.iter().filter(|group| group.0.contains(&blank)));
    for value in 1..=values.len().isqrt() {
        values[blank] = value;
        if found.len() <= most && own.iter().all(|group| holds(group, values)) {
            fill(values, draft, groups, most, found);
        }
    }
    values[blank] = 0;
}
