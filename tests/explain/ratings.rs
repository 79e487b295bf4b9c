//! The rating of whole puzzles.

use std::time::Duration;

use sudoku_calc::explain::{Level, Nested, Rating, Technique, rate, rate_quickly, rate_up_to};
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Deadline, Verdict};

use crate::check::NEVER;
use crate::common::{EASTER_MONSTER, EASY, EASY_SOLVED, INKALA, LOKI, grid, shared_table};
use crate::examples::{self, RATED};

#[test]
fn the_examples_are_rated_as_sudoku_explainer_rates_them() {
    for &(puzzle, rating, hardest) in RATED {
        let difficulty = rate(&grid(puzzle), NEVER).unwrap();
        assert_eq!((difficulty.rating.to_string().as_str(), difficulty.hardest), (rating, hardest), "{puzzle}");
    }
}

#[test]
fn the_ends_of_the_scale() {
    let inkala = rate_quickly(&grid(INKALA), NEVER).unwrap();
    assert_eq!((inkala.rating, inkala.hardest), (Rating::BEYOND, Technique::TrialAndError));
    assert_eq!(inkala.rating.to_string(), "9.5+");
    assert!(Rating::BEYOND > Rating::from_tenths(104));
    assert_eq!(rate(&grid(EASY_SOLVED), NEVER).unwrap().rating.to_string(), "1.0");
}

#[test]
fn nested_chains_are_rated_within_a_tenth_of_the_published_rating() {
    for (puzzle, published) in [(INKALA, 107), (EASTER_MONSTER, 116), (LOKI, 119)] {
        let difficulty = rate(&grid(puzzle), NEVER).unwrap();
        assert!(difficulty.rating.tenths().unwrap().abs_diff(published) <= 1, "{puzzle}: {}", difficulty.rating);
        assert_eq!(difficulty.hardest, Technique::TrialAndError);
    }
}

/// Wherever in the work a deadline falls, the rating is never a number that is too low.
#[test]
fn a_rating_out_of_time_among_nested_chains_is_beyond() {
    let (puzzle, mut answers) = (grid(EASTER_MONSTER), Vec::new());
    for milliseconds in (0..).map(|doublings| 1 << doublings) {
        let answer = rate(&puzzle, &Deadline::after(Duration::from_millis(milliseconds)));
        answers.push(answer.map(|difficulty| difficulty.rating));
        if answer.is_ok() {
            break;
        }
    }
    assert_eq!(answers.pop(), Some(Ok(Rating::BEYOND)));
    assert!(answers.iter().all(|&answer| answer == Err(Verdict::Timeout)));
}

#[test]
fn levels_change_at_their_bounds() {
    let level = |tenths: u8| Rating::from_tenths(tenths).level();
    assert_eq!([14, 24, 49, 89].map(level), [Level::Easy, Level::Medium, Level::Hard, Level::Expert]);
    assert_eq!([15, 25, 50, 90].map(level), [Level::Medium, Level::Hard, Level::Expert, Level::Extreme]);
    assert_eq!(Rating::BEYOND.level(), Level::Extreme);
}

#[test]
fn a_ceiling_hides_only_the_ratings_above_it() {
    for puzzle in examples::all() {
        let difficulty = rate(&puzzle, NEVER).unwrap();
        let tenths = difficulty.rating.tenths().unwrap_or(200);
        for ceiling in Level::ALL.map(Level::ceiling).into_iter().chain([tenths - 1, tenths].map(Rating::from_tenths)) {
            let expected = Some(difficulty).filter(|difficulty| difficulty.rating <= ceiling);
            assert_eq!(rate_up_to(&puzzle, ceiling, Nested::Measured, NEVER), Ok(expected), "{puzzle} up to {ceiling}");
        }
    }
}

#[test]
fn only_proper_puzzles_have_a_rating() {
    assert_eq!(rate(&Grid::EMPTY, NEVER), Err(Verdict::Multiple));
    assert_eq!(rate(&grid(&EASY.replacen("53.", "535", 1)), NEVER), Err(Verdict::Conflict));
    assert_eq!(rate(&grid(&EASY.replacen("53.", "531", 1)), NEVER), Err(Verdict::None));
    assert_eq!(rate(&grid(INKALA), &Deadline::after(Duration::ZERO)), Err(Verdict::Timeout));
}

#[test]
#[ignore = "needs ../shared"]
fn the_reference_ratings_are_met() {
    let (mut low, mut high) = (Vec::new(), Vec::new());
    for row in shared_table("techniques/ratings.tsv") {
        let right: u8 = row[1].replace('.', "").parse().unwrap();
        let ours = rate(&grid(&row[0]), NEVER).unwrap().rating.tenths().unwrap_or(u8::MAX);
        if right <= 62 { &mut low } else { &mut high }.push(ours.abs_diff(right));
    }
    let percent = |errors: &[u8], most: u8| errors.iter().filter(|&&error| error <= most).count() * 100 / errors.len();
    assert_eq!(percent(&low, 0), 100);
    assert!(percent(&high, 0) >= 99, "{}% exact", percent(&high, 0));
    assert_eq!(percent(&high, 2), 100);
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_ratings_of_extreme_puzzles_are_met() {
    let rows = shared_table("techniques/extreme.tsv");
    let is_close = |row: &&Vec<String>| {
        let ours = rate(&grid(&row[0]), NEVER).unwrap().rating.tenths().unwrap();
        ours.abs_diff(row[1].replace('.', "").parse().unwrap()) <= 1
    };
    let close = rows.iter().filter(is_close).count();
    assert!(close * 10 >= rows.len() * 9, "{close} of {}", rows.len());
}
