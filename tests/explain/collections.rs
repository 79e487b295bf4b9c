//! No step on the reference collections contradicts the solution, and every path ends in it.

use crate::check::walk;
use crate::common::shared_puzzles;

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
