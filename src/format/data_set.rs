//! CSV with a header, in which one column holds whole puzzles.

use super::csv::{DELIMITERS, Fields};
use super::error::{ReadError, ReadErrorKind};

use super::queue::is_solution;
use super::record::{Item, Record};
use super::rule::Rule;
use super::token::is_cell;
use super::typed::{has_run, is_name};
use super::words::{NAME_KEYS, has_word, names_clues, names_solution, words};
use crate::grid::Grid;
use crate::text::message;

/// A field with so many cells was meant as a puzzle. A row of a grid has at most 17, with its spaces.
const MEANT_AS_PUZZLE: usize = 20;

/// A record of several lines has a name or a grid in quotes, and is far shorter than this.
const LONGEST_OPEN_RECORD: usize = 8192;

/// The headings whose words name a puzzle if no column is for names.
const LABELS: [&str; 7] = ["label", "difficulty", "level", "source", "author", "名称", "名稱"];

pub(super) struct DataSet {
    delimiter: char,
    headings: Vec<String>,
    /// The columns whose heading could stand over the puzzles. `clues` may as well stand over their number.
    candidates: Vec<usize>,
    /// The column of the puzzles, once a record has shown that there is one.
    puzzles: Option<usize>,
    names: Option<usize>,
    /// A record with a line end inside quotes, so far, and its first line.
    open_record: Option<(String, u64)>,
}

pub(super) enum Row {
    Record(Box<Item>),
    /// The record goes on in the next line.
    Open,
    /// It is a heading, a remark or something else that is no record.
    Other,
}

fn cell_count(field: &str) -> usize {
    field.chars().filter(|&c| is_cell(c) || c.is_numeric()).count()
}

impl DataSet {
    /// The data set that `line` is the header of, if it may be one.
    pub(super) fn under(line: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().max_by_key(|&mark| line.matches(mark).count())?;
        let headings: Vec<String> = Fields::of(line, delimiter).iter().map(|h| h.trim().to_lowercase()).collect();
        let holds_puzzles = |heading: &str| {
            let is_plain = has_word(heading, &["sudoku", "grid", "board", "link", "url", "题目", "題目"]);
            (is_plain && !names_solution(heading) || names_clues(heading)) && words(heading).count() <= 2
        };
        let candidates: Vec<usize> = (0..headings.len()).filter(|&at| holds_puzzles(&headings[at])).collect();
        let written = headings.iter().filter(|heading| !heading.is_empty());
        if candidates.is_empty() || written.clone().count() < 2 || !written.clone().all(|heading| is_name(heading)) {
            return None;
        }
        let names =
            NAME_KEYS.iter().find_map(|key| headings.iter().position(|h| words(h).last().as_deref() == Some(key)));
        Some(Self { delimiter, headings, candidates, puzzles: None, names, open_record: None })
    }

    /// Whether a record has shown that this is a data set.
    pub(super) fn is_certain(&self) -> bool {
        self.puzzles.is_some()
    }

    pub(super) fn is_amid_record(&self) -> bool {
        self.open_record.is_some()
    }

    /// Takes a line, as it was `written` and `folded` to ASCII. `read_field` finds the records in a field's text.
    pub(super) fn take(
        &mut self,
        written: &str,
        folded: &str,
        line: u64,
        read_field: fn(&str, u64) -> Vec<Item>,
    ) -> Row {
        let text = if written.contains(self.delimiter) || self.is_amid_record() { written } else { folded };
        let (joined, line) =
            self.open_record.take().map_or((None, line), |(start, line)| (Some(start + "\n" + text), line));
        let record = joined.as_deref().unwrap_or(text.trim_start_matches(' '));
        let fields = Fields::of(record, self.delimiter);
        // A quote that is not closed swallows the records after it. Only a grid may have many cells on several lines.
        let holds_grids = |at: usize| self.candidates.contains(&at) || self.is_solutions(at);
        let has_swallowed = |(at, field): (usize, &str)| {
            field.contains('\n') && (has_run(field) || !holds_grids(at) && cell_count(field) >= 2 * MEANT_AS_PUZZLE)
        };
        if joined.is_some() && (record.len() > LONGEST_OPEN_RECORD || fields.iter().enumerate().any(has_swallowed)) {
            return Row::Record(Box::new(Err(unclosed_quote(line))));
        }
        if fields.is_open {
            self.open_record = Some((record.to_owned(), line));
            return Row::Open;
        }
        if self.puzzles.is_none() {
            let is_long = |at: usize| {
                fields.get(at).is_some_and(|f| f.len() >= MEANT_AS_PUZZLE && !read_field(f, line).is_empty())
            };
            let has_solution = (0..fields.len()).any(|at| self.is_solutions(at) && is_long(at));
            let first = self.candidates.first().copied().filter(|_| has_solution);
            self.puzzles = self.candidates.iter().copied().find(|&at| is_long(at)).or(first);
        }
        self.item(&fields, line, read_field).map_or(Row::Other, |item| Row::Record(Box::new(item)))
    }

    /// The error for input that ends inside quotes.
    pub(super) fn finish(self) -> Option<ReadError> {
        self.open_record.map(|(_, line)| unclosed_quote(line))
    }

    fn is_solutions(&self, column: usize) -> bool {
        self.headings.get(column).is_some_and(|heading| names_solution(heading))
    }

    fn item(&self, fields: &Fields, line: u64, read_field: fn(&str, u64) -> Vec<Item>) -> Option<Item> {
        let column = self.puzzles?;
        let field = fields.get(column)?;
        let mut items =
            field.trim().parse::<Grid>().map_or_else(|_| read_field(field, line), |g| vec![Ok(Record::new(g, line))]);
        let others = || fields.iter().enumerate().filter(move |&(at, _)| at != column);
        let mut record = match items.pop() {
            // A delimiter too many or too few has moved another column here.
            Some(Ok(_))
                if fields.len() != self.headings.len()
                    && others().any(|(at, f)| at < column && cell_count(f) >= MEANT_AS_PUZZLE) =>
            {
                return None;
            }
            Some(Ok(record)) if items.is_empty() => record,
            Some(Ok(_)) => return Some(Err(ReadError::not_81_cells(line, cell_count(field)))),
            Some(Err(error)) => return Some(Err(error)),
            None => {
                let is_cells = !field.contains(|c: char| c.is_alphabetic() && !is_cell(c));
                let has_solution = others().any(|(at, field)| self.is_solutions(at) && has_run(field));
                let is_record =
                    is_cells && fields.len() == self.headings.len() && fields.iter().any(|f| !f.trim().is_empty());
                return (is_record || has_solution).then(|| Err(ReadError::cell_count(line, cell_count(field), 81)));
            }
        };
        let clues = record.puzzle.clues;
        let is_other_grid = |field: &str| match field.trim().parse::<Grid>() {
            Ok(grid) => grid != clues && !is_solution(&grid, &clues),
            Err(_) => has_run(field),
        };
        if others().any(|(_, field)| is_other_grid(field)) {
            record = record.assuming(message!("format-assumed-other-grids"));
        }
        let name = match self.names {
            Some(names) => fields.get(names),
            None => {
                let is_label = |at: usize| self.headings.get(at).is_some_and(|heading| has_word(heading, &LABELS));
                others().find(|&(at, field)| is_label(at) && is_name(field)).map(|(_, field)| field)
            }
        };
        let record = record.named(name.unwrap_or_default());
        let rules: Vec<Rule> =
            others().filter_map(|(at, field)| Rule::of_field(self.headings.get(at)?, field)).collect();
        Some(if rules.is_empty() { Ok(record) } else { Err(ReadError::variant(line, &rules, Some(record.puzzle))) })
    }
}

fn unclosed_quote(line: u64) -> ReadError {
    ReadError::fatal(ReadErrorKind::Damaged, Some(line), message!("format-unclosed-quote", line = line))
}
