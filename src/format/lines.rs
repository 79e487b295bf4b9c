//! A stream of bytes as UTF-8 text with numbered lines, whatever its encoding and line ends.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, Encoding};

use super::error::ReadError;
use super::{decode, limits};
use crate::grid::Grid;

/// The most bytes asked of the input at once: few calls, and still inside the CPU's cache.
const READ_SIZE: usize = 128 * 1024;

/// A line without its ending, or a piece of one that is past [`limits::LINE`].
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) number: u64,
    /// Whether the line ends here. A piece ends after a comma or a `>`.
    pub(super) complete: bool,
    /// Its bytes, with the ending.
    pub(super) length: usize,
}

pub(super) struct Lines<R> {
    input: R,
    /// `buffer[start..end]` is read and decoded, but not consumed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// So many bytes from `start` on are known to hold no line end.
    searched: usize,
    /// There is none while the text is all ASCII.
    decoder: Option<Decoder>,
    /// The last line ended in a carriage return, so a line feed next belongs to it.
    after_return: bool,
    /// The last read gave less than was asked for.
    input_paused: bool,
    input_ended: bool,
    number: u64,
    bytes_read: u64,
}

/// How many lines end in `bytes`.
pub(super) fn line_ends(bytes: &[u8]) -> u64 {
    let is_end = |&at: &usize| bytes[at] == b'\r' || at == 0 || bytes[at - 1] != b'\r';
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(is_end).count() as u64
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            decoder: None,
            after_return: false,
            input_paused: false,
            input_ended: false,
            number: 1,
            bytes_read: 0,
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.input_ended
    }

    /// Whether the next read may have to wait for a person or another program.
    pub(super) fn has_paused(&self) -> bool {
        self.input_paused && self.start == self.end
    }

    /// About how many bytes of the input have been consumed.
    pub(super) fn position(&self) -> u64 {
        self.bytes_read.saturating_sub((self.end - self.start) as u64)
    }

    /// Waits for enough raw bytes to tell what kind of file this is. It comes first, and then one of the next two.
    pub(super) fn head(&mut self) -> Result<&[u8], ReadError> {
        while self.end < 64 && !self.input_ended && !self.buffer[..self.end].ends_with(b"\n") {
            self.read()?;
        }
        Ok(&self.buffer[..self.end])
    }

    /// The raw bytes of the whole input. `None` if there are more than `most`.
    pub(super) fn whole(&mut self, most: usize) -> Result<Option<&[u8]>, ReadError> {
        while self.end <= most && !self.input_ended {
            self.read()?;
        }
        self.start = self.end;
        Ok((self.end <= most).then(|| &self.buffer[..self.end]))
    }

    pub(super) fn start_text(&mut self) -> Result<(), ReadError> {
        decode::check_is_text(&self.buffer[..self.end])?;
        self.decoder = Encoding::for_bom(&self.buffer[..self.end]).map(|(marked, _)| marked.new_decoder());
        self.decode(0)
    }

    /// Waits for more text.
    pub(super) fn fill(&mut self) -> Result<(), ReadError> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let fresh = self.end;
        self.read()?;
        self.decode(fresh)
    }

    /// Turns the bytes from `fresh` on into UTF-8.
    fn decode(&mut self, mut fresh: usize) -> Result<(), ReadError> {
        if self.decoder.is_none() && !self.buffer[fresh..self.end].is_ascii() {
            fresh += Encoding::ascii_valid_up_to(&self.buffer[fresh..self.end]);
            // A person or a program may be waiting for an answer after a line, so that has to be enough.
            let is_enough = |sample: &[u8]| sample.len() >= decode::SAMPLE || sample.ends_with(b"\n");
            while !self.input_ended && !is_enough(&self.buffer[fresh..self.end]) {
                self.read()?;
            }
            // The letters before the first foreign one tell of its language too.
            let word = self.buffer[self.start..fresh].iter().rev().take(20).take_while(|b| b.is_ascii_alphabetic());
            fresh -= word.count();
            self.searched = 0;
            let sample = &self.buffer[fresh..self.end.min(fresh + decode::SAMPLE)];
            self.decoder = Some(decode::decoder_for(sample, self.input_ended && sample.len() < decode::SAMPLE));
        }
        if let Some(decoder) = &mut self.decoder {
            let raw = self.buffer[fresh..self.end].to_vec();
            let room = decoder.max_utf8_buffer_length(raw.len()).unwrap_or_default();
            self.buffer.resize(self.buffer.len().max(fresh + room), 0);
            self.end = fresh + decoder.decode_to_utf8(&raw, &mut self.buffer[fresh..], self.input_ended).2;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<(), ReadError> {
        // Most inputs are one small puzzle, so the buffer starts small.
        let room = if self.bytes_read < READ_SIZE as u64 / 8 { READ_SIZE / 8 } else { READ_SIZE };
        if self.buffer.len() < self.end + room {
            self.buffer.resize(self.end + room, 0);
        }
        loop {
            match self.input.read(&mut self.buffer[self.end..self.end + room]) {
                Ok(count) => {
                    self.end += count;
                    self.bytes_read += count as u64;
                    (self.input_paused, self.input_ended) = (count < room, count == 0);
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::from_io(&error)),
            }
        }
    }

    /// The text that is read but not consumed, and the number of the line on which it starts.
    pub(super) fn rest(&mut self) -> (&[u8], u64) {
        self.skip_line_feed();
        (&self.buffer[self.start..self.end], self.number)
    }

    /// The next line, if all of it has been read.
    pub(super) fn peek(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        self.skip_line_feed();
        let (rest, number) = (&self.buffer[self.start..self.end], self.number);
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
        // The buffer holds only UTF-8, and is cut only beside ASCII characters.
        let text = str::from_utf8(&rest[..length]).unwrap_or_default();
        Ok(Some(Line { text, number, complete, length: length + ending }))
    }

    pub(super) fn consume(&mut self, length: usize) {
        let consumed = &self.buffer[self.start..self.start + length];
        self.number += line_ends(consumed);
        self.after_return = consumed.ends_with(b"\r");
        self.start += length;
        self.searched = 0;
    }

    /// Consumes the next line if it is nothing but 81 digits and dots, and tells its number. This is the fast path.
    #[inline]
    pub(super) fn next_plain(&mut self) -> Option<(Grid, u64)> {
        self.skip_line_feed();
        let (line, rest) = self.buffer[self.start..self.end].split_first_chunk::<81>()?;
        let ending = *rest.first().filter(|ending| matches!(ending, b'\n' | b'\r'))?;
        let grid = Grid::from_line(line)?;
        self.after_return = ending == b'\r';
        self.start += 82;
        self.searched = 0;
        self.number += 1;
        Some((grid, self.number - 1))
    }

    #[inline]
    fn skip_line_feed(&mut self) {
        if self.after_return && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_return = false;
        }
    }
}
