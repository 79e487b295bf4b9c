//! Checking what was read from a picture.

use std::sync::Arc;

use super::driver::{EASY, INKALA, User, cell, grid};
use crate::app::{Action, Command};
use crate::document::{Edit, Scan, Sheet};
use crate::grid::{CellSet, Grid};
use crate::picture::{Picture, Pixels, Reading};
use crate::print::{self, Format, Options};
use crate::solver::Deadline;

fn printed(clues: &str) -> Picture {
    Picture::decode(&print::export(&grid(clues).into(), Format::Png, &Options::default()).unwrap()).unwrap()
}

/// The puzzles one above the other.
fn page(puzzles: [&str; 2]) -> Pixels {
    let [upper, lower] = puzzles.map(|clues| printed(clues).preview(500));
    Pixels { size: [upper.size[0], 2 * upper.size[1]], rgba: [upper.rgba, lower.rgba].concat() }
}

/// A user before two readings of the easy puzzle with a 4 of theirs in r1c3, each with these doubtful cells.
fn doubting(cells: [&[&str]; 2]) -> User {
    let picture = printed(EASY);
    let mut reading = picture.read(&Deadline::never()).unwrap();
    reading.puzzle.entries = grid("..4");
    let readings =
        cells.map(|names| Reading { doubtful: names.iter().copied().map(cell).collect(), ..reading.clone() });
    let mut user = User::new();
    user.does(Edit::Replace(Box::new(Sheet::of_scan(Scan::new(Arc::new(picture), readings), 0))));
    user
}

fn doubtful(user: &User) -> CellSet {
    user.app.sheet().doubtful
}

#[test]
fn a_page_of_puzzles_opens_as_a_collection_and_each_is_checked_in_turn() {
    let mut user = User::new();
    let on_show = |user: &User| user.app.sheet().reading().map(|reading| reading.puzzle.clues);
    user.does(Command::PastePicture(page([INKALA, EASY])));
    assert_eq!((user.clues(), on_show(&user)), (grid(INKALA), Some(grid(INKALA))));
    assert_eq!(on_show(user.does(Edit::FinishReview)), None);
    assert_eq!((user.does(Action::Next).clues(), on_show(&user)), (grid(EASY), Some(grid(EASY))));
    assert_eq!(on_show(user.does(Action::Previous)), None);
    assert!(user.does(Action::Next).does(Edit::FinishReview).app.sheet().scan.is_none());
    assert_eq!(on_show(user.does(Action::Undo)), Some(grid(EASY)));
}

#[test]
fn a_doubtful_cell_is_typed_over_whether_it_holds_a_clue_or_the_players_digit() {
    let mut user = doubting([&["r1c1", "r1c2", "r1c3", "r1c4"], &[]]);
    user.select("r1c1").types("2").select("r1c2").does(Edit::Delete).select("r1c3").types("1");
    user.select("r1c4").does(Edit::Delete);
    let puzzle = user.puzzle();
    assert_eq!((puzzle.clues, puzzle.entries), (grid(&EASY.replacen("53", "2.", 1)), grid("..1")));
    assert_eq!(doubtful(&user), CellSet::EMPTY);
    // Once it is checked, a clue is as safe as any other.
    assert_eq!(user.select("r1c1").types("5").puzzle(), puzzle);
}

#[test]
fn each_puzzle_of_a_page_keeps_its_own_doubts() {
    let mut user = doubting([&["r1c3", "r2c2"], &["r9c1"]]);
    assert_eq!(doubtful(user.select("r1c3").types("4").does(Action::Next)), CellSet::only(cell("r9c1")));
    assert_eq!(doubtful(user.does(Action::Previous)), CellSet::only(cell("r2c2")));
    assert_ne!(user.puzzle().entries, Grid::EMPTY);
}
