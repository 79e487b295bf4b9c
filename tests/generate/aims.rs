//! Patterns, ratings and techniques.

use sudoku_calc::explain::{Level, Position, Rating, Technique, rate, route};
use sudoku_calc::generate::{Aim, Generator, Impossible};
use sudoku_calc::grid::{Cell, CellSet, Grid, House};
use sudoku_calc::solver::{Deadline, Verdict, solve};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::puzzle;

fn aiming_at(aim: Aim) -> Generator {
    Generator::aiming_at(aim, 5).unwrap()
}

#[test]
fn a_pattern_is_filled_exactly_and_at_the_level_that_is_asked_for() {
    let like_a_24 = Generator::new(Level::Hard, 1);
    let sparse = (0..).map(|number| puzzle(like_a_24, number).filled()).find(|cells| cells.len() == 24).unwrap();
    for pattern in [grid(EASY).filled(), sparse, grid(INKALA).filled(), CellSet::ALL] {
        let made = puzzle(aiming_at(Aim::Any).pattern(pattern).unwrap(), 0);
        assert_eq!((made.filled(), solve(&made).verdict), (pattern, Verdict::Unique));
    }
    let expert = puzzle(Generator::new(Level::Expert, 1).pattern(sparse).unwrap(), 0);
    assert_eq!((expert.filled(), rate(&expert, &Deadline::never()).unwrap().rating.level()), (sparse, Level::Expert));
}

#[test]
fn puzzles_are_rated_within_their_range() {
    for text in ["6.5-7.2", "4.2", "-1.1", "1.5-1.7", "8.3-"] {
        let span = text.parse().unwrap();
        for made in (0..3).map(|number| puzzle(aiming_at(Aim::Rating(span)), number)) {
            assert!(
                span.contains(rate(&made, &Deadline::never()).unwrap().rating) && made.filled().len() < 81,
                "{text}: {made}"
            );
        }
    }
}

#[test]
fn the_hints_use_the_technique_and_nothing_harder() {
    let never = Deadline::never();
    for technique in [
        Technique::FullHouse,
        Technique::NakedPair,
        Technique::XWing,
        Technique::Skyscraper,
        Technique::Supposition,
        Technique::AlsXz,
    ] {
        let made = puzzle(aiming_at(Aim::Technique(technique)), 0);
        let start = Position::new(&made, &Grid::EMPTY);
        let place = |technique| Technique::ALL.iter().position(|&other| other == technique);
        assert_eq!(route(&start, &never).steps.iter().map(|step| place(step.technique)).max(), Some(place(technique)));
    }
}

#[test]
fn a_rising_series_has_equal_parts() {
    let level = |number| rate(&puzzle(aiming_at(Aim::Rising(6)), number), &Deadline::never()).unwrap().rating.level();
    let expected = [Level::Easy, Level::Easy, Level::Medium, Level::Hard, Level::Hard, Level::Expert];
    assert_eq!([0, 1, 2, 3, 4, 5].map(level), expected);
}

#[test]
fn the_impossible_is_refused_with_its_reason() {
    let refusal = |pattern: CellSet| aiming_at(Aim::Any).pattern(pattern).err();
    assert_eq!(
        refusal(grid(EASY_SOLVED).filled().iter().step_by(5).take(16).collect()),
        Some(Impossible::TooFewClues(16))
    );
    let without =
        |lines: [usize; 2], of: fn(Cell) -> usize| Cell::all().filter(|&cell| !lines.contains(&of(cell))).collect();
    let rows: Vec<House> = House::all().take(9).collect();
    assert_eq!(refusal(without([3, 5], Cell::row)), Some(Impossible::EmptyLines(rows[3], rows[5])));
    assert!(refusal(without([7, 8], Cell::column)).unwrap().to_string().contains("column 8 and column 9"));
    assert_eq!(refusal(without([2, 3], Cell::row)), None);
    for text in ["1.3-1.4", "1.9", "6.3-6.4", "-0.9", "12-"] {
        assert_eq!(Generator::aiming_at(Aim::Rating(text.parse().unwrap()), 1), Err(Impossible::NoSuchRating));
    }
    assert!(!Aim::Technique(Technique::DirectClaiming).is_possible());
    let nishio = Technique::Nishio;
    assert_eq!(Generator::aiming_at(Aim::Technique(nishio), 1), Err(Impossible::NotInHints(nishio)));
    for text in ["", "+", "+4", ".5", "4.", "4.25", "25.5"] {
        assert!(text.parse::<Rating>().is_err(), "{text}");
    }
}
