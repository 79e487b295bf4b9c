//! The one reader: it recognises the kind of input, and hands it to the part that understands it.

use std::io::Read;
use std::vec;

use super::data::{Step, ValueReader, XmlReader, starts_xml};
use super::error::{ReadError, ReadErrorKind};
use super::layout::Layout;
use super::limits;
use super::lines::{Line, Lines};
use super::programs::{solo, table};
use super::queue::RecordQueue;
use super::record::{Item, Record};
use super::spreadsheet::{self, Part};
use super::text::TextReader;
use super::typed::{has_run, start_of_data};
use crate::grid::Grid;
use crate::text::message;

/// Reads every record of an input that is already in memory, such as a pasted text. There is at least one.
pub fn read(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes).collect()
}

/// Yields the puzzles of a stream in any format and encoding, in order and in bounded memory.
///
/// A damaged record is an error in its place, and reading goes on unless it [is
/// fatal](ReadError::is_fatal). There is always at least one item: input without a puzzle is an error.
/// The reader buffers for itself.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
}

#[derive(Default)]
struct Parser {
    state: State,
    text: TextReader,
    queue: RecordQueue,
    /// How many grids had been seen when that count last rose.
    grids_seen: u64,
    bytes_since_grid: usize,
}

#[derive(Default)]
enum State {
    #[default]
    Unopened,
    /// No line with anything on it has come yet.
    FirstLine,
    Text,
    /// Inside JSON or an array literal.
    Value(ValueReader),
    /// On the line where such a value ended.
    AfterValue,
    /// A document that is read once it is whole, with its text so far and its first line.
    Gathering(Document, String, u64),
    Xml(XmlReader),
    Spreadsheet(vec::IntoIter<Part>),
    Finished,
}

#[derive(Clone, Copy)]
enum Document {
    Xml,
    SoloSave,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which is not touched until the first item is asked for.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), parser: Parser::default() }
    }

    /// Once everything is read: the layout in which one puzzle can be saved over the input without loss.
    ///
    /// It is `None` if the input held anything but one puzzle in a layout like ours: more records, a
    /// title, comments, a solution beside the puzzle, or fields that we do not know.
    pub fn lossless_layout(&self) -> Option<Layout> {
        self.parser.queue.lossless_layout().filter(|_| matches!(self.parser.state, State::Finished))
    }

    /// Moves the plain one-line puzzles that come next and are already read to `grids`, until it holds `most`.
    ///
    /// This is many times faster than taking them as records. It stops short at anything else, which
    /// [`Iterator::next`] then yields.
    pub fn take_plain(&mut self, grids: &mut Vec<Grid>, most: usize) {
        if !self.parser.is_amid_list() {
            return;
        }
        let before = grids.len();
        while grids.len() < most
            && let Some((grid, _)) = self.lines.next_plain()
        {
            grids.push(grid);
        }
        if let Some(last) = grids[before..].last() {
            self.parser.queue.count_plain(grids.len() - before, *last);
        }
    }

    /// About how many bytes of the input lie behind, for showing progress.
    pub fn position(&self) -> u64 {
        self.lines.position()
    }

    /// The next item, if it can be had without waiting for the input.
    pub(crate) fn next_at_hand(&mut self) -> Option<Item> {
        self.advance(false)
    }

    fn advance(&mut self, may_wait: bool) -> Option<Item> {
        loop {
            if self.parser.is_amid_list()
                && let Some((grid, line)) = self.lines.next_plain()
            {
                self.parser.queue.count_plain(1, grid);
                return Some(Ok(Record::new(grid, line)));
            }
            if let Some(item) = self.parser.queue.pop() {
                if item.as_ref().is_err_and(ReadError::is_fatal) {
                    self.parser.state = State::Finished;
                    self.parser.queue.discard();
                }
                return Some(item);
            }
            if matches!(self.parser.state, State::Finished) {
                return None;
            }
            let result = match self.step() {
                Ok(true) => Ok(()),
                Ok(false) if self.lines.has_paused() && self.parser.text.pause(&mut self.parser.queue) => Ok(()),
                Ok(false) if may_wait => self.wait(),
                Ok(false) => return None,
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                self.parser.text.flush(&mut self.parser.queue);
                self.parser.queue.add(Err(error));
            }
        }
    }

    fn wait(&mut self) -> Result<(), ReadError> {
        if !matches!(self.parser.state, State::Unopened) {
            return self.lines.fill();
        }
        self.parser.state = if infer::archive::is_zip(self.lines.head()?) {
            let bytes = self.lines.whole(limits::DOCUMENT)?.ok_or_else(spreadsheet::too_large)?;
            self.parser.queue.note_extra();
            State::Spreadsheet(spreadsheet::parts(bytes)?.into_iter())
        } else {
            self.lines.start_text()?;
            State::FirstLine
        };
        Ok(())
    }

    /// Does the next bit of work, and tells whether there was any that needed no more input.
    fn step(&mut self) -> Result<bool, ReadError> {
        let (parser, has_ended) = (&mut self.parser, self.lines.has_ended());
        match &mut parser.state {
            State::Unopened | State::Finished => return Ok(false),
            State::Value(value) => {
                let (rest, line) = self.lines.rest();
                let length = match value.step(rest, line, has_ended, &mut parser.queue)? {
                    Step::NeedsMore => return Ok(false),
                    Step::Consumed(length) => length,
                    // Objects may follow one another on a line of any length.
                    Step::Closed(length)
                        if rest[length..].starts_with(b"{\"") || rest[length..].starts_with(b" {\"") =>
                    {
                        *value = ValueReader::default();
                        length + usize::from(rest[length] == b' ')
                    }
                    Step::Closed(length) => {
                        parser.state = State::AfterValue;
                        length
                    }
                };
                self.lines.consume(length);
                parser.count_bytes(length, line)?;
            }
            State::Xml(xml) => {
                if !xml.step(&mut parser.queue)? {
                    parser.finish();
                }
            }
            State::Spreadsheet(parts) => match parts.next() {
                Some(Part::Row(row, text)) => parser.text.take(&text, row, &mut parser.queue),
                Some(Part::Grid(item)) => parser.queue.add_unless_solution(*item),
                Some(Part::EndOfSheet) => std::mem::take(&mut parser.text).finish(&mut parser.queue),
                None => parser.finish(),
            },
            State::FirstLine | State::Text | State::AfterValue | State::Gathering(..) => match self.lines.peek()? {
                Some(line) => {
                    let length = parser.take_line(&line)?;
                    self.lines.consume(length);
                }
                None if has_ended => parser.end_input(),
                None => return Ok(false),
            },
        }
        Ok(true)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance(true)
    }
}

impl Parser {
    /// Whether the last lines were puzzles of a list and nothing is pending, so that the fast path may run.
    #[inline]
    fn is_amid_list(&self) -> bool {
        matches!(self.state, State::Text) && self.text.is_amid_list() && self.queue.is_drained()
    }

    /// Takes a line or the start of it, and tells how many bytes that was.
    fn take_line(&mut self, line: &Line<'_>) -> Result<usize, ReadError> {
        if matches!(self.state, State::FirstLine) && !line.text.trim().is_empty() {
            self.state = recognise(line)?;
        }
        if let State::Gathering(document, text, _) = &mut self.state {
            if text.len() + line.length > limits::DOCUMENT {
                let format = if matches!(document, Document::Xml) { "XML" } else { "Solo" };
                return Err(ReadError::document_too_large(format, limits::DOCUMENT));
            }
            text.extend([line.text, if line.complete { "\n" } else { "" }]);
            return Ok(line.length);
        }
        let is_after_value = matches!(self.state, State::AfterValue);
        // A bracket too many has closed a list early.
        let count = |bracket: u8| memchr::memchr_iter(bracket, line.text.as_bytes()).count();
        if is_after_value && line.complete && count(b']') > count(b'[') {
            return Err(ReadError::malformed(line.number));
        }
        if !self.text.is_in_data_set()
            && let Some(start) = start_of_data(line.text)
        {
            self.text.interrupt(&mut self.queue);
            self.queue.note_extra_if(!line.text[..start].trim().is_empty());
            self.state = State::Value(ValueReader::default());
            // The rest of a line is looked through again after each value in it, about 64 times faster than it
            // is parsed.
            self.count_bytes(line.length / 64, line.number)?;
            return Ok(start);
        }
        if !line.complete {
            return Err(ReadError::line_too_long(line.number));
        }
        if is_after_value && !has_run(line.text) {
            self.queue.note_extra_if(!line.text.trim().is_empty());
        } else {
            self.text.take(line.text, line.number, &mut self.queue);
        }
        if is_after_value {
            self.state = State::Text;
        }
        // A short line costs about as much time as one of 16 bytes.
        self.count_bytes(line.length.max(16), line.number)?;
        Ok(line.length)
    }

    fn count_bytes(&mut self, bytes: usize, line: u64) -> Result<(), ReadError> {
        if self.grids_seen != self.queue.grids_seen() {
            (self.grids_seen, self.bytes_since_grid) = (self.queue.grids_seen(), 0);
        }
        self.bytes_since_grid += bytes;
        if self.bytes_since_grid <= limits::BETWEEN_GRIDS {
            return Ok(());
        }
        Err(ReadError::too_large(Some(line), message!("format-no-puzzle-for-long", line = line)))
    }

    fn end_input(&mut self) {
        match std::mem::take(&mut self.state) {
            State::Gathering(Document::Xml, text, line) => {
                self.queue.note_extra();
                self.state = State::Xml(XmlReader::new(text, line));
                return;
            }
            State::Gathering(Document::SoloSave, text, line) => self.queue.add(table::solo_save(&text, line)),
            _ => {}
        }
        self.finish();
    }

    fn finish(&mut self) {
        std::mem::take(&mut self.text).finish(&mut self.queue);
        self.queue.finish();
        self.state = State::Finished;
    }
}

/// What kind of text starts with `line`.
fn recognise(line: &Line<'_>) -> Result<State, ReadError> {
    let gather = |document| Ok(State::Gathering(document, String::new(), line.number));
    match line.text.trim() {
        text if text.starts_with("version https://git-lfs.") => {
            Err(ReadError::fatal(ReadErrorKind::Unsupported, None, message!("format-lfs-pointer")))
        }
        text if solo::starts_save(text) => gather(Document::SoloSave),
        text if starts_xml(text) => gather(Document::Xml),
        _ => Ok(State::Text),
    }
}
