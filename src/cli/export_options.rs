//! The options of `convert`, `select` and `generate` that say what to write.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::format::Layout;

/// The options that say what to write.
#[derive(Args, Default)]
pub(super) struct Export {
    /// What to write [default: what the extension of --output stands for, else line]
    #[arg(long, value_name = "LAYOUT", conflicts_with = "json")]
    pub(super) to: Option<To>,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", ignore_case = true, help_heading = "PDF")]
    pub(super) paper: Paper,
    /// Puzzles on each page of a booklet [default: 4, or fewer if one is larger than 9×9]
    #[arg(long, value_name = "N", help_heading = "PDF")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>()))]
    pub(super) per_page: Option<usize>,
    /// The heading of a booklet's pages
    #[arg(long, value_name = "TEXT", help_heading = "PDF")]
    pub(super) title: Option<String>,
    /// End with the solutions, as a booklet of several puzzles does anyway
    #[arg(long, help_heading = "PDF")]
    pub(super) solutions: bool,
    /// Leave the solutions out of a booklet
    #[arg(long, conflicts_with = "solutions", help_heading = "PDF")]
    pub(super) no_solutions: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum To {
    /// A character for each cell, or ISS's notation for a variant
    Line,
    /// Rows in a frame
    Grid,
    /// Bare rows
    Sdk,
    /// Rows with commas
    Csv,
    /// Rows with tabs, for a spreadsheet
    Tsv,
    /// A frame with the player's digits, and the pencil marks or candidates of each open cell
    Candidates,
    /// Our own format, which also keeps names, rules, the player's digits and pencil marks
    Json,
    /// A link to SudokuWiki's solver, with the player's digits and pencil marks
    Sudokuwiki,
    /// A string that sudoku.coach imports, with the same
    SudokuCoach,
    /// A line that HoDoKu pastes, with the same
    Hodoku,
    /// The rules and clues on one line, in the notation of Interactive Sudoku Solver
    Iss,
    /// A link that SudokuPad opens, with the name, rules and clues
    Fpuzzles,
    /// The line of a 9×9 killer without clues, as Perfect Sudoku writes it
    Ps,
    /// A vector picture of one puzzle
    Svg,
    /// A picture of one puzzle
    Png,
    /// A page with one puzzle, or a booklet of several
    Pdf,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum Paper {
    #[default]
    A4,
    A5,
    Letter,
    Legal,
}

impl To {
    /// The layout of the text, unless this is a drawing.
    pub(super) const fn layout(self) -> Option<Layout> {
        Some(match self {
            Self::Line => Layout::Line,
            Self::Grid => Layout::Grid,
            Self::Sdk => Layout::Sdk,
            Self::Csv => Layout::Csv,
            Self::Tsv => Layout::Cells,
            Self::Candidates => Layout::Candidates,
            Self::Json => Layout::Json,
            Self::Sudokuwiki => Layout::SudokuWiki,
            Self::SudokuCoach => Layout::SudokuCoach,
            Self::Hodoku => Layout::Hodoku,
            Self::Iss => Layout::Iss,
            Self::Fpuzzles => Layout::FPuzzles,
            Self::Ps => Layout::Ps,
            Self::Svg | Self::Png | Self::Pdf => return None,
        })
    }

    /// The word after `--to`.
    pub(super) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}
