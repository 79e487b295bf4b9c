//! On the reference collections every step passes the checker, and every path and route ends in the solution.

use sudoku_calc::explain::{Candidate, Position, Question, why, why_wrong};

use crate::check::{NEVER, plan, start, walk};
use crate::common::{grid, shared_puzzles, shared_table};
use crate::questions::is_just_enough;
use crate::reading::{digits_tried, hard_part};

/// Planning takes up to a second a puzzle, so some sets are sampled. `ROUTE_STRIDE=1` takes every puzzle.
fn stride(usual: usize) -> usize {
    std::env::var("ROUTE_STRIDE").map_or(usual, |stride| stride.parse().unwrap())
}

fn walk_through(path: &str, count: usize, every: usize) {
    let puzzles = shared_puzzles(path);
    assert_eq!(puzzles.len(), count);
    for puzzle in puzzles.iter().step_by(stride(every)) {
        walk(puzzle);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_rated_puzzles() {
    walk_through("techniques/ratings.tsv", 1111, 1);
}

#[test]
#[ignore = "needs ../shared"]
fn top_1465() {
    walk_through("puzzles/top1465.txt", 1465, 3);
}

#[test]
#[ignore = "needs ../shared"]
fn the_hardest_puzzles() {
    walk_through("puzzles/hardest-1106.txt", 375, 5);
}

#[test]
#[ignore = "needs ../shared"]
fn the_routes_of_the_rated_puzzles_are_short() {
    // Ratings in tenths, and the most hard steps and words that such a puzzle may take on average.
    let bands = [(0..65, 2.0, 100.0), (65..76, 2.5, 250.0), (76..85, 4.0, 500.0), (85..95, 9.0, 1300.0)];
    let rows = shared_table("techniques/ratings.tsv");
    for (band, most_steps, most_words) in bands {
        let (mut count, mut steps, mut words) = (0.0, 0.0, 0.0);
        for row in rows.iter().step_by(stride(2)) {
            let tenths: u8 = row[1].replace('.', "").parse().unwrap();
            if band.contains(&tenths) {
                let route = Vec::from_iter(plan(&grid(&row[0])).into_iter().map(|(_, step)| step));
                assert!(tenths >= 90 || route.iter().all(|step| digits_tried(step) <= 10), "{}", row[0]);
                let hard = hard_part(&route);
                (count, steps, words) = (count + 1.0, steps + hard.0 as f64, words + hard.1 as f64);
            }
        }
        assert!(steps / count <= most_steps && words / count <= most_words, "{band:?}: {steps}, {words} in {count}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn questions_about_the_rated_puzzles() {
    let mut random = fastrand::Rng::with_seed(5);
    for puzzle in shared_puzzles("techniques/ratings.tsv").iter().step_by(stride(12)) {
        let (position, cell) = (start(puzzle), random.choice(!puzzle.filled()).unwrap());
        let digit = random.choice(position.candidates()[cell]).unwrap();
        is_just_enough(&why(&position, Question::Candidate(Candidate::new(cell, digit)), NEVER).unwrap());
        is_just_enough(&why_wrong(&Position::new(puzzle, &puzzle.with(cell, Some(digit))), cell, NEVER).unwrap());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn routes_through_the_harder_sets() {
    for (path, every) in
        [("puzzles/top1465.txt", 40), ("techniques/extreme.tsv", 30), ("puzzles/hardest-1106.txt", 200)]
    {
        for puzzle in shared_puzzles(path).iter().step_by(stride(every)) {
            plan(puzzle);
        }
    }
}
