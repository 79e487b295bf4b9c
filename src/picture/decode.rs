//! From a file's bytes, or a clipboard's, to opaque pixels.

use std::io::Cursor;
use std::panic;

use heifer::heifer_hevc_dec;
use heifer::heifer_isobmff::HeifFile;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::error::check_size;
use super::limits::{MAX_BYTES, MAX_PIXELS, decoder_limits};
use super::raster::{Raster, luma};
use super::{PictureError, contents, scanned_tiff};
use crate::source;

/// Whether a file that starts with these bytes is a picture. The first 16 are enough.
///
/// This is also true of AVIF and other kinds that [`Picture::decode`](super::Picture::decode) refuses by name.
pub fn is_picture(start: &[u8]) -> bool {
    source::picture_kind(start).is_some()
}

/// The file's first picture, and whether it has further pages or frames.
pub(super) fn decode(bytes: &[u8]) -> Result<(Raster, bool), PictureError> {
    let kind = source::picture_kind(bytes).ok_or(PictureError::NotAPicture)?;
    let format = ImageFormat::from_extension(kind).filter(ImageFormat::reading_enabled);
    if format.is_none() && kind != "HEIC" {
        return Err(PictureError::Unsupported(kind));
    }
    if bytes.len() > MAX_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    // The decoders are not ours, and a damaged file must not take the window down.
    let decoded = panic::catch_unwind(|| match format {
        Some(format) => Ok((contents::check(format, bytes)?, decode_as(format, bytes)?)),
        None => decode_heic(bytes),
    });
    let (has_more, image) = decoded.unwrap_or(Err(PictureError::Damaged))?;
    let (width, height) = (image.width() as usize, image.height() as usize);
    if image.has_alpha() {
        return Ok((flatten(width, height, &image.into_rgba8())?, has_more));
    }
    Ok((Raster { width, height, rgb: image.into_rgb8().into_raw() }, has_more))
}

/// Whether the file has further pictures, and its main one, put together from its tiles and turned upright.
fn decode_heic(bytes: &[u8]) -> Result<(bool, DynamicImage), PictureError> {
    let file = HeifFile::parse(bytes).map_err(|_| PictureError::Damaged)?;
    if let Ok(Some((width, height))) = file.image_size(file.primary_id) {
        check_size(width as usize, height as usize)?;
    }
    let options = heifer::Options { max_pixels: MAX_PIXELS as u64, ..heifer::Options::default() };
    let image = heifer::decode_rgba8(bytes, &options).map_err(|error| match error {
        heifer::Error::Unsupported(_) | heifer::Error::Hevc(heifer_hevc_dec::Error::Unimplemented(_)) => {
            PictureError::UnusualHeic
        }
        _ => PictureError::Damaged,
    })?;
    let image = RgbaImage::from_raw(image.width, image.height, image.data).ok_or(PictureError::Damaged)?;
    // An iPhone lists the same photo a second time, with a wider range of light.
    let is_photo = |id: &u32| file.item(*id).is_ok_and(|item| item.item_type.0 != *b"tmap");
    Ok((file.top_level_image_ids().into_iter().filter(is_photo).count() > 1, image.into()))
}

fn decode_as(format: ImageFormat, bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let is_tiff = format == ImageFormat::Tiff;
    let bytes = if is_tiff { scanned_tiff::in_usual_bit_order(bytes)? } else { bytes.into() };
    let failure = |error: ImageError| match error {
        ImageError::Unsupported(_) if is_tiff => scanned_tiff::decode(&bytes),
        _ => Err(PictureError::Damaged),
    };
    let mut reader = ImageReader::with_format(Cursor::new(&*bytes), format);
    reader.limits(decoder_limits(format));
    let mut decoder = match reader.into_decoder() {
        Ok(decoder) => decoder,
        Err(error) => return failure(error),
    };
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let turned = |mut image: DynamicImage| {
        image.apply_orientation(orientation);
        image
    };
    DynamicImage::from_decoder(decoder).map(turned).or_else(failure)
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
        // Some programs leave the alpha of an opaque picture at zero.
        let alpha = if cover == 0 { 255 } else { u16::from(alpha) };
        [red, green, blue].map(|value| ((u16::from(value) * alpha + ground * (255 - alpha)) / 255) as u8)
    });
    Ok(Raster { width, height, rgb: flat.collect::<Vec<_>>().into_flattened() })
}
