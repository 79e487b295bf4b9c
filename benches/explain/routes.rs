//! Planned routes beside the simplest order, and beside the shortest published routes.

use std::ops::RangeInclusive;
use std::time::Duration;

use sudoku_calc::explain::{self, Path, Position, Rating, Stop};
use sudoku_calc::grid::Grid;

use crate::reading::{digits_tried, hard_part, words};
use crate::{NEVER, common, timed};

/// Ranges of ratings, in tenths.
const BANDS: [RangeInclusive<u8>; 5] = [10..=25, 26..=64, 65..=75, 76..=84, 85..=94];

/// One puzzle's route.
struct Figures {
    simplest: (usize, usize),
    planned: (usize, usize),
    /// The steps other than singles.
    steps: usize,
    /// The words of all steps, singles too.
    words: usize,
    digits: usize,
    longest: usize,
    time: Duration,
}

impl Figures {
    fn of(puzzle: &Grid) -> Self {
        let position = Position::new(puzzle, &Grid::EMPTY);
        let (Path { steps, stop, is_planned, .. }, time) = timed(|| explain::route(&position, NEVER));
        assert!(stop == Stop::Solved && is_planned, "{puzzle}");
        Self {
            simplest: hard_part(&explain::path(&position, NEVER).steps),
            planned: hard_part(&steps),
            steps: steps.iter().filter(|step| !step.technique.is_single()).count(),
            words: steps.iter().map(words).sum(),
            digits: steps.iter().map(digits_tried).sum(),
            longest: steps.iter().map(digits_tried).max().unwrap_or(0),
            time,
        }
    }
}

pub fn by_band(title: &str, puzzles: &[Grid], ratings: &[Rating]) {
    println!("{title}: means, simplest order -> planned");
    println!("  rating   puzzles    hard steps     their words   digits tried   longest proof   mean time   slowest");
    for band in BANDS {
        let in_band =
            puzzles.iter().zip(ratings).filter(|(_, rating)| rating.tenths().is_some_and(|t| band.contains(&t)));
        let all = Vec::from_iter(in_band.map(|(puzzle, &rating)| (Figures::of(puzzle), rating)));
        let Some(slowest) = all.iter().map(|(figures, _)| figures.time).max() else { continue };
        let mean = |part: fn(&Figures) -> usize| {
            all.iter().map(|(each, _)| part(each)).sum::<usize>() as f64 / all.len() as f64
        };
        let longest = |ceiling: Rating| all.iter().filter(|each| each.1 <= ceiling).map(|each| each.0.longest).max();
        println!(
            "  {}-{} {:8} {:6.1} -> {:4.1} {:7.0} -> {:4.0} {:14.1} {:4} ({:>2} below 9) {:9.3} s {:7.3} s",
            Rating::from_tenths(*band.start()),
            Rating::from_tenths(*band.end()),
            all.len(),
            mean(|each| each.simplest.0),
            mean(|each| each.planned.0),
            mean(|each| each.simplest.1),
            mean(|each| each.planned.1),
            mean(|each| each.digits),
            longest(Rating::BEYOND).unwrap_or(0),
            longest(Rating::from_tenths(89)).map_or("-".to_owned(), |digits| digits.to_string()),
            all.iter().map(|(each, _)| each.time).sum::<Duration>().as_secs_f64() / all.len() as f64,
            slowest.as_secs_f64(),
        );
    }
}

pub fn published() {
    println!("Named puzzles");
    let show = |name: &str, puzzle: &str| {
        let Figures { simplest, planned, steps, words, digits, longest, time } = Figures::of(&common::grid(puzzle));
        println!("  {name}\n    simplest:  {} hard steps, {} words", simplest.0, simplest.1);
        print!("    planned:   {} hard steps, {} words ({words} in all); ", planned.0, planned.1);
        println!("{steps} steps besides singles, length <={longest}, total {digits} ({time:.2?})");
    };
    show("Inkala", common::INKALA);
    if common::shared_folder().is_some() {
        for row in common::shared_table("techniques/routes.tsv") {
            show(&format!("{}, rated {}", row[0], row[2]), &row[1]);
            println!("    published: {}", row[3]);
        }
    }
}
