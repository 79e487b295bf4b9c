//! Arguments that count the digits of a set of cells.

use sudoku_calc::explain::{AlmostLockedSet, Candidate, Sector};
use sudoku_calc::grid::{CellSet, Digit, DigitSet};

use super::rules::{Checked, Shown, Table};

/// Checks that the set can do without only one of its digits.
pub fn almost_locked(table: &Table, AlmostLockedSet { house, cells, digits }: AlmostLockedSet) -> Checked<()> {
    ensure!(
        table.is_house(house) && cells.is_subset(house.cells() & table.blanks()) && digits.len() == cells.len() + 1
    );
    ensure!(table.besides(cells, digits).is_empty());
    Ok(())
}

/// Checks both sets, and that each of `restricted` can go in only one of them.
fn compete(table: &Table, sets: [AlmostLockedSet; 2], restricted: DigitSet) -> Checked<()> {
    sets.iter().try_for_each(|&set| almost_locked(table, set))?;
    ensure!(restricted.is_subset(sets[0].digits & sets[1].digits));
    for digit in restricted {
        ensure!(table.all_clash(&table.among_digit(sets[0].cells, digit), &table.among_digit(sets[1].cells, digit)));
    }
    Ok(())
}

pub fn linked_once(table: &Table, sets: [AlmostLockedSet; 2], x: Digit, z: Digit) -> Checked<Shown> {
    compete(table, sets, DigitSet::only(x))?;
    ensure!(x != z && sets.iter().all(|set| set.digits.contains(z)));
    Ok(Shown::wrong(table.against(&table.among_digit(sets[0].cells | sets[1].cells, z))))
}

pub fn linked_twice(table: &Table, sets: [AlmostLockedSet; 2], digits: DigitSet) -> Checked<Shown> {
    ensure!(digits.len() == 2);
    compete(table, sets, digits)?;
    let shared = digits.iter().map(|digit| (sets[0].cells | sets[1].cells, digit));
    let own = sets.iter().flat_map(|set| (set.digits - digits).iter().map(|digit| (set.cells, digit)));
    Ok(Shown::wrong(
        shared.chain(own).flat_map(|(cells, digit)| table.against(&table.among_digit(cells, digit))).collect(),
    ))
}

pub fn bent(table: &Table, cells: CellSet, digits: DigitSet, z: Digit) -> Checked<Shown> {
    ensure!(cells.is_subset(table.blanks()) && cells.len() == digits.len() && digits.contains(z));
    ensure!(table.besides(cells, digits).is_empty());
    for places in (digits - DigitSet::only(z)).iter().map(|digit| table.among_digit(cells, digit)) {
        ensure!(places.iter().all(|&a| places.iter().all(|&b| a == b || table.clash(a, b))));
    }
    Ok(Shown::wrong(table.against(&table.among_digit(cells, z))))
}

pub fn locked_sectors(table: &Table, cells: CellSet, sectors: &[Sector]) -> Checked<Shown> {
    let of_sector = |sector: &Sector| {
        Vec::from_iter(sector.digits.iter().map(|digit| table.among_digit(cells & sector.house.cells(), digit)))
    };
    let shares = Vec::from_iter(sectors.iter().flat_map(of_sector));
    ensure!(cells.is_subset(table.blanks()) && shares.len() == cells.len());
    ensure!(table.within(cells).iter().all(|own| shares.iter().any(|share| share.contains(own))));
    Ok(Shown::wrong(shares.iter().flat_map(|share| table.against(share)).collect()))
}

/// Checks that no way of filling `cells` with `digits` keeps the rules, and gives their other candidates.
pub fn guardians(table: &Table, cells: CellSet, digits: DigitSet) -> Checked<Vec<Candidate>> {
    ensure!(cells.is_subset(table.blanks()) && cells.len() == 12 && digits.len() == 3);
    let choices = cells.iter().map(|cell| digits.iter().map(|digit| Candidate::new(cell, digit)).collect());
    ensure!(table.fillings(Vec::new(), choices).is_empty());
    Ok(table.besides(cells, digits))
}
