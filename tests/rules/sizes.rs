//! What takes a grid without rules, given one that is not 9×9: it answers for that size, or says that it cannot.

use std::ops::ControlFlow::Continue;

use sudoku_calc::explain::{self, Position, Question, Stop};
use sudoku_calc::grid::{Grid, Symmetry};
use sudoku_calc::solver::{self, Backend, Batch, Deadline, Engine, Progress, Verdict};
use sudoku_calc::{clues, diagnose};

use crate::common::{EASY, grid};
use crate::size;

#[test]
fn every_way_to_count_knows_other_sizes() {
    let (empty, never, progress) = (Grid::empty(size(4)), Deadline::never(), Progress::default());
    for &engine in Engine::ALL {
        assert_eq!(engine.solve(&empty, 1000, &never).count, 288);
        let counts = Batch::new(1000).engine(engine).count(&[grid(EASY), empty]);
        assert_eq!((counts[0].count, counts[1].count), (1, 288));
    }
    assert_eq!(solver::count_in_parallel(&empty, 1000, &never, &progress).count, 288);
    assert_eq!(solver::count_in_bulk(&empty, Backend::current(), 1000, &never, &progress).count, 288);
    assert_eq!(solver::count_exactly(&Grid::empty(size(5)), u128::MAX, &never, &progress).count, 161_280);
    assert_eq!(solver::estimate(&empty, &never).and_then(|estimate| estimate.exact), Some(288));
    assert!(solver::estimate(&Grid::empty(size(6)), &never).is_some_and(|about| (2e7..4e7).contains(&about.estimate)));
    assert_eq!(solver::watch(&empty, 1, |_| Continue(())).verdict, Verdict::Timeout);
}

#[test]
fn what_is_for_classics_alone_declines() {
    for size in [size(4), size(16)] {
        let (never, last) = (Deadline::never(), size.cells().next_back().unwrap());
        let full = solver::solve(&Grid::empty(size)).solution.unwrap();
        let puzzle = full.with(last, None);
        let position = Position::new(&puzzle, &Grid::EMPTY);
        assert!(explain::hint(&position, &never).is_ok());
        assert!(explain::why(&position, Question::Cell(last), &never).is_ok());
        assert_eq!(explain::route(&position, &never).stop, Stop::Solved);
        assert_eq!(explain::rate(&puzzle, &never), Err(Verdict::Unique));
        assert_eq!(clues::minimise(&puzzle, Symmetry::None, &never), Err(Verdict::Unique));
        assert_eq!(diagnose::possibilities(&puzzle, &never).unwrap().common, full);

        let diagnosis = diagnose::diagnose(&full.with(last, full.get(size.offset(last, 0, -1).unwrap())), &never);
        assert_eq!(diagnosis.verdict, Verdict::Conflict);
        assert!(diagnosis.suggestions[0].repairs.iter().any(|repair| repair.puzzle == full));
    }
    let unique = clues::make_unique(&Grid::empty(size(4)), &Grid::EMPTY, &Deadline::never()).unwrap();
    assert_eq!((unique.size(), solver::solve(&unique).verdict), (size(4), Verdict::Unique));
}
