//! No grid is lost: by undo, by a restart, by quitting, or to make room.

use std::sync::Arc;

use super::driver::{EASY, INKALA, User, grid};
use crate::app::{Action, Answer, Command, Dialog, Effect, Setting};
use crate::document::{Edit, Mode, Scan, Sheet};
use crate::picture::Picture;
use crate::print::{self, Format, Options};
use crate::solver::{Deadline, Engine};

#[test]
fn what_redo_reached_is_there_after_a_restart() {
    let mut user = User::with(EASY);
    user.paste(INKALA).restart().does(Action::Undo).restart();
    assert_eq!(user.clues(), grid(EASY));
    assert_eq!(user.does(Action::Redo).clues(), grid(INKALA));
}

#[test]
fn a_grid_that_an_edit_cuts_off_from_redo_is_listed_and_comes_back() {
    let mut user = User::with(EASY);
    user.paste(INKALA).does(Action::Undo).enter("r1c3", "4");
    assert_eq!(user.undone(), [grid(INKALA).into()]);
    let listed = Box::new(user.app.document().undone()[0].clone());
    assert_eq!(user.does(Command::Show(listed)).clues(), grid(INKALA));
    assert!(user.undone().is_empty());
    assert_eq!(user.does(Action::Undo).enter("r1c4", "6").restart().undone(), [grid(INKALA).into()]);
}

#[test]
fn a_few_undone_keys_are_not_listed_and_many_are() {
    for (undone, listed) in [(2, 0), (9, 1)] {
        let mut user = User::new();
        (0..undone).fold(user.types("1234567894"), |user, _| user.does(Action::Undo)).types("7");
        assert_eq!(user.undone().len(), listed);
    }
}

#[test]
fn a_game_that_was_cleared_started_again_or_typed_over_is_there_after_a_restart() {
    let mut user = User::with(EASY);
    let game = user.enter("r1c3", "4").puzzle();
    user.does(Action::Restart).does(Action::Clear).paste(INKALA).does(Action::Mode(Mode::Clues)).types(&"1".repeat(40));
    let grids = user.restart().reachable();
    assert!([game, grid(EASY).into(), grid(INKALA).into()].iter().all(|puzzle| grids.contains(puzzle)));
}

#[test]
fn what_was_typed_and_then_erased_at_once_or_typed_over_is_there_after_a_restart() {
    let mut user = User::new();
    user.types(EASY)
        .select("r1c1")
        .types(INKALA)
        .does(Action::SelectAll)
        .does(Edit::Delete)
        .select("r1c1")
        .types(&EASY[9..]);
    let notes = user.pencil("r1c2", "12").puzzle();
    let grids = user.does(Action::SelectAll).does(Edit::Delete).restart().reachable();
    assert!([grid(EASY).into(), grid(INKALA).into(), notes].iter().all(|puzzle| grids.contains(puzzle)));
}

#[test]
fn undone_pencil_work_is_listed_and_the_mode_outlives_a_restart() {
    let mut user = User::with(EASY);
    let notes = user.pencil("r1c3", "1234567").puzzle();
    (0..7).fold(&mut user, |user, _| user.does(Action::Undo)).types("9");
    assert_eq!(user.undone(), [notes]);
    assert_eq!(user.does(Action::Undo).restart().types("1").marks("r1c3"), "1");
}

fn solving_all(engine: Engine, count: usize) -> User {
    let mut user = User::new();
    user.does(Command::Set(Setting::Engine(engine))).write("many.txt", format!("{INKALA}\n").repeat(count));
    user.open("many.txt").does(Action::SolveAll).names("out.txt");
    user
}

#[test]
fn quitting_waits_for_a_file_that_is_being_written() {
    let mut user = solving_all(Engine::Fast, 50);
    assert!(matches!(user.begin(Action::Quit).app.dialog(), Some(Dialog::Quitting)));
    assert_eq!(user.app.take_effects(), []);
    assert_eq!(user.wait().app.take_effects(), [Effect::Quit]);
    assert_eq!(user.read("out.txt").lines().count(), 50);

    // With no chance to ask, as when the system logs out, it is carried through too.
    assert_eq!(solving_all(Engine::Fast, 50).restart().read("out.txt").lines().count(), 50);
}

#[test]
fn the_user_can_quit_without_that_file_or_stay() {
    let mut user = solving_all(Engine::ReadingOrder, 200_000);
    assert!(user.begin(Action::Quit).begin(Answer::Cancel).app.is_writing());
    assert_eq!(user.begin(Action::Quit).does(Answer::Confirm).app.take_effects(), [Effect::Quit]);
    assert_eq!(user.files(), ["many.txt"]);
}

#[test]
fn a_save_that_fails_calls_the_quitting_off() {
    let mut user = User::with(EASY);
    user.does(Action::Save).names("gone/game.json").does(Action::Quit).is_told("Could not save game.json");
    assert_eq!(user.app.take_effects(), []);
}

#[test]
fn old_photos_make_room_and_undo_still_reaches_their_grids() {
    let page = print::export(&grid(EASY).into(), Format::Png, &Options::default()).unwrap();
    let reading = Picture::decode(&page).unwrap().read(&Deadline::never()).unwrap();
    let photo = Arc::new(Picture::from_rgba(4000, 3000, &vec![255; 48_000_000]).unwrap());
    let mut user = User::new();
    for number in 1..=9 {
        let mut reading = reading.clone();
        reading.puzzle.clues = grid(&number.to_string());
        user.does(Edit::Replace(Box::new(Sheet::of_scan(Scan::new(photo.clone(), [reading]), 0))));
    }
    assert_eq!(Arc::strong_count(&photo), 3);
    for number in (1..=9).rev() {
        assert_eq!((user.clues(), user.app.sheet().scan.is_some()), (grid(&number.to_string()), number > 7));
        user.does(Action::Undo);
    }
}

#[test]
fn a_large_collection_makes_room_and_is_read_again_when_undo_reaches_it() {
    let mut user = User::new();
    user.write("many.txt", format!("{EASY}\n").repeat(1_200_000)).open("many.txt");
    let game = user.enter("r1c3", "4").puzzle();
    user.does(Action::Next).does(Action::New).begin(Action::Undo);
    assert!(user.app.sheet().browsing().is_none() && user.clues() == grid(EASY));
    assert_eq!(user.wait().does(Action::Previous).puzzle(), game);
}
