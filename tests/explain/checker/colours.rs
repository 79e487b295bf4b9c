//! Arguments by colouring.

use sudoku_calc::explain::Candidate;
use sudoku_calc::grid::{Cell, CellSet, Digit, DigitSet};

use super::rules::{Checked, Shown, Table};

/// Checks that links between cells of opposite colours hold all the cells together.
fn alternate(colours: [CellSet; 2], are_linked: impl Fn(Cell, Cell) -> bool) -> Checked<()> {
    ensure!((colours[0] & colours[1]).is_empty() && !colours[0].is_empty());
    let mut reached = CellSet::from_iter(colours[0].first());
    for _ in colours[0] | colours[1] {
        for (first, second) in colours[0].iter().flat_map(|first| colours[1].iter().map(move |second| (first, second)))
        {
            if reached.contains(first) != reached.contains(second) && are_linked(first, second) {
                reached |= CellSet::from_iter([first, second]);
            }
        }
    }
    ensure!(reached == colours[0] | colours[1]);
    Ok(())
}

/// Checks that all the cells of one colour are `digit`, and none of the other.
fn one_holds(table: &Table, digit: Digit, colours: [CellSet; 2]) -> Checked<()> {
    alternate(colours, |first, second| {
        let is_pair = |house: &CellSet| {
            table.among_digit(*house, digit).iter().map(|own| own.cell).eq(CellSet::from_iter([first, second]))
        };
        table.houses.iter().any(is_pair)
    })
}

fn meet(table: &Table, [from, to]: [Cell; 2], first: CellSet, second: CellSet) -> Checked<()> {
    ensure!(first.contains(from) && second.contains(to) && table.see(from, to));
    Ok(())
}

fn seeing_both(table: &Table, digits: DigitSet, colours: [CellSet; 2]) -> Shown {
    let sees_both =
        |victim: &Candidate| colours.iter().all(|colour| colour.iter().any(|cell| table.see(cell, victim.cell)));
    Shown::wrong(table.among(table.blanks(), digits).into_iter().filter(sees_both).collect())
}

pub fn remote_pair(table: &Table, digits: DigitSet, colours: [CellSet; 2]) -> Checked<Shown> {
    ensure!(digits.len() == 2 && (colours[0] | colours[1]).iter().all(|cell| table.options(cell) == Ok(digits)));
    alternate(colours, |a, b| table.see(a, b))?;
    Ok(seeing_both(table, digits, colours))
}

pub fn simple(table: &Table, digit: Digit, colours: [CellSet; 2], clash: Option<[Cell; 2]>) -> Checked<Shown> {
    one_holds(table, digit, colours)?;
    let Some(clash) = clash else { return Ok(seeing_both(table, DigitSet::only(digit), colours)) };
    meet(table, clash, colours[0], colours[0])?;
    Ok(Shown::wrong(table.among_digit(colours[0], digit)))
}

pub fn multiple(
    table: &Table,
    digit: Digit,
    [first, second]: [[CellSet; 2]; 2],
    meeting: [Cell; 2],
    other_meeting: Option<[Cell; 2]>,
) -> Checked<Shown> {
    one_holds(table, digit, first)?;
    one_holds(table, digit, second)?;
    meet(table, meeting, first[0], second[0])?;
    let Some(other_meeting) = other_meeting else {
        return Ok(seeing_both(table, DigitSet::only(digit), [first[1], second[1]]));
    };
    meet(table, other_meeting, first[0], second[1])?;
    Ok(Shown::wrong(table.among_digit(first[0], digit)))
}
