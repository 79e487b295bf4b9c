//! A stream of bytes as text with numbered lines, whatever its encoding and line ends.

use std::io::{ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;

use super::error::ReadError;
use super::limits;
use crate::grid::ClassicGrid;

/// The most bytes that are read at once: few calls, and still inside the CPU's cache.
pub(super) const PIECE: usize = 128 * 1024;

/// A line without its ending, or the start of one that is past [`limits::LINE`].
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) number: u64,
    pub(super) is_complete: bool,
    /// Its bytes, with the ending.
    pub(super) length: usize,
}

pub(super) struct Input<R> {
    source: R,
    /// The bytes that were read last are `piece[..piece_length]`.
    piece: Vec<u8>,
    piece_length: usize,
    /// There is none while the text is all ASCII.
    decoder: Option<Decoder>,
    /// What has been consumed of it ends at `start`.
    text: String,
    start: usize,
    /// The last line ended in a carriage return, so a line feed next belongs to it.
    after_return: bool,
    has_ended: bool,
    line: u64,
    bytes_read: u64,
}

/// How many lines end in `text`.
pub(super) fn line_ends(text: &[u8]) -> u64 {
    let is_end = |&at: &usize| text[at] == b'\r' || at == 0 || text[at - 1] != b'\r';
    memchr::memchr2_iter(b'\n', b'\r', text).filter(is_end).count() as u64
}

impl<R: Read> Input<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source,
            piece: Vec::new(),
            piece_length: 0,
            decoder: None,
            text: String::new(),
            start: 0,
            after_return: false,
            has_ended: false,
            line: 1,
            bytes_read: 0,
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether all is consumed, and the next read may have to wait for a person or another program.
    pub(super) fn has_paused(&self) -> bool {
        self.piece_length < PIECE && self.start == self.text.len()
    }

    /// About how many bytes of the input have been consumed.
    pub(super) fn position(&self) -> u64 {
        self.bytes_read.saturating_sub((self.text.len() - self.start) as u64)
    }

    /// Waits for more bytes. They end at a line end if the input pauses there, since someone may wait for an answer.
    pub(super) fn read_piece(&mut self) -> Result<&[u8], ReadError> {
        self.piece.resize(PIECE, 0);
        self.piece_length = 0;
        while !self.has_ended && self.piece_length < PIECE && !self.piece[..self.piece_length].ends_with(b"\n") {
            match self.source.read(&mut self.piece[self.piece_length..]) {
                Ok(count) => (self.piece_length, self.has_ended) = (self.piece_length + count, count == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::from_io(&error)),
            }
        }
        self.bytes_read += self.piece_length as u64;
        Ok(&self.piece[..self.piece_length])
    }

    /// Adds the last piece to the text. The first piece that is not ASCII settles the encoding.
    pub(super) fn decode_piece(&mut self) {
        let piece = &self.piece[..self.piece_length];
        self.text.drain(..std::mem::take(&mut self.start));
        if self.decoder.is_none() && !piece.is_ascii() {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(piece, self.has_ended);
            // This decoder goes by a byte order mark, if there is one.
            self.decoder = Some(detector.guess(None, Utf8Detection::Allow).new_decoder());
        }
        match &mut self.decoder {
            Some(decoder) => {
                self.text.reserve(decoder.max_utf8_buffer_length(piece.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(piece, &mut self.text, self.has_ended);
            }
            None => self.text.push_str(str::from_utf8(piece).unwrap_or_default()),
        }
        self.skip_line_feed();
    }

    /// Waits for more text.
    pub(super) fn fill(&mut self) -> Result<(), ReadError> {
        self.read_piece()?;
        self.decode_piece();
        Ok(())
    }

    /// The last piece and all bytes after it. `None` if there are more than [`limits::DOCUMENT`].
    pub(super) fn all_bytes(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let mut bytes = self.piece[..self.piece_length].to_vec();
        while !self.has_ended && bytes.len() <= limits::DOCUMENT {
            bytes.extend_from_slice(self.read_piece()?);
        }
        Ok(Some(bytes).filter(|bytes| bytes.len() <= limits::DOCUMENT))
    }

    /// All of the text, which is a document in `format`.
    pub(super) fn all_text(&mut self, format: &str) -> Result<String, ReadError> {
        while !self.has_ended {
            self.fill()?;
            if self.text.len() > limits::DOCUMENT {
                return Err(ReadError::document_too_large(format));
            }
        }
        Ok(std::mem::take(&mut self.text))
    }

    /// The text that is read but not consumed, and the number of the line on which it starts.
    pub(super) fn rest(&self) -> (&str, u64) {
        (&self.text[self.start..], self.line)
    }

    /// The next line, if all of it has been read or it is too long for that.
    pub(super) fn peek_line(&self) -> Option<Line<'_>> {
        let (rest, number) = self.rest();
        let allowed = &rest[..rest.floor_char_boundary(limits::LINE + 1)];
        let (length, ending, is_complete) = match memchr::memchr2(b'\n', b'\r', allowed.as_bytes()) {
            Some(length) => (length, 1, true),
            None if rest.len() > limits::LINE => (allowed.len(), 0, false),
            None if self.has_ended && !rest.is_empty() => (rest.len(), 0, true),
            None => return None,
        };
        Some(Line { text: &rest[..length], number, is_complete, length: length + ending })
    }

    pub(super) fn consume(&mut self, length: usize) {
        let consumed = &self.text.as_bytes()[self.start..self.start + length];
        self.line += line_ends(consumed);
        self.after_return |= consumed.ends_with(b"\r");
        self.start += length;
        self.skip_line_feed();
    }

    /// Consumes the next line if it is nothing but the 81 digits and dots of a grid that `is_wanted`, and tells the
    /// line's number. This is the fast path.
    #[inline]
    pub(super) fn next_plain(&mut self, is_wanted: impl FnOnce(&ClassicGrid) -> bool) -> Option<(ClassicGrid, u64)> {
        let (line, rest) = self.text.as_bytes()[self.start..].split_first_chunk::<81>()?;
        let ending = *rest.first().filter(|ending| matches!(ending, b'\n' | b'\r'))?;
        let grid = ClassicGrid::from_line(line).filter(is_wanted)?;
        (self.after_return, self.start, self.line) = (ending == b'\r', self.start + 82, self.line + 1);
        self.skip_line_feed();
        Some((grid, self.line - 1))
    }

    #[inline]
    fn skip_line_feed(&mut self) {
        if self.after_return && self.start < self.text.len() {
            self.start += usize::from(self.text.as_bytes()[self.start] == b'\n');
            self.after_return = false;
        }
    }
}
