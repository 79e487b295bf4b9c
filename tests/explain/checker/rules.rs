//! The rules of sudoku, on a plain table of candidates.

use sudoku_calc::explain::{Candidate, Position, Requirement};
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

pub type Checked<T> = Result<T, String>;

/// What an argument shows.
#[derive(Default)]
pub struct Shown {
    pub right: Vec<Candidate>,
    pub wrong: Vec<Candidate>,
}

impl Shown {
    pub fn right(candidate: Candidate) -> Self {
        Self { right: vec![candidate], wrong: Vec::new() }
    }

    pub fn wrong(wrong: Vec<Candidate>) -> Self {
        Self { right: Vec::new(), wrong }
    }
}

/// Whether the two cannot both be true.
pub fn clash(a: Candidate, b: Candidate) -> bool {
    if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && see(a.cell, b.cell) }
}

pub fn see(a: Cell, b: Cell) -> bool {
    a != b && (a.row() == b.row() || a.column() == b.column() || a.box_index() == b.box_index())
}

/// Whether none of `first` can be true together with any of `second`.
pub fn all_clash(first: &[Candidate], second: &[Candidate]) -> bool {
    first.iter().all(|&a| second.iter().all(|&b| clash(a, b)))
}

pub fn seeing_all(cells: impl IntoIterator<Item = Cell> + Copy) -> CellSet {
    Cell::all().filter(|&other| cells.into_iter().all(|cell| see(cell, other))).collect()
}

/// The ways to add one of each of `choices` to `start` without a clash.
pub fn fillings(start: Vec<Candidate>, choices: impl IntoIterator<Item = Vec<Candidate>>) -> Vec<Vec<Candidate>> {
    choices.into_iter().fold(vec![start], |fillings, answers| {
        let grown = |filling: &Vec<Candidate>| {
            let fitting = answers.iter().filter(|&&answer| !filling.iter().any(|&digit| clash(digit, answer)));
            Vec::from_iter(fitting.map(|&answer| [filling.as_slice(), &[answer]].concat()))
        };
        fillings.iter().flat_map(grown).collect()
    })
}

pub fn union(houses: &[House]) -> CellSet {
    houses.iter().flat_map(|house| house.cells()).collect()
}

/// The digits and candidates before a step.
pub struct Table {
    pub clues: CellSet,
    pub digits: Grid,
    pub options: Candidates,
}

impl Table {
    pub fn of(position: &Position) -> Self {
        Self { clues: position.clues().filled(), digits: *position.digits(), options: position.candidates() }
    }

    pub fn blanks(&self) -> CellSet {
        !self.digits.filled()
    }

    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of_cell = |cell: Cell| (self.options[cell] & digits).iter().map(move |digit| Candidate::new(cell, digit));
        cells.iter().flat_map(of_cell).collect()
    }

    pub fn among_digit(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.among(cells, DigitSet::only(digit))
    }

    /// The candidates that clash with every one of `some`.
    pub fn against(&self, some: &[Candidate]) -> Vec<Candidate> {
        let mut all = self.among(self.blanks(), DigitSet::ALL);
        all.retain(|&other| some.iter().all(|&own| clash(own, other)));
        all
    }

    /// The candidates of which one must be true, unless a digit on the board meets the requirement.
    pub fn answers(&self, requirement: Requirement) -> Checked<Vec<Candidate>> {
        match requirement {
            Requirement::Cell(cell) => {
                ensure!(self.digits.get(cell).is_none());
                Ok(self.among(CellSet::only(cell), DigitSet::ALL))
            }
            Requirement::House(house, digit) => {
                ensure!(!self.digits.digits_in(house.cells()).contains(digit));
                Ok(self.among_digit(house.cells(), digit))
            }
        }
    }

    /// The cells that can take a digit that `house` still needs.
    pub fn places(&self, house: House, digit: Digit) -> Checked<CellSet> {
        Ok(self.answers(Requirement::House(house, digit))?.iter().map(|answer| answer.cell).collect())
    }

    /// The digits that a blank can take.
    pub fn options(&self, cell: Cell) -> Checked<DigitSet> {
        Ok(self.answers(Requirement::Cell(cell))?.iter().map(|answer| answer.digit).collect())
    }
}

/// An argument by counting: it holds if the `premises` are false, and then so are the `victims`.
pub struct Counting {
    pub premises: Vec<Candidate>,
    pub victims: Vec<Candidate>,
}

impl Counting {
    /// The `base` houses have their `digit` in as many `cover` houses.
    pub fn of_digit(table: &Table, digit: Digit, base: &[House], cover: &[House]) -> Checked<Self> {
        ensure!(base.len() == cover.len() && union(base).len() == 9 * base.len());
        for &house in base {
            table.places(house, digit)?;
        }
        let (base, cover) = (union(base), union(cover));
        Ok(Self { premises: table.among_digit(base - cover, digit), victims: table.among_digit(cover - base, digit) })
    }

    /// These `cells` of `house` take as many `digits`.
    pub fn naked(table: &Table, house: House, cells: CellSet, digits: DigitSet) -> Checked<Self> {
        ensure!(cells.len() == digits.len() && cells.is_subset(house.cells() & table.blanks()));
        Ok(Self { premises: table.among(cells, !digits), victims: table.among(house.cells() - cells, digits) })
    }

    /// These `digits` of `house` go in as many `cells`.
    pub fn hidden(table: &Table, house: House, cells: CellSet, digits: DigitSet) -> Checked<Self> {
        ensure!((table.digits.digits_in(house.cells()) & digits).is_empty());
        let Self { premises, victims } = Self::naked(table, house, cells, digits)?;
        Ok(Self { premises: victims, victims: premises })
    }

    /// The victims, if it holds on the board as it is.
    pub fn outright(self) -> Checked<Vec<Candidate>> {
        ensure!(self.premises.is_empty());
        Ok(self.victims)
    }
}
