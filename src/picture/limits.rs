//! How large a picture may be, and how much it may hold.

use image::{ImageFormat, Limits};

use crate::source;

/// The most pixels that a picture may have. It admits the photos of 64-megapixel cameras.
pub const MAX_PIXELS: usize = 70_000_000;
/// The most bytes that a picture's file may have.
pub const MAX_BYTES: usize = source::MAX_PICTURE_BYTES;
/// The most grids that are read from one picture.
pub const MAX_GRIDS: usize = 20;

/// What a decoder may set aside. That of a PNG needs only a few rows, but would unpack a colour profile of any size.
pub(super) fn decoder_limits(format: ImageFormat) -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = if format == ImageFormat::Png { Some(1 << 25) } else { limits.max_alloc };
    limits
}
