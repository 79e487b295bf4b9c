//! Slow work: what is shown meanwhile, and Escape.

use super::driver::{EASY, INKALA, User};
use crate::app::activity::Activity;
use crate::app::analysis::TyposCommand;
use crate::app::{Action, App, Command, Setting};
use crate::diagnose::{Diagnosis, Interruption};
use crate::document::Edit;
use crate::grid::Digit;
use crate::solver::Engine;

/// Peter Norvig's grid with no solution, on which `backtrack` runs for minutes.
const STALLS: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn diagnosis(app: &App) -> Option<&Diagnosis> {
    app.analysis().typos()?.diagnosis()
}

#[test]
fn the_clash_is_known_before_the_search_for_typos_ends_and_a_cancelled_search_says_so() {
    let mut user = User::new();
    user.begin(Command::PasteText(format!("{}4", &EASY[..80]))).until(|app| diagnosis(app).is_some());
    assert!(diagnosis(&user.app).is_some_and(|found| found.clash.is_some() && found.suggestions.is_empty()));

    user.does(Action::Back).is_told("Cancelled");
    assert_eq!(user.app.analysis().typos().unwrap().interruption(), Some(Interruption::Cancelled));
    assert!(diagnosis(&user.app).unwrap().clash.is_some());

    assert!(!diagnosis(&user.does(TyposCommand::SearchAgain).app).unwrap().suggestions.is_empty());
    assert_eq!(user.app.analysis().typos().unwrap().interruption(), None);
}

#[test]
fn one_escape_cancels_every_job() {
    let mut user = User::new();
    user.does(Command::Set(Setting::Engine(Engine::Backtrack))).write("many.txt", format!("{STALLS}\n").repeat(9));
    user.open("many.txt").does(Action::SolveAll).names("out.txt").begin(Action::Solve).begin(Action::Compare);
    user.begin(Command::OpenPath(user.path("many.txt")));
    assert_eq!(user.app.tasks().count(), 3);
    user.begin(Action::Back);
    assert!(user.app.tasks().count() == 0 && user.app.activity().is_some_and(|activity| activity.job().is_none()));
    assert!(!user.wait().is_told("Cancelled").path("out.txt").exists());
}

#[test]
fn help_that_is_asked_for_before_the_verdict_comes_when_that_does() {
    let mut user = User::new();
    assert!(user.begin(Command::PasteText(EASY.into())).begin(Action::Hint).app.activity().is_none());
    assert!(matches!(user.wait().app.activity(), Some(Activity::Hint(hint)) if hint.step().is_some()));
}

#[test]
fn the_result_of_an_older_grid_never_arrives() {
    let mut user = User::with(INKALA);
    user.begin(Action::Solve).begin(Action::Hint).does(Command::PasteText(EASY.into()));
    assert!(user.puzzle().solution.is_none() && user.app.activity().is_none());
}

#[test]
fn a_file_that_is_still_being_read_does_not_land_on_a_newer_grid() {
    let mut user = User::new();
    let path = user.write("easy.txt", EASY).path("easy.txt");
    assert!(user.begin(Command::OpenPath(path)).does(Action::New).puzzle().is_blank());
}

#[test]
fn a_dialog_holds_back_every_other_command() {
    let mut user = User::with(EASY);
    let before = user.does(Action::About).puzzle();
    assert_eq!(user.does(Edit::Type(Digit::new(1))).does(Action::New).paste(INKALA).puzzle(), before);
}
