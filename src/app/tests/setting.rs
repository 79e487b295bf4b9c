//! Setting puzzles: spare clues, adding clues, and ordering new ones.

use std::time::Duration;

use super::driver::{EASY, EASY_SOLVED, User, cell, grid};
use crate::app::analysis::ClueChange;
use crate::app::job::Control;
use crate::app::making::found_by;
use crate::app::{Action, Answer};
use crate::document::{Edit, Mode};
use crate::explain::{Level, Technique, rate};
use crate::generate::{Aim, Generator, LEVELS, Series};
use crate::grid::{CellSet, Symmetry};
use crate::solver::{Deadline, Verdict};

#[test]
fn spare_clues_follow_the_grid_and_minimising_is_one_undo() {
    let mut user = User::with(EASY);
    let spare = user.does(Action::SpareClues).app.analysis().spare().unwrap();
    assert!(spare.contains(cell("r1c1")));
    assert!(
        user.does(Action::Mode(Mode::Clues)).select("r1c1").does(Edit::Delete).app.analysis().spare().unwrap().len()
            < spare.len()
    );

    user.does(Action::Undo).does(Action::ChangeClues(ClueChange::Minimise)).is_told("Removed");
    assert_eq!(user.app.analysis().spare(), Some(CellSet::EMPTY));
    assert_eq!(user.app.analysis().only_solution(), Some(grid(EASY_SOLVED)));
    user.does(Action::ChangeClues(ClueChange::Minimise)).is_told("Every clue is needed");
    assert_eq!(user.does(Action::Undo).clues(), grid(EASY));

    let fewer = user.does(Action::ChangeClues(ClueChange::MinimiseSymmetrically)).clues().filled();
    assert!(fewer.len() < 30 && Symmetry::of(fewer) == Symmetry::HalfTurn);
}

#[test]
fn the_puzzle_before_minimising_outlives_a_restart() {
    let mut user = User::with(EASY);
    let grids = user.does(Action::ChangeClues(ClueChange::Minimise)).restart().reachable();
    assert!(grids.iter().any(|puzzle| puzzle.clues == grid(EASY)));
}

#[test]
fn added_clues_keep_the_solution_on_show_or_the_player_s_digits() {
    let add = Action::ChangeClues(ClueChange::Add);
    let mut user = User::with(&format!("{:.<81}", &EASY[..54]));
    let shown = user.does(Action::Solve).puzzle().solution;
    assert_eq!(user.does(add).is_told("Added").app.analysis().only_solution(), shown);
    user.does(add).is_told("one solution already");

    user.does(Action::New).types("123").enter("r9c9", "7").does(add);
    assert_eq!(user.app.analysis().only_solution().unwrap().get(cell("r9c9")).unwrap().get(), 7);

    user.does(Action::New).types("11").does(add).is_told("no solution");
    assert_eq!(user.app.analysis().verdict(), Some(Verdict::Conflict));
}

#[test]
fn several_new_puzzles_open_as_a_collection() {
    let mut user = User::with(EASY);
    let order = Series::new(Generator::aiming_at(Aim::Rising(4), 1).unwrap(), &[], 4).unwrap();
    user.does(Action::Generate).does(Answer::Generate(order)).is_told("now open here");
    let level = |clues| rate(&clues, &Deadline::never()).unwrap().rating.level();
    assert_eq!(Vec::from_iter(user.app.sheet().puzzles().iter().map(|puzzle| level(puzzle.clues))), LEVELS);
    assert_eq!(user.does(Action::Undo).clues(), grid(EASY));
}

#[test]
fn a_rare_order_can_be_cancelled_and_keeps_what_was_found_in_time() {
    let never = Series::new(Generator::aiming_at(Aim::Technique(Technique::Tridagon), 1).unwrap(), &[], 1).unwrap();
    let mut user = User::with(EASY);
    user.does(Action::Generate).begin(Answer::Generate(never.clone())).does(Action::Back).is_told("Cancelled");
    assert_eq!(user.clues(), grid(EASY));

    let fill = |series| found_by(&Deadline::after(Duration::from_millis(300)), &series, None, &Control::default());
    assert_eq!(fill(never).0.len(), 0);
    let (some, shortfall) = fill(Series::new(Generator::new(Level::Easy, 1), &[], 1_000_000).unwrap());
    assert!(shortfall.unwrap().to_string().contains("of 1,000,000 found") && some.len() > 0);
}

#[test]
fn what_was_found_before_cancel_is_offered() {
    let many = Series::new(Generator::new(Level::Easy, 1), &[], 1_000_000).unwrap();
    let mut user = User::with(EASY);
    user.does(Action::Generate).begin(Answer::Generate(many));
    while user.app.tasks().any(|task| task.job.fraction().is_none()) {
        std::thread::yield_now();
    }
    user.does(Action::Back).until(|app| app.notice().is_some()).is_told("found before you cancelled");
    assert_eq!(user.clues(), grid(EASY));

    assert_ne!(user.accepts().clues(), grid(EASY));
    assert!((1..1_000_000).contains(&user.app.sheet().puzzles().len()));
    assert_eq!(user.does(Action::Undo).clues(), grid(EASY));
}
