//! A picture and what was read in it.

use std::sync::Arc;

use crate::picture::{Picture, Reading};

pub(crate) struct Scan {
    pub(crate) picture: Arc<Picture>,
    /// One for each puzzle of the sheet's collection, or just one.
    pub(crate) readings: Vec<Arc<Reading>>,
}

impl Scan {
    pub(crate) fn new(picture: Arc<Picture>, readings: impl IntoIterator<Item = Reading>) -> Self {
        Self { picture, readings: readings.into_iter().map(Arc::new).collect() }
    }

    /// The memory that it takes. A decoded picture was measured at 5.4 bytes a pixel.
    pub(super) fn bytes(&self) -> usize {
        let straightened: usize = self.readings.iter().map(|reading| reading.straightened.rgba.len()).sum();
        self.picture.size().iter().product::<usize>() * 11 / 2 + straightened
    }
}
