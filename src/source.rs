//! Opening an input that is a picture, a PDF or text, for the window and the command line alike.

use std::fs::File;
use std::io::{self, Chain, Cursor, ErrorKind, Read, Take};
use std::path::Path;

/// The most bytes that a picture's file may have.
pub const MAX_PICTURE_BYTES: usize = 200_000_000;
/// The same for a PDF.
pub const MAX_PDF_BYTES: usize = 200_000_000;

/// So many bytes tell a picture from text.
const SIGNATURE_BYTES: usize = 16;
/// The kinds that `image` does not guess, or not always: where their signature starts, the signature, and their name.
const OTHER_KINDS: [(usize, &[u8], &str); 11] = [
    (0, b"II+\0", "tiff"),
    (0, b"MM\0+", "tiff"),
    (4, b"ftypavi", "AVIF"),
    (4, b"ftyphei", "HEIC"),
    (4, b"ftyphev", "HEIC"),
    (4, b"ftypmif1", "HEIC"),
    (4, b"ftypmsf1", "HEIC"),
    (0, b"\xff\x0a", "JPEG XL"),
    (4, b"JXL \r\n", "JPEG XL"),
    (4, b"jP  \r\n", "JPEG 2000"),
    (0, b"8BPS", "Photoshop"),
];

/// What an input turned out to be.
pub(crate) enum Source<R> {
    /// The whole file, for `Picture::decode`.
    Picture(Vec<u8>),
    /// A picture of more than [`MAX_PICTURE_BYTES`]. The rest of it was not read.
    OversizedPicture,
    /// The whole file, or one byte more than [`MAX_PDF_BYTES`], for `pdf::read`.
    Pdf(Vec<u8>),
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
    let (mut head, mut length) = (vec![0; SIGNATURE_BYTES], 0);
    let is_line = |head: &[u8]| str::from_utf8(head).is_ok_and(|text| text.ends_with('\n') && !text.contains('\0'));
    while length < SIGNATURE_BYTES && !is_line(&head[..length]) && rest.limit() > 0 {
        match rest.read(&mut head[length..]) {
            // A terminal that is asked again would wait for the user to end the input a second time.
            Ok(0) => rest.set_limit(0),
            Ok(count) => length += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    // A web server may have put a byte order mark or an empty line first.
    if memchr::memmem::find(&head, b"%PDF-").is_some() {
        rest.take((MAX_PDF_BYTES + 1 - length) as u64).read_to_end(&mut head)?;
        return Ok(Source::Pdf(head));
    }
    if picture_kind(&head).is_none() {
        return Ok(Source::Text(Cursor::new(head).chain(rest)));
    }
    let mut bytes = head;
    rest.take((most_bytes + 1).saturating_sub(length) as u64).read_to_end(&mut bytes)?;
    Ok(if bytes.len() > most_bytes { Source::OversizedPicture } else { Source::Picture(bytes) })
}

/// The kind of picture that starts with these bytes: an extension such as `jpg`, or a name such as `HEIC`.
pub(crate) fn picture_kind(start: &[u8]) -> Option<&'static str> {
    // Some signatures are letters with which a title may begin, such as "BM" and "GIF".
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    if start.first()?.is_ascii() && !start.iter().take(SIGNATURE_BYTES).any(is_control) {
        return None;
    }
    let is_there = |at: usize, signature: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(signature));
    match OTHER_KINDS.into_iter().find(|&(at, signature, _)| is_there(at, signature)) {
        // Both come in one container, which then lists what it holds.
        Some((.., "HEIC")) if (16..40).step_by(4).any(|at| is_there(at, b"avif")) => Some("AVIF"),
        Some((.., kind)) => Some(kind),
        None => image::guess_format(start).ok()?.extensions_str().first().copied(),
    }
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
        for text in [
            "",
            "1",
            "1\n2",
            "BMW puzzles of the week\n",
            "GIFT puzzle\n",
            "GIF89a\n",
            "P1\t5\n",
            "Sudoku: WEBPAGE one\n",
            "数独\n",
        ] {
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
