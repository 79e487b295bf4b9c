//! The layouts that we write.

use std::path::Path;

use super::own;
use super::programs::{hodoku, sudoku_coach, sudoku_wiki, table};
use crate::grid::{Candidates, Cell, Digit, Grid};
use crate::puzzle::Puzzle;

/// A way of writing a puzzle down. Only [`Layout::Json`] keeps everything.
///
/// The forms of other programs keep the player's digits and marks apart from the clues. The rest hold the grid
/// as shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Our own format, with the name, clues, entries, pencil marks and solution.
    #[default]
    Json,
    /// One line of 81 characters.
    Line,
    /// Nine rows in a frame, as on forums.
    Grid,
    /// Nine bare rows of nine characters.
    Sdk,
    /// Nine rows with commas, and 0 for a blank.
    Csv,
    /// Nine rows with tabs, to paste into a spreadsheet.
    Cells,
    /// A frame with each open cell's pencil marks or, where it has none, the digits that it can still take.
    Candidates,
    /// A link to SudokuWiki's solver, on one line.
    SudokuWiki,
    /// A string that sudoku.coach imports, on one line.
    SudokuCoach,
    /// A line of HoDoKu's library format. It stores struck candidates, so it keeps only marks in every open cell.
    Hodoku,
}

impl Layout {
    pub(crate) const ALL: [Self; 10] = [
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

    /// Whether `puzzle`, written in this layout, is read back as it is, apart from its name.
    pub fn keeps(self, puzzle: &Puzzle) -> bool {
        let game = |puzzle: &Puzzle| (puzzle.clues, puzzle.entries, puzzle.marks, puzzle.solution);
        match self {
            Self::Json => true,
            _ if puzzle.needs_own_format() => false,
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
        self == Self::Line || self.is_for_a_program()
    }

    /// One puzzle as a whole file, ending in a newline.
    pub fn text(self, puzzle: &Puzzle) -> String {
        let grid = puzzle.shown();
        match self {
            Self::Json => own::single(puzzle),
            Self::Line => format!("{grid}\n"),
            Self::Grid => framed(&Cell::all().map(|cell| symbol(&grid, cell, ".")).collect::<Vec<_>>()),
            Self::Sdk => rows(&grid, "", "."),
            Self::Csv => rows(&grid, ",", "0"),
            Self::Cells => rows(&grid, "\t", ""),
            Self::Candidates => framed(&candidates(&grid, &puzzle.marks)),
            Self::SudokuWiki => sudoku_wiki::write(puzzle) + "\n",
            Self::SudokuCoach => sudoku_coach::write(puzzle) + "\n",
            Self::Hodoku => hodoku::write(puzzle) + "\n",
        }
    }
}

fn symbol(grid: &Grid, cell: Cell, blank: &'static str) -> &'static str {
    grid.get(cell).map_or(blank, |digit| &"123456789"[digit.index()..=digit.index()])
}

fn rows(grid: &Grid, separator: &str, blank: &'static str) -> String {
    let ending = |cell: Cell| if cell.column() == 8 { "\n" } else { separator };
    Cell::all().flat_map(|cell| [symbol(grid, cell, blank), ending(cell)]).collect()
}

fn candidates(grid: &Grid, marks: &Candidates) -> Vec<String> {
    let possible = Candidates::of(grid);
    let group = |cell: Cell| {
        let digits = if marks[cell].is_empty() { possible[cell] } else { marks[cell] };
        // A lone candidate would pass for a clue without its question mark.
        digits.iter().map(Digit::to_char).chain((digits.len() < 2).then_some('?')).collect()
    };
    Cell::all().map(|cell| grid.get(cell).map_or_else(|| group(cell), |digit| digit.to_string())).collect()
}

/// 81 words in aligned columns, with lines around the boxes.
fn framed(words: &[impl AsRef<str>]) -> String {
    let widths: [usize; 9] = std::array::from_fn(|column| {
        words.iter().skip(column).step_by(9).map(|word| word.as_ref().len()).max().unwrap_or(1)
    });
    let dashes = widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4));
    let rule = format!("+{}+\n", dashes.collect::<Vec<_>>().join("+"));
    let mut text = rule.clone();
    for (cell, word) in Cell::all().zip(words) {
        text.push_str(if cell.column() % 3 == 0 { "| " } else { "" });
        text.push_str(word.as_ref());
        text.extend(std::iter::repeat_n(' ', widths[cell.column()] - word.as_ref().len() + 1));
        if cell.column() == 8 {
            text.push_str("|\n");
            text.push_str(if cell.row() % 3 == 2 { &rule } else { "" });
        }
    }
    text
}
