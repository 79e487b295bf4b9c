//! Turning a file, a pasted text, a picture or a PDF into a sheet.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::app::activity::Corners;
use crate::app::job::Control;
use crate::app::wording;
use crate::document::{OpenFile, Scan, Sheet};
use crate::format::Reader;
use crate::pdf;
use crate::picture::{Page, Picture, PictureError};
use crate::puzzle::{Collection, Puzzle};
use crate::solver::DEFAULT_TIMEOUT;
use crate::source::{self, Source};
use crate::storage::Fingerprint;
use crate::text::{Message, message};

/// The most puzzles that the window holds, in about 900 MB. The command line has no such limit.
const MOST_PUZZLES: usize = 10_000_000;
/// How many damaged records are named one by one.
const MOST_NAMED: usize = 3;

pub(crate) enum Loaded {
    /// With what was assumed or skipped.
    Sheet(Box<Sheet>, Vec<Message>),
    /// A picture in which the user has to point out the grid.
    Corners(Corners),
    /// A puzzle with other rules: why it was refused, and its digits.
    Variant(Message, Box<Puzzle>),
}

/// The error is the cause with its full stop, to follow the name of the source.
pub(crate) type Loading = Result<Loaded, Message>;

pub(super) fn file(path: &Path, job: &Control) -> Loading {
    let failed = |error: io::Error| wording::sentence(wording::cause(&error));
    let input = source::file(path).map_err(failed)?;
    let length = input.metadata().map_err(failed)?.len();
    let file = Some(OpenFile::new(path.to_owned(), None));
    match source::open(input).map_err(failed)? {
        Source::Text(input) => text(input, length, file, job),
        Source::Picture(bytes) => picture(Picture::decode(&bytes), file, job),
        Source::Pdf(bytes) => document(bytes, path, job),
        Source::OversizedPicture => Err(PictureError::TooManyBytes.message()),
    }
}

/// The puzzles of a PDF. Those that were read from pixels, or that differ from their answer, are to be checked.
fn document(bytes: Vec<u8>, path: &Path, job: &Control) -> Loading {
    let mut content = Fingerprint::default();
    content.add(&bytes);
    let contents = pdf::read(bytes, &job.until_cancelled(), |done, pages| job.report(done as u64, pages as u64));
    let pdf::Contents { grids, mut remarks } = contents.map_err(|error| error.message())?;
    let (mut collection, mut unread) = (Collection::default(), Vec::new());
    let (mut readings, mut unchecked) = (BTreeMap::new(), BTreeMap::new());
    for grid in grids {
        match grid {
            Ok(grid) => {
                let (place, mut doubtful) = (collection.len(), grid.doubtful);
                match grid.reading {
                    Some(reading) if reading.straightened.rgba.is_empty() => doubtful |= reading.doubtful_rules,
                    reading => readings.extend(reading.map(|reading| (place, reading))),
                }
                unchecked.extend((readings.contains_key(&place) || !doubtful.is_empty()).then_some((place, doubtful)));
                collection.push(grid.puzzle);
            }
            Err(error) => unread.push(error.message()),
        }
    }
    if let Some(cause) = unread.first().filter(|_| collection.len() == 0) {
        return Err(cause.clone());
    }
    let mut lines = Vec::new();
    for some in [&mut unread, &mut remarks] {
        let more = some.len().saturating_sub(MOST_NAMED);
        lines.extend(
            some.drain(..).take(MOST_NAMED).chain((more > 0).then(|| message!("pdf-more-remarks", count = more))),
        );
    }
    let scan = (!readings.is_empty()).then(|| Scan { picture: None, readings });
    let sheet = Sheet::to_check(collection, unchecked, scan, 0);
    Ok(Loaded::Sheet(Box::new(sheet.with_file(Some(OpenFile::new(path.to_owned(), Some(content))))), lines))
}

pub(super) fn picture(decoded: Result<Picture, PictureError>, file: Option<OpenFile>, job: &Control) -> Loading {
    let picture = Arc::new(decoded.map_err(|error| error.message())?);
    Ok(match picture.read_page(&job.within(DEFAULT_TIMEOUT)) {
        Ok(page) => of_page(page, picture, file),
        Err(error @ PictureError::OtherSize(_)) => return Err(error.message()),
        Err(error) => Loaded::Corners(Corners::new(picture, None, file, Some(error.message()))),
    })
}

/// The puzzles of a picture. It opens at the first, unless the picture was taken of another.
fn of_page(page: Page, picture: Arc<Picture>, file: Option<OpenFile>) -> Loaded {
    let Page { readings, main, has_subject, remarks } = page;
    let sheet = Sheet::of_scan(Scan::new(picture, readings), if has_subject { main } else { 0 });
    Loaded::Sheet(Box::new(sheet.with_file(file)), remarks)
}

pub(super) fn within(corners: Corners, job: &Control) -> Loaded {
    let (picture, corners, file) = corners.into_parts();
    match picture.read_within(corners, &job.within(DEFAULT_TIMEOUT)) {
        Ok(reading) => {
            Loaded::Sheet(Box::new(Sheet::of_scan(Scan::new(picture, [reading]), 0).with_file(file)), Vec::new())
        }
        Err(error) => Loaded::Corners(Corners::new(picture, Some(corners), file, Some(error.message()))),
    }
}

pub(super) fn text(input: impl Read, length: u64, file: Option<OpenFile>, job: &Control) -> Loading {
    let mut collection = Collection::default();
    let mut remarks = Vec::new();
    let (mut damaged, mut named) = (0_usize, Vec::new());
    let (mut variant, mut mistyped) = (None, None);
    let mut input = Watched { input, done: 0, length, content: Fingerprint::default(), job };
    for record in Reader::new(&mut input).any_rules() {
        match record {
            Ok(_) if collection.len() == MOST_PUZZLES => {
                return Err(wording::sentence(message!(
                    "too-many-puzzles",
                    most = wording::grouped(MOST_PUZZLES as u64)
                )));
            }
            Ok(record) => {
                // The window shows rules that we do not understand beside the grid, for as long as it is open.
                let assumption =
                    record.assumption.filter(|told| record.puzzle.unread_rules_notice().as_ref() != Some(told));
                collection.push(record.puzzle);
                remarks.extend(assumption.filter(|new| remarks.len() < MOST_NAMED && !remarks.contains(new)));
            }
            Err(error) => {
                damaged += 1;
                mistyped = error.as_drawn().filter(|_| damaged == 1).cloned();
                if let Some(digits) = error.digits().filter(|digits| damaged == 1 && !digits.is_blank()) {
                    variant = Some(Box::new(digits.clone()));
                }
                // The error that ends the reading is always told, however many came before it.
                named.extend((damaged <= MOST_NAMED || error.is_fatal()).then(|| wording::sentence(error.message())));
            }
        }
    }
    // A lone puzzle with a rule that cannot hold is opened, so that its typo can be found.
    if let Some(puzzle) = mistyped.filter(|_| collection.len() == 0) {
        return Ok(Loaded::Sheet(Box::new(Sheet::of(puzzle)), Vec::new()));
    }
    if collection.len() == 0 && !named.is_empty() {
        let cause = named.swap_remove(0);
        return match variant {
            Some(digits) => Ok(Loaded::Variant(cause, digits)),
            None => Err(cause),
        };
    }
    if damaged > 0 {
        remarks.push(message!("records-skipped", count = damaged));
        remarks.extend(named);
    }
    // Reading may have stopped at damage, and the fingerprint is that of the whole file.
    let rest = length.saturating_sub(input.done);
    let content = io::copy(&mut (&mut input).take(rest), &mut io::sink()).ok().map(|_| input.content);
    let file = file.map(|file| OpenFile { content, ..file });
    Ok(Loaded::Sheet(Box::new(Sheet::of_collection(collection).with_file(file)), remarks))
}

/// Input that reports how far it has been read, and fails once the job is cancelled.
struct Watched<'a, R> {
    input: R,
    done: u64,
    length: u64,
    content: Fingerprint,
    job: &'a Control,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.job.check()?;
        let count = self.input.read(buffer)?;
        self.content.add(&buffer[..count]);
        self.done += count as u64;
        self.job.report(self.done, self.length);
        Ok(count)
    }
}
