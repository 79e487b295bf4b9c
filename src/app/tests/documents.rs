//! A collection is a document, and new puzzles are the user's work.

use super::driver::{EASY, INKALA, User, grid};
use crate::app::{Action, Answer, BookletSource, Command, Dialog, Printout};
use crate::document::Edit;
use crate::explain::Level;
use crate::format;
use crate::generate::{Generator, Series};
use crate::print::Options;
use crate::puzzle::Puzzle;

fn saved(user: &User, name: &str) -> Vec<Puzzle> {
    format::read(user.read(name).as_bytes()).into_iter().map(|record| record.unwrap().puzzle).collect()
}

fn on_show(user: &User) -> Vec<Puzzle> {
    user.app.sheet().puzzles().iter().collect()
}

fn two_saved() -> User {
    let mut user = User::with(&format!("{EASY} Monday\n{INKALA} Tuesday"));
    user.enter("r1c3", "4").does(Action::Save).names("two").wait().is_told("Saved 2 puzzles to two.json");
    user
}

fn easy(count: usize) -> Series {
    Series::new(Generator::new(Level::Easy, 1), &[], count as u64).unwrap()
}

fn has_found_some(user: &mut User) -> &mut User {
    while user.app.tasks().any(|task| task.job.fraction().is_none()) {
        std::thread::yield_now();
    }
    user
}

#[test]
fn save_writes_all_of_a_collection_again_and_again_with_no_question_and_no_copy() {
    let mut user = two_saved();
    assert_eq!(user.app.settings().recent, [user.path("two.json")]);
    user.does(Edit::Delete).pencil("r1c4", "26").does(Action::Next).enter("r1c2", "1").does(Action::Save);
    user.restart().does(Edit::Delete).does(Action::Previous).pencil("r1c4", "2").does(Action::Save).is_told("Saved 2");
    assert_eq!((saved(&user, "two.json"), user.marks("r1c4")), (on_show(&user), "6".into()));
    assert_eq!(user.files(), ["two.json"]);
}

#[test]
fn one_puzzle_is_saved_by_a_command_of_its_own_and_the_collection_keeps_to_its_file() {
    let mut user = two_saved();
    user.does(Action::Next).does(Action::SaveOne).names("one").wait().is_told("Saved one.json");
    assert_eq!(
        (saved(&user, "one.json"), user.app.sheet().path()),
        (vec![user.puzzle()], Some(&*user.path("two.json")))
    );
    user.does(Action::SaveOne).names("two").does(Answer::Confirm).is_told("kept as two.old.json");
}

#[test]
fn a_game_that_was_wiped_out_in_a_collection_is_not_saved_over_its_file() {
    let ways: [fn(&mut User) -> &mut User; 3] = [
        |user| user.does(Action::Restart).enter("r1c4", "6"),
        |user| user.does(Action::Clear).restart(),
        |user| user.does(Action::SelectAll).does(Edit::Delete),
    ];
    for wipe in ways {
        let mut user = two_saved();
        let before = user.read("two.json");
        wipe(&mut user).does(Action::Save).names("two").does(Answer::Confirm).is_told("kept as two.old.json");
        assert_eq!(user.read("two.old.json"), before);
    }
}

#[test]
fn a_list_with_names_comments_or_damage_or_clues_under_a_solution_is_kept() {
    for (first, second) in [(" Monday", INKALA), ("\n# hard", INKALA), ("\n12345", &INKALA[1..]), ("", INKALA)] {
        let (mut user, list) = (User::new(), format!("{EASY}{first}\n{second}\n{INKALA}\n"));
        user.write("book.txt", &list).open("book.txt").does(Action::Solve).does(Action::Next).does(Action::Save);
        user.names("book.txt").does(Answer::Confirm).is_told("kept as book.old.txt").is_told("only the digits");
        assert_eq!((user.read("book.old.txt"), on_show(user.restart())[0].clues), (list, grid(EASY)));
    }
}

#[test]
fn the_second_of_two_windows_never_erases_what_the_first_saved() {
    let mut user = two_saved();
    let mut other = User::new();
    other.does(Command::OpenPath(user.path("two.json"))).enter("r9c1", "3").does(Action::Save);
    let theirs = user.read("two.json");
    assert!(matches!(user.enter("r1c4", "6").does(Action::Save).app.dialog(), Some(Dialog::ChangedOnDisk(_))));
    assert_eq!(user.does(Answer::Confirm).is_told("kept as two.old.json").read("two.old.json"), theirs);
}

#[test]
fn new_and_pasted_collections_outlive_restarts_whole_even_behind_other_grids() {
    let mut user = User::with(&format!("{EASY} Monday\n{INKALA} Tuesday"));
    let pasted = on_show(user.enter("r1c3", "4").does(Action::Next));
    let made = on_show(user.does(Action::Generate).does(Answer::Generate(easy(5))));
    assert_eq!(on_show(user.restart()), made);
    user.does(Action::New).types("1").restart().types("2").restart();
    assert_eq!(on_show(user.does(Action::Undo).does(Action::Undo).does(Action::Undo)), made);
    assert_eq!(on_show(user.does(Action::Undo)), pasted);
    assert_eq!(
        user.types("7").restart().app.document().undone().iter().filter(|old| old.is_in_collection()).count(),
        1
    );
}

#[test]
fn the_copy_of_a_collection_goes_once_a_file_holds_it_and_no_open_window_needs_it() {
    let copies = |user: &User| user.files_in("state").iter().filter(|name| name.starts_with("collection")).count();
    let mut user = User::with(&format!("{EASY}\n{INKALA}"));
    assert_eq!(copies(user.restart()), 1);
    drop(user.start_another(None));
    assert_eq!(on_show(user.restart()).len(), 2);
    assert_eq!(copies(user.save_as("two.txt").restart()), 0);
}

#[test]
fn what_was_found_before_quit_is_there_at_the_next_start() {
    let mut user = User::with(EASY);
    has_found_some(user.does(Action::Generate).begin(Answer::Generate(easy(1_000_000)))).begin(Action::Quit).restart();
    assert!(user.puzzle().is_set() && user.clues() != grid(EASY));
    assert_eq!(user.does(Action::Undo).clues(), grid(EASY));
}

#[test]
fn a_paste_neither_ends_the_job_nor_is_covered_by_its_puzzles() {
    let mut user = User::new();
    user.does(Action::Generate).begin(Answer::Generate(easy(20))).paste(EASY).is_told("20 new puzzles are ready");
    assert_eq!(user.clues(), grid(EASY));
    let set_aside = user.enter("r1c3", "4").restart().app.document().undone()[0].clone();
    assert_eq!(on_show(user.does(Command::Show(Box::new(set_aside)))).len(), 20);
    assert!(user.app.document().undone().is_empty());
}

fn orders_booklet(user: &mut User, count: usize) -> &mut User {
    let booklet = Printout::Booklet { source: BookletSource::New(easy(count)), options: Options::default() };
    user.does(Action::Booklet).does(Answer::Print(booklet)).names("class")
}

#[test]
fn the_puzzles_of_a_booklet_stay_open_and_those_of_a_cancelled_one_are_offered() {
    let mut user = User::new();
    orders_booklet(&mut user, 20).wait().is_told("Saved class.pdf").does(Action::GoTo).does(Answer::Place(16));
    assert_eq!(Some(user.clues()), Generator::new(Level::Easy, 1).puzzle(16, &crate::solver::Deadline::never()));

    let mut user = User::new();
    has_found_some(orders_booklet(&mut user, 5000)).does(Action::Back).is_told("found before you cancelled");
    assert!(user.accepts().puzzle().is_set() && user.files().is_empty());
}
