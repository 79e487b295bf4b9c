//! Real photos and screenshots, which the model never learnt from.

use std::fs;

use sudoku_calc::picture::Picture;
use sudoku_calc::solver::Deadline;

use crate::common::{grid, shared, shared_table};
use crate::scene::Tally;

#[test]
#[ignore = "needs ../shared"]
fn real_pictures_are_read_and_their_errors_are_marked() {
    let (mut photos, mut screenshots) = (Tally::default(), Tally::default());
    for row in shared_table("pictures/LABELS.tsv") {
        let file = fs::read(shared("pictures").join(&row[0])).unwrap();
        let reading = Picture::decode(&file).and_then(|picture| picture.read(&Deadline::never()));
        let tally = if row[0].starts_with("photos") { &mut photos } else { &mut screenshots };
        tally.add(&row[0], &grid(&row[1]), &reading);
    }
    assert_eq!((photos.pictures, screenshots.pictures), (160, 7));
    assert!(photos.exact >= 156 && screenshots.exact == 7, "{photos:#?} {screenshots:#?}");
    assert!(photos.misleading + screenshots.misleading <= 1, "{photos:#?}");
    assert!(
        photos.doubtful_per_picture() <= 2.0 && screenshots.doubtful_per_picture() <= 2.0,
        "{photos:#?} {screenshots:#?}"
    );
}
