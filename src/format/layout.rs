//! The layouts that we write.

use std::path::Path;

use super::own;
use super::programs::{f_puzzles, hodoku, iss, killer_strings, sudoku_coach, sudoku_wiki, table};
use super::reader::Reader;
use crate::grid::{BoxShape, Candidates, Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Regions, Rules};

/// A way of writing a puzzle down. Only [`Layout::Json`] keeps everything.
///
/// The forms of other programs keep the player's digits and marks apart from the clues. The rest hold the grid
/// as shown. Not every layout [can hold](Layout::can_hold) every rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Our own format, with the name, rules, clues, entries, pencil marks and solution.
    #[default]
    Json,
    /// One line with a character for each cell.
    Line,
    /// Rows in a frame, as on forums.
    Grid,
    /// Bare rows with a character for each cell.
    Sdk,
    /// Rows with commas, and 0 for a blank.
    Csv,
    /// Rows with tabs, to paste into a spreadsheet.
    Cells,
    /// A frame with each open cell's pencil marks or, where it has none, the digits that it can still take.
    Candidates,
    /// A link to SudokuWiki's solver, on one line.
    SudokuWiki,
    /// A string that sudoku.coach imports, on one line.
    SudokuCoach,
    /// A line of HoDoKu's library format. It stores struck candidates, so it keeps only marks in every open cell.
    Hodoku,
    /// The rules and clues on one line, in the notation of Interactive Sudoku Solver.
    Iss,
    /// A link that SudokuPad opens, with the name, rules and clues in f-puzzles' form.
    FPuzzles,
    /// The cages of a 9×9 killer without clues, on one line as Perfect Sudoku writes them.
    Ps,
}

impl Layout {
    pub(crate) const ALL: [Self; 13] = [
        Self::Json,
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Csv,
        Self::Cells,
        Self::Candidates,
        Self::SudokuWiki,
        Self::SudokuCoach,
        Self::Hodoku,
        Self::Iss,
        Self::FPuzzles,
        Self::Ps,
    ];

    /// The layout that the extension of `path` stands for: `json`, `txt`, `sdk`, `csv`, `tsv` or `sdm`.
    pub fn for_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "json" => Some(Self::Json),
            "txt" => Some(Self::Grid),
            "sdk" => Some(Self::Sdk),
            "csv" => Some(Self::Csv),
            "tsv" => Some(Self::Cells),
            "sdm" => Some(Self::Line),
            _ => None,
        }
    }

    /// Whether the size and all the rules of `puzzle` survive in this layout.
    ///
    /// Only JSON holds a puzzle that [lacks a rule](Puzzle::lacks_a_rule), so one with unread rules is solved to tell.
    pub fn can_hold(self, puzzle: &Puzzle) -> bool {
        self == Self::Json || self.has_place_for(puzzle) && !puzzle.proves_to_lack_a_rule()
    }

    /// The same for the rules that we understand.
    pub(crate) fn has_place_for(self, puzzle: &Puzzle) -> bool {
        let is_classic_layout = puzzle.rules.is_classic() && !matches!(self, Self::Ps | Self::FPuzzles);
        self == Self::Json || is_classic_layout || self.own_text(puzzle).is_some()
    }

    /// Whether `puzzle`, written in this layout, is read back as it is, apart from its name.
    pub fn keeps(self, puzzle: &Puzzle) -> bool {
        let game = |puzzle: &Puzzle| (puzzle.clues, puzzle.entries, puzzle.marks(), puzzle.solution);
        match self {
            Self::Json => true,
            _ if puzzle.needs_own_format() || !self.can_hold(puzzle) => false,
            _ if self.is_for_a_program() => {
                let read_back = table::games_in_line(&self.text(puzzle), 1).pop().map(|(_, item)| item);
                matches!(read_back, Some(Ok(record)) if game(&record.puzzle) == game(puzzle))
            }
            _ => puzzle.shown() == puzzle.clues && !puzzle.is_started(),
        }
    }

    /// Whether it is the form of another program, which keeps the player's digits apart from the clues.
    pub(crate) fn is_for_a_program(self) -> bool {
        matches!(self, Self::SudokuWiki | Self::SudokuCoach | Self::Hodoku)
    }

    /// Whether a puzzle takes a single line.
    pub(crate) fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Iss | Self::FPuzzles | Self::Ps) || self.is_for_a_program()
    }

    /// One puzzle as a whole file, ending in a newline.
    ///
    /// If the layout has no place for its rules, it is written as [`Layout::Iss`], or failing that as JSON.
    pub fn text(self, puzzle: &Puzzle) -> String {
        self.own_text(puzzle).or_else(|| Self::Iss.own_text(puzzle)).unwrap_or_else(|| own::single(puzzle))
    }

    /// The puzzle in this very layout, if that has a place for the rules that we understand.
    fn own_text(self, puzzle: &Puzzle) -> Option<String> {
        let line = |text: String| Some(text + "\n");
        match self {
            Self::Json => Some(own::single(puzzle)),
            _ if puzzle.rules.fault().is_some() => None,
            Self::Iss => line(iss::write(puzzle)),
            Self::FPuzzles => line(f_puzzles::write(puzzle)?),
            Self::Ps => line(killer_strings::write_ps(puzzle)?),
            _ if self.is_for_a_program() && !puzzle.rules.is_classic() => None,
            Self::SudokuWiki => line(sudoku_wiki::write(puzzle)),
            Self::SudokuCoach => line(sudoku_coach::write(puzzle)),
            Self::Hodoku => line(hodoku::write(puzzle)),
            _ if puzzle.rules.is_classic() => Some(self.digits(puzzle)),
            _ if !puzzle.rules.draft().extra.is_empty() => None,
            // Of another size, a grid with few digits or many clashes would not be known for a puzzle.
            _ => Some(self.digits(puzzle)).filter(|text| {
                let read_back = Reader::new(text.as_bytes()).any_rules().next();
                matches!(read_back, Some(Ok(again)) if again.puzzle.rules == puzzle.rules && again.puzzle.clues == puzzle.shown())
            }),
        }
    }

    /// The grid as shown in one of the plain layouts, whatever the rules.
    pub(crate) fn digits(self, puzzle: &Puzzle) -> String {
        let (grid, size) = (puzzle.shown(), puzzle.rules.size());
        let symbols = |blank: &'static str| {
            let symbol = move |digit: Digit| &"123456789ABCDEFG"[digit.index()..=digit.index()];
            size.cells().map(move |cell| grid.get(cell).map_or(blank, symbol))
        };
        let rows = |separator: &str, blank: &'static str| {
            let ending = |cell: Cell| if cell.column() + 1 == size.side() { "\n" } else { separator };
            symbols(blank).zip(size.cells()).flat_map(|(symbol, cell)| [symbol, ending(cell)]).collect()
        };
        match self {
            Self::Grid => framed(&puzzle.rules, &symbols(".").collect::<Vec<_>>()),
            Self::Candidates => framed(&puzzle.rules, &candidates(&puzzle.rules, &grid, &puzzle.marks())),
            Self::Sdk => rows("", "."),
            Self::Csv => rows(",", "0"),
            Self::Cells => rows("\t", ""),
            _ => format!("{grid}\n"),
        }
    }
}

fn candidates(rules: &Rules, grid: &Grid, marks: &Candidates) -> Vec<String> {
    let possible = rules.candidates(grid);
    let group = |cell: Cell| {
        let digits = if marks[cell].is_empty() { possible[cell] } else { marks[cell] };
        // A lone candidate would pass for a clue without its question mark.
        digits.iter().map(Digit::to_char).chain((digits.len() < 2).then_some('?')).collect()
    };
    grid.size().cells().map(|cell| grid.get(cell).map_or_else(|| group(cell), |digit| digit.to_string())).collect()
}

/// A word for each cell in aligned columns, with lines around the boxes or else around the whole.
fn framed(rules: &Rules, words: &[impl AsRef<str>]) -> String {
    let (size, side) = (rules.size(), rules.size().side());
    let BoxShape { rows, columns } =
        if let Regions::Boxes(shape) = rules.draft().regions { shape } else { BoxShape { rows: side, columns: side } };
    let width_of = |column| words.iter().skip(column).step_by(side).map(|word| word.as_ref().len()).max().unwrap_or(1);
    let widths: Vec<usize> = (0..side).map(width_of).collect();
    let dashes = widths.chunks(columns).map(|stack| "-".repeat(stack.iter().sum::<usize>() + columns + 1));
    let rule = format!("+{}+\n", dashes.collect::<Vec<_>>().join("+"));
    let mut text = rule.clone();
    for (cell, word) in size.cells().zip(words) {
        text.push_str(if cell.column() % columns == 0 { "| " } else { "" });
        text.push_str(word.as_ref());
        text.extend(std::iter::repeat_n(' ', widths[cell.column()] - word.as_ref().len() + 1));
        if cell.column() + 1 == side {
            text.push_str("|\n");
            text.push_str(if (cell.row() + 1) % rows == 0 { &rule } else { "" });
        }
    }
    text
}
