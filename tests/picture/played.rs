//! Games in progress: handwriting, the player's digits in apps, and pencil marks.

use sudoku_calc::explain::Position;
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, Grid};

use crate::common::{EASY, EASY_SOLVED, grid};
use crate::scene::{App, Camera, Device, MarkLayout, Page, Pen, Ruling, Scene, Tally, Telling};

fn tally(scenes: impl IntoIterator<Item = Scene>) -> Tally {
    let mut tally = Tally::default();
    for (scene, number) in scenes.into_iter().zip(0..) {
        tally.add(&format!("scene {number}"), &scene.truth, &scene.read());
    }
    tally
}

/// An app with lines and a game that is half played.
fn half_played(seed: u64) -> App {
    App { ruling: Ruling::Lines, device: Device::Cropped, cell: 60.0, ..App::played(seed) }
}

#[test]
fn handwriting_becomes_the_players_digits_in_pen_and_in_faint_pencil() {
    let page = |(pen, seed)| Page { pen, ..Page::half_solved(seed) }.photo(&Camera::careful(seed));
    let tally = tally(Pen::ALL.into_iter().zip(0..).map(page));
    assert_eq!((tally.easily_checked, tally.clues.right), (4, 4), "{tally:#?}");
}

#[test]
fn a_clearly_written_wrong_digit_stays_wrong() {
    // Between them, the pages have each digit written where it does not belong.
    for (seed, digits) in (0..).zip(Vec::from_iter(Digit::all()).chunks(3)) {
        let mut page = Page::half_solved(seed);
        let mut cells = page.written.filled().iter();
        for &digit in digits {
            page.written.set(cells.find(|&cell| page.solution.get(cell) != Some(digit)).unwrap(), Some(digit));
        }
        let puzzle = page.photo(&Camera::careful(seed)).read().unwrap().puzzle;
        assert_eq!((puzzle.clues, puzzle.entries), (page.clues, page.written), "seed {seed}");
    }
}

#[test]
fn notes_crossings_out_and_erased_digits_are_not_digits() {
    let tally = tally((0..3).map(|seed| Page::untidy(seed).photo(&Camera::careful(seed))));
    assert_eq!((tally.exact, tally.clues.right), (3, 3), "{tally:#?}");
}

#[test]
fn faint_pencil_beside_a_pen_is_never_a_silent_blank() {
    for seed in 0..2 {
        let page = Page { pen: Pen::Black, ..Page::half_solved(seed) };
        let page = Page { pencilled: page.written.filled().iter().step_by(4).collect(), ..page };
        let reading = page.photo(&Camera::careful(seed)).read().unwrap();
        let lost = page.pencilled - reading.puzzle.entries.filled();
        assert!(lost.is_subset(reading.doubtful), "seed {seed}: {:?}", lost - reading.doubtful);
    }
}

#[test]
fn a_puzzle_that_was_copied_by_hand_is_all_clues() {
    let page = Page::new(2);
    let copy = Page { clues: Grid::EMPTY, written: page.clues, has_neighbour: false, ..page.clone() };
    let reading = copy.photo(&Camera::careful(2)).read().unwrap();
    assert_eq!(reading.puzzle.clues, page.clues);
}

#[test]
fn the_players_digits_are_told_by_colour_weight_ground_or_script() {
    let tellings = [Telling::Colour, Telling::Weight, Telling::Ground, Telling::Script];
    let tally = tally(
        tellings
            .into_iter()
            .zip(0..)
            .map(|(telling, seed)| App { telling, lit: None, selected: None, ..half_played(seed) }.screenshot()),
    );
    assert_eq!((tally.exact, tally.clues.right), (4, 4), "{tally:#?}");
}

#[test]
fn where_nothing_tells_them_apart_all_are_clues_whatever_is_highlighted() {
    for seed in 0..3 {
        let app =
            App { telling: Telling::Nothing, lit: Digit::new(seed as u8 + 3), mistake: None, ..half_played(seed) };
        let scene = App { selected: Cell::from_index(31 * seed as usize), ..app }.screenshot();
        assert_eq!(scene.read().unwrap().puzzle.clues, scene.truth.digits, "seed {seed}");
    }
}

#[test]
fn a_wrong_move_in_red_is_the_players_and_leaves_the_puzzle_solvable() {
    let (clues, cell) = (grid(EASY), Cell::new(0, 2).unwrap());
    // The 5 clashes with a clue, which the app tints too. The 1 only leaves no solution.
    for (telling, wrong) in [(Telling::Colour, 5), (Telling::Ground, 5), (Telling::Ground, 1)] {
        let right = grid(EASY_SOLVED).restricted_to((!clues.filled()).iter().step_by(5).collect());
        let entries = right.with(cell, Digit::new(wrong));
        let app = App { clues, entries, mistake: Some(cell), telling, marked: CellSet::EMPTY, ..half_played(1) };
        let puzzle = app.screenshot().read().unwrap().puzzle;
        assert_eq!((puzzle.clues, puzzle.entries), (clues, entries), "{telling:?} {wrong}");
    }
}

#[test]
fn outlined_digits_and_digits_under_arrows_are_read() {
    let tally = tally((0..3).map(|seed| {
        App { is_outlined: seed > 0, arrows: if seed > 0 { 0 } else { 6 }, ..half_played(seed) }.screenshot()
    }));
    assert_eq!(tally.exact, 3, "{tally:#?}");
}

#[test]
fn marks_are_read_in_every_layout_circled_or_not() {
    let app =
        |(layout, seed)| App { layout, marked: CellSet::ALL, lit: Digit::new(4), cell: 80.0, ..half_played(seed) };
    for scene in MarkLayout::ALL.into_iter().zip(0..).map(app).map(|app| app.screenshot()) {
        let tally = tally([scene]);
        assert!(tally.exact == 1 && tally.marks.share() > 0.9 && tally.imagined_marks == 0, "{tally:#?}");
    }
}

#[test]
fn marks_that_leave_out_the_true_digit_are_notes_and_strike_nothing() {
    // Every open cell has marks, as automatic ones would, but the first lacks its 4.
    let (clues, cell) = (grid(EASY), Cell::new(0, 2).unwrap());
    let app = App { clues, entries: Grid::EMPTY, mistake: None, marked: CellSet::ALL, cell: 80.0, ..half_played(0) };
    let scene = App { unmarked: Some((cell, Digit::new(4).unwrap())), layout: MarkLayout::Phone, ..app }.screenshot();
    let puzzle = scene.read().unwrap().puzzle;
    assert_eq!(Some(puzzle.marks()), scene.truth.marks);
    assert_ne!(puzzle.marks(), Candidates::of(&clues));
    assert_eq!(Position::from(&puzzle).candidates(), Candidates::of(&clues));
}

#[test]
#[ignore = "slow"]
fn many_games_are_read() {
    let photos = tally((100..120).map(|seed| Page::untidy(seed).photo(&Camera::careful(seed))));
    assert!(photos.easily_checked >= 16 && photos.clues.right >= 18 && photos.misleading <= 1, "{photos:#?}");
    let apps = tally((100..149).map(|seed| App::played(seed).screenshot()));
    // A highlight often hides whose a digit is, and these patterns have no symmetry to tell it by.
    assert!(apps.exact >= 47 && apps.clues.share() >= 0.8 && apps.marks.share() >= 0.9, "{apps:#?}");
}
