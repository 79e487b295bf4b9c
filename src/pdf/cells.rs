//! Reading a grid from the text in its cells.

use hayro::kurbo::{Affine, Point, Rect};

use super::found::is_proper;
use super::lattice::Lattice;
use super::pixels::{CONTRAST, Pixels};
use super::text::{self, Letter, Style};
use crate::format;
use crate::grid::{BoxShape, Cell, CellSet, Grid, Size};
use crate::picture::Reading;
use crate::puzzle::Puzzle;
use crate::rules::{Draft, Regions, Rule, Rules};

/// A cell's digit is at least so tall, and its middle no further from the cell's. Both are measured in cells.
const LEAST_HEIGHT: f64 = 0.26;
const MOST_OFF_CENTRE: f64 = 0.25;
/// So much on either side of a line may belong to it.
const LINE_ROOM: f64 = 0.13;
/// A line that has so much more ink than another is heavier.
const HEAVIER: f64 = 1.3;

/// The letters in each cell of a grid.
pub(super) struct Cells<'a> {
    size: Size,
    /// From pixels to cells.
    to_cells: Affine,
    letters: Vec<Vec<&'a Letter>>,
}

impl<'a> Cells<'a> {
    /// `corners` go clockwise from the top left. Text lies flat, so three of them are enough.
    pub(super) fn new(size: Size, [origin, right, _, below]: [Point; 4], letters: &'a [Letter]) -> Self {
        let [along, down] = [right, below].map(|corner| (corner - origin) / size.side() as f64);
        let to_cells = Affine::new([along.x, along.y, down.x, down.y, origin.x, origin.y]).inverse();
        let mut cells = vec![Vec::new(); size.area()];
        for letter in letters {
            let Point { x, y } = to_cells * letter.ink.center();
            if let Some(cell) = size.cell(y as usize, x as usize).filter(|_| x.min(y) >= 0.0) {
                cells[size.position(cell)].push(letter);
            }
        }
        // In a grid that is upside down, the figures of a number run the other way.
        let in_order = |letters| {
            let mut letters = text::in_order(letters);
            letters.sort_by(|a, b| (to_cells * a.origin).x.total_cmp(&(to_cells * b.origin).x));
            letters
        };
        Self { size, to_cells, letters: cells.into_iter().map(in_order).collect() }
    }

    /// Whether most of what is written in it is no digit of its size, as in a word search or a calendar.
    pub(super) fn is_other_table(&self) -> bool {
        let words = self.size.cells().map(|cell| text::spelt(&self.parted(cell).0));
        let words = words.filter(|word| !word.is_empty() && !word.contains(char::REPLACEMENT_CHARACTER));
        let (digits, others): (Vec<_>, Vec<_>) =
            words.partition(|word| word.parse().is_ok_and(|digit: usize| digit <= self.size.side()));
        others.len() > digits.len()
    }

    /// The puzzle that all of the text makes. If one of several styles makes a puzzle alone, the rest is the player's.
    pub(super) fn puzzle(&self, regions: Regions) -> Option<Puzzle> {
        let digits = format::grid_of_words(&Vec::from_iter(self.letters.iter().map(|word| text::spelt(word))))?;
        let rules = Rules::new(Draft { regions, ..Draft::plain(self.size) }).ok()?;
        let mut groups = self.by_style(&self.letters, digits.filled());
        groups.retain(|group| group.len() < digits.filled().len());
        groups.sort_by_key(|group| group.len());
        let with_clues = |cells: CellSet| Puzzle::new(rules.clone(), digits.restricted_to(cells));
        let puzzle = groups.into_iter().map(with_clues).find(is_proper).unwrap_or_else(|| with_clues(digits.filled()));
        Some(puzzle.showing(digits))
    }

    fn by_style(&self, words: &[Vec<&Letter>], cells: CellSet) -> Vec<CellSet> {
        let mut groups: Vec<(Style, CellSet)> = Vec::new();
        for (cell, letter) in cells.iter().filter_map(|cell| Some((cell, words[self.size.position(cell)].first()?))) {
            match groups.iter_mut().find(|(style, _)| *style == letter.style) {
                Some((_, group)) => group.insert(cell),
                None => groups.push((letter.style, CellSet::only(cell))),
            }
        }
        groups.into_iter().map(|(_, group)| group).collect()
    }

    /// The boxes of `lattice`, if it shows nothing but upright text and lines that are even from end to end.
    pub(super) fn plain_regions(&self, lattice: &Lattice, pixels: &Pixels) -> Option<Regions> {
        let (side, ground) = (self.size.side(), pixels.ground(lattice.area));
        // The ink in a part of the grid, but for that of the letters in the cells at its ends.
        let ink = |[left, top, right, bottom]: [f64; 4]| {
            let ends = [(top, left), (bottom, right)].map(|(y, x)| self.size.cell(y as usize, x as usize));
            let letters = ends.into_iter().flatten().flat_map(|cell| &self.letters[self.size.position(cell)]);
            let letters = Vec::from_iter(letters.map(|letter| letter.ink.inflate(2.5, 2.5)));
            let greys = pixels.greys(Rect::from_points(lattice.at(left, top), lattice.at(right, bottom)));
            greys.map(
                move |(at, grey)| if letters.iter().any(|ink| ink.contains(at)) { 0 } else { grey.abs_diff(ground) },
            )
        };
        let is_clean = |cell: Cell| {
            let (x, y) = (cell.column() as f64, cell.row() as f64);
            ink([x + LINE_ROOM, y + LINE_ROOM, x + 1.0 - LINE_ROOM, y + 1.0 - LINE_ROOM]).all(|ink| ink < CONTRAST / 2)
        };
        if !self.size.cells().all(is_clean) || self.letters.iter().flatten().any(|letter| letter.turns > 0) {
            return None;
        }
        let weight_of_line = |line: usize, is_level: bool| {
            let weights = (0..side).map(|step| {
                let (across, along) = ([-LINE_ROOM, LINE_ROOM].map(|room| line as f64 + room), step as f64 + 0.5);
                let [x, y] = if is_level { [[along; 2], across] } else { [across, [along; 2]] };
                ink([x[0], y[0], x[1], y[1]]).map(f64::from).sum::<f64>()
            });
            let (least, most) =
                weights.fold((f64::MAX, 0.0), |(least, most), weight| (weight.min(least), weight.max(most)));
            (most <= HEAVIER * least).then_some(most)
        };
        let heavy_lines = |is_level: bool| {
            let weights: Vec<f64> = (1..side).map(|line| weight_of_line(line, is_level)).collect::<Option<_>>()?;
            let lightest = weights.iter().copied().fold(f64::MAX, f64::min);
            let middling = (lightest * weights.iter().copied().fold(0.0, f64::max)).sqrt().max(HEAVIER * lightest);
            Some(Vec::from_iter((1..side).filter(|line| weights[line - 1] > middling)))
        };
        let heavy = [heavy_lines(true)?, heavy_lines(false)?];
        let every = |step: usize| Vec::from_iter((step..side).step_by(step));
        let fits = |shape: &BoxShape| heavy == [every(shape.rows), every(shape.columns)];
        let unmarked = || heavy.iter().all(Vec::is_empty).then(|| Regions::usual(self.size));
        self.size.box_shapes().find(fits).map(Regions::Boxes).or_else(unmarked)
    }

    /// The letters of the large digit in the middle of `cell`, and the others there.
    fn parted(&self, cell: Cell) -> (Vec<&'a Letter>, Vec<&'a Letter>) {
        let letters = &self.letters[self.size.position(cell)];
        let largest = letters.iter().map(|letter| letter.style.size).max();
        let (large, small): (Vec<_>, _) = letters.iter().partition(|letter| Some(letter.style.size) == largest);
        let middle = Point::new(cell.column() as f64 + 0.5, cell.row() as f64 + 0.5);
        let is_digit = text::ink_of(&large)
            .map(|ink| self.to_cells.transform_rect_bbox(ink))
            .is_some_and(|ink| ink.height() >= LEAST_HEIGHT && ink.center().distance(middle) <= MOST_OFF_CENTRE);
        if is_digit { (large, small) } else { (Vec::new(), letters.clone()) }
    }

    /// Puts the text in the place of what was read from the pixels.
    pub(super) fn correct(&self, reading: &mut Reading) {
        let (large, small): (Vec<_>, Vec<_>) = self.size.cells().map(|cell| self.parted(cell)).unzip();
        let typed = format::grid_of_words(&Vec::from_iter(large.iter().map(|word| text::spelt(word))));
        let typed = typed.filter(|typed| !typed.is_empty() && !is_misnamed(typed, reading));
        let (before, puzzle) = (reading.puzzle.clone(), &mut reading.puzzle);
        if let Some(typed) = typed {
            let is_one_style = self.by_style(&large, typed.filled()).len() == 1;
            let players = puzzle.entries.filled() - if is_one_style { typed.filled() } else { CellSet::EMPTY };
            let digits = typed.filled_from(&puzzle.digits());
            (puzzle.clues, puzzle.entries) = (digits.without(players), digits.restricted_to(players));
            // What is neither text nor the player's is probably no digit at all.
            reading.doubtful = ((reading.doubtful & players) | puzzle.clues.filled()) - typed.filled();
        }
        let are_sums_typed = self.correct_sums(&small, reading);
        if (are_sums_typed || reading.puzzle != before) && is_proper(&reading.puzzle) {
            reading.remarks.clear();
            reading.doubtful_rules = if are_sums_typed { CellSet::EMPTY } else { reading.doubtful_rules };
        }
    }

    /// Gives each cage the one number among the `small` text of its cells, and tells whether all had one.
    fn correct_sums(&self, small: &[Vec<&Letter>], reading: &mut Reading) -> bool {
        let (mut draft, mut typed, mut others) = (reading.puzzle.rules.draft().clone(), 0, 0);
        for rule in &mut draft.extra {
            let Rule::Cage(cage) = rule else { continue };
            let words = cage.cells.iter().map(|cell| text::spelt(&small[self.size.position(cell)]));
            match Vec::from_iter(words.filter_map(|word| word.parse::<u16>().ok()))[..] {
                [sum] => (cage.sum, typed) = (Some(sum), typed + 1),
                _ => others += 1,
            }
        }
        let Ok(rules) = Rules::new(draft) else { return false };
        reading.puzzle.rules = rules;
        typed > 0 && others == 0
    }
}

/// Whether a font seems to misname its digits: they differ from those that were `seen`, and those make a sound puzzle.
/// A misreading hardly ever does.
pub(super) fn is_misnamed(typed: &Grid, seen: &Reading) -> bool {
    let digits = seen.puzzle.digits();
    let sure = (typed.filled() & digits.filled()) - seen.doubtful;
    typed.size() == digits.size() && (typed.differences(&digits) & sure).len() > 1 && is_proper(&seen.puzzle)
}
