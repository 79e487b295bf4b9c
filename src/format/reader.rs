//! The one reader: it recognises the kind of input once, and hands it to the part that understands it.

use std::io::Read;

use infer::MatcherType;

use super::data::{ValueReader, html, json, xml};
use super::error::{ReadError, ReadErrorKind};
use super::found::{Found, Role};
use super::input::{Input, Line, PIECE};
use super::programs::{solo, table};
use super::record::{Item, Record};
use super::records::Records;
use super::typed::list::has_run;
use super::typed::{TextReader, start_of_data};
use super::{admission, limits, workbook};
use crate::grid::{ClassicGrid, Grid};
use crate::text::message;

/// Reads every record of an input that is already in memory, such as a pasted text. There is at least one.
///
/// Anything but a classic is refused, as by [`Reader::new`].
pub fn read(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes).collect()
}

/// Yields the puzzles of a stream in any format and encoding, in order and in bounded memory.
///
/// A damaged record is an error in its place, and reading goes on unless it [is
/// fatal](ReadError::is_fatal). There is always at least one item: input without a puzzle is an error.
/// The reader buffers for itself.
pub struct Reader<R> {
    input: Input<R>,
    state: State,
    text: TextReader,
    records: Records,
    /// Whether the input starts as JSON. If not, what stands in brackets in it is source code.
    is_json: bool,
    is_empty: bool,
    bytes_since_grid: usize,
    takes_any_rules: bool,
}

enum State {
    Unopened,
    Text,
    /// Inside JSON or an array literal.
    Value(Box<ValueReader>),
    /// On the line where such a value ended.
    AfterValue,
    /// In a document that has been read whole.
    Document(Box<dyn Iterator<Item = Found> + Send + Sync>),
    Finished,
    /// After a fatal error.
    Stopped,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which is not touched until the first item is asked for.
    ///
    /// It refuses anything but a classic with an error that names the rule or the size, so a record's clues are all
    /// that there is to solve.
    pub fn new(input: R) -> Self {
        Self {
            input: Input::new(input),
            state: State::Unopened,
            text: TextReader::default(),
            records: Records::default(),
            is_json: false,
            is_empty: false,
            bytes_since_grid: 0,
            takes_any_rules: false,
        }
    }

    /// Yields variants and other sizes too. The caller must then solve each [`Puzzle`](super::Puzzle) under its rules,
    /// and ask whether it [lacks one](super::Puzzle::lacks_a_rule).
    ///
    /// ```
    /// use sudoku_calc::format::Reader;
    /// use sudoku_calc::solver::{Deadline, Verdict};
    ///
    /// let line = ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R1C3_3~R2C1_4~R3C2_1~R4C4_1~R3C3_4";
    /// let puzzle = Reader::new(line.as_bytes()).any_rules().next().ok_or("no record")??.puzzle;
    /// let outcome = puzzle.solve(2, &Deadline::default());
    /// assert!(outcome.verdict == Verdict::Unique && !puzzle.lacks_a_rule(&outcome));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn any_rules(self) -> Self {
        Self { takes_any_rules: true, ..self }
    }

    /// Moves the plain one-line classics that come next and are already read to `grids`, until it holds `most`.
    ///
    /// This is many times faster than taking them as records. It stops short at anything else, which
    /// [`Iterator::next`] then yields. A [`ClassicGrid`] takes a third of the memory of a [`Grid`].
    pub fn take_plain(&mut self, grids: &mut Vec<ClassicGrid>, most: usize) {
        if self.is_amid_list() {
            while grids.len() < most
                && let Some((grid, _)) = self.next_plain()
            {
                grids.push(grid);
            }
        }
    }

    /// About how many bytes of the input lie behind, for showing progress.
    pub fn position(&self) -> u64 {
        self.input.position()
    }

    /// The next item, if it can be had without waiting for the input.
    pub(crate) fn next_at_hand(&mut self) -> Option<Item> {
        self.advance(false)
    }

    #[inline]
    fn is_amid_list(&self) -> bool {
        matches!(self.state, State::Text) && self.text.is_amid_list() && self.records.is_amid_list()
    }

    #[inline]
    fn next_plain(&mut self) -> Option<(ClassicGrid, u64)> {
        let (grid, line) = self.input.next_plain(|grid| self.records.stands_alone(grid))?;
        self.records.pass_plain(grid, line)
    }

    fn advance(&mut self, may_wait: bool) -> Option<Item> {
        while !matches!(self.state, State::Stopped) {
            if self.is_amid_list()
                && let Some((grid, line)) = self.next_plain()
            {
                return Some(Ok(Record::new(Grid::from(grid), line)));
            }
            if let Some(item) = self.records.pop() {
                if item.as_ref().is_err_and(ReadError::is_fatal) {
                    self.state = State::Stopped;
                }
                let item = if self.takes_any_rules { item } else { item.and_then(admission::only_classic) };
                return Some(item.map(admission::with_notice));
            }
            let result = match self.step() {
                Ok(true) => Ok(()),
                Ok(false) if matches!(self.state, State::Finished) => return None,
                Ok(false) if self.input.has_paused() && self.rest() => Ok(()),
                Ok(false) if !may_wait => return None,
                Ok(false) if matches!(self.state, State::Unopened) => self.recognise().map(|state| self.state = state),
                Ok(false) => self.input.fill(),
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                let pending = self.text.flush();
                self.deliver(pending.into_iter().chain([error.into()]));
            }
        }
        None
    }

    /// Reads the start of the input, and tells what kind it is.
    fn recognise(&mut self) -> Result<State, ReadError> {
        let document = |found| Ok(State::Document(found));
        let head = self.input.read_piece()?;
        if workbook::starts(head) {
            return document(Box::new(workbook::read(&self.input.all_bytes()?.ok_or_else(workbook::too_large)?)?));
        }
        let kind = infer::get(head).map(|kind| (kind.matcher_type(), kind.extension()));
        self.input.decode_piece();
        loop {
            let (head, line) = self.input.rest();
            let (start, is_all) = (head.trim_start(), self.input.has_ended() || head.len() >= PIECE);
            refuse_other_files(start, kind)?;
            if solo::starts_save(start) {
                let save = table::solo_save(&self.input.all_text("Solo")?, line);
                return document(Box::new(std::iter::once(Found::Grid(Role::Clues.of(save)))));
            }
            if xml::starts(start) {
                let text = self.input.all_text("XML")?;
                return if html::starts(&text) {
                    document(Box::new(html::read(&text).into_iter()))
                } else {
                    document(Box::new(xml::read(text)))
                };
            }
            let is_json =
                if start.starts_with(['[', '{']) { json::starts(start) } else { (!start.is_empty()).then_some(false) };
            if is_json.is_some() || is_all {
                (self.is_json, self.is_empty) = (is_json != Some(false), start.is_empty());
                return Ok(State::Text);
            }
            self.input.fill()?;
        }
    }

    /// Does the next bit of work, and tells whether there was any that needed no more input.
    fn step(&mut self) -> Result<bool, ReadError> {
        let (mut found, line) = (Vec::new(), self.input.rest().1);
        let length = match &mut self.state {
            State::Unopened | State::Finished | State::Stopped => return Ok(false),
            State::Document(rest) => {
                match rest.next() {
                    Some(found) => self.records.take(found),
                    None => self.finish(),
                }
                return Ok(true);
            }
            State::Value(value) => {
                let length = value.read(self.input.rest(), self.input.has_ended(), &mut found);
                if value.has_ended() {
                    self.state = State::AfterValue;
                }
                self.deliver(found);
                match length? {
                    0 => return Ok(false),
                    length => length,
                }
            }
            // Objects may follow one another on a line of any length.
            State::AfterValue if self.input.rest().0.trim_start_matches(' ').starts_with("{\"") => {
                self.state = State::Value(Box::new(ValueReader::new(self.is_json, line)));
                0
            }
            State::Text | State::AfterValue => match self.input.peek_line() {
                Some(next) => {
                    let is_after_value = matches!(self.state, State::AfterValue);
                    let start = (!self.text.is_in_data_set()).then(|| start_of_data(next.text)).flatten();
                    check_line(&next, is_after_value, start.is_some())?;
                    self.state =
                        start.map_or(State::Text, |_| State::Value(Box::new(ValueReader::new(self.is_json, line))));
                    if start.is_some() {
                        found = self.text.flush();
                        // The rest of a line is looked through again after each value in it, about 64 times faster
                        // than it is parsed.
                        self.bytes_since_grid += next.length / 64;
                    } else if !is_after_value || has_run(next.text) {
                        found = self.text.take(next.text, next.number);
                    }
                    self.is_empty &= next.text.trim().is_empty();
                    let length = start.unwrap_or(next.length);
                    self.deliver(found);
                    length
                }
                None if self.input.has_ended() => {
                    self.finish();
                    return Ok(true);
                }
                None => return Ok(false),
            },
        };
        self.input.consume(length);
        // A short line costs about as much time as one of 16 bytes.
        self.bytes_since_grid += length.max(16);
        if self.bytes_since_grid > limits::BETWEEN_GRIDS { Err(ReadError::no_puzzle_for_long(line)) } else { Ok(true) }
    }

    /// Yields the last puzzle if it looks whole, since the input stops here for now. False if there is none.
    fn rest(&mut self) -> bool {
        let found = self.text.pause();
        let has_found = !found.is_empty();
        self.deliver(found);
        has_found || self.text.is_at_rest() && self.records.release()
    }

    fn deliver(&mut self, found: impl IntoIterator<Item = Found>) {
        for found in found {
            if matches!(found, Found::Grid(_) | Found::PassedOver) {
                self.bytes_since_grid = 0;
            }
            self.records.take(found);
        }
    }

    fn finish(&mut self) {
        let pending = self.text.flush();
        self.deliver(pending);
        self.records.finish(self.is_empty);
        self.state = State::Finished;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance(true)
    }
}

fn check_line(line: &Line<'_>, is_after_value: bool, starts_data: bool) -> Result<(), ReadError> {
    let count = |bracket: u8| memchr::memchr_iter(bracket, line.text.as_bytes()).count();
    match line.is_complete {
        // A bracket too many has closed a list early.
        true if is_after_value && count(b']') > count(b'[') => Err(ReadError::malformed(line.number)),
        false if !starts_data => Err(ReadError::line_too_long(line.number)),
        _ => Ok(()),
    }
}

/// Refuses by name a file that starts with `text`, is of this `kind` by its signature, and holds no puzzles as text.
fn refuse_other_files(text: &str, kind: Option<(MatcherType, &str)>) -> Result<(), ReadError> {
    // Programs in C often write a string's closing zero along with it.
    let is_binary = text.starts_with('\0') || text.trim_end_matches('\0').contains('\0');
    // Some signatures are two letters, such as BM, so they count only in what is no text.
    let cause = match kind {
        Some((_, "pdf" | "rtf")) => message!("format-document"),
        _ if text.starts_with("version https://git-lfs.") => message!("format-lfs-pointer"),
        _ if !is_binary => return Ok(()),
        Some((MatcherType::Image, _)) => message!("format-picture"),
        Some((MatcherType::Archive, _)) => message!("format-packed"),
        _ => message!("format-binary"),
    };
    Err(ReadError::fatal(ReadErrorKind::Unsupported, None, cause))
}
