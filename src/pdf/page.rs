//! The grids of one page, each read in the surest way that it allows.

use std::collections::HashSet;
use std::sync::Arc;

use hayro::kurbo::{Affine, Point, Rect};

use super::cells::{Cells, is_misnamed};
use super::error::PdfError;
use super::found::{FoundGrid, is_proper};
use super::lattice::{self, Lattice};
use super::pixels::Pixels;
use super::render::Rendered;
use super::survey::Survey;
use super::text;
use crate::format::imprint::Imprint;
use crate::grid::Size;
use crate::picture::{self, Picture, PictureError, Reading};
use crate::puzzle::RULE_IN_PICTURE;
use crate::rules::Regions;
use crate::solver::Deadline;
use crate::text::{Message, message};

/// Fewer lines and curves make no grid, though they may make a frame or an underline.
const FEWEST_MARKS: usize = 20;
/// The line around a grid reaches so many pixels beyond its corners.
const FRAME: f64 = 10.0;

/// The grids in reading order. Errors stand last. The `checked_fonts` are known to name their digits truly.
pub(super) fn grids_on(
    Rendered { mut survey, pixels }: Rendered,
    number: usize,
    checked_fonts: &mut HashSet<u128>,
    remarks: &mut Vec<Message>,
    deadline: &Deadline,
) -> Result<Vec<Result<FoundGrid, PdfError>>, PdfError> {
    let own = survey.own.drain(..).map(|(area, Imprint { puzzle, is_repeat })| FoundGrid {
        is_own: true,
        is_repeat,
        ..FoundGrid::new(puzzle, number, area)
    });
    let mut grids = Vec::from_iter(own);
    let Some(pixels) = pixels else { return Ok(in_reading_order(grids).map(Ok).collect()) };
    survey.letters.retain(|letter| letter.is_seen_in(&pixels));
    let mut page = PageReader { number, survey, pixels, grids: Vec::new(), errors: Vec::new() };
    grids.drain(..).for_each(|grid| page.take(grid));

    let mut lattices = lattice::lattices(&page.survey.lines);
    lattices.retain(|lattice| !page.has_grid_at(lattice.area) && !page.take_plain(lattice, checked_fonts, deadline));
    for (area, puzzle) in text::typed_puzzles(&page.survey.letters) {
        if lattices.iter().all(|lattice| !lattice.area.overlaps(area)) {
            page.take(FoundGrid::new(puzzle, number, area));
        }
    }
    let has_digits = text::has_grid_of_digits(&page.survey.letters);
    let is_scan = page.grids.is_empty() && lattices.is_empty();
    if page.survey.has_picture || page.survey.marks.len() >= FEWEST_MARKS || has_digits || !lattices.is_empty() {
        page.read_pixels(&lattices, remarks, deadline)?;
    }
    // A scan may lie on its side, and its grids already come in the order of their own digits.
    let grids = if is_scan { page.grids } else { in_reading_order(page.grids).collect() };
    Ok(grids.into_iter().map(Ok).chain(page.errors.into_iter().map(Err)).collect())
}

/// What has been taken as a grid is wiped from the survey and from the pixels.
struct PageReader {
    number: usize,
    survey: Survey,
    pixels: Pixels,
    grids: Vec<FoundGrid>,
    errors: Vec<PdfError>,
}

impl PageReader {
    fn has_grid_at(&self, area: Rect) -> bool {
        self.grids.iter().any(|grid| grid.area.contains(area.center()))
    }

    fn take(&mut self, mut grid: FoundGrid) {
        if !grid.is_own && grid.puzzle.name.is_empty() {
            grid.puzzle.name = text::caption(&self.survey.letters, grid.area);
        }
        self.wipe(grid.area);
        self.grids.push(grid);
    }

    fn wipe(&mut self, area: Rect) {
        let area = area.inflate(FRAME, FRAME);
        self.survey.letters.retain(|letter| !area.contains(letter.ink.center()));
        self.survey.marks.retain(|&mark| !area.contains(mark));
        self.pixels.paint_white(area);
    }

    fn cells_of(&self, lattice: &Lattice) -> Option<Cells<'_>> {
        Some(Cells::new(Size::new(lattice.side)?, lattice.corners(), &self.survey.letters))
    }

    /// The puzzle of a lattice that has nothing but text in it.
    fn plain(&self, lattice: &Lattice) -> Option<FoundGrid> {
        let cells = self.cells_of(lattice)?;
        let puzzle = cells.puzzle(cells.plain_regions(lattice, &self.pixels)?)?;
        Some(FoundGrid::new(puzzle, self.number, lattice.area))
    }

    fn picture(&self) -> Result<Picture, PdfError> {
        let [width, height] = self.pixels.size;
        Picture::from_rgba(width, height, &self.pixels.rgba).map_err(|_| PdfError::Damaged)
    }

    /// Takes such a puzzle, unless its clues leave room for a rule that is drawn outside it. The first in each font is
    /// compared with its pixels.
    fn take_plain(&mut self, lattice: &Lattice, checked_fonts: &mut HashSet<u128>, deadline: &Deadline) -> bool {
        let is_whole = |grid: &FoundGrid| is_proper(&grid.puzzle) || grid.puzzle.clues.blanks().is_empty();
        let Some(grid) = self.plain(lattice).filter(is_whole) else { return false };
        let letters = self.survey.letters.iter().filter(|letter| lattice.area.contains(letter.ink.center()));
        let fonts = HashSet::from_iter(letters.map(|letter| letter.style.font));
        let look = || read_lattice(&self.picture().ok()?, lattice, deadline);
        if !fonts.is_subset(checked_fonts) && look().is_some_and(|seen| is_misnamed(&grid.puzzle.shown(), &seen)) {
            return false;
        }
        checked_fonts.extend(fonts);
        self.take(grid);
        true
    }

    /// Reads the rest as a picture, and sees to it that each of `lattices` is read or reported.
    fn read_pixels(
        &mut self,
        lattices: &[Lattice],
        remarks: &mut Vec<Message>,
        deadline: &Deadline,
    ) -> Result<(), PdfError> {
        let (picture, number) = (self.picture()?, self.number);
        let mut seen = match picture.read_page(deadline) {
            Ok(page) => {
                let on_page = |remark| message!("pdf-on-page", page = number, remark = remark);
                remarks.extend(page.remarks.into_iter().filter(|_| lattices.is_empty()).map(on_page));
                page.readings
            }
            Err(PictureError::Stopped) => return Err(PdfError::Stopped),
            Err(error) => {
                let is_news = error != PictureError::NoGrid && lattices.is_empty();
                self.errors.extend(is_news.then_some(PdfError::RefusedGrid(number, error)));
                Vec::new()
            }
        };
        for lattice in lattices {
            let there = Vec::from_iter(seen.extract_if(.., |reading| lattice.area.contains(area_of(reading).center())));
            let fits = |reading: &Reading| {
                let (area, room) = (area_of(reading), lattice.area.width() / lattice.side as f64 / 2.0);
                reading.puzzle.rules.size().side() == lattice.side
                    && area.origin().distance(lattice.area.origin()) < room
                    && (area.width() - lattice.area.width()).abs() < room
            };
            let again = || read_lattice(&picture, lattice, deadline).filter(fits);
            self.settle(lattice, there.into_iter().find(fits), again);
        }
        seen.into_iter().for_each(|reading| self.take_reading(reading));
        if self.errors.is_empty() && text::has_grid_of_digits(&self.survey.letters) {
            self.errors.push(PdfError::UnreadGrid(number));
        }
        Ok(())
    }

    /// Takes what was `seen` of a lattice, or else its text, or else what is seen when looking `again`.
    fn settle(&mut self, lattice: &Lattice, seen: Option<Reading>, again: impl FnOnce() -> Option<Reading>) {
        let cells = self.cells_of(lattice);
        let typed = cells.as_ref().and_then(|cells| cells.puzzle(Regions::usual(Size::new(lattice.side)?)));
        let is_other_game = typed.is_none() && cells.is_some_and(|cells| cells.is_other_table());
        let plain = self.plain(lattice);
        // Nine by nine letters may be a sudoku, so they are reported.
        let is_no_sudoku = is_other_game && lattice.side != Size::CLASSIC.side() || lattice.is_crossword(&self.pixels);
        let is_blank = plain.iter().any(FoundGrid::is_blank);
        if is_no_sudoku || is_blank {
            self.errors.extend((is_blank && self.survey.lacks_a_font).then_some(PdfError::UnreadGrid(self.number)));
            return self.wipe(lattice.area);
        }
        match (seen.filter(|_| !is_other_game), plain) {
            (Some(reading), _) => self.take_reading(reading),
            (None, Some(grid)) => self.take(grid),
            (None, None) => match (again().filter(|_| !is_other_game), typed.filter(is_proper)) {
                (Some(reading), _) => self.take_reading(reading),
                (None, Some(mut puzzle)) => {
                    puzzle.add_unread_rule(RULE_IN_PICTURE);
                    self.take(FoundGrid::new(puzzle, self.number, lattice.area));
                }
                (None, None) => {
                    self.errors.push(PdfError::UnreadGrid(self.number));
                    self.wipe(lattice.area);
                }
            },
        }
    }

    fn take_reading(&mut self, mut reading: Reading) {
        let area = area_of(&reading);
        Cells::new(reading.puzzle.rules.size(), corners_of(&reading), &self.survey.letters).correct(&mut reading);
        let grid = FoundGrid::new(reading.puzzle.clone(), self.number, area);
        self.take(FoundGrid { doubtful: reading.doubtful, reading: Some(Arc::new(reading)), ..grid });
    }
}

fn read_lattice(picture: &Picture, lattice: &Lattice, deadline: &Deadline) -> Option<Reading> {
    let corners = lattice.corners().map(|corner| picture::Point::new(corner.x as f32, corner.y as f32));
    picture.read_within(corners, deadline).ok()
}

fn corners_of(reading: &Reading) -> [Point; 4] {
    reading.corners.map(|corner| Point::new(corner.x.into(), corner.y.into()))
}

fn area_of(reading: &Reading) -> Rect {
    let [first, second, third, fourth] = corners_of(reading);
    Rect::from_points(first, third).union(Rect::from_points(second, fourth))
}

/// Row by row, as the largest grid stands. A row holds the grids whose tops lie above the middle of its highest one.
fn in_reading_order(mut grids: Vec<FoundGrid>) -> impl Iterator<Item = FoundGrid> {
    let largest = grids.iter().max_by(|a, b| a.area.width().total_cmp(&b.area.width()));
    let corners = largest.and_then(|grid| grid.reading.as_deref()).map(corners_of);
    let upright = Affine::rotate(corners.map_or(0.0, |[left, right, ..]| -(right - left).angle()));
    let area = |grid: &FoundGrid| upright.transform_rect_bbox(grid.area);
    grids.sort_by(|a, b| area(a).y0.total_cmp(&area(b).y0));
    let mut rest = &mut grids[..];
    while let Some(middle) = rest.first().map(|grid| area(grid).center().y) {
        let (row, below) = rest.split_at_mut(rest.partition_point(|grid| area(grid).y0 <= middle).max(1));
        row.sort_by(|a, b| area(a).x0.total_cmp(&area(b).x0));
        rest = below;
    }
    grids.into_iter()
}
