//! Pencil marks: what the player did is kept, and what is shown follows from it.

use fastrand::Rng;

use super::driver::{EASY, INKALA, User, cell, grid};
use crate::app::Action;
use crate::app::activity::{Activity, Check, Mistake};
use crate::document::{Edit, Mode, Motion};
use crate::explain::Position;
use crate::format::{self, Layout};
use crate::grid::{Candidates, Cell, CellSet, Digit};

fn check(user: &mut User) -> &Check {
    let Some(Activity::Check(check)) = user.does(Action::Check).app.activity() else { panic!("no check") };
    check
}

#[test]
fn a_note_that_a_digit_hid_comes_back_when_the_digit_goes() {
    let mut user = User::with(INKALA);
    user.pencil("r1c3", "24").enter("r1c2", "2");
    assert_eq!(user.marks("r1c3"), "4");
    assert_eq!(user.restart().does(Edit::Delete).marks("r1c3"), "24");
}

#[test]
fn a_struck_candidate_stays_struck_when_a_digit_comes_and_goes() {
    let mut user = User::with(EASY);
    user.does(Action::AutomaticMarks).pencil("r1c3", "1").enter("r1c8", "1").save_as("game.json");
    assert_eq!(user.does(Action::New).open("game.json").select("r1c8").does(Edit::Delete).marks("r1c3"), "24");
}

#[test]
fn automatic_marks_stay_on_when_a_wrong_digit_empties_a_cell() {
    let mut user = User::with(EASY);
    user.does(Action::AutomaticMarks).pencil("r1c3", "12").enter("r1c8", "4");
    assert_eq!(user.marks("r1c3"), "");
    assert!(user.restart().puzzle().pencil().is_automatic());
    assert_eq!(user.does(Edit::Delete).marks("r1c3"), "4");
    assert_eq!(user.marks("r1c8"), "1249");
}

#[test]
fn notes_wait_behind_automatic_marks() {
    let mut user = User::with(EASY);
    assert_eq!(user.pencil("r1c3", "4").does(Action::AutomaticMarks).marks("r1c3"), "124");
    user.types("5").is_told("already a 5");
    assert_eq!(user.does(Action::AutomaticMarks).marks("r1c3"), "4");
}

#[test]
fn a_note_against_the_rules_is_shown_as_written() {
    let mut user = User::with(EASY);
    assert_eq!(user.pencil("r1c3", "45").restart().enter("r9c1", "3").marks("r1c3"), "45");
}

#[test]
fn hints_keep_the_notes_and_still_build_on_each_other() {
    let mut user = User::with(INKALA);
    user.pencil("r1c2", "1");
    let mut seen = vec![Position::from(&user.puzzle())];
    for _ in 0..3 {
        let puzzle = user.take_hint().puzzle();
        assert!(!seen.contains(&Position::from(&puzzle)));
        seen.push(Position::from(&puzzle));
        assert!(Cell::all().all(|other| other == cell("r1c2") || puzzle.marks()[other].is_empty()));
    }
}

#[test]
fn with_no_notes_a_hint_that_strikes_switches_automatic_marks_on() {
    let puzzle = User::with(INKALA).take_hint().puzzle();
    assert!(puzzle.pencil().is_automatic() && puzzle.marks() != Candidates::of(&grid(INKALA)));
}

#[test]
fn notes_without_the_true_digit_are_a_remark_and_a_wrong_strike_is_a_mistake() {
    let mut user = User::with(EASY);
    let found = check(user.pencil("r1c3", "12").pencil("r1c4", "26"));
    assert_eq!((found.mistake(), found.lacking_notes()), (None, CellSet::only(cell("r1c3"))));
    let found = check(user.does(Action::AutomaticMarks).pencil("r1c4", "6"));
    assert_eq!(
        (found.mistake(), found.lacking_notes()),
        (Some(Mistake::Strikes(CellSet::only(cell("r1c4")))), CellSet::EMPTY)
    );
}

#[test]
fn hints_build_on_notes_only_if_they_are_complete_and_leave_out_no_true_digit() {
    let (mut user, allowed) = (User::with(EASY), Candidates::of(&grid(EASY)));
    assert_eq!(user.pencil("r1c3", "14").puzzle().trusted_candidates(), allowed);
    for other in Cell::all().skip(3) {
        user.begin(Edit::Move(Motion::To(other)));
        for digit in allowed[other] {
            user.begin(Edit::Type(Some(digit)));
        }
    }
    assert_eq!(user.puzzle().trusted_candidates()[cell("r1c3")].len(), 2);
    assert_eq!(user.pencil("r1c3", "4").puzzle().trusted_candidates(), allowed);
}

#[test]
fn typing_any_digit_and_deleting_it_leaves_everything_as_it_was() {
    let mut random = Rng::with_seed(11);
    let mut user = User::new();
    for round in 0..800 {
        let (any_cell, any_digit) = (Cell::at(random.usize(..81)), Digit::new(random.u8(1..=9)));
        match random.u8(..30) {
            _ if round % 200 == 0 => user.paste(random.choice([EASY, INKALA]).unwrap()),
            0 => user.begin(Action::AutomaticMarks),
            1..4 => user
                .begin(Action::Mode(Mode::Entries))
                .begin(Edit::Move(Motion::To(any_cell)))
                .begin(Edit::Type(any_digit)),
            _ => user
                .begin(Action::Mode(Mode::Marks))
                .begin(Edit::Move(Motion::To(any_cell)))
                .begin(Edit::Type(any_digit)),
        };
        let before = user.puzzle();
        assert_eq!(format::read(Layout::Json.text(&before).as_bytes()).remove(0).unwrap().puzzle, before);
        let Some(open) = random.choice((!before.digits().filled()).iter()) else { continue };
        let mode = if round % 8 == 0 { Mode::Clues } else { Mode::Entries };
        user.begin(Action::Mode(mode))
            .begin(Edit::Move(Motion::To(open)))
            .begin(Edit::Type(Digit::new(random.u8(1..=9))));
        assert_ne!(user.puzzle(), before);
        assert_eq!(user.begin(Edit::Move(Motion::To(open))).begin(Edit::Delete).puzzle(), before, "round {round}");
    }
}
