//! Save never replaces anything without asking.

use std::fs;

use super::driver::{EASY, INKALA, User, grid};
use crate::app::{Action, Answer, Dialog};
use crate::document::{Edit, Mode};

fn saved_game() -> User {
    let mut user = User::with(EASY);
    user.enter("r1c3", "4").save_as("game.json").is_told("Saved game.json");
    user
}

fn change_on_disk(user: &mut User) -> String {
    let changed = user.read("game.json").replace("\"..4.", "\"..46");
    user.write("game.json", &changed);
    changed
}

fn is_asked_about_the_change(user: &User) -> bool {
    matches!(user.app.dialog(), Some(Dialog::ChangedOnDisk(_)))
}

#[test]
fn its_own_saves_raise_no_question_however_fast_they_come_or_after_a_restart() {
    let mut user = saved_game();
    for key in "1212124".chars() {
        user.begin(Edit::Type(crate::grid::Digit::from_char(key))).begin(Action::Save);
    }
    user.restart().enter("r1c4", "6").does(Action::Save).is_told("Saved game.json");
    assert!(user.app.dialog().is_none() && user.read("game.json").contains("\"..46."));
    assert_eq!(user.does(Edit::Delete).does(Action::Save).is_told("Saved").files(), ["game.json"]);
}

#[test]
fn a_file_dialog_that_fails_gives_way_to_the_path_field_and_one_that_may_have_failed_offers_it() {
    let mut user = User::with(EASY);
    let answer = |user: &User, name| Answer::File { path: user.path(name), confirmed: false };
    let (first, second) = (answer(&user, "a"), answer(&user, "b"));
    user.does(Action::SaveAs).does(Answer::DialogFailed).does(first).is_told("Saved a.json");
    assert!(user.does(Action::SaveAs).does(Answer::DialogEnded).app.dialog().is_none());
    user.accepts().does(second).is_told("Saved b.json");
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_the_user_agrees() {
    for restarts in [false, true] {
        let mut user = saved_game();
        let changed = change_on_disk(user.enter("r9c1", "3"));
        if restarts {
            user.restart();
        }
        assert!(is_asked_about_the_change(user.does(Action::Save)));
        assert!(is_asked_about_the_change(user.does(Answer::Cancel).does(Action::Save)));
        assert_eq!(user.read("game.json"), changed);
        assert!(user.does(Answer::Confirm).read("game.json").contains("3........\""));
        assert_eq!(user.is_told("kept as game.old.json").read("game.old.json"), changed);
        assert!(user.enter("r9c2", "4").does(Action::Save).app.dialog().is_none());
    }
}

#[test]
fn a_changed_file_can_be_left_for_another_name() {
    let mut user = saved_game();
    let changed = change_on_disk(&mut user);
    user.does(Action::Save).does(Answer::SaveAs).names("mine").wait().is_told("Saved mine.json");
    assert_eq!(user.read("game.json"), changed);
}

#[test]
fn undoing_to_an_older_opening_of_a_file_does_not_save_over_the_newer_game() {
    let mut user = saved_game();
    user.does(Action::New).open("game.json").enter("r1c4", "6").does(Action::Save);
    user.does(Action::Undo).does(Action::Undo).does(Action::Undo);
    assert!(is_asked_about_the_change(user.does(Action::Save)));
}

#[test]
fn a_recovery_file_that_does_not_know_the_content_leads_to_a_question() {
    let mut user = saved_game();
    user.enter("r1c3", "2").app.shut_down();
    let older: String =
        user.read("state/recovery-0.json").lines().filter(|line| !line.contains("file_content")).collect();
    assert!(user.write("state/recovery-0.json", older).restart().does(Action::Save).is_asked_for_a_name());
}

#[test]
fn another_puzzle_is_never_saved_over_the_old_game() {
    let ways: [fn(&mut User) -> &mut User; 2] = [
        |user| user.does(Action::Clear).does(Action::Clear),
        |user| user.does(Action::Mode(Mode::Clues)).select("r1c1"),
    ];
    for begin_again in ways {
        let mut user = saved_game();
        let before = user.read("game.json");
        assert_eq!(begin_again(&mut user).types(INKALA).clues(), grid(INKALA));
        assert!(user.does(Action::Save).is_asked_for_a_name());
        assert_eq!(user.read("game.json"), before);
    }
}

#[test]
fn a_game_that_was_started_again_is_not_saved_over_the_old_one() {
    assert!(saved_game().does(Action::Clear).does(Action::Save).is_asked_for_a_name());
}

#[test]
fn going_back_in_a_game_keeps_to_its_file() {
    let mut user = saved_game();
    let earlier = Box::new(user.puzzle());
    user.enter("r1c4", "2").does(Edit::GoBackTo(earlier)).enter("r9c1", "3").does(Action::Save);
    assert!(user.does(Action::Undo).does(Action::Undo).does(Action::Save).app.dialog().is_none());
}

#[test]
fn a_file_that_was_deleted_is_written_again() {
    let mut user = saved_game();
    fs::remove_file(user.path("game.json")).unwrap();
    assert!(user.does(Action::Save).read("game.json").contains(EASY));
}

#[test]
fn a_plain_layout_says_what_it_leaves_out() {
    saved_game().save_as("game.txt").is_told("holds only the digits");
    assert!(!User::with(EASY).save_as("clues.txt").told().contains("holds only"));
    let mut user = User::with(&format!("{EASY}\n{INKALA}"));
    user.enter("r1c3", "4").does(Action::SaveAs).names("all.txt").wait().is_told("holds only the digits");
}
