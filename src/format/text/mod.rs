//! Plain text. Each line is a whole puzzle, a row of one, a frame, or words.

mod block;
mod blocks;
mod cells;
mod damage;
mod list;
mod nines;
mod row;
mod table;

use self::blocks::Blocks;
use self::list::List;
pub(super) use self::list::has_run;
use self::row::{Row, Shape};
use super::findings::{Findings, is_full};
use super::token::{self, Token};
use super::{Layout, ReadError, Record, unicode};
use crate::grid::{Cell, Grid};

/// What the next block of rows means. SadMan files say so in square brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    None,
    Puzzle,
    /// The clues together with the player's digits.
    State,
    /// Pencil marks, of which so many rows have been read.
    Marks(usize),
    /// Something that only looks like a grid.
    Other,
}

#[derive(Default)]
pub(super) struct TextReader {
    list: List,
    blocks: Blocks,
    section: Section,
    /// The words that stand before the next puzzle.
    title: String,
    /// Whether the last line with anything on it was a whole puzzle.
    amid_list: bool,
}

/// The records in a piece of text that stands inside JSON or XML, on `line`.
pub(super) fn read_embedded(text: &str, line: u64) -> Vec<Result<Record, ReadError>> {
    let (mut reader, mut findings) = (TextReader::default(), Findings::default());
    for piece in text.lines() {
        reader.take(piece, &unicode::folded(piece), line, &mut findings);
    }
    reader.end_block(&mut findings);
    findings.release();
    std::iter::from_fn(|| findings.pop()).collect()
}

/// The cells of one row that is written as a string.
pub(super) fn row_in(text: &str) -> Option<Vec<Token>> {
    if text.len() == 9 && text.chars().all(|c| c == ' ' || token::is_cell(c)) {
        return Some(Token::of_run(text).collect());
    }
    Row::parse(&unicode::folded(text), 0).map(|row| row.tokens)
}

impl TextReader {
    #[inline]
    pub(super) fn is_amid_list(&self) -> bool {
        self.amid_list
    }

    /// Takes one line, as it was `written` and `folded` to ASCII.
    pub(super) fn take(&mut self, written: &str, folded: &str, line: u64, findings: &mut Findings) {
        let trimmed = folded.trim();
        // Tabs alone may be a row of empty cells.
        if trimmed.is_empty() && folded.matches('\t').count() < 8 {
            self.blocks.take_empty_line();
            return self.deliver(findings);
        }
        let was_amid_list = std::mem::take(&mut self.amid_list);
        if self.take_section(trimmed, findings) {
            return;
        }
        if is_comment(trimmed) {
            return self.take_comment(written, trimmed, findings);
        }
        let games = super::programs::table::games_in_line(folded, line);
        findings.note_extra_if(!games.is_empty());
        let mut records: Vec<_> = games.into_iter().map(|(_, game)| game).collect();
        if records.is_empty() {
            records = self.list.read(written, folded, line, findings);
        }
        if !records.is_empty() {
            self.end_block(findings);
            return self.take_listed(records, folded, findings);
        }
        match Row::parse(folded, line).filter(|_| !list::is_rounded(folded)) {
            Some(row) if row.tokens.len() >= list::NEARLY_WHOLE && row.has_digit() => {
                self.end_block(findings);
                let record = self.list.read_spread(row, findings);
                self.take_listed(vec![record], folded, findings);
            }
            Some(mut row) => {
                row.follows_list = was_amid_list;
                row.title = std::mem::take(&mut self.title);
                self.blocks.take_row(row);
                self.deliver(findings);
            }
            None if row::is_rule(trimmed) => self.blocks.take_rule(),
            None => {
                self.end_block(findings);
                findings.note_extra();
                if let Some(error) = list::damage_in(folded, line) {
                    findings.add(Err(error));
                } else if !self.list.take_header(trimmed) && !row::is_column_header(trimmed) {
                    written.clone_into(&mut self.title);
                }
            }
        }
        if let Some(record) = list::doubtful_empty_grid(trimmed, line) {
            findings.offer_last_resort(Ok(record));
        }
    }

    /// Reads the rows that are pending, since nothing that follows belongs to them.
    pub(super) fn end_block(&mut self, findings: &mut Findings) {
        if !self.blocks.is_empty() {
            self.blocks.end();
            self.deliver(findings);
        }
    }

    /// Notes that something other than plain text stands here.
    pub(super) fn interrupt(&mut self) {
        self.amid_list = false;
        self.title.clear();
    }

    fn take_listed(&mut self, records: Vec<Result<Record, ReadError>>, folded: &str, findings: &mut Findings) {
        let title = std::mem::take(&mut self.title);
        // Lines are puzzles in their own right, unless they are called a solution.
        let is_solution = |grid: &Grid, findings: &Findings| {
            is_full(grid) && (names_solution(&title) || names_solution(folded)) && findings.solves_last(grid)
        };
        for record in records {
            self.amid_list = record.is_ok();
            match record {
                Ok(record) if is_solution(&record.puzzle.clues, findings) => findings.skip_grid(),
                Ok(record) if matches!(self.section, Section::Puzzle | Section::State) => {
                    self.take_grid(record, findings);
                }
                Ok(record) if record.puzzle.name.is_empty() && !title.is_empty() => {
                    findings.add(Ok(record.titled(&title)));
                }
                record => findings.add(record),
            }
        }
        findings.note_layout(Layout::Line);
    }

    fn take_comment(&mut self, written: &str, trimmed: &str, findings: &mut Findings) {
        findings.note_extra();
        if self.blocks.is_amid_grid() {
            return self.blocks.take_rule();
        }
        self.end_block(findings);
        // SadMan's headers are a capital letter each, and D is the description.
        match trimmed.as_bytes() {
            [b'#', b'D', b' ', ..] => written.split_once('D').unwrap_or_default().1.clone_into(&mut self.title),
            [b'#', b'A'..=b'Z', b' ', ..] => {}
            _ => written.clone_into(&mut self.title),
        }
    }

    /// Tells whether the line opens a section, or lies in one that holds no grid.
    fn take_section(&mut self, trimmed: &str, findings: &mut Findings) -> bool {
        let name = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::to_ascii_lowercase);
        let section = match (name.as_deref(), self.section) {
            (Some("puzzle"), _) => Section::Puzzle,
            (Some("state"), _) => Section::State,
            (Some("pencilmarks"), _) => Section::Marks(0),
            (Some("colours" | "colors"), _) => Section::Other,
            (_, Section::Marks(row)) if row < 9 && trimmed.contains(',') => {
                let cells = (0..9).filter_map(|column| Cell::new(row, column));
                for (cell, group) in cells.zip(trimmed.split(',')) {
                    if let Some((puzzle, digits)) = findings.held().zip(token::marks(group.trim())) {
                        puzzle.marks[cell] = digits;
                    }
                }
                Section::Marks(row + 1)
            }
            _ => return false,
        };
        self.end_block(findings);
        findings.note_extra();
        self.section = section;
        true
    }

    fn deliver(&mut self, findings: &mut Findings) {
        while let Some(found) = self.blocks.pop() {
            match found {
                block::Found::Grid { record, shape, bare } => {
                    findings
                        .note_extra_if(!bare || record.assumption.is_some() || record.puzzle.entries != Grid::EMPTY);
                    findings.note_layout(match shape {
                        Shape::Delimited('\t') => Layout::Cells,
                        Shape::Delimited(_) => Layout::Csv,
                        Shape::Compact => Layout::Sdk,
                        Shape::Spaced | Shape::Barred => Layout::Grid,
                    });
                    self.take_grid(*record, findings);
                }
                block::Found::Damaged(_) if self.section == Section::Other => self.section = Section::None,
                block::Found::Damaged(error) => findings.add(Err(error)),
                block::Found::Scrap(error) => findings.offer_last_resort(Err(error)),
            }
        }
    }

    fn take_grid(&mut self, record: Record, findings: &mut Findings) {
        match (std::mem::take(&mut self.section), findings.held()) {
            (Section::Puzzle, _) => findings.hold(record),
            (Section::State, Some(puzzle)) => {
                puzzle.entries = record.puzzle.clues.restricted_to(!puzzle.clues.filled())
            }
            (Section::State | Section::Other, _) => findings.skip_grid(),
            (Section::None | Section::Marks(_), _) => findings.add_unless_solution(Ok(record)),
        }
    }
}

/// Whether a line is commented out. `#12` before a whole puzzle is only its number, and `# 5 | 3` a frame.
fn is_comment(trimmed: &str) -> bool {
    let Some(rest) = trimmed.strip_prefix('#') else { return trimmed.starts_with("//") };
    let number = rest.split([' ', '\t', ':', ',']).next().unwrap_or_default();
    let is_numbered = number.len() < 10 && number.parse::<u32>().is_ok() && has_run(rest);
    let is_framed = rest.ends_with('#')
        && !rest.contains(|c: char| c.is_alphabetic() && !token::is_cell(c))
        && rest.matches('#').count() >= 3;
    let is_spreadsheet_error = rest.starts_with(|c: char| c.is_ascii_uppercase())
        && rest.matches([',', ';', '\t']).count() >= 8
        && !rest.contains(' ');
    !is_numbered && !is_framed && !is_spreadsheet_error
}

/// Whether a title or a field's name says that a solution follows.
pub(super) fn names_solution(words: &str) -> bool {
    let words = words.to_lowercase();
    ["solution", "solved", "answer", "答案", "解答"].iter().any(|word| words.contains(word))
}
