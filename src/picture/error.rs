//! Why a picture was not read.

use image::ImageError;
use tiff::TiffError;

use super::limits::{MAX_BYTES, MAX_PIXELS};
use crate::solver::Deadline;
use crate::text::{Message, message};

/// Why a picture was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum PictureError {
    /// The bytes are no picture of a kind that we know.
    NotAPicture,
    /// A picture of this kind, such as `AVIF`, which we know but do not decode.
    Unsupported(&'static str),
    /// The file is longer than [`MAX_BYTES`].
    TooManyBytes,
    /// The picture has more than [`MAX_PIXELS`].
    TooManyPixels {
        /// Its width.
        width: usize,
        /// Its height.
        height: usize,
    },
    /// A HEIC file that is coded in a way that we do not decode.
    UnusualHeic,
    /// The picture is cut short or corrupt.
    Damaged,
    /// No grid was found. Given its corners, [`read_within`](super::Picture::read_within) may still read one.
    NoGrid,
    /// The given corners enclose no four-sided part of the picture that is large enough to read.
    BadCorners,
    /// The deadline passed, or the reading was cancelled.
    Stopped,
    /// A TIFF file whose colours or compression we do not decode, such as one in Lab colours.
    UnusualTiff,
    /// The grid seems to have so many cells a side. That is more than 16, or its lines could not all be followed.
    OtherSize(usize),
}

impl PictureError {
    /// The cause, for people.
    pub fn message(&self) -> Message {
        match *self {
            Self::NotAPicture => message!("picture-not-a-picture"),
            Self::Unsupported(kind) => message!("picture-unsupported", kind = kind),
            Self::TooManyBytes => message!("picture-too-many-bytes", limit = MAX_BYTES / 1_000_000),
            Self::TooManyPixels { width, height } => {
                message!("picture-too-many-pixels", width = width, height = height, limit = MAX_PIXELS / 1_000_000)
            }
            Self::UnusualHeic => message!("picture-unusual-heic"),
            Self::Damaged => message!("picture-damaged"),
            Self::NoGrid => message!("picture-no-grid"),
            Self::BadCorners => message!("picture-bad-corners"),
            Self::Stopped => message!("picture-stopped"),
            Self::UnusualTiff => message!("picture-unusual-tiff"),
            Self::OtherSize(side) => message!("picture-other-size", side = side),
        }
    }
}

impl From<ImageError> for PictureError {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

impl From<TiffError> for PictureError {
    fn from(error: TiffError) -> Self {
        if matches!(error, TiffError::UnsupportedError(_)) { Self::UnusualTiff } else { Self::Damaged }
    }
}

pub(super) fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    match width.saturating_mul(height) {
        0 => Err(PictureError::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooManyPixels { width, height }),
    }
}

pub(super) fn in_time(deadline: &Deadline) -> Result<(), PictureError> {
    if deadline.has_passed() { Err(PictureError::Stopped) } else { Ok(()) }
}
