//! From a file's bytes, or a clipboard's, to opaque pixels.

use std::io::Cursor;
use std::panic;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::PictureError;
use super::limits::{MAX_BYTES, MAX_PIXELS};
use super::raster::{Raster, luma};
use crate::source;

/// Whether a file that starts with these bytes is a picture. The first 16 are enough.
///
/// This is also true of HEIC, AVIF and other kinds that [`Picture::decode`](super::Picture::decode) refuses by name.
pub fn is_picture(start: &[u8]) -> bool {
    source::picture_kind(start).is_some()
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, PictureError> {
    let refused = match source::picture_kind(bytes).ok_or(PictureError::NotAPicture)? {
        "jpg" => return Ok(ImageFormat::Jpeg),
        "png" => return Ok(ImageFormat::Png),
        "webp" => return Ok(ImageFormat::WebP),
        "gif" => return Ok(ImageFormat::Gif),
        "bmp" => return Ok(ImageFormat::Bmp),
        "tif" => return Ok(ImageFormat::Tiff),
        "avif" => "AVIF",
        "heif" => "HEIC",
        "jxl" => "JPEG XL",
        extension => extension,
    };
    Err(PictureError::Unsupported(refused))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Raster, PictureError> {
    let format = format_of(bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    // The decoders are not ours, and a damaged file must not take the window down.
    let image = panic::catch_unwind(|| decode_as(format, bytes)).unwrap_or(Err(PictureError::Damaged))?;
    let (width, height) = (image.width() as usize, image.height() as usize);
    if image.has_alpha() {
        return flatten(width, height, &image.into_rgba8());
    }
    Ok(Raster { width, height, rgb: image.into_rgb8().into_raw() })
}

fn decode_as(format: ImageFormat, bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let failure = |error: ImageError| match error {
        ImageError::Unsupported(_) if format == ImageFormat::Tiff => PictureError::UnusualTiff,
        _ => PictureError::Damaged,
    };
    let mut decoder = reader.into_decoder().map_err(failure)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err(PictureError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(failure)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Whether the file goes on after the picture that [`decode`] gives: with a TIFF's other pages, or a GIF's frames.
pub(super) fn has_more_pages(bytes: &[u8]) -> bool {
    let look = || match format_of(bytes) {
        Ok(ImageFormat::Tiff) => tiff::decoder::Decoder::new(Cursor::new(bytes)).is_ok_and(|tiff| tiff.more_images()),
        Ok(ImageFormat::Gif) => {
            // The frames are not decoded, since a later one may be of any size.
            let mut options = gif::DecodeOptions::new();
            options.skip_frame_decoding(true);
            options.read_info(bytes).is_ok_and(|mut gif| (0..2).all(|_| matches!(gif.read_next_frame(), Ok(Some(_)))))
        }
        _ => false,
    };
    panic::catch_unwind(look).unwrap_or(false)
}

fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    match width.saturating_mul(height) {
        0 => Err(PictureError::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooManyPixels { width, height }),
    }
}

/// Whether the end marker is there. The decoder paints the rest of a short file grey, which would read as blanks.
fn jpeg_is_whole(mut rest: &[u8]) -> bool {
    while let Some(at) = memchr::memchr(0xff, rest) {
        let skipped = match rest[at + 1..] {
            [0xd9, ..] => return true,
            // A segment with a length. It may hold a thumbnail, with an end marker of its own.
            [0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1,
        };
        rest = rest.get(at + skipped..).unwrap_or_default();
    }
    false
}

/// Lays the pixels on white, or on black if they are light ink on nothing.
pub(super) fn flatten(width: usize, height: usize, rgba: &[u8]) -> Result<Raster, PictureError> {
    check_size(width, height)?;
    if rgba.len() != width * height * 4 {
        return Err(PictureError::Damaged);
    }
    let pixels = rgba.as_chunks::<4>().0;
    let (mut cover, mut light) = (0, 0);
    for &[red, green, blue, alpha] in pixels {
        cover += u64::from(alpha);
        light += u64::from(alpha) * u64::from(luma([red, green, blue]));
    }
    let is_light_ink = cover < pixels.len() as u64 * 255 / 2 && light > cover * 160;
    let ground = if is_light_ink { 0 } else { 255 };
    let flat = pixels.iter().map(|&[red, green, blue, alpha]| {
        // Some clipboards leave the alpha of an opaque picture at zero.
        let alpha = if cover == 0 { 255 } else { u16::from(alpha) };
        [red, green, blue].map(|value| ((u16::from(value) * alpha + ground * (255 - alpha)) / 255) as u8)
    });
    Ok(Raster { width, height, rgb: flat.collect::<Vec<_>>().into_flattened() })
}
