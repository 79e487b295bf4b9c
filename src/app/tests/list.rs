//! The list of a collection.

use super::driver::{EASY, EASY_SOLVED, INKALA, User, grid};
use crate::app::list::{Column, List, ListCommand, Query};
use crate::app::{Action, Answer, Dialog};
use crate::document::{Edit, Stage};
use crate::explain::{Level, Technique};
use crate::select::SortKey;
use crate::solver::Verdict;

/// It is rated 2.6 or more, and less than 5.
const HARD: &str = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

fn listing() -> User {
    let backwards: String = EASY.chars().rev().collect();
    let (several, nearly_done) = (format!("{:.<81}", &EASY[..20]), EASY_SOLVED.replacen('5', ".", 1));
    let lines = [(HARD, "Day 10"), (EASY, "Day 9"), (&several, ""), (&backwards, "day 2"), (&nearly_done, "Other")];
    let mut user = User::new();
    user.write("five.txt", lines.map(|(clues, name)| format!("{clues} {name}\n")).concat());
    user.open("five.txt").does(Action::List);
    user
}

fn list(user: &User) -> &List {
    user.app.list().unwrap()
}

fn rows(user: &mut User, query: Query) -> Vec<usize> {
    list(user.does(ListCommand::Ask(Box::new(query)))).rows().to_vec()
}

#[test]
fn it_filters_and_sorts_by_every_column() {
    let (mut user, all) = (listing(), Query::default);
    let sorted = |order, is_descending| Query { order, is_descending, ..all() };
    let cases: [(Query, &[usize]); 17] = [
        (Query { numbers: "2-3".into(), ..all() }, &[1, 2]),
        (Query { numbers: "4-1,000".into(), ..all() }, &[3, 4]),
        (Query { name: "DAY".into(), ..all() }, &[0, 1, 3]),
        (Query { clues: "３０".into(), ..all() }, &[1, 3]),
        (Query { clues: "3x".into(), ..all() }, &[0, 1, 2, 3, 4]),
        (Query { verdict: Some(Verdict::Multiple), ..all() }, &[2]),
        (Query { rating: "1.2-".into(), ..all() }, &[0, 1, 3]),
        (Query { level: Some(Level::Hard), ..all() }, &[0]),
        (Query { technique: Some(Technique::FullHouse), ..all() }, &[0, 1, 3, 4]),
        (Query { technique: Some(Technique::XWing), ..all() }, &[0]),
        (Query { is_distinct: true, ..all() }, &[0, 1, 2, 4]),
        (Query { is_distinct: true, numbers: "3-".into(), ..all() }, &[2, 3, 4]),
        (sorted(Column::Number, true), &[4, 3, 2, 1, 0]),
        (sorted(Column::Name, false), &[3, 1, 0, 4, 2]),
        (sorted(Column::Fact(SortKey::Clues), false), &[2, 1, 3, 0, 4]),
        (sorted(Column::Fact(SortKey::Rating), false), &[4, 1, 3, 0, 2]),
        (sorted(Column::Fact(SortKey::Rating), true), &[0, 1, 3, 4, 2]),
    ];
    for (query, expected) in cases {
        assert_eq!(rows(&mut user, query.clone()), expected, "{query:?}");
    }
}

#[test]
fn it_follows_the_player_s_work_and_changed_clues() {
    let mut user = listing();
    user.does(Answer::Place(4)).enter("r1c1", "5").does(Edit::Browse(1)).enter("r1c3", "4");
    user.does(Edit::Browse(3)).does(Edit::Repair(grid(INKALA))).does(Action::List);
    assert_eq!(rows(&mut user, Query { stage: Some(Stage::Finished), ..Query::default() }), [4]);
    assert_eq!(rows(&mut user, Query { stage: Some(Stage::Started), ..Query::default() }), [1]);
    assert_eq!(rows(&mut user, Query { rating: "10-11".into(), ..Query::default() }), [3]);
    assert_eq!(rows(&mut user, Query { is_distinct: true, ..Query::default() }).len(), 5);

    user.does(Answer::Cancel).does(Action::Undo).does(Action::List);
    assert_eq!(list(&user).rows(), [0, 1, 2, 4]);
    assert!(user.does(Answer::Cancel).does(Action::New).app.list().is_none());
}

#[test]
fn a_selection_outlasts_the_filters_and_is_saved_in_the_list_s_order() {
    let mut user = listing();
    rows(&mut user, Query { level: Some(Level::Hard), ..Query::default() });
    user.does(Answer::SaveChosen { solve: false }).names("listed.txt").wait().is_told("Saved 1 puzzle to");
    assert_eq!(user.read("listed.txt"), format!("{HARD}\n"));

    user.does(Action::List).does(ListCommand::Select(0..1, true));
    rows(&mut user, Query { level: Some(Level::Easy), order: Column::Fact(SortKey::Rating), ..Query::default() });
    user.does(ListCommand::Select(0..2, true)).does(ListCommand::Select(0..1, false));
    user.does(Answer::SaveChosen { solve: true });
    let Some(Dialog::ChooseFile(purpose)) = user.app.dialog() else { panic!("no name is asked for") };
    assert_eq!(purpose.file_name().unwrap(), "five-selected-solved.txt");
    let saved = user.names("two.txt").wait().is_told("Saved 2 puzzles").read("two.txt");
    assert!(saved.lines().zip([EASY, HARD]).all(|(solution, clues)| grid(solution).solves(&grid(clues))));

    user.does(Action::List).does(Answer::BookletOfChosen);
    assert!(matches!(user.app.dialog(), Some(Dialog::Booklet(chosen)) if chosen.len() == 2));
}

#[test]
fn the_rows_in_view_are_rated_first_and_an_unfinished_filter_is_not_saved() {
    let mut user = User::new();
    user.write("slow.txt", format!("{INKALA}\n").repeat(50_000) + EASY).open("slow.txt");
    user.begin(Action::List).until(|app| !app.list().unwrap().rows().is_empty());
    user.begin(ListCommand::Show(50_000..50_001)).until(|app| app.list().unwrap().facts(50_000).rating().is_some());
    assert_eq!(list(&user).facts(49_999).rating(), None);

    user.begin(ListCommand::Ask(Box::new(Query { level: Some(Level::Easy), ..Query::default() })));
    user.until(|app| app.list().unwrap().rows().len() == 1).begin(Answer::SaveChosen { solve: false });
    assert!(matches!(user.app.dialog(), Some(Dialog::List)));
    user.begin(ListCommand::Ask(Box::new(Query { verdict: Some(Verdict::Unique), ..Query::default() })));
    user.until(|app| app.list().unwrap().is_complete());
    assert_eq!((list(&user).rows().len(), list(&user).facts(49_999).rating()), (50_001, None));
    assert!(!user.begin(Answer::Cancel).app.list().unwrap().is_busy());
}
