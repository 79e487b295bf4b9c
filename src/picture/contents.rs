//! What a file holds behind its header.
//!
//! The header gives one size, but the frame, strip or tile inside may give another, and the decoders make room for that
//! before they compare the two. So the sizes inside are held to the limit first.

use std::io::Cursor;

use image::ImageFormat;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use tiff::decoder::{ChunkType, Decoder};
use tiff::tags::{CompressionMethod, Tag};

use super::PictureError::{self, Damaged};
use super::error::check_size;
use super::limits::decoder_limits;

/// No picture has more channels than CMYK with a few masks.
const MOST_CHANNELS: u16 = 8;

/// Refuses a file that is too large inside, or cut short. Otherwise it tells whether there are further pages or frames.
pub(super) fn check(format: ImageFormat, bytes: &[u8]) -> Result<bool, PictureError> {
    match format {
        ImageFormat::Gif => check_gif(bytes),
        ImageFormat::Tiff => check_tiff(bytes),
        ImageFormat::WebP => check_webp(bytes),
        ImageFormat::Png => Ok(PngDecoder::with_limits(Cursor::new(bytes), decoder_limits(format))?.is_apng()?),
        // Without the end marker the decoder paints the rest grey, which would read as blanks.
        ImageFormat::Jpeg if jpeg_segments(bytes).all(|segment| segment[0] != 0xd9) => Err(Damaged),
        _ => Ok(false),
    }
}

fn check_gif(bytes: &[u8]) -> Result<bool, PictureError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut gif = options.read_info(bytes).map_err(|_| Damaged)?;
    let first = gif.next_frame_info().ok().flatten().ok_or(Damaged)?;
    check_size(first.width.into(), first.height.into())?;
    Ok(matches!(gif.next_frame_info(), Ok(Some(_))))
}

/// A lossy frame gives its own size, after the name of its chunk and a signature.
fn check_webp(bytes: &[u8]) -> Result<bool, PictureError> {
    for at in memchr::memmem::find_iter(bytes, b"\x9d\x01\x2a") {
        if at >= 11
            && bytes[at - 11..].starts_with(b"VP8 ")
            && let [a, b, c, d, ..] = bytes[at + 3..]
        {
            let [width, height] = [[a, b], [c, d]].map(|side| usize::from(u16::from_le_bytes(side) & 0x3fff));
            check_size(width, height)?;
        }
    }
    Ok(WebPDecoder::new(Cursor::new(bytes))?.has_animation())
}

fn check_tiff(bytes: &[u8]) -> Result<bool, PictureError> {
    let mut tiff = Decoder::new(Cursor::new(bytes))?;
    let ((width, height), (across, down)) = (tiff.dimensions()?, tiff.chunk_dimensions());
    let (down, starts) = match tiff.get_chunk_type() {
        ChunkType::Strip => (down.min(height), Tag::StripOffsets),
        ChunkType::Tile => (down, Tag::TileOffsets),
    };
    let [width, height, across, down] = [width, height, across, down].map(|side| side as usize);
    check_size(width, height)?;
    if starts == Tag::TileOffsets {
        check_size(width.next_multiple_of(across), height.next_multiple_of(down))?;
    }
    if tiff.find_tag_unsigned(Tag::SamplesPerPixel)? > Some(MOST_CHANNELS) {
        return Err(PictureError::UnusualTiff);
    }
    if tiff.find_tag_unsigned(Tag::Compression)? == Some(CompressionMethod::ModernJPEG.to_u16()) {
        for start in tiff.get_tag_u64_vec(starts)? {
            let [inner_width, inner_height] = bytes.get(start as usize..).and_then(jpeg_size).ok_or(Damaged)?;
            check_size(inner_width, inner_height)?;
            // A JPEG is made of blocks of up to 16 by 16 pixels.
            if inner_width > across.next_multiple_of(16) || inner_height > down.next_multiple_of(16) {
                return Err(Damaged);
            }
        }
    }
    Ok(tiff.more_images())
}

fn jpeg_size(jpeg: &[u8]) -> Option<[usize; 2]> {
    jpeg_segments(jpeg).find_map(|segment| match *segment {
        [0xc0..=0xc2, _, _, _, a, b, c, d, ..] => Some([[c, d], [a, b]].map(|side| u16::from_be_bytes(side).into())),
        _ => None,
    })
}

/// The rest of the file from the code of each marker.
fn jpeg_segments(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let segment = &rest[memchr::memchr(0xff, rest)? + 1..];
        let length = match *segment {
            // A segment with a length is skipped whole, since it may hold a thumbnail with markers of its own.
            [0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => 1 + usize::from(u16::from_be_bytes([high, low])),
            [] => return None,
            _ => 0,
        };
        rest = segment.get(length..).unwrap_or_default();
        Some(segment)
    })
}
