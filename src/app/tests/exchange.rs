//! A game comes in whole, and goes out again.

use super::driver::{EASY, EASY_SOLVED, INKALA, User, cell, grid};
use crate::app::{Action, Command};
use crate::document::{Edit, Mode, Motion};
use crate::format::Layout;
use crate::puzzle::Colour;
use crate::solver::Verdict;

fn started() -> User {
    let mut user = User::with(EASY);
    user.enter("r1c3", "4").does(Action::AutomaticMarks).pencil("r1c4", "2");
    user
}

#[test]
fn copy_and_paste_keep_the_players_digits_apart() {
    let mut user = started();
    let game = user.does(Action::Colour(Colour::Blue)).puzzle();
    let line = user.copies(Action::Copy);
    assert_eq!(user.paste(&line).is_told("the grid that you have").does(Action::New).paste(&line).puzzle(), game);
    let elsewhere = User::with(&line).puzzle();
    assert_eq!((elsewhere.clues, elsewhere.entries), (game.clues, game.entries));

    let solved = user.does(Action::Solve).copies(Action::Copy);
    assert_eq!((solved.as_str(), user.does(Action::New).paste(&solved).clues()), (EASY_SOLVED, grid(EASY)));
}

#[test]
fn a_pasted_path_or_link_opens_its_file() {
    let mut user = User::new();
    let path = user.write("数独 #1.txt", EASY).path("数独 #1.txt").display().to_string();
    let folder = user.path("").display().to_string().replace('\\', "/");
    let linked = format!("/{}%E6%95%B0%E7%8B%AC%20%231.txt", folder.trim_start_matches('/'));
    for text in [
        format!("{path}\n"),
        format!("\"{path}\""),
        format!("'{path}' "),
        format!("file://{linked}\r\n"),
        format!("file:{linked}"),
        format!("file://localhost{linked}"),
        format!("x-special/nautilus-clipboard\ncopy\nfile://{linked}\n"),
    ] {
        assert_eq!(user.does(Action::New).paste(&text).clues(), grid(EASY), "{text}");
    }
    user.does(Action::New).paste(&format!("file://{linked}\nfile://{linked}2")).is_told("the first of the 2 files");
    assert_eq!(user.clues(), grid(EASY));
    user.paste(&format!("file://{linked}2")).is_told("no such file");
    assert_eq!(user.paste(&format!("file:///solver.html?bd={}", INKALA.replace('.', "0"))).clues(), grid(INKALA));
}

#[test]
fn each_form_for_games_pastes_back_the_same_or_says_that_it_will_not() {
    for layout in [Layout::SudokuWiki, Layout::SudokuCoach, Layout::Hodoku] {
        let mut user = started();
        assert_eq!(User::with(&user.copies(Command::Copy(layout))).puzzle(), user.puzzle(), "{layout:?}");
        assert_eq!(user.told(), "Copied\n");
    }
    let mut user = User::with(EASY);
    user.pencil("r1c3", "14").copies(Command::Copy(Layout::Hodoku));
    user.is_told("cannot hold your pencil marks");
}

#[test]
fn a_pasted_grid_that_contains_the_clues_is_offered_as_the_players_digits() {
    let mut user = started();
    let game = user.paste(&format!("534.78{}", &EASY[6..])).is_told("all the clues of your puzzle").accepts().puzzle();
    assert_eq!((game.clues, game.entries, user.marks("r1c4")), (grid(EASY), grid("..4..8"), "6".into()));
    assert_eq!(user.paste(INKALA).told(), "");
}

#[test]
fn the_selected_digits_turn_from_clues_into_the_players_and_back() {
    let mut user = User::with(EASY);
    let game = user.does(Edit::Extend(Motion::RowEnd)).does(Action::ToggleClues).puzzle();
    assert_eq!((game.entries, game.digits()), (grid("53..7"), grid(EASY)));
    assert_eq!(user.does(Action::ToggleClues).puzzle(), grid(EASY).into());
    user.select("r1c3").does(Action::ToggleClues).is_told("Select a cell with a digit");
}

#[test]
fn a_rule_that_is_only_named_is_refused_and_its_digits_open_on_request() {
    let mut user = User::with(INKALA);
    let loose = format!("{:.<81}", &EASY[..60]);
    user.paste(&format!("https://example.org/killer-sudoku?p={}", loose.replace('.', "0"))).is_told("killer");
    assert_eq!(user.clues(), grid(INKALA));
    assert_eq!(user.accepts().restart().clues(), grid(&loose));
    assert!(user.does(Action::Solve).app.analysis().typos().is_none());
}

#[test]
fn many_digits_with_no_solution_are_taken_for_a_game_only_if_they_came_as_one_piece() {
    // A wrong 1 in the third cell, and eleven right digits.
    let game = format!("531.7....672195348.98342567{}", &EASY[27..]);
    assert!(!User::new().types(&game).app.analysis().typos().unwrap().is_game());
    let mut user = User::with(&game);
    let typos = user.app.analysis().typos().unwrap();
    assert!(typos.is_game() && typos.suggestions().take(3).any(|found| found.cells.contains(cell("r1c3"))));

    user.does(Action::Mode(Mode::MarkingClues));
    for own in grid(&game).filled() - grid(EASY).filled() {
        user.begin(Edit::Move(Motion::To(own))).types(" ");
    }
    assert_eq!((user.does(Action::Back).clues(), user.app.sheet().mode), (grid(EASY), Mode::Entries));
    assert_eq!((user.puzzle().digits(), user.app.analysis().verdict()), (grid(&game), Some(Verdict::Unique)));
}
