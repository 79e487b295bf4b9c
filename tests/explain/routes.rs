//! Planned routes, and hints that keep to them.

use sudoku_calc::explain::{Route, Stop, route};

use crate::check::{NEVER, agrees_with, is_drawable, solution, start};
use crate::examples;

#[test]
fn hints_one_after_another_make_the_route() {
    for puzzle in examples::all() {
        let (mut position, mut hints, solution) = (start(&puzzle), Route::default(), solution(&puzzle));
        let path = route(&position, NEVER);
        assert!(path.is_planned && path.stop == Stop::Solved, "{puzzle}");
        for step in path.steps {
            agrees_with(&solution, &step);
            is_drawable(&position, &step);
            assert_eq!(hints.hint(&position, NEVER).as_ref(), Ok(&step));
            position.apply(&step);
        }
        assert_eq!(hints.hint(&position, NEVER), Err(Stop::Solved));
    }
}

#[test]
fn inkalas_route_is_less_than_half_of_the_simplest_path() {
    let position = start(&crate::common::grid(crate::common::INKALA));
    let (steps, words) = crate::reading::hard_part(&route(&position, NEVER).steps);
    assert!(steps <= 29 && words <= 8000, "{steps} steps, {words} words");
}
