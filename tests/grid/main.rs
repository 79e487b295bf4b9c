//! The grid's vocabulary, against definitions written out the slow way.

#[path = "../common/mod.rs"]
mod common;

use common::{INKALA, INKALA_SOLVED, grid};
use proptest::prelude::*;
use sudoku_calc::grid::{Candidates, Cell, CellSet, ClassicGrid, Digit, DigitSet, Grid, House, HouseKind, Size};

fn sees(a: Cell, b: Cell) -> bool {
    a != b
        && (a.row() == b.row()
            || a.column() == b.column()
            || (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3))
}

fn sparse_grids() -> impl Strategy<Value = Grid> {
    prop::collection::vec((0..81_usize, 1..=9_u8), 0..14).prop_map(|clues| {
        clues
            .into_iter()
            .fold(Grid::EMPTY, |grid, (at, digit)| grid.with(Cell::from_index(at).unwrap(), Digit::new(digit)))
    })
}

#[test]
fn values_out_of_range_are_refused() {
    assert_eq!((Digit::new(0), Digit::new(10), Digit::from_char('0')), (None, None, None));
    assert_eq!((Cell::new(9, 0), Cell::new(0, 9), Cell::from_index(81)), (None, None, None));
    assert_eq!((Cell::FIRST.offset(0, -1), Cell::LAST.offset(1, 0)), (None, None));
    assert_eq!(Grid::from_values([10; 81]), None);
    for line in ["", &INKALA[1..], &format!("{INKALA}."), &INKALA.replace('8', "x"), &"é".repeat(40)] {
        assert!(line.parse::<Grid>().is_err(), "{line}");
    }
}

#[test]
fn full_width_digits_are_digits() {
    assert!("１２３４５６７８９".chars().map(Digit::from_char).eq(Digit::all().map(Some)));
}

#[test]
fn houses_and_peers_follow_the_rules() {
    for cell in Cell::all() {
        assert_eq!(cell.peers(), Cell::all().filter(|&other| sees(cell, other)).collect());
        let holding: Vec<House> = House::all().filter(|house| house.cells().contains(cell)).collect();
        assert_eq!(holding, cell.houses());
    }
    let cell = Cell::new(2, 4).unwrap();
    assert_eq!((cell.to_string(), cell.house(HouseKind::Box).position()), ("r3c5".to_owned(), 1));
}

#[test]
fn sets_have_no_members_beyond_their_range() {
    assert_eq!(((!CellSet::EMPTY).len(), (!DigitSet::EMPTY).len()), (81, 9));
    assert_eq!((CellSet::ALL.single(), CellSet::EMPTY.single()), (None, None));
    assert_eq!(CellSet::only(Cell::LAST).single(), Some(Cell::LAST));
}

#[test]
fn only_a_full_valid_grid_with_the_clues_solves_a_puzzle() {
    let (puzzle, solution) = (grid(INKALA), grid(INKALA_SOLVED));
    assert!(solution.solves(&puzzle));
    assert!(!solution.with(Cell::LAST, None).solves(&puzzle));
    assert!(!solution.with(Cell::LAST, Digit::new(1)).solves(&puzzle));
    assert!(!grid(common::EASY_SOLVED).solves(&puzzle));
}

proptest! {
    #[test]
    fn a_grid_reads_back_from_its_line(grid in sparse_grids()) {
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
        prop_assert_eq!(grid.to_string().replace('.', "0").parse(), Ok(grid));
    }

    #[test]
    fn conflicts_are_the_cells_that_see_their_own_digit(grid in sparse_grids()) {
        let clashes = |&(cell, digit): &(Cell, Digit)| grid.digits().any(|(other, same)| same == digit && sees(cell, other));
        let expected: CellSet = grid.digits().filter(clashes).map(|(cell, _)| cell).collect();
        prop_assert_eq!(grid.conflicts().iter().flat_map(|conflict| conflict.cells).collect::<CellSet>(), expected);
        prop_assert_eq!(grid.has_conflict(), !expected.is_empty());
    }

    #[test]
    fn candidates_are_the_digits_that_no_peer_holds(grid in sparse_grids()) {
        let candidates = Candidates::of(&grid);
        for cell in Cell::all() {
            let fits = |&digit: &Digit| grid.get(cell).is_none() && !grid.digits().any(|(other, same)| same == digit && sees(cell, other));
            prop_assert_eq!(candidates[cell], Digit::all().filter(fits).collect());
        }
    }
}

#[test]
fn a_cell_parses_from_its_name_in_any_case() {
    for cell in Cell::all() {
        assert_eq!((cell.to_string().parse(), cell.to_string().to_uppercase().parse()), (Ok(cell), Ok(cell)));
    }
    assert_eq!("R4c7".parse().ok(), Cell::new(3, 6));
    for name in ["", "r0c1", "r1c0", "r10c1", "c1r1", "r1c1 ", "r1", "r一c1"] {
        assert!(name.parse::<Cell>().is_err(), "{name}");
    }
}

#[test]
fn a_house_is_made_from_its_kind_and_position_or_its_index() {
    for house in House::all() {
        assert_eq!(House::new(house.kind(), house.position()), Some(house));
        assert_eq!(House::from_index(house.index()), Some(house));
    }
    assert_eq!((House::new(HouseKind::Row, 9), House::from_index(27)), (None, None));
}

#[test]
fn every_size_has_its_cells_in_reading_order() {
    for size in Size::all() {
        let (side, cells) = (size.side(), Vec::from_iter(size.cells()));
        assert!(cells.is_sorted() && size.all_cells().iter().eq(size.cells()));
        assert_eq!((size.all_cells().len(), size.all_digits().len()), (side * side, side));
        for (position, &cell) in cells.iter().enumerate() {
            assert_eq!((cell.row(), cell.column(), size.position(cell)), (position / side, position % side, position));
            assert_eq!([size.cell_at(position), size.cell_named(&cell.to_string())], [Some(cell); 2]);
            assert_eq!(CellSet::only(cell).single(), Some(cell));
        }
        assert_eq!([size.cell(side, 0), size.cell(0, side), size.cell_at(side * side)], [None; 3]);
        assert_eq!([size.digit(0), size.digit(side as u8 + 1)], [None; 2]);
    }
    assert_eq!([3, 17, 25, 260].map(Size::new), [None; 4]);
    assert!(
        ["r0c1", "r17c1", "r01c1", "r+1c1", "r1c", "rc"].iter().all(|name| Size::LARGEST.cell_named(name).is_none())
    );
}

#[test]
fn usual_boxes_are_no_taller_than_wide() {
    let rows = Size::all().map(|size| size.usual_boxes().map_or(0, |shape| shape.rows));
    assert_eq!(Vec::from_iter(rows), [2, 0, 2, 0, 2, 3, 2, 0, 3, 0, 2, 3, 4]);
}

#[test]
fn a_grid_of_any_size_reads_back_from_its_line() {
    for size in Size::all() {
        let line: String = "123456789ABCDEFG"[..size.side()].chars().chain(['.']).cycle().take(size.area()).collect();
        let grid = Grid::parse_any_size(&line.to_lowercase()).unwrap();
        assert_eq!((grid.size(), grid.to_string()), (size, line.clone()));
        assert_eq!(grid.filled() | grid.blanks(), size.all_cells());
        assert_eq!(grid.resized(Size::LARGEST).resized(size), grid);
        assert_eq!([line.parse::<Grid>().is_ok(), grid.classic().is_some()], [size == Size::CLASSIC; 2]);
    }
    assert_eq!(["5...............", "é..............", "123"].map(Grid::parse_any_size), [None; 3]);
}

#[test]
fn a_grid_takes_nothing_that_its_size_lacks() {
    let (far, high) = (Size::LARGEST.cell(9, 0).unwrap(), Size::LARGEST.digit(10));
    assert!(Grid::EMPTY.with(far, Digit::new(1)).with(Cell::FIRST, high).is_empty());
    let large = Grid::empty(Size::LARGEST).with(far, Digit::new(1)).with(Cell::FIRST, high);
    assert_eq!((large.filled().len(), Grid::EMPTY.filled_from(&large)), (2, Grid::EMPTY));
    assert_eq!((Digit::from_char('A'), size_of::<ClassicGrid>()), (None, 81));
}
