//! On the reference collections every step passes the checker, and every path and route ends in the solution.

use crate::check::{plan, walk};
use crate::common::{grid, shared_puzzles, shared_table};
use crate::reading::{digits_tried, hard_part};

fn walk_all(path: &str, count: usize) {
    let puzzles = shared_puzzles(path);
    assert_eq!(puzzles.len(), count);
    for puzzle in &puzzles {
        walk(puzzle);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_rated_puzzles() {
    walk_all("techniques/ratings.tsv", 1111);
}

#[test]
#[ignore = "needs ../shared"]
fn top_1465() {
    walk_all("puzzles/top1465.txt", 1465);
}

#[test]
#[ignore = "needs ../shared"]
fn the_hardest_puzzles() {
    walk_all("puzzles/hardest-1106.txt", 375);
}

#[test]
#[ignore = "needs ../shared"]
fn the_routes_of_the_rated_puzzles_are_short() {
    // Ratings in tenths, and the most hard steps and words that such a puzzle may take on average.
    let bands = [(0..65, 2.0, 100.0), (65..76, 2.5, 250.0), (76..85, 4.0, 500.0), (85..95, 9.0, 1300.0)];
    let rows = shared_table("techniques/ratings.tsv");
    for (band, most_steps, most_words) in bands {
        let (mut count, mut steps, mut words) = (0.0, 0.0, 0.0);
        for row in &rows {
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

/// These take up to seconds each, so they are sampled. `ROUTE_STRIDE=1` takes them all.
#[test]
#[ignore = "needs ../shared"]
fn routes_through_the_harder_sets() {
    let stride = std::env::var("ROUTE_STRIDE").ok().map(|stride| stride.parse().unwrap());
    for (path, every) in
        [("puzzles/top1465.txt", 40), ("techniques/extreme.tsv", 30), ("puzzles/hardest-1106.txt", 200)]
    {
        for puzzle in shared_puzzles(path).iter().step_by(stride.unwrap_or(every)) {
            plan(puzzle);
        }
    }
}
