//! What the tests of whole puzzles seldom or never reach: pairs, sums with factors, conditions, and learning.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;
use std::sync::Arc;

use fastrand::Rng;

use super::domains::Domains;
use super::learning;
use super::search::run;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use crate::rules::{Condition, Constraints, Rules, Sum};
use crate::solver::Deadline;
use crate::solver::tally::Tally;

/// The digits are not all the same. It says nothing until all are placed.
#[derive(Debug)]
struct NotAllSame(Vec<Cell>);

impl Condition for NotAllSame {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, digits: &mut [DigitSet]) -> DigitSet {
        if digits.iter().all(|&set| set == digits[0] && set.len() == 1) {
            digits[0] = DigitSet::EMPTY;
        }
        DigitSet::EMPTY
    }
}

fn solutions(constraints: &Constraints) -> BTreeSet<Grid> {
    let (mut found, never) = (BTreeSet::new(), Deadline::never());
    let _ = run(constraints, &Grid::empty(constraints.size), &mut Tally::new(u64::MAX, &never), |_, solution| {
        assert!(found.insert(solution));
        Continue(())
    });
    found
}

#[test]
fn pairs_sums_with_factors_and_conditions_keep_just_the_grids_that_fit() {
    let (plain, mut rng) = (Rules::plain(Size::SMALLEST).constraints().clone(), Rng::with_seed(1));
    let every_grid = solutions(&plain);
    assert_eq!(every_grid.len(), 288);
    for round in 0..500 {
        let mut cells = Vec::from_iter(plain.size.cells());
        rng.shuffle(&mut cells);
        let value = |grid: &Grid, cell| i32::from(grid.get(cell).map_or(0, Digit::get));
        let terms =
            Vec::from_iter(cells[..rng.usize(1..9)].iter().map(|&cell| (cell, [1, 1, -1, 10, -2][rng.usize(..5)])));
        let total_in = |grid: &Grid| terms.iter().map(|&(cell, factor)| factor * value(grid, cell)).sum::<i32>();
        let total = total_in(rng.choice(&every_grid).unwrap()) + rng.i32(..).rem_euclid(4) / 3;
        let (pair, same) = ([cells[0], cells[9]], [cells[1], cells[10]]);

        let mut constraints = plain.clone();
        constraints.sums.push(Sum { terms: terms.clone(), total });
        // Some rounds have more propagators than there are slots.
        assert!(constraints.relate(vec![pair; if round % 4 == 0 { 300 } else { 1 }], |a, b| a < b));
        constraints.conditions.push(Arc::new(NotAllSame(same.to_vec())));
        let fits = |grid: &&Grid| {
            total_in(grid) == total && grid.get(pair[0]) < grid.get(pair[1]) && grid.get(same[0]) != grid.get(same[1])
        };
        assert_eq!(solutions(&constraints), every_grid.iter().filter(fits).copied().collect());
    }
}

#[test]
fn learning_finds_the_same_solutions_as_guessing() {
    let (mut rng, never) = (Rng::with_seed(2), Deadline::never());
    for round in 0..120 {
        let size = Size::new(if round % 2 == 0 { 4 } else { 6 }).unwrap();
        let (mut constraints, mut cells) = (Rules::plain(size).constraints().clone(), Vec::from_iter(size.cells()));
        let full = crate::solver::solve(&Grid::empty(size)).solution.unwrap();
        rng.shuffle(&mut cells);
        // The first 4×4 rounds have only groups, which leave all digits alike.
        let has_sums = size != Size::SMALLEST || round >= 40;
        for group in cells.chunks(2 + round % 3).take(if size == Size::SMALLEST { 2 } else { usize::MAX }) {
            let group = CellSet::from_iter(group.iter().copied());
            let group = group - full.repeated_in(group);
            constraints.distinct.push(group);
            if has_sums && !group.is_empty() {
                constraints.sums.push(Sum::new(group, CellSet::EMPTY, full.digits_in(group).sum() as i32));
            }
        }
        assert!(!has_sums || constraints.relate([[cells[0], cells[5]]], |first, second| first <= second));

        let alike = if has_sums { DigitSet::EMPTY } else { size.all_digits() };
        let (domains, mut learned) = (Domains::new(size, constraints.peers()), BTreeSet::new());
        let _ = learning::run(&constraints, &domains, alike, &mut Tally::new(u64::MAX, &never), |_, solution| {
            assert!(learned.insert(solution));
            Continue(())
        });
        assert_eq!(learned, solutions(&constraints));
    }
}
