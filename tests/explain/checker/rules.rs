//! The rules of a puzzle, on a plain table of candidates.

use std::cell::OnceCell;

use sudoku_calc::explain::{Candidate, Position, Requirement};
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};
use sudoku_calc::rules::{Draft, Rule};

use super::reading;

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

pub fn union(houses: &[House]) -> CellSet {
    houses.iter().flat_map(|house| house.cells()).collect()
}

fn bears_on(rule: &Rule, cell: Cell) -> bool {
    rule.cells().is_empty() || rule.cells().contains(cell) || matches!(rule, Rule::Indexing(_) | Rule::Fortress(_))
}

/// The rules, and the digits and candidates before a step.
pub struct Table {
    pub draft: Draft,
    pub houses: Vec<CellSet>,
    /// For each cell in reading order, once it has been asked for.
    peers: Vec<OnceCell<CellSet>>,
    pub clues: CellSet,
    pub digits: Grid,
    pub options: Candidates,
    blanks: CellSet,
}

impl Table {
    pub fn of(position: &Position) -> Self {
        let (draft, digits) = (position.rules().draft().clone(), *position.digits());
        let houses = if position.rules().is_classic() {
            House::all().map(House::cells).collect()
        } else {
            reading::houses(&draft)
        };
        let (peers, clues) = (vec![OnceCell::new(); draft.size.area()], position.clues().filled());
        Self { draft, houses, peers, clues, digits, options: position.candidates(), blanks: digits.blanks() }
    }

    pub fn is_classic(&self) -> bool {
        self.draft == Draft::default()
    }

    pub fn is_house(&self, house: House) -> bool {
        self.houses.contains(&house.cells())
    }

    pub fn all_digits(&self) -> DigitSet {
        self.draft.size.all_digits()
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        *self.peers[self.draft.size.position(cell)].get_or_init(|| {
            let is_parted = |&other: &Cell| self.draft.extra.iter().any(|rule| reading::parts(rule, cell, other));
            let in_houses =
                self.houses.iter().filter(|house| house.contains(cell)).fold(CellSet::EMPTY, |all, &house| all | house);
            (in_houses | self.draft.size.cells().filter(is_parted).collect()) - CellSet::only(cell)
        })
    }

    pub fn see(&self, a: Cell, b: Cell) -> bool {
        self.peers(a).contains(b)
    }

    /// Whether the two share a cell, or a digit in cells that see each other.
    pub fn clash(&self, a: Candidate, b: Candidate) -> bool {
        if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && self.see(a.cell, b.cell) }
    }

    /// Whether the two cannot both be true: they clash or break a rule, or the first has a twin that clashes.
    pub fn exclude(&self, a: Candidate, b: Candidate) -> bool {
        let own = || self.draft.extra.iter().filter(|rule| bears_on(rule, a.cell));
        let break_a_rule = |b: Candidate| {
            let grid = Grid::empty(self.draft.size).with(a.cell, Some(a.digit)).with(b.cell, Some(b.digit));
            a.cell != b.cell && own().any(|rule| !reading::may_keep(rule, &self.draft, &grid))
        };
        let is_twin = |cell: Cell| {
            (self.all_digits() - DigitSet::only(a.digit)).iter().all(|digit| break_a_rule(Candidate::new(cell, digit)))
        };
        self.clash(a, b)
            || break_a_rule(b)
            || (a.digit == b.digit && own().flat_map(Rule::cells).any(|cell| self.see(cell, b.cell) && is_twin(cell)))
    }

    /// Whether one of `rules` keeps the candidate out by itself, or by a digit on the board.
    pub fn is_barred(&self, Candidate { cell, digit }: Candidate, rules: &[Rule]) -> bool {
        rules.iter().filter(|rule| self.draft.extra.contains(rule)).any(|rule| {
            self.digits.cells_with(digit).iter().any(|twin| reading::parts(rule, cell, twin))
                || !reading::may_keep(rule, &self.draft, &Grid::empty(self.draft.size).with(cell, Some(digit)))
        })
    }

    /// Whether none of `first` can be true together with any of `second`.
    pub fn all_clash(&self, first: &[Candidate], second: &[Candidate]) -> bool {
        first.iter().all(|&a| second.iter().all(|&b| self.clash(a, b)))
    }

    pub fn seeing_all(&self, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        cells.into_iter().fold(self.draft.size.all_cells(), |common, cell| common & self.peers(cell))
    }

    /// The ways to add one of each of `choices` to `start` without a clash.
    pub fn fillings(
        &self,
        start: Vec<Candidate>,
        choices: impl IntoIterator<Item = Vec<Candidate>>,
    ) -> Vec<Vec<Candidate>> {
        choices.into_iter().fold(vec![start], |fillings, answers| {
            let grown = |filling: &Vec<Candidate>| {
                let fitting = answers.iter().filter(|&&answer| !filling.iter().any(|&digit| self.clash(digit, answer)));
                Vec::from_iter(fitting.map(|&answer| [filling.as_slice(), &[answer]].concat()))
            };
            fillings.iter().flat_map(grown).collect()
        })
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// The digit of a cell, or else its candidates.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.digits.get(cell).map_or(self.options[cell], DigitSet::only)
    }

    pub fn within(&self, cells: CellSet) -> Vec<Candidate> {
        self.among(cells, self.all_digits())
    }

    pub fn besides(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        self.among(cells, self.all_digits() - digits)
    }

    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of_cell = |cell: Cell| (self.options[cell] & digits).iter().map(move |digit| Candidate::new(cell, digit));
        cells.iter().flat_map(of_cell).collect()
    }

    pub fn among_digit(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.among(cells, DigitSet::only(digit))
    }

    /// The candidates that cannot stand with any one of `some`.
    pub fn against(&self, some: &[Candidate]) -> Vec<Candidate> {
        let mut all = self.within(self.blanks());
        all.retain(|&other| some.iter().all(|&own| self.exclude(own, other)));
        all
    }

    /// The candidates of which one must be true, unless a digit on the board meets the requirement.
    pub fn answers(&self, requirement: Requirement) -> Checked<Vec<Candidate>> {
        match requirement {
            Requirement::Cell(cell) => {
                ensure!(self.digits.get(cell).is_none());
                Ok(self.within(CellSet::only(cell)))
            }
            Requirement::House(house, digit) => {
                ensure!(self.is_house(house) && !self.digits.digits_in(house.cells()).contains(digit));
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
        ensure!(
            base.len() == cover.len()
                && union(base).len() == table.draft.size.side() * base.len()
                && cover.iter().all(|&house| table.is_house(house))
        );
        for &house in base {
            table.places(house, digit)?;
        }
        let (base, cover) = (union(base), union(cover));
        Ok(Self { premises: table.among_digit(base - cover, digit), victims: table.among_digit(cover - base, digit) })
    }

    /// These `cells` of `house` take as many `digits`.
    pub fn naked(table: &Table, house: House, cells: CellSet, digits: DigitSet) -> Checked<Self> {
        ensure!(
            table.is_house(house) && cells.len() == digits.len() && cells.is_subset(house.cells() & table.blanks())
        );
        Ok(Self { premises: table.besides(cells, digits), victims: table.among(house.cells() - cells, digits) })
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
