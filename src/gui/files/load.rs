//! Turning a file or a pasted text into a sheet, on a job's thread.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::{Collection, Scan, Sheet};
use crate::format::Reader;
use crate::gui::job::Control;
use crate::gui::panels::Unplaced;
use crate::gui::wording;
use crate::picture::{self, Picture, PictureError, Reading};
use crate::solver::DEFAULT_TIMEOUT;
use crate::text::{Message, message};

/// The most puzzles that the window holds, in about 900 MB. The command line has no such limit.
const MOST_PUZZLES: usize = 10_000_000;
/// How many damaged records are named one by one.
const MOST_NAMED: usize = 3;

pub(super) enum Loaded {
    /// With what was assumed or skipped.
    Sheet(Box<Sheet>, Vec<Message>),
    /// A picture in which the user has to point out the grid, and why.
    Unplaced(Unplaced, Message),
}

/// The error is the cause with its full stop, to follow the name of the source.
pub(super) type Loading = Result<Loaded, Message>;

pub(super) fn file(path: &Path, job: &Control) -> Loading {
    let failed = |error: io::Error| wording::sentence(wording::cause(&error));
    let mut file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    (&mut file).take(16).read_to_end(&mut bytes).map_err(failed)?;
    if !picture::is_picture(&bytes) {
        return text(bytes.chain(file), length, Some(path.to_owned()), job);
    }
    if length > picture::MAX_BYTES as u64 {
        return Err(PictureError::TooManyBytes.message());
    }
    file.take(picture::MAX_BYTES as u64).read_to_end(&mut bytes).map_err(failed)?;
    picture(Picture::decode(&bytes), Some(path.to_owned()), job)
}

pub(super) fn picture(decoded: Result<Picture, PictureError>, path: Option<PathBuf>, job: &Control) -> Loading {
    let picture = Arc::new(decoded.map_err(|error| error.message())?);
    match picture.read(&job.within(DEFAULT_TIMEOUT)) {
        Ok(reading) => Ok(scanned(picture, reading, path)),
        Err(error) => Ok(Loaded::Unplaced(Unplaced::new(picture, None, path), error.message())),
    }
}

pub(super) fn scanned(picture: Arc<Picture>, reading: Reading, path: Option<PathBuf>) -> Loaded {
    Loaded::Sheet(Box::new(Sheet::of_scan(Scan { picture, reading }, path)), Vec::new())
}

pub(super) fn text(input: impl Read, length: u64, path: Option<PathBuf>, job: &Control) -> Loading {
    let mut collection = Collection::default();
    let mut remarks = Vec::new();
    let (mut damaged, mut named) = (0_usize, Vec::new());
    for record in Reader::new(Watched { input, done: 0, length, job }) {
        match record {
            Ok(_) if collection.len() == MOST_PUZZLES => {
                return Err(wording::sentence(message!(
                    "too-many-puzzles",
                    most = wording::grouped(MOST_PUZZLES as u64)
                )));
            }
            Ok(record) => {
                collection.push(record.puzzle);
                remarks.extend(record.assumption.filter(|new| remarks.len() < MOST_NAMED && !remarks.contains(new)));
            }
            Err(error) => {
                damaged += 1;
                // The error that ends the reading is always told, however many came before it.
                named.extend((damaged <= MOST_NAMED || error.is_fatal()).then(|| wording::sentence(error.message())));
            }
        }
    }
    if collection.len() == 0 && !named.is_empty() {
        return Err(named.swap_remove(0));
    }
    if damaged > 0 {
        remarks.push(message!("records-skipped", count = damaged));
        remarks.extend(named);
    }
    Ok(Loaded::Sheet(Box::new(Sheet::of_collection(collection, path)), remarks))
}

/// Input that reports how far it has been read, and fails once the job is cancelled.
struct Watched<'a, R> {
    input: R,
    done: u64,
    length: u64,
    job: &'a Control,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.job.check()?;
        let count = self.input.read(buffer)?;
        self.done += count as u64;
        self.job.report(self.done, self.length);
        Ok(count)
    }
}
