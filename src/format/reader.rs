//! The one reader: it hands each line to the part that understands it.

use std::io::Read;

use super::findings::Findings;
use super::lines::{Line, Lines};
use super::nested::{Literal, Xml};
use super::text::TextReader;
use super::{Layout, ReadError, Record, limits, unicode};
use crate::grid::Grid;
use crate::text::message;

/// Reads every record of a text that is already in memory, such as a pasted one. There is at least one.
pub fn read(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes).collect()
}

/// Yields the puzzles of a stream in any layout and encoding, in order and in bounded memory.
///
/// A damaged record is an error in its place, and reading goes on unless it [is
/// fatal](ReadError::is_fatal). There is always at least one item: input without a puzzle is an error.
/// The reader buffers for itself.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    finished: bool,
}

/// Everything that looks at lines.
#[derive(Default)]
struct Parser {
    text: TextReader,
    /// The brackets that are open.
    literal: Option<Literal>,
    xml: Option<Xml>,
    findings: Findings,
    /// Whether a line with anything on it has been seen.
    begun: bool,
    /// The count of grids when it last rose, and the bytes since.
    drought: (u64, usize),
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which is not touched until the first item is asked for.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), parser: Parser::default(), finished: false }
    }

    /// Once everything is read: the layout in which one puzzle can be saved over the input without loss.
    ///
    /// It is `None` if the input held anything but one puzzle in a layout like ours: more records, a
    /// title, comments, a solution beside the puzzle, or fields that we do not know.
    pub fn lossless_layout(&self) -> Option<Layout> {
        self.parser.findings.lossless_layout().filter(|_| self.finished)
    }

    /// Moves the plain one-line puzzles that come next and are already read to `grids`, until it holds `most`.
    ///
    /// This is many times faster than taking them as records. It stops short at anything else, which
    /// [`Iterator::next`] then yields.
    pub fn take_plain(&mut self, grids: &mut Vec<Grid>, most: usize) {
        if self.finished || !self.parser.is_amid_list() {
            return;
        }
        let before = grids.len();
        while grids.len() < most
            && let Some((grid, _)) = self.lines.next_plain()
        {
            grids.push(grid);
        }
        if let Some(last) = grids[before..].last() {
            self.parser.findings.count_plain(grids.len() - before, *last);
        }
    }

    /// About how many bytes of the input lie behind, for showing progress.
    pub fn position(&self) -> u64 {
        self.lines.position()
    }

    /// The next item, if it can be had without waiting for the input.
    pub(crate) fn next_at_hand(&mut self) -> Option<Result<Record, ReadError>> {
        self.advance(false)
    }

    fn advance(&mut self, may_wait: bool) -> Option<Result<Record, ReadError>> {
        loop {
            if let Some(record) = self.parser.findings.pop() {
                return Some(record);
            }
            if self.finished {
                return None;
            }
            if self.parser.is_amid_list()
                && let Some((grid, line)) = self.lines.next_plain()
            {
                self.parser.findings.count_plain(1, grid);
                return Some(Ok(Record::new(grid, line)));
            }
            match self.step(may_wait) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => {
                    self.parser.text.end_block(&mut self.parser.findings);
                    self.parser.findings.add(Err(error));
                    self.finished = true;
                }
            }
        }
    }

    /// Does the next bit of work, and tells whether there was any.
    fn step(&mut self, may_wait: bool) -> Result<bool, ReadError> {
        if let Some(line) = self.lines.next()? {
            self.parser.take(&line)?;
        } else if self.lines.is_exhausted() {
            self.finished = self.parser.wind_up()?;
        } else if may_wait {
            self.lines.fill()?;
        } else {
            return Ok(false);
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
    /// Whether the last line was a puzzle of a list and nothing is pending, so that the fast path may run.
    #[inline]
    fn is_amid_list(&self) -> bool {
        self.text.is_amid_list() && self.literal.is_none() && self.findings.is_drained()
    }

    fn take(&mut self, line: &Line<'_>) -> Result<(), ReadError> {
        if !self.begun && !line.text.trim().is_empty() {
            self.begun = true;
            if line.text.starts_with("version https://git-lfs.") {
                return Err(ReadError::fatal(
                    crate::format::ReadErrorKind::Unsupported,
                    None,
                    message!("format-lfs-pointer"),
                ));
            }
            self.xml = Xml::starting_with(line);
        }
        if let Some(xml) = &mut self.xml {
            return xml.append(line);
        }
        self.watch_for_drought(line)?;
        let mut rest: &str = &line.text;
        let mut whole = true;
        loop {
            if self.literal.is_none() {
                let Some(start) = Literal::start_in(rest) else { break };
                self.text.end_block(&mut self.findings);
                self.text.interrupt();
                self.findings.note_extra_if(!rest[..start].trim().is_empty());
                self.literal = Some(Literal::new(line.number));
                rest = &rest[start..];
            }
            let Some(literal) = &mut self.literal else { break };
            let Some(after) = literal.take(rest, line, &mut self.findings)? else { return Ok(()) };
            (self.literal, rest, whole) = (None, after, false);
        }
        if !line.complete {
            return Err(ReadError::line_too_long(line.number));
        }
        if whole {
            self.text.take(rest, &unicode::folded(rest), line.number, &mut self.findings);
        } else {
            self.findings.note_extra_if(!rest.trim().is_empty());
        }
        Ok(())
    }

    fn watch_for_drought(&mut self, line: &Line<'_>) -> Result<(), ReadError> {
        let (grids, bytes) = &mut self.drought;
        if *grids != self.findings.grids() {
            (*grids, *bytes) = (self.findings.grids(), 0);
        }
        // A short line costs more time than its bytes do.
        *bytes += line.text.len().max(16);
        if *bytes <= limits::BETWEEN_GRIDS {
            return Ok(());
        }
        Err(ReadError::fatal(
            crate::format::ReadErrorKind::Unsupported,
            Some(line.number),
            message!("format-no-puzzle-for-long", line = line.number),
        ))
    }

    /// Works off what is pending at the end of the input, and tells whether that is done.
    fn wind_up(&mut self) -> Result<bool, ReadError> {
        if let Some(xml) = &mut self.xml
            && xml.step(&mut self.findings)?
        {
            return Ok(false);
        }
        if let Some(literal) = self.literal.take() {
            return Err(literal.unclosed());
        }
        self.text.end_block(&mut self.findings);
        self.findings.finish();
        Ok(true)
    }
}
