//! Solving by hand: selections, colours, what is lit, and the count of hints.

use super::driver::{EASY, INKALA, User, cell, grid};
use crate::app::{Action, Command};
use crate::document::{Edit, Mode, Motion};
use crate::grid::{Digit, Grid};
use crate::puzzle::Colour;

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn playing() -> User {
    let mut user = User::with(EASY);
    user.does(Action::Mode(Mode::Entries));
    user
}

#[test]
fn a_mark_a_colour_or_delete_applies_to_the_whole_selection_as_one_undo() {
    let mut user = playing();
    user.select("r1c3")
        .does(Edit::Extend(Motion::Right))
        .does(Edit::Extend(Motion::Right))
        .does(Edit::ToggleSelected(cell("r2c2")));
    let marks = |user: &mut User| ["r1c3", "r1c4", "r1c5", "r2c2"].map(|name| user.marks(name));
    assert_eq!(marks(user.types("2").does(Edit::Mark(digit(4)))), ["24", "2", "", "24"]);
    assert_eq!(user.does(Action::Colour(Colour::Green)).puzzle().colours.len(), 4);
    assert_eq!((marks(user.does(Edit::Delete)), user.puzzle().colours.len()), (["", "", "", ""].map(String::from), 4));
    assert_eq!(user.does(Edit::Delete).puzzle(), grid(EASY).into());
    assert_eq!(marks((0..4).fold(&mut user, |user, _| user.does(Action::Undo))), ["2", "2", "", "2"]);
    assert_eq!(marks(user.types("2")), ["", "", "", ""]);
    assert_eq!(user.does(Action::Back).app.sheet().selected().len(), 1);
}

#[test]
fn colours_are_undone_saved_and_recovered_and_never_dropped_by_save() {
    let mut user = User::new();
    user.write("plain.txt", EASY)
        .open("plain.txt")
        .does(Action::Mode(Mode::Entries))
        .does(Action::Colour(Colour::Pink));
    assert!(user.does(Action::Save).is_asked_for_a_name());
    let game = user
        .names("game")
        .wait()
        .pencil("r1c3", "14")
        .does(Action::ColourLitMarks(Colour::Blue))
        .does(Action::Save)
        .puzzle();
    assert_eq!(
        game.colours,
        [((cell("r1c1"), None), Colour::Pink), ((cell("r1c3"), Some(digit(4))), Colour::Blue)].into()
    );
    assert_eq!(user.does(Action::Undo).puzzle().colours.len(), 1);
    assert_eq!(user.does(Action::Redo).restart().puzzle(), game);
    assert_eq!(user.does(Action::New).open("game.json").puzzle(), game);
    assert_eq!(user.does(Action::Colour(Colour::Pink)).puzzle().colours.len(), 1);
}

#[test]
fn backspace_takes_back_one_clue_even_after_a_selection_of_one() {
    let mut user = User::new();
    assert_eq!(
        user.types("1234").select("r1c3").does(Edit::Extend(Motion::Up)).does(Edit::Backspace).clues(),
        grid("12.4")
    );
}

#[test]
fn the_first_screen_has_none_of_the_aids() {
    let mut user = User::new();
    user.does(Edit::Extend(Motion::Right)).types("1").does(Edit::Mark(digit(2))).does(Action::Colour(Colour::Blue));
    assert_eq!((user.puzzle(), user.app.highlight().digit()), (grid(".1").into(), None));
}

#[test]
fn the_digit_that_was_last_selected_stays_lit_across_empty_cells() {
    let mut user = playing();
    let lit = |user: &mut User| user.app.highlight().digit().map(Digit::get);
    assert_eq!(lit(user.select("r1c2").select("r1c3")), Some(3));
    assert_eq!(lit(user.does(Command::Light(digit(7)))), Some(7));
    assert_eq!(lit(user.does(Edit::Mark(digit(1)))), Some(1));
    assert_eq!(lit(user.does(Action::Back)), None);
}

#[test]
fn the_cells_with_two_candidates_follow_the_marks() {
    let mut user = playing();
    let is_lit = |user: &mut User, name| {
        user.app.highlight().pairs(&user.puzzle(), user.app.analysis().only_solution()).contains(cell(name))
    };
    assert!(!is_lit(&mut user, "r1c4") && is_lit(user.does(Action::LightPairs), "r1c4") && !is_lit(&mut user, "r1c3"));
    assert!(is_lit(user.does(Action::AutomaticMarks).pencil("r1c3", "1"), "r1c3"));
}

#[test]
fn clear_takes_the_solution_then_the_players_work_and_then_the_clues() {
    let mut user = playing();
    let game = user.enter("r1c3", "4").puzzle();
    assert_eq!(user.does(Action::Solve).does(Action::Clear).puzzle(), game);
    assert_eq!(user.does(Action::Clear).puzzle(), grid(EASY).into());
    assert_eq!(user.does(Action::Clear).clues(), Grid::EMPTY);
}

#[test]
fn a_hint_counts_once_for_its_position_and_undo_does_not_take_it_back() {
    let mut user = playing();
    assert_eq!(user.does(Action::Hint).does(Action::Back).take_hint().does(Action::Check).puzzle().hints_taken, 1);
    user.select("r9c1").does(Action::Reveal).does(Action::Undo).does(Action::Undo);
    assert_eq!(user.restart().save_as("game").paste(INKALA).open("game.json").puzzle().hints_taken, 2);
}

#[test]
fn a_reply_to_one_command_is_gone_with_the_next() {
    let mut user = playing();
    assert_eq!(user.types("1").is_told("That cell is a clue").select("r1c2").told(), "");
    assert_eq!(user.paste("123").is_told("Could not use").enter("r1c3", "4").told(), "");
}
