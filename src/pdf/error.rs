//! Why a PDF, or a part of one, was not read.

use crate::picture::{MAX_PIXELS, PictureError};
use crate::source;
use crate::text::{Message, message};

/// The most bytes that a PDF may have.
pub const MAX_BYTES: usize = source::MAX_PDF_BYTES;
/// The most pages that it may have.
pub const MAX_PAGES: usize = 10_000;
/// The most grids that it may have, answers included.
pub const MAX_GRIDS: usize = 20_000;
/// The most bytes that one of its parts may unpack to, unless that is a picture.
pub(super) const MAX_UNPACKED: usize = 100_000_000;

/// Why a PDF, or a part of one, was not read. Pages are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum PdfError {
    /// It needs a password.
    Encrypted,
    /// It is cut short or corrupt, or is no PDF.
    Damaged,
    /// It is longer than [`MAX_BYTES`].
    TooManyBytes,
    /// It has so many pages, which are more than [`MAX_PAGES`].
    TooManyPages(usize),
    /// It has more than [`MAX_GRIDS`].
    TooManyGrids,
    /// It holds a picture of more than [`MAX_PIXELS`], or a part that unpacks to more than 100 MB.
    TooLargeInside,
    /// The renderer seems to hang on it.
    TooSlow,
    /// No page has a puzzle.
    NoPuzzle,
    /// The deadline passed, or the reading was cancelled.
    Stopped,
    /// This page could not be drawn.
    DamagedPage(usize),
    /// This page has more than a million lines, letters and pictures.
    CrowdedPage(usize),
    /// This page has a grid that could not be read.
    UnreadGrid(usize),
    /// This page has a grid that was refused for this reason.
    RefusedGrid(usize, PictureError),
}

impl PdfError {
    /// The cause, for people.
    pub fn message(&self) -> Message {
        match self {
            Self::Encrypted => message!("pdf-encrypted"),
            Self::Damaged => message!("pdf-damaged"),
            Self::TooManyBytes => message!("pdf-too-many-bytes", limit = MAX_BYTES / 1_000_000),
            Self::TooManyPages(count) => message!("pdf-too-many-pages", count = *count, limit = MAX_PAGES),
            Self::TooManyGrids => message!("pdf-too-many-grids", limit = MAX_GRIDS),
            Self::TooLargeInside => {
                message!("pdf-too-large-inside", pixels = MAX_PIXELS / 1_000_000, bytes = MAX_UNPACKED / 1_000_000)
            }
            Self::TooSlow => message!("pdf-too-slow"),
            Self::NoPuzzle => message!("pdf-no-puzzle"),
            Self::Stopped => message!("pdf-stopped"),
            Self::DamagedPage(page) => message!("pdf-damaged-page", page = *page),
            Self::CrowdedPage(page) => message!("pdf-crowded-page", page = *page),
            Self::UnreadGrid(page) => message!("pdf-unread-grid", page = *page),
            Self::RefusedGrid(page, error) => message!("pdf-on-page", page = *page, remark = error.message()),
        }
    }
}
