//! A picture and what was read in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::picture::{Picture, Reading};

pub(crate) struct Scan {
    /// The pages of a PDF are not kept.
    pub(crate) picture: Option<Arc<Picture>>,
    /// By the place of their puzzle in the sheet's collection. A puzzle alone has the first.
    pub(crate) readings: BTreeMap<usize, Arc<Reading>>,
}

impl Scan {
    pub(crate) fn new(picture: Arc<Picture>, readings: impl IntoIterator<Item = Reading>) -> Self {
        Self { picture: Some(picture), readings: readings.into_iter().map(Arc::new).enumerate().collect() }
    }

    /// The memory that it takes. A decoded picture was measured at 5.4 bytes a pixel.
    pub(super) fn bytes(&self) -> usize {
        let straightened: usize = self.readings.values().map(|reading| reading.straightened.rgba.len()).sum();
        self.picture.as_ref().map_or(0, |picture| picture.size().iter().product::<usize>()) * 11 / 2 + straightened
    }
}
