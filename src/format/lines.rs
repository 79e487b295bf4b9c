//! A stream of bytes as numbered lines of text, whatever its encoding and line ends.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::{ReadError, encoding, limits};
use crate::grid::Grid;

/// The most bytes asked of the input at once: few calls, and still inside the CPU's cache.
const READ_SIZE: usize = 128 * 1024;

/// A line without its ending, or a piece of one that is past [`limits::LINE`].
pub(super) struct Line<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) number: u64,
    /// Whether the line ends here. A piece ends after a comma or a `>`.
    pub(super) complete: bool,
}

pub(super) struct Lines<R> {
    input: R,
    /// `buffer[start..end]` is read but not handed out. UTF-16 stands here as UTF-8.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// So many bytes from `start` on are known to hold no line end.
    searched: usize,
    sniffed: bool,
    utf_16: Option<Decoder>,
    /// The encoding of lines that are not UTF-8, once one has been met.
    legacy: Option<&'static Encoding>,
    /// The last line ended in a carriage return, so a line feed next belongs to it.
    after_return: bool,
    input_ended: bool,
    next_number: u64,
    bytes_read: u64,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            sniffed: false,
            utf_16: None,
            legacy: None,
            after_return: false,
            input_ended: false,
            next_number: 1,
            bytes_read: 0,
        }
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.input_ended && self.start == self.end
    }

    /// About how many bytes of the input have been handed out.
    pub(super) fn position(&self) -> u64 {
        self.bytes_read.saturating_sub((self.end - self.start) as u64)
    }

    /// Waits for more of the input.
    pub(super) fn fill(&mut self) -> Result<(), ReadError> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let mut fresh = self.end;
        self.read()?;
        if !self.sniffed {
            while self.end < 64 && !self.input_ended && !self.buffer[..self.end].ends_with(b"\n") {
                self.read()?;
            }
            let (encoding, mark) = encoding::sniff(&self.buffer[..self.end])
                .map_err(|cause| ReadError::fatal(crate::format::ReadErrorKind::Unsupported, None, cause))?;
            self.utf_16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
            (self.sniffed, self.start, fresh) = (true, mark, mark);
        }
        if let Some(decoder) = &mut self.utf_16 {
            let raw = self.buffer[fresh..self.end].to_vec();
            // Two bytes become at most three, and a few may be left over from the last read.
            self.buffer.resize(self.buffer.len().max(fresh + 2 * raw.len() + 16), 0);
            self.end = fresh + decoder.decode_to_utf8(&raw, &mut self.buffer[fresh..], self.input_ended).2;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), ReadError> {
        // Most inputs are one small puzzle, so the buffer starts small.
        let room = if self.sniffed { READ_SIZE } else { READ_SIZE / 8 };
        if self.buffer.len() < self.end + room {
            self.buffer.resize(self.end + room, 0);
        }
        loop {
            match self.input.read(&mut self.buffer[self.end..self.end + room]) {
                Ok(count) => {
                    self.end += count;
                    self.bytes_read += count as u64;
                    self.input_ended = count == 0;
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::from_io(&error)),
            }
        }
    }

    /// The next line, if all of it has been read.
    pub(super) fn next(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.skip_line_feed();
        let rest = &self.buffer[self.start..self.end];
        let number = self.next_number;
        let allowed = &rest[..rest.len().min(limits::LINE + 1)];
        let (length, ending, complete) = match memchr::memchr2(b'\n', b'\r', &allowed[self.searched..]) {
            Some(offset) => (self.searched + offset, 1, true),
            None if rest.len() > limits::LINE => {
                let last = memchr::memrchr2(b',', b'>', allowed).ok_or_else(|| ReadError::line_too_long(number))?;
                (last + 1, 0, false)
            }
            None if self.input_ended && !rest.is_empty() => (rest.len(), 0, true),
            None => {
                self.searched = rest.len();
                return Ok(None);
            }
        };
        self.after_return = ending == 1 && rest[length] == b'\r';
        self.start += length + ending;
        self.searched = 0;
        self.next_number += u64::from(complete);
        let bytes = &rest[..length];
        let text = str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
            self.legacy.get_or_insert_with(|| encoding::guess_legacy(rest)).decode_without_bom_handling(bytes).0
        });
        Ok(Some(Line { text, number, complete }))
    }

    /// The next line with its number, if it is nothing but 81 digits and dots. This is the fast path.
    #[inline]
    pub(super) fn next_plain(&mut self) -> Option<(Grid, u64)> {
        self.skip_line_feed();
        let (line, rest) = self.buffer[self.start..self.end].split_first_chunk::<81>()?;
        let ending = *rest.first().filter(|ending| matches!(ending, b'\n' | b'\r'))?;
        let grid = Grid::from_line(line)?;
        self.after_return = ending == b'\r';
        self.start += 82;
        self.searched = 0;
        self.next_number += 1;
        Some((grid, self.next_number - 1))
    }

    #[inline]
    fn skip_line_feed(&mut self) {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
    }
}
