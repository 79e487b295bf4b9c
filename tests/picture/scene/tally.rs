//! Counting how well a set of pictures was read.

use sudoku_calc::grid::{Candidates, Cell, CellSet, Grid};
use sudoku_calc::picture::{PictureError, Reading};

/// A picture with no more doubtful cells than this is little work to check.
const FEW_DOUBTS: usize = 4;

/// What a picture shows, as far as that is known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Truth {
    /// Every large digit.
    pub digits: Grid,
    pub clues: Option<Grid>,
    pub marks: Option<Candidates>,
}

/// So many right, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub of: usize,
}

impl Score {
    fn count(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.of += 1;
    }

    pub fn share(self) -> f64 {
        self.right as f64 / self.of as f64
    }
}

impl std::ops::Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { right: self.right + other.right, of: self.of + other.of }
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&if self.of == 0 { "-".to_owned() } else { format!("{}/{}", self.right, self.of) })
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub pictures: usize,
    /// The pictures with every large digit right.
    pub exact: usize,
    /// Those of them with few doubtful cells.
    pub easily_checked: usize,
    /// The pictures with a wrong cell that is not marked doubtful.
    pub misleading: usize,
    /// The doubtful cells of the exact ones.
    pub doubtful: usize,
    pub cells: Score,
    /// The pictures whose clues are exactly the given ones.
    pub clues: Score,
    /// The marked cells with exactly their marks.
    pub marks: Score,
    /// The cells with no marks that were given some.
    pub imagined_marks: usize,
    /// The pictures that were given other rules than the classic ones, or were said to show one.
    pub imagined_rules: usize,
    /// What went wrong.
    pub misses: Vec<String>,
}

impl Tally {
    pub fn add(&mut self, name: &str, truth: &Truth, reading: &Result<Reading, PictureError>) {
        self.pictures += 1;
        let puzzle = reading.as_ref().map(|reading| reading.puzzle.clone()).unwrap_or_default();
        let wrong = if reading.is_ok() { puzzle.shown().differences(&truth.digits) } else { CellSet::ALL };
        Cell::all().for_each(|cell| self.cells.count(!wrong.contains(cell)));
        let mut faults = Vec::new();
        match reading {
            Ok(Reading { doubtful, .. }) if wrong.is_empty() => {
                self.exact += 1;
                self.easily_checked += usize::from(doubtful.len() <= FEW_DOUBTS);
                self.doubtful += doubtful.len();
                faults.extend((doubtful.len() > FEW_DOUBTS).then(|| format!("{} doubtful cells", doubtful.len())));
            }
            Ok(Reading { doubtful, .. }) => {
                self.misleading += usize::from(!wrong.is_subset(*doubtful));
                faults.push(format!("wrong {wrong:?}, of which unmarked {:?}", wrong - *doubtful));
            }
            Err(error) => faults.push(error.to_string()),
        }
        if !puzzle.rules.is_classic() || puzzle.has_unread_rules() {
            self.imagined_rules += 1;
            faults.push(format!("rules {:?} {:?}", puzzle.rules, puzzle.unread_rules));
        }
        if let Some(clues) = truth.clues {
            let misplaced = puzzle.clues.differences(&clues) - wrong;
            self.clues.count(puzzle.clues == clues);
            faults.extend((!misplaced.is_empty()).then(|| format!("clue or not {misplaced:?}")));
        }
        if let Some(marks) = truth.marks {
            let marked: CellSet = Cell::all().filter(|&cell| !marks[cell].is_empty()).collect();
            let misread: CellSet = Cell::all().filter(|&cell| puzzle.marks()[cell] != marks[cell]).collect();
            marked.iter().for_each(|cell| self.marks.count(!misread.contains(cell)));
            self.imagined_marks += (misread - marked).len();
            faults.extend((reading.is_ok() && !misread.is_empty()).then(|| format!("marks {misread:?}")));
        }
        self.misses.extend((!faults.is_empty()).then(|| format!("{name}: {}", faults.join("; "))));
    }

    pub fn doubtful_per_picture(&self) -> f64 {
        self.doubtful as f64 / self.exact as f64
    }
}
