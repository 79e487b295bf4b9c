//! The SK loop and multi-sector locked sets: a dozen or more cells that have just enough digits between them.

use std::ops::RangeInclusive;

use super::fish::Lines;
use super::sectors::LockedSectors;
use crate::explain::Technique;
use crate::explain::board::Board;
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::spots::Spots;
use crate::grid::{Cell, CellSet, Digit, House, HouseKind, Union};

/// Some houses, one bit each.
type Houses = u32;

/// The crossings of a multi-sector locked set: from three lines by four, to four by five.
const SIZES: RangeInclusive<usize> = 12..=20;
/// How many of those may have a digit. With no limit there would be 60,000 sets of crossings to count.
const MOST_FILLED: usize = 1;

/// Four filled cells form a rectangle over four boxes. The loop is the 16 blanks that share a box and a line with one.
pub fn sk_loop(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let arms = |cell: Cell| {
        let [row, column, block] = cell.houses().map(House::cells);
        ((row | column) & block) - CellSet::only(cell)
    };
    let pivots: CellSet = (!board.blanks()).iter().filter(|&cell| arms(cell).is_subset(board.blanks())).collect();
    let mut found = Vec::new();
    for first in pivots {
        for last in
            pivots.iter().filter(|last| last.row() / 3 > first.row() / 3 && last.column() / 3 > first.column() / 3)
        {
            let [rows, columns] =
                [HouseKind::Row, HouseKind::Column].map(|kind| first.house(kind).cells() | last.house(kind).cells());
            let corners = rows & columns;
            if !corners.is_subset(pivots) {
                continue;
            }
            let cells = corners.iter().map(arms).union();
            let houses = Vec::from_iter(House::all().filter(|house| !(house.cells() & corners).is_empty()));
            let locked = locked(cells, board, |places| fewest_covering(places, &houses));
            found.extend(locked.and_then(|locked| locked.deduction(Technique::SkLoop, board)));
        }
    }
    collector.offer_easiest_first(found, |found, locked| locked.describe(found, board))
}

/// The blanks where three to five rows cross three to five columns. Each digit is counted by rows, columns or boxes.
pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let choices = |usable: Spots| usable.subsets().filter(|lines| (3..=5).contains(&lines.len()));
    let mut found = Vec::new();
    for rows in choices(Spots::before(9)) {
        let band = Lines(HouseKind::Row, rows).cells(board);
        let filled = |column: &usize| ((band & House::of(HouseKind::Column, *column).cells()) - board.blanks()).len();
        let usable = (0..9).filter(|column| filled(column) <= MOST_FILLED).collect();
        for columns in choices(usable).filter(|&columns| SIZES.contains(&(rows.len() * columns.len()))) {
            let crossings = band & Lines(HouseKind::Column, columns).cells(board);
            if (crossings - board.blanks()).len() <= MOST_FILLED {
                let locked = locked(crossings & board.blanks(), board, fewest_of_one_kind);
                found.extend(locked.and_then(|locked| locked.deduction(Technique::MultiSectorLockedSet, board)));
            }
        }
    }
    collector.offer_easiest_first(found, |found, locked| locked.describe(found, board))
}

/// The locked set of `cells`, if `cover` needs just as many houses for their digits.
fn locked(cells: CellSet, board: &Board, cover: impl Fn(CellSet) -> Houses) -> Option<LockedSectors> {
    let (mut covers, mut spare) = ([0; 9], cells.len());
    for digit in Digit::all() {
        covers[digit.index()] = cover(board.places(digit) & cells);
        spare = spare.checked_sub(covers[digit.index()].count_ones() as usize)?;
    }
    let shares = |digit: Digit| {
        House::all()
            .filter(move |house| covers[digit.index()] >> house.index() & 1 != 0)
            .map(move |house| (house, digit))
    };
    (spare == 0).then(|| LockedSectors::new(cells, Digit::all().flat_map(shares)))
}

/// The fewest of `houses` that hold all of `places`. Each place must be in one of them.
fn fewest_covering(places: CellSet, houses: &[House]) -> Houses {
    let Some(first) = places.first() else { return 0 };
    let options = houses.iter().filter(|house| house.cells().contains(first));
    let covers = options.map(|house| 1 << house.index() | fewest_covering(places - house.cells(), houses));
    covers.min_by_key(|cover| cover.count_ones()).unwrap_or(Houses::MAX)
}

/// The rows, the columns or the boxes that `places` lie in, whichever are fewest.
fn fewest_of_one_kind(places: CellSet) -> Houses {
    let [rows, columns, boxes] = [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| {
        (0..9)
            .map(|position| House::of(kind, position))
            .fold(0, |all, house| all | Houses::from(!(house.cells() & places).is_empty()) << house.index())
    });
    [columns, boxes]
        .into_iter()
        .fold(rows, |best, other| if other.count_ones() < best.count_ones() { other } else { best })
}
