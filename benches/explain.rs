//! How quickly and how accurately puzzles are rated, how long hints take and how short routes are, all on one thread.
//!
//! An argument picks the parts whose names contain it: `rating`, `nested`, `hints`, `routes`, `extreme`, `published`,
//! `questions` and `variants`.
//!
//! With `SKFR` set to the path of an skfr program, that rates the same puzzles in the same run. Without `../shared`
//! the puzzles are generated, and there are no reference ratings to compare with.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/explain/reading.rs"]
mod reading;
#[path = "explain/routes.rs"]
mod routes;
#[path = "../tests/rules/sets.rs"]
mod sets;
#[path = "explain/variants.rs"]
mod variants;

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use sudoku_calc::explain::{self, Difficulty, Level, Position, Question, Rating, Route, Step, Stop};
use sudoku_calc::generate::{Generator, LEVELS};
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Deadline, Verdict};

const NEVER: &Deadline = &Deadline::never();

fn main() -> Result<(), Box<dyn Error>> {
    let filters = Vec::from_iter(env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let wants = |part: &str| filters.is_empty() || filters.iter().any(|filter| part.contains(filter));
    if wants("variants") && common::shared_folder().is_some() {
        variants::by_set();
    }
    let (puzzles, reference) = puzzles()?;
    let (ratings, time) = timed(|| rate_all(&puzzles, explain::rate));
    if wants("rating") {
        compare_ratings(&puzzles, &ratings, time, |ratings| agreement(ratings, &reference))?;
    }
    if wants("nested") && common::shared_folder().is_some() {
        let (puzzles, published) = rated_puzzles("techniques/extreme.tsv")?;
        let (ratings, time) = timed(|| rate_all(&puzzles, explain::rate));
        compare_ratings(&puzzles, &ratings, time, |ratings| closeness(ratings, &published))?;
    }
    if wants("hints") {
        time_hints(&puzzles, &ratings);
    }
    if wants("routes") {
        routes::by_band("Routes", &puzzles, &ratings);
    }
    if wants("extreme") && common::shared_folder().is_some() {
        let puzzles = common::shared_puzzles("techniques/extreme.tsv");
        routes::by_band("Routes through the extreme puzzles", &puzzles, &rate_all(&puzzles, explain::rate_quickly));
    }
    if wants("published") {
        routes::published();
    }
    if wants("questions") {
        time_questions(&puzzles, &ratings);
    }
    Ok(())
}

fn rate_all(puzzles: &[Grid], rate: fn(&Grid, &Deadline) -> Result<Difficulty, Verdict>) -> Vec<Rating> {
    puzzles.iter().map(|puzzle| rate(puzzle, NEVER).expect("each puzzle has one solution").rating).collect()
}

fn compare_ratings(
    puzzles: &[Grid],
    ratings: &[Rating],
    ours: Duration,
    judge: impl Fn(&[u8]) -> String,
) -> Result<(), Box<dyn Error>> {
    println!("Rating {} puzzles", puzzles.len());
    let tenths: Vec<u8> = ratings.iter().map(|rating| rating.tenths().unwrap_or(u8::MAX)).collect();
    println!("  ours {:8.3} s{}", ours.as_secs_f64(), judge(&tenths));
    if let Some(program) = env::var_os("SKFR") {
        let (tenths, theirs) = skfr(&fs::canonicalize(program)?, puzzles)?;
        println!("  skfr {:8.3} s{}", theirs.as_secs_f64(), judge(&tenths));
        println!("  ours is {:.1} times as fast", theirs.div_duration_f64(ours));
    } else {
        println!("  set SKFR to the path of skfr to compare with it");
    }
    Ok(())
}

fn time_hints(puzzles: &[Grid], ratings: &[Rating]) {
    let below =
        |level: Level| puzzles.iter().zip(ratings).filter(move |each| each.1.level() < level).map(|each| each.0);
    let start = |puzzle: &Grid| Position::new(puzzle, &Grid::EMPTY);
    let simplest =
        below(Level::Extreme).flat_map(|puzzle| hint_times(start(puzzle), |position| explain::hint(position, NEVER)));
    print_times("simplest hints on the puzzles rated below 9", simplest.collect());
    let planned = below(Level::Expert).flat_map(|puzzle| {
        let mut route = Route::default();
        hint_times(start(puzzle), |position| route.hint(position, NEVER))
    });
    print_times("hints along the route on the puzzles rated below 5", planned.collect());

    let (path, time) = timed(|| explain::path(&Position::new(&common::grid(common::INKALA), &Grid::EMPTY), NEVER));
    assert_eq!(path.stop, Stop::Solved);
    println!("Inkala's simplest path: {} steps in {time:.2?}", path.steps.len());
}

/// The questions about the first blank of each puzzle, from its clues alone.
fn time_questions(puzzles: &[Grid], ratings: &[Rating]) {
    let (mut why, mut why_wrong, mut all_steps) = (Vec::new(), Vec::new(), Vec::new());
    for (puzzle, _) in puzzles.iter().zip(ratings).filter(|each| each.1.level() < Level::Extreme) {
        let position = Position::new(puzzle, &Grid::EMPTY);
        let cell = (!puzzle.filled()).first().expect("a puzzle has a blank");
        let (answer, time) = timed(|| explain::why(&position, Question::Cell(cell), NEVER));
        let right = answer.expect("each puzzle has one solution").claim.candidate().digit;
        why.push(time);
        if let Some(wrong) = position.candidates()[cell].iter().find(|&digit| digit != right) {
            let mistaken = Position::new(puzzle, &puzzle.with(cell, Some(wrong)));
            why_wrong.push(timed(|| explain::why_wrong(&mistaken, cell, NEVER)).1);
        }
        all_steps.push(timed(|| explain::all_steps(&position, NEVER)).1);
    }
    print_times("questions why, on the puzzles rated below 9", why);
    print_times("questions why a digit is wrong", why_wrong);
    print_times("lists of all steps", all_steps);
}

fn print_times(title: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let share = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{} {title}", times.len());
    println!("  median {:.2?}, 99th percentile {:.2?}, slowest {:.2?}", share(50), share(99), share(100));
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The puzzles, and their reference ratings in tenths if there are any.
fn puzzles() -> Result<(Vec<Grid>, Vec<u8>), Box<dyn Error>> {
    if common::shared_folder().is_none() {
        println!("There is no ../shared, so the puzzles are generated.");
        let of_level = |level: Level| {
            (0..100).map(move |number| Generator::new(level, 1).puzzle(number, NEVER).expect("there is no deadline"))
        };
        return Ok((LEVELS.into_iter().flat_map(of_level).collect(), Vec::new()));
    }
    rated_puzzles("techniques/ratings.tsv")
}

fn rated_puzzles(path: &str) -> Result<(Vec<Grid>, Vec<u8>), Box<dyn Error>> {
    let rows = common::shared_table(path);
    let reference = rows.iter().map(|row| row[1].replace('.', "").parse()).collect::<Result<_, _>>()?;
    Ok((rows.iter().map(|row| common::grid(&row[0])).collect(), reference))
}

/// How many of the ratings agree with the reference, up to 6.2 and above.
fn agreement(ratings: &[u8], reference: &[u8]) -> String {
    if reference.is_empty() {
        return String::new();
    }
    let percent = |above: bool, tolerance: u8| {
        let pairs = ratings.iter().zip(reference).filter(|&(_, &right)| (right > 62) == above);
        let close = pairs.clone().filter(|&(rating, &right)| rating.abs_diff(right) <= tolerance);
        100.0 * close.count() as f64 / pairs.count() as f64
    };
    format!(
        "   up to 6.2: {:.1}% exact   above: {:.1}% exact, {:.1}% within 0.2",
        percent(false, 0),
        percent(true, 0),
        percent(true, 2)
    )
}

/// How close the ratings are to the published ones.
fn closeness(ratings: &[u8], published: &[u8]) -> String {
    let errors = Vec::from_iter(ratings.iter().zip(published).map(|(rating, &right)| rating.abs_diff(right)));
    let percent = |most: u8| 100.0 * errors.iter().filter(|&&error| error <= most).count() as f64 / errors.len() as f64;
    let worst = Rating::from_tenths(errors.iter().copied().max().unwrap_or(0));
    format!("   {:.1}% exact, {:.1}% within 0.1, at worst {worst} off", percent(0), percent(1))
}

/// Runs skfr, which reads NAME.txt and writes lines such as `PUZZLE ED=7.1/1.2/1.2` to NAME_rat.txt.
fn skfr(program: &std::path::Path, puzzles: &[Grid]) -> Result<(Vec<u8>, Duration), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    fs::write(
        folder.path().join("puzzles.txt"),
        puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>(),
    )?;
    let (output, time) = timed(|| Command::new(program).arg("--input=puzzles").current_dir(folder.path()).output());
    output?;
    let rated = fs::read_to_string(folder.path().join("puzzles_rat.txt"))?;
    let rating = |line: &str| line.split_once("ED=")?.1.split('/').next()?.replace('.', "").parse().ok();
    let ratings: Vec<u8> = rated.lines().filter_map(rating).collect();
    if ratings.len() != puzzles.len() {
        return Err(format!("skfr rated {} of {} puzzles", ratings.len(), puzzles.len()).into());
    }
    Ok((ratings, time))
}

/// The time of every hint from `position` to the solution, with its sentences put into words.
fn hint_times(mut position: Position, mut hint: impl FnMut(&Position) -> Result<Step, Stop>) -> Vec<Duration> {
    let next = || {
        let (step, time) = timed(|| {
            let step = hint(&position).ok()?;
            let lines = step.reasons.iter().map(|reason| &reason.text).chain([&step.look, &step.text]);
            std::hint::black_box(lines.map(ToString::to_string).collect::<Vec<String>>());
            Some(step)
        });
        position.apply(&step?);
        Some(time)
    };
    std::iter::from_fn(next).collect()
}
