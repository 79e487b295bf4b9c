//! Refusing a damaged or oversized file. The renderer would draw what is left of a damaged page, with digits missing,
//! and would unpack a part of any size.

use std::io::{self, ErrorKind, Read};

use flate2::bufread::DeflateDecoder;
use flate2::read::ZlibDecoder;
use hayro::hayro_syntax::object::{Dict, Name, Stream};
use hayro::hayro_syntax::{Filter, LoadPdfError, Pdf, PdfData};
use memchr::memmem;

use super::error::PdfError::{self, Damaged, TooLargeInside};
use super::error::{MAX_BYTES, MAX_PAGES, MAX_UNPACKED};
use crate::picture::MAX_PIXELS;

/// Opens a file whose pages are all there, and whose parts other than pictures are sound.
pub(super) fn open(data: PdfData) -> Result<Pdf, PdfError> {
    let bytes = data.as_ref();
    if bytes.len() > MAX_BYTES {
        return Err(PdfError::TooManyBytes);
    }
    if memmem::rfind(bytes, b"startxref") <= memmem::rfind(bytes, b" obj") {
        return Err(Damaged);
    }
    // These two kinds of part are unpacked in opening the file.
    for at in memmem::find_iter(bytes, b"/ObjStm").chain(memmem::find_iter(bytes, b"/XRef")) {
        let start = memmem::find(&bytes[at..], b"stream").map_or(&[][..], |start| &bytes[at + start + 6..]);
        if unpack(start.trim_ascii_start(), &[Filter::FlateDecode], MAX_UNPACKED) == Err(TooLargeInside) {
            return Err(TooLargeInside);
        }
    }
    let pdf = Pdf::new(data).map_err(|error| match error {
        LoadPdfError::Decryption(_) => PdfError::Encrypted,
        LoadPdfError::Invalid => Damaged,
    })?;
    let catalogue = pdf.xref().get::<Dict<'_>>(pdf.xref().root_id());
    let listed = catalogue.and_then(|root| root.get::<Dict<'_>>(b"Pages")?.get::<usize>(b"Count"));
    match pdf.pages().len() {
        count if count > MAX_PAGES => return Err(PdfError::TooManyPages(count)),
        count if listed.is_none_or(|listed| count < listed) => return Err(Damaged),
        _ => {}
    }
    for stream in pdf.objects().into_iter().filter_map(|object| object.into_stream()) {
        let (dict, side) = (stream.dict(), |key: &[u8]| stream.dict().get::<usize>(key).unwrap_or(0));
        match side(b"Width").saturating_mul(side(b"Height")) {
            0 if dict.get::<Name<'_>>(b"Type").as_deref() == Some(b"EmbeddedFile") => {}
            0 => unpack(&stream.raw_data(), &stream.filters(), MAX_UNPACKED)?,
            1..=MAX_PIXELS => {}
            _ => return Err(TooLargeInside),
        }
    }
    Ok(pdf)
}

/// Whether a picture unpacks to no more than its pixels need. Pictures are large, so each waits for its page.
pub(super) fn is_sound_picture(stream: &Stream<'_>, pixels: usize) -> bool {
    unpack(&stream.raw_data(), &stream.filters(), 10 * pixels + (1 << 20)).is_ok()
}

/// Unpacks `data` for as far as its filters are Deflate and ASCII85, and keeps nothing.
fn unpack(data: &[u8], filters: &[Filter], most: usize) -> Result<(), PdfError> {
    if let [Filter::Ascii85Decode, rest @ ..] = filters {
        return unpack(&from_ascii85(data), rest, most);
    }
    let mut reader: Box<dyn Read> = Box::new(data);
    for _ in filters.iter().take_while(|&&filter| filter == Filter::FlateDecode) {
        reader = Box::new(ZlibDecoder::new(reader));
    }
    match io::copy(&mut reader.take(most as u64 + 1), &mut io::sink()) {
        Ok(length) if length > most as u64 => Err(TooLargeInside),
        Err(error) if error.kind() != ErrorKind::UnexpectedEof || !lacks_only_its_end(data) => Err(Damaged),
        _ => Ok(()),
    }
}

/// Some programs flush what they have packed and never finish it, and some leave out the checksum.
fn lacks_only_its_end(data: &[u8]) -> bool {
    let mut bare = DeflateDecoder::new(data.get(2..).unwrap_or_default());
    data.trim_ascii().is_empty()
        || data.trim_ascii_end().ends_with(b"\0\0\xff\xff")
        || io::copy(&mut bare, &mut io::sink()).is_ok() && bare.into_inner().trim_ascii().is_empty()
}

/// Five characters stand for four bytes, and `z` for four zeros.
fn from_ascii85(text: &[u8]) -> Vec<u8> {
    let characters = text.iter().take_while(|&&byte| byte != b'~').filter(|byte| byte.is_ascii_graphic());
    let figures = characters.flat_map(|&byte| if byte == b'z' { vec![0; 5] } else { vec![byte - b'!'] });
    let group = |figures: &[u8]| {
        let padded = figures.iter().chain(&[84; 5]).take(5);
        let value = padded.fold(0_u32, |value, &figure| value.wrapping_mul(85).wrapping_add(figure.into()));
        value.to_be_bytes().into_iter().take(figures.len() - 1)
    };
    Vec::from_iter(figures).chunks(5).flat_map(group).collect()
}
