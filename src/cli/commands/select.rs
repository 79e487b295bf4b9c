//! `select`

use std::collections::HashSet;

use clap::{Args, ValueEnum};

use super::convert::{Conversion, Converted};
use crate::cli::chunk::{Chunk, Part, Refusal};
use crate::cli::export::{self, Exporter};
use crate::cli::export_options::{Export, To};
use crate::cli::input::{self, Need};
use crate::cli::options::{self, Common, SearchOptions, named};
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{FEW, SOME, Session};
use crate::explain::{Level, Rating, Technique};
use crate::format::Puzzle;
use crate::generate::{Aim, Impossible};
use crate::grid::Grid;
use crate::puzzle::Collection;
use crate::rules::Rules;
use crate::select::{Depth, Facts, Filter, MinimalForm, SortKey, Span};
use crate::solver::{Cancel, Deadline, Verdict};

#[derive(Args)]
pub(in crate::cli) struct Select {
    /// Rated in this range, such as 4.0-6.2
    #[arg(long, value_name = "RANGE", value_parser = options::ratings, allow_hyphen_values = true)]
    rating: Option<Span<Rating>>,
    /// At this level, which a variant has too
    #[arg(long, value_parser = named(&Level::ALL, Level::name))]
    level: Option<Level>,
    /// Whose hints use this technique, such as swordfish or "Hidden pair"
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// With so many clues, such as 17-22
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    clues: Option<Span<u8>>,
    /// With this verdict
    #[arg(long, value_parser = named(&Filter::VERDICTS, Verdict::name))]
    verdict: Option<Verdict>,
    /// Only the first of those that are the same but for turning, shuffling bands and lines, or renaming digits
    #[arg(long)]
    distinct: bool,
    /// Print the lowest first; by rating, a variant follows the classics of its level, and those with neither come last
    #[arg(long, value_name = "KEY")]
    sort: Option<Order>,
    /// Stop after N puzzles
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    export: Export,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Order {
    Rating,
    Clues,
}

/// A puzzle that meets the conditions, unless it proves to be a copy.
struct Match {
    converted: Converted,
    rank: Option<u8>,
    form: Option<MinimalForm>,
}

impl Select {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let mut exporter =
            Exporter::open(&self.export, &self.common.results, input::may_be_endless(&self.common.files))?;
        if let Some(why) = self.technique.and_then(|technique| Impossible::of_aim(Aim::Technique(technique))) {
            report::warn(why);
        }
        let (mut seen, mut room) = (HashSet::new(), self.first.unwrap_or(usize::MAX));
        let (mut held, mut ranks, enough) = (Collection::default(), Vec::new(), Cancel::default());
        let largest_chunk = if self.filter().depth().max(self.key().depth()) >= Depth::Rated { FEW } else { SOME };
        let session =
            Session::new(&self.common, Need::Everything, largest_chunk, self.search.time.timeout).until(&enough);
        let (status, summary) = session.run(
            |chunk| self.matches(chunk, &enough),
            |judged| {
                let (mut status, mut chosen) = (Status::Answered, Vec::new());
                for judged in judged {
                    match judged {
                        _ if chosen.len() == room => break,
                        Err(number) => {
                            report::warn(format_args!("puzzle {number} was left out, since time ran out"));
                            status = status.max(Status::Unanswered);
                        }
                        Ok(Match { form: Some(form), .. }) if !seen.insert(form) => {}
                        Ok(Match { converted, rank, .. }) => {
                            status = status.max(converted.report());
                            let Some(puzzle) = converted.puzzle else { continue };
                            if self.sort.is_some() {
                                ranks.push((rank.is_none(), rank, held.len()));
                                held.push(puzzle);
                            } else {
                                chosen.push(puzzle);
                            }
                        }
                    }
                }
                room -= chosen.len();
                if room == 0 {
                    enough.cancel();
                }
                exporter.add(chosen).map(|()| status)
            },
        )?;
        ranks.sort_unstable();
        ranks.truncate(room);
        for ranks in ranks.chunks(SOME) {
            exporter.add(ranks.iter().filter_map(|&(.., place)| held.get(place)).collect::<Vec<Puzzle>>())?;
        }
        exporter.finish()?.commit_after(summary, &self.common.files).map(|()| status)
    }

    fn filter(&self) -> Filter {
        let Self { clues, verdict, rating, level, technique, .. } = *self;
        Filter { clues, verdict, rating, level, technique, exercise_in: None }
    }

    /// The matches of a chunk, and the numbers of the puzzles on which time ran out.
    fn matches(&self, chunk: &Chunk, enough: &Cancel) -> Vec<Result<Match, u64>> {
        let to = if self.common.results.json { To::Json } else { export::chosen(&self.export, &self.common.results) };
        let conversion = Conversion { solved: false, search: &self.search, common: &self.common, export: &self.export };
        let solved = if self.verdict.is_some() { self.search.batch(2).count(&chunk.grids) } else { Vec::new() };
        let judge = |place: usize, (rules, grid): (&Rules, &Grid), verdict: Option<Verdict>, part: Part<'_>| {
            let facts = verdict.map_or(Facts::of(grid), |verdict| Facts::of(grid).with_verdict(verdict));
            let deadline = Deadline::after(self.search.time.timeout).or_cancel(enough);
            let facts = match self.judge(rules, grid, facts, &deadline) {
                Ok(facts) => facts?,
                Err(_) => return Some(Err(chunk.number(place))),
            };
            let rank = facts.rank(self.key());
            let converted = conversion.convert(chunk, part, to).pop()?;
            Some(Ok(Match { converted, rank, form: self.distinct.then(|| MinimalForm::of(grid)) }))
        };
        let refused = |place: usize, refusal: Refusal| {
            Ok(Match { converted: Converted::refused(chunk.number(place), refusal), rank: None, form: None })
        };
        let mut matches = Vec::new();
        for part in chunk.parts() {
            match part {
                Part::Classics(places) => matches.extend(places.filter_map(|place| {
                    let verdict = solved.get(place).map(|count| count.verdict);
                    judge(
                        place,
                        (&Rules::CLASSIC, &chunk.grids[place].into()),
                        verdict,
                        Part::Classics(place..place + 1),
                    )
                })),
                Part::Variant(place, _) if self.rating.is_some() || self.technique.is_some() || self.distinct => {
                    matches.push(refused(place, Refusal::OnlyClassic("selecting by rating, technique or copies")));
                }
                Part::Variant(place, puzzle) => {
                    let verdict = self.verdict.map(|_| chunk.solve(place, self.search.time.timeout).verdict);
                    matches.extend(judge(place, (&puzzle.rules, &puzzle.clues), verdict, part));
                }
                Part::Refused(place, refusal) => matches.push(refused(place, refusal)),
                Part::Damaged(_) => {}
            }
        }
        matches
    }

    fn key(&self) -> SortKey {
        if self.sort == Some(Order::Rating) { SortKey::Rating } else { SortKey::Clues }
    }

    /// The facts of a puzzle that matches, with all that it takes to sort it.
    fn judge(&self, rules: &Rules, grid: &Grid, facts: Facts, deadline: &Deadline) -> Result<Option<Facts>, Verdict> {
        let Some(facts) = self.filter().judge(rules, grid, facts, deadline)? else { return Ok(None) };
        let is_unranked = facts.rank(self.key()).is_none() || facts.rating() == Some(Rating::BEYOND);
        let is_due = is_unranked && self.key().depth() >= Depth::Rated;
        let facts = if is_due { facts.rated_under(rules, grid, deadline) } else { facts };
        if facts.verdict == Some(Verdict::Timeout) { Err(Verdict::Timeout) } else { Ok(Some(facts)) }
    }
}
