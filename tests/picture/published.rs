//! Real photos and screenshots, which the models never learnt from.

use std::fs;

use sudoku_calc::picture::Picture;
use sudoku_calc::solver::Deadline;

use crate::common::shared;
use crate::scene::{Case, Tally, real};

fn tally(cases: impl Iterator<Item = Case>) -> Tally {
    let mut tally = Tally::default();
    for Case { name, file, truth } in cases {
        tally.add(&name, &truth, &Picture::decode(&file).and_then(|picture| picture.read(&Deadline::never())));
    }
    tally
}

#[test]
#[ignore = "needs ../shared"]
fn real_pictures_are_read_and_their_errors_are_marked() {
    let (photos, screenshots) = (tally(real::labelled("photos")), tally(real::labelled("screenshots")));
    assert_eq!((photos.exact, screenshots.exact), (160, 7), "{photos:#?} {screenshots:#?}");
    assert!(photos.clues.right >= 158 && photos.imagined_marks <= 2, "{photos:#?}");
    assert!(
        photos.doubtful_per_picture() <= 2.0 && screenshots.doubtful_per_picture() <= 2.0,
        "{photos:#?} {screenshots:#?}"
    );
}

#[test]
#[ignore = "needs ../shared"]
fn real_games_in_progress_are_read() {
    let all @ [photos, screenshots, random] =
        &["photo", "screenshot", "random digits"].map(|kind| tally(real::played(kind)));
    assert_eq!(all.each_ref().map(|tally| tally.pictures), [23, 10, 20]);
    assert!(photos.easily_checked >= 19, "{photos:#?}");
    assert!(random.cells.share() >= 0.99, "{random:#?}");
    assert!(screenshots.exact == 10 && screenshots.marks.share() >= 0.9, "{screenshots:#?}");
    assert!((photos.clues + screenshots.clues).share() >= 0.85, "{all:#?}");
    assert!(all.iter().map(|tally| tally.misleading).sum::<usize>() <= 2, "{all:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_real_grid_of_another_size_is_read() {
    let picture = Picture::decode(&fs::read(shared("misread/sudoku-16x16.png")).unwrap()).unwrap();
    let puzzle = picture.read(&Deadline::never()).unwrap().puzzle;
    assert!(puzzle.clues.to_string().starts_with("..3..6....B..E.G567..A.CDEF.1234"), "{}", puzzle.clues);
    assert!(puzzle.solve(1, &Deadline::never()).solution.is_some());
}
