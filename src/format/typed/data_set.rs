//! CSV with a header, in which one column holds whole puzzles.

use super::list::{has_run, is_name};
use crate::format::csv::{Fields, delimiter_of};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::found::Role;
use crate::format::limits;
use crate::format::pairing::{self, add_rules, is_full};
use crate::format::record::{Item, Record};
use crate::format::symbols::characters;
use crate::format::token::is_cell;
use crate::format::variant::{self, Variant};
use crate::format::words::{NAME_KEYS, has_word, is_rules_key, names_clues, names_solution, words};
use crate::grid::{Grid, Size};
use crate::text::message;

/// A field with so many cells was meant as a puzzle. A row of a grid has at most 17, with its spaces.
const MEANT_AS_PUZZLE: usize = 20;

/// A record of several lines has a name or a grid in quotes, and is far shorter than this.
const LONGEST_OPEN_RECORD: usize = 8192;

/// The headings whose words name a puzzle if no column is for names.
const LABELS: [&str; 7] = ["label", "difficulty", "level", "source", "author", "名称", "名稱"];

/// The words that start a row of totals.
const TOTALS: [&str; 10] = ["total", "totals", "subtotal", "sum", "average", "count", "合计", "总计", "合計", "總計"];

/// Finds the records in a field's text, which stands on a line.
type FieldReader = fn(&str, u64) -> Vec<Item>;

pub(super) struct DataSet {
    delimiter: char,
    headings: Vec<String>,
    /// The columns whose heading could stand over the puzzles. `clues` may as well stand over their number.
    candidates: Vec<usize>,
    /// The column of the puzzles, once a record has shown that there is one.
    puzzles: Option<usize>,
    names: Option<usize>,
    rules_texts: Option<usize>,
    follows_empty_row: bool,
    /// A record with a line end inside quotes, so far, and its first line.
    open_record: Option<(String, u64)>,
}

pub(super) enum Row {
    Record(Vec<Item>),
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
        let delimiter = delimiter_of(line);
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
        let rules_texts = headings.iter().position(|heading| is_rules_key(heading));
        Some(Self {
            delimiter,
            headings,
            candidates,
            puzzles: None,
            names,
            rules_texts,
            follows_empty_row: false,
            open_record: None,
        })
    }

    /// Whether a record has shown that this is a data set.
    pub(super) fn is_certain(&self) -> bool {
        self.puzzles.is_some()
    }

    pub(super) fn is_amid_record(&self) -> bool {
        self.open_record.is_some()
    }

    /// Takes a line, as it was `written` and `folded` to ASCII.
    pub(super) fn take(&mut self, written: &str, folded: &str, line: u64, read_field: FieldReader) -> Row {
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
            return Row::Record(vec![Err(unclosed_quote(line))]);
        }
        if fields.is_open {
            self.open_record = Some((record.to_owned(), line));
            return Row::Open;
        }
        if self.puzzles.is_none() {
            let is_grid =
                |field: &str| field.len() == Size::SMALLEST.area() && read_field(field, line).iter().any(Result::is_ok);
            let is_long = |at: usize| {
                fields
                    .get(at)
                    .is_some_and(|f| is_grid(f) || f.len() >= MEANT_AS_PUZZLE && !read_field(f, line).is_empty())
            };
            let has_solution = (0..fields.len()).any(|at| self.is_solutions(at) && is_long(at));
            let first = self.candidates.first().copied().filter(|_| has_solution);
            self.puzzles = self.candidates.iter().copied().find(|&at| is_long(at)).or(first);
        }
        let items = self.items(&fields, line, read_field);
        self.follows_empty_row = fields.len() > 1 && fields.iter().all(|field| field.trim().is_empty());
        items.map_or(Row::Other, Row::Record)
    }

    /// The error for input that ends inside quotes.
    pub(super) fn finish(&mut self) -> Option<ReadError> {
        self.open_record.take().map(|(_, line)| unclosed_quote(line))
    }

    /// Whether a record without a puzzle sums up the others: it says so, is set apart, or starts with nothing.
    fn are_totals(&self, fields: &Fields) -> bool {
        let is_unnamed = self.puzzles != Some(0) && fields.get(0) == Some("");
        let is_named = fields.iter().any(|field| has_word(field, &TOTALS));
        (self.follows_empty_row || is_unnamed || is_named) && !fields.iter().any(has_run)
    }

    fn is_solutions(&self, column: usize) -> bool {
        self.headings.get(column).is_some_and(|heading| names_solution(heading))
    }

    /// The puzzles of a record. None for a row of totals, and `None` for a line that is no record.
    fn items(&self, fields: &Fields, line: u64, read_field: FieldReader) -> Option<Vec<Item>> {
        let read = |field: &str| {
            field
                .trim()
                .parse::<Grid>()
                .map_or_else(|_| read_field(field, line), |grid| vec![Ok(Record::new(grid, line))])
        };
        let column = self.puzzles?;
        let field = fields.get(column)?;
        let others = || fields.iter().enumerate().filter(move |&(at, _)| at != column);
        let heading = |at: usize| self.headings.get(at).map_or("", String::as_str);
        let mut items = read(field);
        let record = match items.pop() {
            // A delimiter too many or too few has moved another column here.
            Some(Ok(_))
                if fields.len() != self.headings.len()
                    && others().any(|(at, f)| at < column && cell_count(f) >= MEANT_AS_PUZZLE) =>
            {
                return None;
            }
            Some(Ok(record)) if items.is_empty() => record,
            Some(Ok(_)) => return Some(vec![Err(ReadError::not_81_cells(line, cell_count(field)))]),
            Some(Err(error)) => return Some(vec![Err(error)]),
            None if self.are_totals(fields) && !field.contains("..") && cell_count(field) < MEANT_AS_PUZZLE => {
                return Some(Vec::new());
            }
            None => {
                let is_cells = !field.contains(|c: char| c.is_alphabetic() && !is_cell(c));
                let has_solution = others().any(|(at, field)| self.is_solutions(at) && has_run(field));
                let is_record =
                    is_cells && fields.len() == self.headings.len() && fields.iter().any(|f| !f.trim().is_empty());
                return (is_record || has_solution)
                    .then(|| vec![Err(ReadError::cell_count(line, cell_count(field), 81))]);
            }
        };
        let area = record.puzzle.clues.size().area();
        let mut parts = vec![((), Role::Clues.of(Ok(record)))];
        // A map of digits is read as a grid, like the others.
        let map_in = |field: &str| {
            let is_map = field.len() == area && (area != 81 || field.contains(char::is_alphabetic));
            is_map.then(|| variant::drawn_by(&characters(field), |label| *label != "." && *label != "0"))?
        };
        for (at, field) in others().filter(|&(_, field)| field.len() >= 81 && map_in(field).is_none()) {
            let Some(Ok(other)) = read(field).pop() else { continue };
            let role = if is_full(&other.puzzle.clues) { Role::Solution } else { Role::under(heading(at)) };
            parts.push(((), role.of(Ok(other))));
        }
        let is_label = |&(at, field): &(usize, &str)| has_word(heading(at), &LABELS) && is_name(field);
        let name = self.names.map_or_else(|| others().find(is_label).map(|(_, field)| field), |at| fields.get(at));
        let rules: Vec<Variant> = others()
            .flat_map(|(at, field)| map_in(field).unwrap_or_else(|| Variant::of_field(heading(at), field)))
            .collect();
        let rules_text = self.rules_texts.and_then(|at| fields.get(at)).unwrap_or_default().trim();
        let finish = |item: Item| {
            let mut item = item.map(|mut record| {
                record.puzzle.rules_text.extend(rules_text.chars().take(limits::RULES_TEXT));
                record.named(name.unwrap_or_default())
            });
            add_rules(&mut item, &rules);
            item
        };
        Some(pairing::pair_up(parts).into_iter().map(|(_, part)| finish(part.item)).collect())
    }
}

fn unclosed_quote(line: u64) -> ReadError {
    ReadError::fatal(ReadErrorKind::Damaged, Some(line), message!("format-unclosed-quote", line = line))
}
