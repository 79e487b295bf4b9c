//! Reading the puzzles of a PDF, whether its digits are text, outlines or a scan.
//!
//! ```no_run
//! use sudoku_calc::pdf;
//! use sudoku_calc::solver::Deadline;
//!
//! let contents = pdf::read(std::fs::read("booklet.pdf")?, &Deadline::never(), |_done, _pages| {})?;
//! for grid in contents.grids {
//!     let grid = grid?;
//!     println!("page {}: {}", grid.page, grid.puzzle.clues);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `render` opens the file on a thread of its own, checks its `integrity`, and gives each page as pixels and as a
// `survey` of its lines and text. `page` takes each grid in the surest way that it allows: from our own data, from the
// `cells` of a `lattice`, from `text` alone, or from the pixels. `book` then tells puzzles from answers and cover art.
mod book;
mod cells;
mod error;
mod found;
mod integrity;
mod lattice;
mod page;
mod pixels;
mod render;
mod survey;
mod text;

use std::sync::Arc;

pub use error::{MAX_BYTES, MAX_GRIDS, MAX_PAGES, PdfError};
pub use found::FoundGrid;

use crate::picture::Pixels;
use crate::solver::Deadline;
use crate::text::{Message, Value, message};

/// So many grids keep their picture, and as many again if they have doubtful cells. Each takes under a megabyte.
const MOST_PICTURES: usize = 100;
/// The most pages that a remark names.
const MOST_NAMED: usize = 10;

/// What was read from a PDF.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// The puzzles in reading order. A grid or a page that could not be read is an error in its place. There is at
    /// least one item.
    pub grids: Vec<Result<FoundGrid, PdfError>>,
    /// What was assumed or left out. The user should be told.
    pub remarks: Vec<Message>,
}

/// Reads every page. After each, `progress` is told how many are done and how many there are.
///
/// # Errors
/// If the file is encrypted, damaged or past a limit, if it has no puzzle, or if the deadline passes.
pub fn read(bytes: Vec<u8>, deadline: &Deadline, mut progress: impl FnMut(usize, usize)) -> Result<Contents, PdfError> {
    let (mut grids, mut remarks, mut bare_pictures, mut pictures) = (Vec::new(), Vec::new(), Vec::new(), 0);
    let (renderer, mut checked_fonts) = (render::Renderer::start(bytes, deadline)?, Default::default());
    for number in 1..=renderer.page_count {
        match renderer.next_page(deadline)? {
            Ok(rendered) => {
                let has_picture = rendered.survey.has_picture;
                let found = page::grids_on(rendered, number, &mut checked_fonts, &mut remarks, deadline)?;
                bare_pictures.extend((has_picture && found.is_empty()).then_some(number));
                for mut grid in found {
                    if let Ok(FoundGrid { reading: Some(reading), .. }) = &mut grid {
                        let is_sure = (reading.doubtful | reading.doubtful_rules).is_empty();
                        if pictures < MOST_PICTURES * if is_sure { 1 } else { 2 } {
                            pictures += 1;
                        } else {
                            Arc::make_mut(reading).straightened = Pixels { size: [0, 0], rgba: Vec::new() };
                        }
                    }
                    grids.push(grid);
                }
            }
            Err(error) => grids.push(Err(error)),
        }
        if grids.len() > MAX_GRIDS {
            return Err(PdfError::TooManyGrids);
        }
        progress(number, renderer.page_count);
    }
    let book::LeftOut { answers, art } = book::keep_puzzles(&mut grids, renderer.page_count, deadline);
    if deadline.has_passed() {
        return Err(PdfError::Stopped);
    }
    remarks.extend(named(answers).map(|(count, pages)| message!("pdf-answers-left-out", count = count, pages = pages)));
    remarks.extend(named(art).map(|(count, pages)| message!("pdf-art-left-out", count = count, pages = pages)));
    remarks.extend(named(bare_pictures).map(|(count, pages)| message!("pdf-no-grid-on", count = count, pages = pages)));
    if grids.is_empty() { Err(PdfError::NoPuzzle) } else { Ok(Contents { grids, remarks }) }
}

/// How many pages there are, and the first few as a list. `None` if there are none.
fn named(mut pages: Vec<usize>) -> Option<(usize, Value)> {
    pages.dedup();
    let more = pages.len().checked_sub(MOST_NAMED + 1).map(|more| message!("pdf-more-pages", count = more + 1).into());
    let first = pages.iter().take(MOST_NAMED).map(|&page| Value::from(page));
    (!pages.is_empty()).then(|| (pages.len(), Value::all_of(first.chain(more))))
}
