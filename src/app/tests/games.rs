//! A game belongs to its puzzle.

use super::driver::{EASY, INKALA, User, grid};
use crate::app::{Action, Command};
use crate::document::Edit;
use crate::grid::Grid;

fn playing_the_second_of_a_book() -> User {
    let mut user = User::new();
    user.write("book.txt", format!("{INKALA}\n{EASY}\n")).open("book.txt").does(Action::Next);
    user.enter("r1c3", "4").enter("r1c4", "6");
    user
}

#[test]
fn it_comes_back_whenever_its_puzzle_does_and_can_be_started_afresh() {
    let ways: [fn(&mut User) -> &mut User; 10] = [
        |user| user.paste(EASY).restart(),
        |user| user.restart(),
        |user| user.restart_with(Some("book.txt")),
        |user| user.write("book.txt", format!("{:.<81}\n{INKALA}\n{EASY}\n", "1")).restart(),
        |user| user.open("book.txt"),
        |user| user.does(Action::New).restart().restart_with(Some("book.txt")),
        |user| user.write("other.sdk", EASY).open("other.sdk"),
        |user| user.does(Action::New).restart().paste(EASY),
        |user| user.does(Action::New).types(EASY),
        |user| user.does(Command::OpenPuzzle(Box::new(grid(EASY).into()))),
    ];
    for (number, come_back) in ways.into_iter().enumerate() {
        let mut user = playing_the_second_of_a_book();
        assert_eq!(come_back(&mut user).is_told("Your game is back").puzzle().entries, grid("..46"), "{number}");
        assert_eq!(user.accepts().puzzle(), grid(EASY).into(), "{number}");
        assert_eq!(user.does(Action::New).restart().paste(EASY).puzzle(), grid(EASY).into(), "{number}");
        assert!(user.reachable().iter().any(|game| game.entries == grid("..46")), "{number}");
    }
}

#[test]
fn after_restarts_undo_and_redo_go_step_by_step_even_if_the_file_has_gained_a_line() {
    let mut user = playing_the_second_of_a_book();
    user.enter("r1c6", "8").does(Action::Undo).write("book.txt", format!("{:.<81}\n{INKALA}\n{EASY}\n", "1"));
    user.restart_with(Some("book.txt")).restart();
    assert_eq!((user.does(Action::Undo).puzzle().entries, user.app.sheet().place()), (grid("..4"), 2));
    assert_eq!(user.does(Action::Redo).does(Action::Redo).puzzle().entries, grid("..46.8"));

    let mut user = playing_the_second_of_a_book();
    user.does(Action::Previous).restart().does(Action::Undo).does(Action::Undo).does(Action::Previous);
    assert_eq!(user.does(Action::Next).puzzle().entries, grid("..4"));
    assert_eq!(User::new().types("123").restart().does(Action::Undo).clues(), grid("12"));
}

#[test]
fn a_game_that_was_undone_stays_undone() {
    let mut user = playing_the_second_of_a_book();
    user.does(Action::Previous).does(Action::Undo).does(Action::Undo).does(Action::Undo);
    assert_eq!(user.does(Action::New).paste(EASY).puzzle().entries, Grid::EMPTY);
}

#[test]
fn moves_since_the_last_save_come_back_and_can_be_left_out() {
    let mut user = User::with(EASY);
    user.enter("r1c3", "4").save_as("game.json").does(Edit::Delete).enter("r1c4", "6").restart_with(Some("game.json"));
    assert_eq!(user.is_told("is back").puzzle().entries, grid("...6"));
    assert_eq!(user.accepts().puzzle().entries, grid("..4"));
    assert_eq!(user.does(Action::Undo).does(Action::Undo).puzzle().entries, Grid::EMPTY);
}

#[test]
fn each_of_two_copies_of_a_puzzle_keeps_its_own_game_when_the_file_is_opened_again() {
    let mut user = User::with(&format!("{EASY}\n{EASY}"));
    user.enter("r1c3", "4").save_as("twice.json").does(Action::Next).enter("r1c4", "6").open("twice.json");
    assert_eq!(Vec::from_iter(user.app.sheet().puzzles().iter().map(|game| game.entries)), [grid("..4"), grid("...6")]);
}

#[test]
fn another_game_that_a_file_brings_is_shown_and_neither_is_lost() {
    let mut friend = User::with(EASY);
    let theirs = friend.enter("r9c1", "3").save_as("game.json").read("game.json");
    let mut user = playing_the_second_of_a_book();
    let mine = user.puzzle();
    assert_eq!(
        user.write("game.json", &theirs).open("game.json").is_told("differs from your own").puzzle(),
        friend.puzzle()
    );
    assert_eq!(user.app.document().undone()[0].puzzle, mine);
    assert_eq!(user.accepts().puzzle(), mine);
    assert!(user.does(Action::Save).is_asked_for_a_name() && user.read("game.json") == theirs);
}

#[test]
fn the_work_in_puzzles_that_have_left_the_file_is_kept_and_the_user_is_told() {
    let mut user = playing_the_second_of_a_book();
    let game = user.puzzle();
    user.write("book.txt", format!("{INKALA}\n{INKALA}\n")).restart().is_told("no longer has every puzzle");
    assert_eq!((user.app.can(Action::Next), user.does(Action::Undo).puzzle()), (true, game.clone()));

    let mut user = playing_the_second_of_a_book();
    std::fs::remove_file(user.does(Action::Previous).path("book.txt")).unwrap();
    assert_eq!(user.restart().is_told("book.txt has changed or is gone").app.document().undone()[0].puzzle, game);
}
