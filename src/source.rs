//! Opening an input that is a picture or text, for the window and the command line alike.

use std::fs::File;
use std::io::{self, Chain, Cursor, ErrorKind, Read, Take};
use std::path::Path;

/// The most bytes that a picture's file may have.
pub const MAX_PICTURE_BYTES: usize = 200_000_000;

/// So many bytes tell a picture from text.
const SIGNATURE_BYTES: usize = 16;
/// So many are shown to `infer`, which wants the whole first box of a HEIC or AVIF file: 24 to 48 bytes in practice.
const HEAD_BYTES: usize = 256;

/// What an input turned out to be.
pub(crate) enum Source<R> {
    /// The whole file, for `Picture::decode`.
    Picture(Vec<u8>),
    /// A picture of more than [`MAX_PICTURE_BYTES`]. The rest of it was not read.
    OversizedPicture,
    /// Anything else, from its first byte, for `format::Reader`.
    Text(Rewound<R>),
}

/// An input with the bytes that were looked at put back in front.
pub(crate) type Rewound<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// Opens a file to read. A folder is refused as one, where Windows would say that permission is denied.
pub(crate) fn file(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

/// Tells what `input` is. For text it waits for no more than the first line, since a person may be typing it.
pub(crate) fn open<R: Read>(input: R) -> io::Result<Source<R>> {
    open_within(input, MAX_PICTURE_BYTES)
}

fn open_within<R: Read>(input: R, most_bytes: usize) -> io::Result<Source<R>> {
    let mut rest = input.take(u64::MAX);
    let (mut head, mut length) = (vec![0; HEAD_BYTES], 0);
    while length < SIGNATURE_BYTES && !head[..length].ends_with(b"\n") && rest.limit() > 0 {
        match rest.read(&mut head[length..]) {
            // A terminal that is asked again would wait for the user to end the input a second time.
            Ok(0) => rest.set_limit(0),
            Ok(count) => length += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    if picture_kind(&head).is_none() {
        return Ok(Source::Text(Cursor::new(head).chain(rest)));
    }
    let mut bytes = head;
    rest.take((most_bytes + 1).saturating_sub(length) as u64).read_to_end(&mut bytes)?;
    Ok(if bytes.len() > most_bytes { Source::OversizedPicture } else { Source::Picture(bytes) })
}

/// The usual extension, such as `jpg` or `heif`, of the kind of picture that starts with these bytes.
pub(crate) fn picture_kind(start: &[u8]) -> Option<&'static str> {
    // Some signatures are letters with which a title may begin, such as "BM" and "GIF".
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    if start.first()?.is_ascii() && !start.iter().take(SIGNATURE_BYTES).any(is_control) {
        return None;
    }
    let mut head = [0; HEAD_BYTES];
    head.iter_mut().zip(start).for_each(|(place, &byte)| *place = byte);
    infer::get(&head).filter(|kind| kind.matcher_type() == infer::MatcherType::Image).map(|kind| kind.extension())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on";

    /// Gives one byte at a time, and must not be asked again once it has ended.
    struct Terminal<'a>(Option<&'a [u8]>);

    impl Read for Terminal<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.0.as_mut().expect("read after the end").read(&mut buffer[..1])?;
            self.0 = self.0.filter(|_| count > 0);
            Ok(count)
        }
    }

    #[test]
    fn text_comes_back_whole() {
        for text in ["", "1", "1\n2", "BMW puzzles of the week\n", "GIFT puzzle\n", "Sudoku: WEBPAGE one\n", "数独\n"]
        {
            let Ok(Source::Text(input)) = open(Terminal(Some(text.as_bytes()))) else { panic!("{text}") };
            assert_eq!(io::read_to_string(input).unwrap(), text);
        }
    }

    #[test]
    fn a_picture_is_loaded_up_to_the_limit() {
        assert!(matches!(open_within(Terminal(Some(PNG)), PNG.len()), Ok(Source::Picture(bytes)) if bytes == PNG));
        assert!(matches!(open_within(PNG, PNG.len() - 1), Ok(Source::OversizedPicture)));
        assert!(matches!(open_within(PNG.chain(io::repeat(0)), 1000), Ok(Source::OversizedPicture)));
    }
}
