//! Opening a PDF.

use super::driver::{EASY, INKALA, User, grid};
use crate::app::Action;
use crate::print::{self, Options};
use crate::solver::Cancel;

#[test]
fn a_booklet_opens_as_a_collection_that_outlives_a_restart_and_is_never_saved_over() {
    let puzzles = [EASY, INKALA].map(|clues| grid(clues).into());
    let booklet = print::booklet(&puzzles, &Options::default(), &Cancel::default()).unwrap();
    // Its name must not make it pass for a list that could be written again.
    for name in ["book.pdf", "book.txt"] {
        let mut user = User::new();
        user.write(name, &booklet).open(name).enter("r1c3", "4").does(Action::Next).restart();
        assert_eq!((user.clues(), user.app.sheet().puzzles().len()), (grid(INKALA), 2));
        assert_eq!(user.does(Action::Previous).puzzle().entries, grid("..4"));
        assert!(user.does(Action::Save).is_asked_for_a_name());
        assert_eq!(std::fs::read(user.path(name)).unwrap(), booklet);
    }
}

#[test]
fn a_damaged_pdf_leaves_the_grid_as_it_was() {
    let mut user = User::with(EASY);
    user.write("cut.pdf", "%PDF-1.7\n1 0 obj").open("cut.pdf").is_told("damaged or incomplete");
    assert_eq!(user.clues(), grid(EASY));
}
