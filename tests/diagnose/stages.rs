//! The quick facts first, and the search for repairs after them.

use std::time::Duration;

use sudoku_calc::diagnose::{Examination, Interruption};
use sudoku_calc::solver::{Cancel, Deadline, Verdict};

use crate::common::{EASY, grid};
use crate::{checked, edited};

#[test]
fn the_clash_comes_before_the_suggestions_and_stays() {
    let typed = edited(EASY, &[(1, 3, 1)]);
    let (examination, whole) = (Examination::new(&typed, &Deadline::never()), checked(&typed));
    let first = examination.diagnosis();
    assert_eq!((first.verdict, &first.clash, first.interruption), (Verdict::None, &whole.clash, None));
    assert!(first.suggestions.is_empty() && !first.complete);
    assert_eq!(examination.find_typos(&Deadline::never()), whole);
    assert!(Examination::new(&grid(EASY), &Deadline::never()).diagnosis().complete);
}

#[test]
fn a_search_that_was_stopped_says_why_and_keeps_the_clash() {
    let cancel = Cancel::default();
    cancel.cancel();
    let typed = edited(EASY, &[(1, 3, 1)]);
    let examination = Examination::new(&typed, &Deadline::never());
    for (deadline, reason) in [
        (Deadline::never().or_cancel(&cancel), Interruption::Cancelled),
        (Deadline::after(Duration::ZERO), Interruption::TimedOut),
    ] {
        let late = examination.find_typos(&deadline);
        assert_eq!((late.complete, late.interruption, late.clash.is_some()), (false, Some(reason), true));
        let early = Examination::new(&typed, &deadline).find_typos(&Deadline::never());
        assert_eq!((early.complete, early.interruption), (false, Some(reason)));
    }
}
