//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};

use super::chunk::Refusal;
use crate::explain::Rating;
use crate::rules::{Chess, Diagonal, DisjointGroups, Negative, Rule, Windoku};
use crate::select::Span;
use crate::solver::{Batch, Engine};
use crate::text::Language;

/// More threads than this would only cost memory.
const MOST_THREADS: usize = 256;
/// Where `count` and `solve --all` stop unless they are told otherwise.
pub(super) const DEFAULT_LIMIT: u128 = 1_000_000;

/// The options of every command that reads puzzles.
#[derive(Args)]
pub(super) struct Common {
    /// Files of puzzles, pictures, PDFs, or whole puzzles; none, or -, is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) files: Vec<PathBuf>,
    /// Take every puzzle in a picture, in reading order, and not just the most prominent
    #[arg(long)]
    pub(super) all_grids: bool,
    /// Give every puzzle these rules too, which a plain grid cannot say, such as diagonal,windoku
    #[arg(long, value_name = "RULES", value_delimiter = ',', ignore_case = true)]
    rules: Vec<NamedRule>,
    #[command(flatten)]
    pub(super) results: Results,
}

#[derive(Clone, Copy, ValueEnum)]
enum NamedRule {
    /// Both long diagonals hold every digit
    #[value(alias = "diagonals", alias = "x")]
    Diagonal,
    /// The shaded windows hold every digit
    #[value(alias = "hyper")]
    Windoku,
    /// Equal digits are never a knight's move apart
    #[value(alias = "antiknight")]
    AntiKnight,
    /// Equal digits never touch at a corner
    #[value(alias = "antiking")]
    AntiKing,
    /// Digits that share an edge never differ by 1
    #[value(alias = "nonconsecutive")]
    NonConsecutive,
    /// The cells at the same place in their boxes differ
    #[value(alias = "disjoint-groups")]
    Disjoint,
}

impl Common {
    pub(super) fn rules(&self) -> Vec<Rule> {
        let rules = self.rules.iter().flat_map(|name| match name {
            NamedRule::Diagonal => vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
            NamedRule::Windoku => vec![Windoku.into()],
            NamedRule::AntiKnight => vec![Chess::AntiKnight.into()],
            NamedRule::AntiKing => vec![Chess::AntiKing.into()],
            NamedRule::NonConsecutive => vec![Negative::NonConsecutive.into()],
            NamedRule::Disjoint => vec![DisjointGroups.into()],
        });
        rules.collect()
    }
}

/// The options of every command that writes results.
#[derive(Args)]
pub(super) struct Results {
    /// Write to FILE, which may be the input; if it held anything that the output lacks, it is kept as NAME.old.EXT
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) output: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub(super) json: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Results {
    pub(super) fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from).min(MOST_THREADS)
    }

    /// Gives rayon as many threads as `--threads` says. Only the first call does anything.
    pub(super) fn start_threads(&self) {
        let _ = rayon::ThreadPoolBuilder::new().num_threads(self.threads()).build_global();
    }
}

#[derive(Args)]
pub(super) struct Timeout {
    /// Give up on a puzzle after so many seconds; fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    pub(super) timeout: Duration,
}

/// The options of a command that reads puzzles and may run out of time on one.
#[derive(Args)]
pub(super) struct Timed {
    #[command(flatten)]
    pub(super) time: Timeout,
    #[command(flatten)]
    pub(super) common: Common,
}

/// The option of a command that prints sentences.
#[derive(Args)]
pub(super) struct Wording {
    /// The language of the sentences: en, zh-Hans, zh-Hant, or a locale such as zh_TW.UTF-8
    #[arg(long, value_name = "LANGUAGE", default_value = Language::English.tag(), value_parser = language)]
    pub(super) language: Language,
}

/// How to search for solutions.
#[derive(Args)]
pub(super) struct SearchOptions {
    /// The way of searching
    #[arg(long, default_value = Engine::default().name(), value_parser = named(Engine::ALL, Engine::name))]
    pub(super) engine: Engine,
    #[command(flatten)]
    pub(super) time: Timeout,
}

impl SearchOptions {
    /// Why a variant cannot be searched so, if it cannot.
    pub(super) fn for_variants(&self) -> Result<(), Refusal> {
        if self.engine == Engine::Fast { Ok(()) } else { Err(Refusal::OnlyClassic("any --engine but `fast`")) }
    }

    pub(super) fn batch(&self, limit: u64) -> Batch {
        Batch::new(limit).engine(self.engine).timeout(self.time.timeout)
    }
}

/// Parses one of `choices` by its name.
pub(super) fn named<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(&text)).ok_or("no such choice")
    };
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(find)
}

/// Parses a number of solutions to stop at. `none` is more than any grid has.
pub(super) fn limit(text: &str) -> Result<u128, &'static str> {
    let number = if text == "none" { Some(u128::MAX) } else { text.parse().ok().filter(|&limit| limit > 0) };
    number.ok_or("expected a number above 0, or none")
}

pub(super) fn ratings(text: &str) -> Result<Span<Rating>, String> {
    text.parse().map_err(|error| format!("{error}, as in 6.5-7.2"))
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::from_locale(text).ok_or("expected en, zh-Hans, zh-Hant, or a locale of one of these such as zh_TW.UTF-8")
}
