//! A picture on which the user points out the grid by its four corners.

use std::sync::Arc;

use crate::document::OpenFile;
use crate::picture::{Picture, Pixels, Point};
use crate::text::Message;

/// Enough for the board's place in a large window.
const PREVIEW_SIDE: usize = 1400;

#[derive(Clone)]
pub(crate) struct Corners {
    picture: Arc<Picture>,
    preview: Arc<Pixels>,
    /// As shares of the picture's width and height.
    shares: [Point; 4],
    file: Option<OpenFile>,
    cause: Option<Message>,
}

fn size_of(picture: &Picture) -> [f32; 2] {
    picture.size().map(|side| side as f32)
}

impl Corners {
    /// Makes the preview, so it belongs on a job's thread.
    pub(in crate::app) fn new(
        picture: Arc<Picture>,
        corners: Option<[Point; 4]>,
        file: Option<OpenFile>,
        cause: Option<Message>,
    ) -> Self {
        let [width, height] = size_of(&picture);
        let inset = [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)].map(|(x, y)| Point::new(x, y));
        let shares = corners.map_or(inset, |corners| corners.map(|at| Point::new(at.x / width, at.y / height)));
        Self { preview: Arc::new(picture.preview(PREVIEW_SIDE)), picture, shares, file, cause }
    }

    pub(crate) fn preview(&self) -> &Arc<Pixels> {
        &self.preview
    }

    /// The corners as shares of the picture's width and height.
    pub(crate) fn shares(&self) -> [Point; 4] {
        self.shares
    }

    /// Why the reader did not manage alone.
    pub(crate) fn cause(&self) -> Option<&Message> {
        self.cause.as_ref()
    }

    /// The picture, the corners in its pixels, and its file.
    pub(in crate::app) fn into_parts(self) -> (Arc<Picture>, [Point; 4], Option<OpenFile>) {
        let [width, height] = size_of(&self.picture);
        (self.picture, self.shares.map(|share| Point::new(share.x * width, share.y * height)), self.file)
    }

    pub(super) fn move_corner(&mut self, index: usize, share: Point) {
        if let Some(corner) = self.shares.get_mut(index) {
            *corner = share;
        }
    }
}
