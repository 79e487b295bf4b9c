//! Routes, proofs that can be walked, and the questions.

use super::driver::{EASY, User, cell, grid};
use crate::app::activity::{Activity, ActivityCommand, Hint, Steps, Subject};
use crate::app::{Action, Command, Setting};
use crate::document::{Edit, Motion};
use crate::explain::{self, Candidate, Position, Question, ReasonKind, Step};
use crate::grid::{CellSet, Digit};
use crate::solver::Deadline;

/// AI Escargot, which needs suppositions from its second step on.
const HARD: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn steps(user: &User) -> &Steps {
    let Some(Activity::Steps(steps)) = user.app.activity() else { panic!("no steps") };
    steps
}

fn listed(user: &User) -> Vec<Step> {
    steps(user).listing().unwrap().steps.clone()
}

fn hint(user: &User) -> &Hint {
    let Some(Activity::Hint(hint)) = user.app.activity() else { panic!("no hint") };
    hint
}

#[test]
fn hints_keep_to_the_listed_route_whose_proofs_are_walked_line_by_line() {
    let mut user = User::with(HARD);
    let route = listed(user.does(Action::Steps));
    user.does(Action::Back).pencil("r1c2", "2");
    let mut proofs = 0;
    for step in &route {
        assert_eq!(hint(user.does(Action::Hint).does(Action::Hint).does(Action::Hint)).step(), Some(Ok(step)));
        for line in 0..step.reasons.len() {
            assert_eq!(hint(user.does(Edit::Move(Motion::Right))).line(), Some(line));
        }
        proofs += usize::from(!step.reasons.is_empty());
        assert!(!hint(&user).explains_notation(), "the list has said it");
        user.does(Action::Hint);
    }
    assert!(proofs > 0 && user.puzzle().digits().solves(&grid(HARD)));

    let simplest = explain::path(&Position::new(&grid(HARD), &grid("")), &Deadline::never()).steps;
    assert!(route.len() < simplest.len());
    assert_eq!(
        listed(user.does(Command::Set(Setting::SimplestFirst(true))).restart().paste(HARD).does(Action::Steps)),
        simplest
    );
}

#[test]
fn play_from_here_makes_the_position_of_that_step_the_players() {
    let mut user = User::with(HARD);
    user.does(Command::Set(Setting::SimplestFirst(true))).does(Action::Steps).does(ActivityCommand::GoToStep(6));
    let position = steps(&user).position();
    assert_eq!(Some(Position::from(&user.does(ActivityCommand::PlayOn).puzzle())), position);
    assert!(user.app.activity().is_none() && user.app.sheet().mode.is_playing());
    assert!(!user.does(Action::Undo).puzzle().is_started());
}

#[test]
fn a_wrong_digit_is_led_to_a_contradiction_and_the_game_can_go_back() {
    let mut user = User::with(EASY);
    let right = user.enter("r9c1", "3").pencil("r5c5", "5").puzzle();
    let wrong = user.enter("r1c3", "1").enter("r1c4", "6").puzzle();
    assert!(matches!(user.does(Action::Why).app.activity(), Some(Activity::Check(_))));

    let proof = listed(user.select("r1c3").does(Action::Why)).pop().unwrap().reasons;
    assert_eq!(proof[0].places(), Some(Candidate::new(cell("r1c3"), Digit::new(1).unwrap())));
    assert_eq!(proof.last().unwrap().kind(), ReasonKind::Contradiction);
    let Subject::WrongDigit { wrong: cells, last_right: Some(game), .. } = steps(&user).subject().clone() else {
        panic!()
    };
    assert_eq!(cells, CellSet::only(cell("r1c3")));
    assert!(user.does(Edit::GoBackTo(game)).puzzle().has_position_of(&right));
    assert!(user.restart().does(Action::Undo).puzzle().has_position_of(&wrong));
}

#[test]
fn why_ends_with_the_fact_that_was_asked_for() {
    let mut user = User::with(EASY);
    let four = Candidate::new(cell("r1c3"), Digit::new(4).unwrap());
    let answer = listed(user.select("r1c3").does(Action::Why));
    assert!(answer.len() < 20 && answer.last().unwrap().placements == [four]);
    user.does(Command::Ask(Question::Candidate(Candidate { digit: Digit::new(2).unwrap(), ..four })));
    assert!(steps(&user).listing().unwrap().conclusion.as_ref().unwrap().to_string().contains("not 2"));
    assert_eq!(user.types("4").puzzle().entries, grid("..4"));
    assert_eq!(
        user.select("r5c5").does(Action::Why).does(ActivityCommand::PlayOn).puzzle().entries.get(cell("r5c5")),
        Digit::new(5)
    );
}

#[test]
fn any_of_the_steps_that_apply_now_can_be_taken() {
    let mut user = User::with(EASY);
    let choices = listed(user.does(Action::Alternatives));
    let taken = user.does(ActivityCommand::GoToStep(3)).does(ActivityCommand::PlayOn).puzzle().entries;
    assert_eq!(Vec::from_iter(taken.digits().map(|(cell, digit)| Candidate::new(cell, digit))), choices[3].placements);
}
