//! The TIFF files that `image` leaves out, though scanners and paint programs write them: those with a palette, few
//! greys, grey with alpha, YCbCr colours, or the bits of each byte in a fax's order.

use std::borrow::Cow;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, RgbaImage};
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult};
use tiff::tags::{CompressionMethod, Tag};

use super::PictureError::{self, Damaged, UnusualTiff};

/// The file with the highest bit of each byte first, which is the only order that the decoder knows.
pub(super) fn in_usual_bit_order(bytes: &[u8]) -> Result<Cow<'_, [u8]>, PictureError> {
    let mut tiff = Decoder::new(Cursor::new(bytes))?;
    // A JPEG has its own order, whatever the tag says.
    let is_jpeg = tiff.find_tag_unsigned(Tag::Compression)? == Some(CompressionMethod::ModernJPEG.to_u16());
    if is_jpeg || tiff.find_tag_unsigned(Tag::FillOrder)? != Some(2_u16) {
        return Ok(bytes.into());
    }
    let mut strips = |tag: Tag| tiff.find_tag_unsigned_vec::<usize>(tag)?.ok_or(UnusualTiff);
    let (mut turned, mut end) = (bytes.to_vec(), 0);
    let mut spans = Vec::from_iter(strips(Tag::StripOffsets)?.into_iter().zip(strips(Tag::StripByteCounts)?));
    spans.sort_unstable();
    for (start, length) in spans {
        let from = start.max(end);
        end = from.max(start.saturating_add(length));
        turned.get_mut(from..end).ok_or(Damaged)?.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
    }
    Ok(turned.into())
}

pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, PictureError> {
    let (bytes, palette) = without_palette(bytes)?;
    let mut tiff = Decoder::new(Cursor::new(bytes))?;
    let (colours, (width, height)) = (tiff.colortype()?, tiff.dimensions()?);
    let (bits, channels) = match (colours, tiff.image_buffer_layout()?.planes) {
        (ColorType::Gray(bits @ (1 | 2 | 4 | 8)), 1) => (usize::from(bits), 1),
        (ColorType::Multiband { bit_depth: 8, num_samples: 2 }, 1) => (8, 2),
        (ColorType::YCbCr(8), 1) => (8, 3),
        _ => return Err(UnusualTiff),
    };
    let DecodingResult::U8(samples) = tiff.read_image()? else { return Err(UnusualTiff) };
    let (row_length, most) = ((width as usize * channels * bits).div_ceil(8), u8::MAX >> (8 - bits));
    if palette.as_ref().is_some_and(|palette| palette.len() != 3 << bits) {
        return Err(Damaged);
    }
    let mut image = DynamicImage::from(RgbaImage::from_fn(width, height, |x, y| {
        let bit = x as usize * channels * bits;
        let pixel = &samples[y as usize * row_length + bit / 8..][..channels];
        let first = pixel[0] >> (8 - bits - bit % 8) & most;
        let [red, green, blue] = match (&palette, pixel) {
            (Some(palette), _) => [0, 1, 2].map(|part| (palette[(part << bits) + usize::from(first)] >> 8) as u8),
            (None, &[light, blue, red]) => {
                let [light, blue, red] = [f32::from(light), f32::from(blue) - 128.0, f32::from(red) - 128.0];
                [1.402 * red, -0.344 * blue - 0.714 * red, 1.772 * blue].map(|tint| (light + tint) as u8)
            }
            (None, _) => [first * (u8::MAX / most); 3],
        };
        [red, green, blue, if channels == 2 { pixel[1] } else { u8::MAX }].into()
    }));
    let orientation = tiff.find_tag_unsigned(Tag::Orientation).ok().flatten().and_then(Orientation::from_exif);
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(image)
}

/// The decoder refuses a palette, so this gives a file in which the numbers of the colours pass for greys, and the
/// palette: all its reds, then its greens, then its blues.
fn without_palette(bytes: &[u8]) -> Result<(Vec<u8>, Option<Vec<u16>>), PictureError> {
    let (mut tiff, mut file) = (Decoder::new(Cursor::new(bytes))?, bytes.to_vec());
    if tiff.find_tag_unsigned(Tag::PhotometricInterpretation)? != Some(3_u16) {
        return Ok((file, None));
    }
    // The tag's entry is its number, its type and a count of one. Its value follows, and 1 there means grey.
    let count_length = if bytes[2..4].contains(&b'+') { 8 } else { 4 };
    let (entry, low_byte) = if bytes[0] == b'I' { ([6, 1, 3, 0], 0) } else { ([1, 6, 0, 3], 1) };
    let directory = tiff.ifd_pointer().ok_or(Damaged)?.0 as usize;
    let at = directory + memchr::memmem::find(&bytes[directory..], &entry).ok_or(UnusualTiff)?;
    file[at + entry.len() + count_length + low_byte] = 1;
    Ok((file, Some(tiff.get_tag_u16_vec(Tag::ColorMap)?)))
}
