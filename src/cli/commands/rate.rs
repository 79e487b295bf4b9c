//! `rate`

use std::ops::Range;

use clap::Args;
use serde::Serialize;

use crate::cli::chunk::Chunk;
use crate::cli::input::Need;
use crate::cli::options::Timed;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, FEW, Session};
use crate::explain::{Difficulty, Grade, Rating, grade, rate};
use crate::grid::Grid;
use crate::solver::{Deadline, Verdict};

#[derive(Args)]
pub(in crate::cli) struct Rate {
    #[command(flatten)]
    options: Timed,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    verdict: &'static str,
    /// A string, since it may be `9.5+`. A variant has none.
    rating: Option<String>,
    level: Option<&'static str>,
    technique: Option<&'static str>,
}

impl Rate {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let session = Session::new(&self.options.common, Need::Clues, FEW, self.options.time.timeout);
        let classics = |chunk: &Chunk, places: Range<usize>, answers: &mut Answers| {
            for place in places {
                let grid = &Grid::from(chunk.grids[place]);
                let rated = rate(grid, &Deadline::after(self.options.time.timeout));
                answers.note(rated.is_ok());
                match rated {
                    _ if self.options.common.results.json => {
                        let graded =
                            rated.map(|Difficulty { rating, hardest }| Grade { level: rating.level(), hardest });
                        answers.named_json(
                            chunk.name(place),
                            &Json::of(grid.to_string(), graded, rated.ok().map(|rated| rated.rating)),
                        );
                    }
                    Ok(Difficulty { rating, hardest }) => answers.line(format_args!("{rating}\t{}", hardest.name())),
                    Err(verdict) => answers.line(format_args!("-\t{}", verdict.name())),
                }
            }
        };
        session.answer(classics, |chunk, place, puzzle, answers| {
            let graded = grade(&puzzle.rules, &puzzle.clues, &Deadline::after(self.options.time.timeout));
            answers.note(graded.is_ok());
            match graded {
                _ if self.options.common.results.json => {
                    answers.named_json(chunk.name(place), &Json::of(chunk.line(place), graded, None))
                }
                Ok(Grade { level, hardest }) => answers.line(format_args!("{}\t{}", level.name(), hardest.name())),
                Err(verdict) => answers.line(format_args!("-\t{}", verdict.name())),
            }
            Ok(())
        })
    }
}

impl Json {
    fn of(puzzle: String, graded: Result<Grade, Verdict>, rating: Option<Rating>) -> Self {
        Self {
            puzzle,
            verdict: graded.err().unwrap_or(Verdict::Unique).name(),
            rating: rating.map(|rating| rating.to_string()),
            level: graded.ok().map(|grade| grade.level.name()),
            technique: graded.ok().map(|grade| grade.hardest.name()),
        }
    }
}
