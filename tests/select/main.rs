//! Minimal forms and filters.

#[path = "../common/mod.rs"]
mod common;
#[path = "../solver/random.rs"]
mod random;

use std::collections::HashSet;
use std::time::Duration;

use common::{EASY, INKALA, grid, shared_puzzles};
use fastrand::Rng;
use sudoku_calc::explain::{Level, Position, Rating, Route, Technique, TechniqueSet};
use sudoku_calc::generate::Generator;
use sudoku_calc::grid::Grid;
use sudoku_calc::rules::Rules;
use sudoku_calc::select::{Facts, Filter, MinimalForm, ParseSpanError, Span};
use sudoku_calc::solver::{Deadline, Verdict};

/// The least of all 3,359,232 disguises, each with its digits named in the order in which they turn up.
fn least_disguise(grid: &Grid) -> [u8; 81] {
    const THREES: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| -> [usize; 9] {
        let pick = |position: u32| THREES[number / 6_usize.pow(position) % 6];
        std::array::from_fn(|line| 3 * pick(3)[line / 3] + pick(line as u32 / 3)[line % 3])
    };
    let (orders, mut least) = (Vec::from_iter((0..1296).map(order)), [9; 81]);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns))) {
            let (mut names, mut named, mut is_less) = ([0; 10], 0, false);
            for cell in 0..81 {
                let value = usize::from(grid.values()[down * rows[cell / 9] + across * columns[cell % 9]]);
                if value != 0 && names[value] == 0 {
                    named += 1;
                    names[value] = named;
                }
                is_less |= names[value] < least[cell];
                if is_less {
                    least[cell] = names[value];
                } else if names[value] > least[cell] {
                    break;
                }
            }
        }
    }
    least
}

fn any_grid(rng: &mut Rng) -> Grid {
    match rng.u8(..4) {
        0 => random::sparse(rng, 0..=12),
        1 => random::solvable(rng, 50..=81),
        // These break the rules.
        2 => Grid::from_values([(); 81].map(|()| rng.u8(..12).saturating_sub(8))).unwrap(),
        _ => random::solvable(rng, 17..=36),
    }
}

#[test]
fn the_form_is_the_least_of_all_disguises() {
    let mut rng = Rng::with_seed(1);
    for grid in (0..16).map(|_| any_grid(&mut rng)).chain([grid(EASY), grid(INKALA)]) {
        assert_eq!(*MinimalForm::of(&grid).grid().values(), least_disguise(&grid), "{grid}");
    }
}

#[test]
fn every_disguise_has_the_same_form() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let grid = any_grid(&mut rng);
        assert_eq!(MinimalForm::of(&random::disguised(&mut rng, &grid)), MinimalForm::of(&grid), "{grid}");
    }
    let ones = Grid::from_values([1; 81]).unwrap();
    assert_eq!((MinimalForm::of(&ones).grid(), MinimalForm::of(&Grid::EMPTY).grid()), (ones, Grid::EMPTY));
}

#[test]
#[ignore = "needs ../shared"]
fn all_puzzles_with_17_clues_are_distinct_and_their_disguises_are_not() {
    let (puzzles, mut rng) = (shared_puzzles("puzzles/17-clue.txt"), Rng::with_seed(3));
    let forms: HashSet<MinimalForm> = puzzles.iter().map(MinimalForm::of).collect();
    assert_eq!(forms.len(), 49_158);
    assert!(puzzles.iter().all(|puzzle| forms.contains(&MinimalForm::of(&random::disguised(&mut rng, puzzle)))));
}

#[test]
fn ranges_are_read_as_people_write_them() {
    let tenths = |text: &str| text.parse::<Span<Rating>>().map(|span| [span.low, span.high].map(|end| end?.tenths()));
    assert_eq!(tenths("4.0-6.2"), Ok([Some(40), Some(62)]));
    assert_eq!(tenths(" 4 – 6,2"), Ok([Some(40), Some(62)]));
    assert_eq!(
        [tenths("7.2"), tenths("9-"), tenths("-2")],
        [[Some(72); 2], [Some(90), None], [None, Some(20)]].map(Ok)
    );
    assert_eq!(tenths("6.2-4.0"), Err(ParseSpanError::Reversed));
    for wrong in ["", "-", "4.25", "4.", "1-2-3", "26", "25.5", "hard"] {
        assert_eq!(tenths(wrong), Err(ParseSpanError::Malformed), "{wrong:?}");
    }
}

#[test]
fn a_filter_accepts_only_what_is_known_to_meet_it() {
    let (mut filter, easy) = (Filter::default(), grid(EASY));
    filter.level = Some(Level::Easy);
    assert!(filter.may_accept(&Facts::of(&easy)) && !filter.accepts(&Facts::of(&easy)));
    assert!(!filter.may_accept(&Facts::of(&easy).with_verdict(Verdict::Multiple)));

    let judge =
        |line: &str, deadline: Deadline| filter.judge(&Rules::CLASSIC, &grid(line), Facts::of(&grid(line)), &deadline);
    assert_eq!(judge(EASY, Deadline::never()).unwrap().unwrap().rating(), Some(Rating::from_tenths(12)));
    assert_eq!(judge(INKALA, Deadline::never()), Ok(None));
    assert_eq!(judge(EASY, Deadline::after(Duration::ZERO)), Err(Verdict::Timeout));
}

#[test]
fn nested_chains_are_measured_only_if_the_range_ends_among_them() {
    let rating_within = |range: &str| {
        let mut filter = Filter::default();
        filter.rating = Some(range.parse().unwrap());
        let judged = filter.judge(&Rules::CLASSIC, &grid(INKALA), Facts::of(&grid(INKALA)), &Deadline::never());
        judged.unwrap().and_then(|facts| facts.rating())
    };
    assert_eq!(
        ["7-", "9.5-", "7-9.4", "9-9.5"].map(rating_within),
        [Some(Rating::BEYOND), Some(Rating::BEYOND), None, None]
    );
    assert!(rating_within("10-").is_some_and(|rating| rating < Rating::BEYOND));
}

#[test]
fn the_techniques_of_a_puzzle_are_those_of_one_hint_after_another() {
    let never = Deadline::never();
    for number in 0..25 {
        let clues = Generator::new(Level::Expert, 4).puzzle(number, &never).unwrap();
        let (mut route, mut position) = (Route::default(), Position::new(&clues, &Grid::EMPTY));
        let hints = std::iter::from_fn(|| route.hint(&position, &never).ok().inspect(|step| position.apply(step)));
        let hinted: TechniqueSet = hints.map(|step| step.technique).collect();
        assert!(hinted.iter().all(Technique::is_in_hints), "{clues}: {hinted:?}");

        let facts = Facts::of(&clues).with_techniques(&clues, &never).unwrap();
        for &technique in Technique::ALL {
            let mut filter = Filter::default();
            filter.technique = Some(technique);
            assert_eq!(filter.accepts(&facts), hinted.contains(technique), "{clues}: {technique}");
            assert!(!filter.accepts(&Facts::of(&clues)));
        }
    }
}
