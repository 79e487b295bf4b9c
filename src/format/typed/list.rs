//! Lines that hold a whole puzzle: a run of 81 cells among other words, or 81 cells with separators.

use std::ops::Range;

use super::cells::Shape;
use super::row::{NEARLY_WHOLE, Row};
use super::triples;
use crate::format::csv::{DELIMITERS, Fields};
use crate::format::error::ReadError;
use crate::format::found::Role;
use crate::format::pairing::{self, add_rules, has_one_solution, is_full};
use crate::format::programs::sukaku;
use crate::format::record::{Item, Record, without_punctuation};
use crate::format::token::{self, Token, is_cell};
use crate::format::variant::Variant;
use crate::grid::{FEWEST_PROPER_CLUES, Grid, Size};
use crate::text::message;

/// What earlier lines tell about the columns of a list.
#[derive(Default)]
pub(super) struct List {
    /// The last line had a solution after its puzzle.
    solutions_follow: bool,
    /// A header names one column before 81 that hold a cell each.
    numbered: bool,
}

/// 81 cells side by side, and where they stand in the line.
struct Run {
    place: Range<usize>,
    record: Record,
}

impl List {
    /// The records of a line with one or more runs of 81 cells. Empty for any other line.
    pub(super) fn read(&mut self, written: &str, text: &str, line: u64) -> Vec<Item> {
        let runs = runs(text, line);
        let (Some(first), Some(last)) = (runs.first(), runs.last()) else {
            if let Some(joined) = with_rows_joined(text) {
                return self.read(&joined, &joined, line);
            }
            // The first of several lines of clues has several solutions.
            let as_clues = || triples::grid(text).filter(has_one_solution).map(|grid| Ok(Record::new(grid, line)));
            return Vec::from_iter(
                with_spaces_for_blanks(text, line).or_else(as_clues).or_else(|| in_a_field(text, line)),
            );
        };
        let (before, after) = (&text[..first.place.start], &text[last.place.end..]);
        let only_full = runs.iter().all(|run| is_full(&run.record.puzzle.clues));
        // The solution of a damaged puzzle must not pass for the puzzle.
        if let Some(error) = damage_in(before, line).or_else(|| damage_in(after, line).filter(|_| only_full)) {
            return vec![Err(error)];
        }
        if only_full && let Some(cells) = self.lost_puzzle(before) {
            return vec![Err(ReadError::cell_count(line, cells, 81))];
        }
        if !only_full && sukaku::cells_in(&text[first.place.clone()]).is_some() {
            return vec![Err(ReadError::not_81_cells(line, 729))];
        }
        // Folding is for cells. Words keep their own punctuation, where the run stands unchanged among them.
        let as_written = || {
            let (before, _) = written.split_once(&text[first.place.clone()])?;
            Some((before, written.rsplit_once(&text[last.place.clone()])?.1))
        };
        let (before, after) = (written != text).then(as_written).flatten().unwrap_or((before, after));
        let name = name_among(before, after);
        // The address of a page for variants says so.
        let address = before.rsplit(' ').next().and_then(|word| word.split_once("://"));
        let rule =
            address.and_then(|(_, start)| Variant::named_in(start).or(Variant::named_in(after.split(' ').next()?)));

        self.solutions_follow = runs.len() > 1 && !only_full && is_full(&last.record.puzzle.clues);
        let mut items = puzzles_among(runs.into_iter().map(|run| Ok(run.record.named(&name))));
        items.iter_mut().for_each(|item| add_rules(item, rule.as_slice()));
        items
    }

    /// How many cells are left of the puzzle that should stand `before` a full grid, if one should.
    fn lost_puzzle(&self, before: &str) -> Option<usize> {
        let fields = before.trim_end_matches([' ', '"']).strip_suffix(DELIMITERS)?;
        let field = fields.rsplit(DELIMITERS).next()?.trim_matches([' ', '"']);
        let is_cells = field.chars().all(is_cell) && (field.len() > 20 || field.matches('.').count() > 3);
        (self.solutions_follow || is_cells).then_some(field.chars().count())
    }

    /// Reads a line of about 81 cells with separators between them, or 162 with a second grid.
    pub(super) fn read_spread(&self, row: &Row) -> Item {
        let mut tokens = row.tokens.as_slice();
        let mut assumption = None;
        if matches!(tokens.len(), 82 | 163) {
            let is_delimited = matches!(row.shape, Shape::Delimited(_));
            match tokens {
                [_, cells @ ..] if self.numbered && is_delimited => tokens = cells,
                [Token::Other(_), cells @ ..] | [cells @ .., Token::Other(_)]
                    if row.shape != Shape::Compact && !row.uneven_groups =>
                {
                    tokens = cells
                }
                [cells @ .., Token::Empty] => {
                    assumption = cells.contains(&Token::Empty).then(|| message!("format-assumed-padding"));
                    tokens = cells;
                }
                _ => {}
            }
        }
        let grid = |tokens: &[Token]| token::assemble(tokens.iter().map(|token| (token, row.line)));
        match tokens.len() {
            81 if row.uneven_groups => {
                let uneven = ReadError::damaged(row.line, message!("format-uneven", line = row.line));
                Err(damage_in(&row.text, row.line).unwrap_or(uneven))
            }
            81 => grid(tokens).map(|record| Record { assumption: record.assumption.or(assumption), ..record }),
            162 if let [only] = &puzzles_among(tokens.chunks(81).map(grid))[..]
                && only
                    .as_ref()
                    .map_or_else(|error| error.digits().is_some(), |record| record.assumption.is_none()) =>
            {
                only.clone()
            }
            count if row.uneven_groups => {
                Err(damage_in(&row.text, row.line).unwrap_or(ReadError::not_81_cells(row.line, count)))
            }
            count => Err(ReadError::not_81_cells(row.line, count)),
        }
    }

    /// Tells whether a line of words names the columns of a data set, and so is nobody's title.
    pub(super) fn take_header(&mut self, text: &str) -> bool {
        let fields = || text.split(DELIMITERS).map(|field| field.trim_matches([' ', '"']).to_ascii_lowercase());
        let first = fields().next().unwrap_or_default();
        let count = fields().count();
        let names: Vec<bool> =
            fields().map(|field| ["puzzle", "puzzles", "quizzes", "question"].contains(&field.as_str())).collect();
        // The first record of a data set must not be the solution of a puzzle that is missing.
        self.solutions_follow = names.contains(&true) && fields().any(|field| field.starts_with("solution"));
        if count > 81 {
            self.numbered = matches!(first.as_str(), "" | "id" | "index" | "no" | "number");
        }
        count >= 81 || names.contains(&true)
    }
}

/// The puzzles among the grids of a line. Beside a puzzle, a full grid is meant as its solution.
pub(super) fn puzzles_among(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let part = |item: Item| {
        let is_full = item.as_ref().is_ok_and(|record| is_full(&record.puzzle.clues));
        ((), if is_full { Role::Solution } else { Role::Unsaid }.of(item))
    };
    pairing::pair_up(items.map(part).collect()).into_iter().map(|(_, part)| part.item).collect()
}

/// A line of words without the spaces between nine rows, which stand where their line breaks were.
fn with_rows_joined(text: &str) -> Option<String> {
    let is_row = |word: &&str| word.len() == 9 && word.chars().all(is_cell);
    let words: Vec<&str> =
        Some(text).filter(|text| text.len() > 89 && text.contains(char::is_alphabetic))?.split(' ').collect();
    let groups = words.chunk_by(|word, next| is_row(word) && is_row(next));
    let joined: Vec<String> = groups.map(|group| group.join(if group.len() == 9 { "" } else { " " })).collect();
    Some(joined.join(" ")).filter(|joined| joined.len() < text.len())
}

/// A puzzle with spaces between its rows or cells, in one field of a table that has words in the others.
fn in_a_field(text: &str, line: u64) -> Option<Item> {
    let fields = || text.split(['|', '`', '"', '\t', ',', ';']);
    let row = Row::parse(fields().find(|field| field.trim().len() > 81 && field.len() < text.len())?, line)?;
    let name = fields().find(|field| is_name(field) && field.len() < 81).unwrap_or_default();
    let item = (row.tokens.len() == 81 && !row.uneven_groups)
        .then(|| token::assemble(row.tokens.iter().map(|token| (token, line))));
    item.map(|item| item.map(|record| record.named(name)))
}

/// Whether a text has words. Links, hashes, dates and bare numbers have none.
pub(super) fn is_name(text: &str) -> bool {
    let is_hash = text.trim().len() > 4 && text.trim().bytes().all(|byte| byte.is_ascii_hexdigit());
    text.contains(char::is_alphabetic) && !is_hash && !text.contains("://")
}

/// The words to name a puzzle by: in CSV the first field that has any, else those after it, else those before.
fn name_among(before: &str, after: &str) -> String {
    let delimiter = before.trim_end_matches('"').chars().next_back().or(after.trim_start_matches('"').chars().next());
    let has_fields = !before.is_empty() || after.contains('"');
    if let Some(delimiter) = delimiter.filter(|mark| DELIMITERS.contains(mark) && has_fields) {
        let fields = Fields::of(&format!("{before}{after}"), delimiter);
        return fields.iter().find(|field| is_name(field)).unwrap_or_default().to_owned();
    }
    let has_words = |words: &&str| {
        words.contains(|c: char| c.is_alphabetic() && !c.is_ascii_hexdigit()) && !words.starts_with(':')
            || words.trim_start().starts_with('#')
    };
    let words = [after, before].into_iter().find(has_words).filter(|_| !before.contains("://"));
    without_punctuation(words.unwrap_or_default()).to_owned()
}

/// Reads a line of digits and spaces, unless it could be a row of candidates or of several grids.
fn with_spaces_for_blanks(text: &str, line: u64) -> Option<Item> {
    let is_line = (NEARLY_WHOLE..=81).contains(&text.len())
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.contains("  ");
    let groups: Vec<&str> = Some(text).filter(|_| is_line)?.split_whitespace().collect();
    let is_row = groups.len() == 9 && groups.iter().all(|group| group.bytes().is_sorted())
        || groups.iter().all(|group| group.len() == groups[0].len());
    let is_puzzle = !is_row && groups.concat().len() >= FEWEST_PROPER_CLUES && (groups.len() > 10 || text.len() == 81);
    // An editor may have trimmed the spaces at either end.
    is_puzzle.then(|| match text.replace(' ', ".").parse::<Grid>() {
        Ok(grid) => Ok(Record::new(grid, line).assuming(message!("format-assumed-spaces"))),
        Err(_) => Err(ReadError::cell_count(line, text.len(), 81)),
    })
}

/// Whether a line has a long word of letters and digits, such as what is left of a program's packed string.
pub(super) fn has_packed_word(text: &str) -> bool {
    let is_packed = |word: &str| word.len() >= NEARLY_WHOLE && word.contains(char::is_numeric) && is_name(word);
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(is_packed)
}

pub(in crate::format) fn has_run(text: &str) -> bool {
    !runs(text, 0).is_empty()
}

/// The longest stretches of `text` whose bytes all pass `belongs`, if they could hold a grid.
fn stretches(text: &str, belongs: impl Fn(&[u8], usize) -> bool) -> Vec<Range<usize>> {
    let (bytes, mut found, mut start) = (text.as_bytes(), Vec::new(), 0);
    while start + 81 <= bytes.len() {
        let end = (start..bytes.len()).find(|&at| !belongs(bytes, at)).unwrap_or(bytes.len());
        if end - start >= 81 {
            found.push(start..end);
        }
        start = end + 1;
    }
    found
}

fn runs(text: &str, line: u64) -> Vec<Run> {
    let is_entry = |bytes: &[u8], at: usize| bytes[at] == b'+' && matches!(bytes.get(at + 1), Some(b'1'..=b'9'));
    let mut runs = Vec::new();
    for place in stretches(text, |bytes, at| is_cell(bytes[at].into()) || is_entry(bytes, at)) {
        if let Some(record) = run_at(text, &place, line) {
            runs.push(Run { place, record });
            continue;
        }
        // A solution or a map may follow a puzzle with nothing between them.
        let halves = [place.start..place.start + 81, place.start + 81..place.end];
        let halves = halves.map(|place| Some(Run { record: run_at(text, &place, line)?, place }));
        if let [Some(first), Some(second)] = halves
            && (!first.record.puzzle.clues.has_conflict()
                || pairing::rules_drawn_by(&second.record.puzzle.clues).is_some())
        {
            runs.extend([first, second]);
            continue;
        }
        // The full stop of a sentence looks like one more blank.
        let is_in_sentence = text[place.clone()].ends_with('.') && text[..place.start].contains(char::is_alphabetic);
        let shorter = place.start..place.end - 1;
        if let Some(record) = is_in_sentence.then(|| run_at(text, &shorter, line)).flatten()
            && has_one_solution(&record.puzzle.clues)
        {
            runs.push(Run { place: shorter, record });
            continue;
        }
        // A dash or a full stop may touch a puzzle that marks its blanks otherwise, as in a link.
        for blank in [b'0', b'.'] {
            let belongs = |bytes: &[u8], at: usize| matches!(bytes[at], b'1'..=b'9') || bytes[at] == blank;
            let inner = stretches(&text[place.clone()], belongs).into_iter();
            let inner = inner.map(|inner| place.start + inner.start..place.start + inner.end);
            let found = inner.filter_map(|place| Some(Run { record: run_at(text, &place, line)?, place }));
            let found: Vec<Run> = found.collect();
            if found.iter().any(|run| !is_full(&run.record.puzzle.clues)) {
                runs.extend(found);
                break;
            }
        }
    }
    runs
}

fn run_at(text: &str, place: &Range<usize>, line: u64) -> Option<Record> {
    // Between letters and further cells, it is a piece of a larger grid or of a damaged one.
    let runs_on = |rest: &mut dyn Iterator<Item = char>| {
        let word: Vec<char> = rest.take_while(|&c| c.is_ascii_alphanumeric() || c == '.').take(40).collect();
        word.first().is_some_and(char::is_ascii_alphabetic) && word.iter().any(|&c| c.is_ascii_digit() || c == '.')
    };
    if runs_on(&mut text[..place.start].chars().rev()) || runs_on(&mut text[place.end..].chars()) {
        return None;
    }
    let run = &text[place.clone()];
    if let Ok(grid) = run.parse::<Grid>() {
        return Some(Record::new(grid, line));
    }
    let tokens: Vec<Token> = Token::of_run(run).take(82).collect();
    let is_rule = !run.contains(|c: char| c.is_ascii_digit()) && run.contains(['-', '*', '_']);
    (tokens.len() == 81 && !is_rule).then(|| token::assemble(tokens.iter().map(|token| (token, line))).ok())?
}

/// 81 dashes, stars or underscores, or as many dots as a small grid has cells. That is a rule or the start of a
/// puzzle, or an empty grid if there is nothing else.
pub(super) fn doubtful_empty_grid(trimmed: &str, line: u64) -> Option<Record> {
    let is_all = |blank: u8| trimmed.bytes().all(|byte| byte == blank);
    let blanks: &[u8] = if trimmed.len() == 81 { b"-*_" } else { b".0" };
    let size = Size::with_area(trimmed.len()).filter(|_| blanks.iter().copied().any(is_all))?;
    Some(Record::new(Grid::empty(size), line))
}

/// What is wrong with words that hold most of a puzzle. `None` if they are just words.
pub(in crate::format) fn damage_in(text: &str, line: u64) -> Option<ReadError> {
    if text.contains('\0') {
        return Some(ReadError::damaged(line, message!("format-binary-line", line = line)));
    }
    let mut words = text.split([' ', '\t', ',', ';', ':', '"', '\'', '=', '/', '&', '|']);
    if is_rounded(text) {
        return Some(ReadError::damaged(line, message!("format-rounded", line = line)));
    }
    let cells = |word: &str| word.chars().filter(|&c| is_cell(c)).count();
    let is_grid_like = |word: &&str| {
        let is_hash = word.bytes().all(|byte| byte.is_ascii_hexdigit()) && cells(word) * 10 < word.len() * 9;
        word.len() >= 40
            && cells(word) * 10 >= word.len() * 6
            && word.contains(|c: char| c.is_ascii_digit())
            && !is_hash
            && (word.len() >= NEARLY_WHOLE || word.matches(['.', '0']).count() >= 15 && cells(word) == word.len())
    };
    let word = words.find(is_grid_like)?;
    let tokens: Vec<Token> = Token::of_run(word).collect();
    Some(match tokens.iter().find(|token| token.is_other()) {
        Some(Token::Other(slip)) if tokens.len() < 100 => ReadError::not_a_cell(line, slip),
        _ if tokens.len() == 81 => ReadError::damaged(line, message!("format-uneven", line = line)),
        _ => ReadError::not_81_cells(line, tokens.len()),
    })
}

/// Whether a line has a number such as `4.30021E+78`, which a spreadsheet makes of 81 digits.
pub(in crate::format) fn is_rounded(text: &str) -> bool {
    text.as_bytes().windows(5).any(|end| matches!(end, [b'0'..=b'9', b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9']))
}
