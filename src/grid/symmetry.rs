//! Symmetries of the clue pattern.

use std::sync::LazyLock;

use super::{Cell, CellSet, Size, Union};

/// A way in which the pattern of clues of a grid maps onto itself. The digits take no part in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same upside down, as in most newspapers.
    #[default]
    HalfTurn,
    /// The same after a quarter turn.
    QuarterTurn,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// Both of those mirrors at once.
    BothMirrors,
    /// Mirrored in the diagonal that starts at the top left.
    Diagonal,
    /// Mirrored in the diagonal that starts at the top right.
    AntiDiagonal,
    /// Any pattern.
    None,
}

impl Symmetry {
    /// Every symmetry, the default first.
    pub const ALL: &[Self] = &[
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::BothMirrors,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::None,
    ];

    /// The word that the command line uses, such as `half-turn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::BothMirrors => "both-mirrors",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::None => "none",
        }
    }

    /// The strongest symmetry that `pattern` has.
    pub fn of(pattern: CellSet) -> Self {
        let has = |symmetry: &Self| symmetry.distance(pattern, 0).is_some();
        [Self::QuarterTurn, Self::BothMirrors].iter().chain(Self::ALL).copied().find(has).unwrap_or(Self::None)
    }

    /// The groups of cells of a 9×9 grid that are all clues or all blank under this symmetry.
    pub(crate) fn orbits(self) -> &'static [CellSet] {
        static ORBITS: LazyLock<Vec<Vec<CellSet>>> =
            LazyLock::new(|| Symmetry::ALL.iter().map(|symmetry| symmetry.orbits_of(Size::CLASSIC)).collect());
        &ORBITS[self as usize]
    }

    /// The fewest cells to fill or blank so that `pattern` has this symmetry, unless that is above `most`.
    pub(crate) fn distance(self, pattern: CellSet, most: usize) -> Option<usize> {
        self.orbits().iter().try_fold(0, |distance, &orbit| {
            let (clues, blanks) = (orbit & pattern, orbit - pattern);
            if clues.is_empty() || blanks.is_empty() {
                return Some(distance);
            }
            Some(distance + clues.len().min(blanks.len())).filter(|&distance| distance <= most)
        })
    }

    /// The same groups on a grid of any size.
    pub(crate) fn orbits_of(self, size: Size) -> Vec<CellSet> {
        let orbit = |cell: Cell| self.images(size, CellSet::only(cell)).union();
        size.cells().filter_map(|cell| Some(orbit(cell)).filter(|orbit| orbit.first() == Some(cell))).collect()
    }

    /// `cells`, and what each turn or mirror of this symmetry makes of them.
    pub(crate) fn images(self, size: Size, cells: CellSet) -> impl Iterator<Item = CellSet> {
        // Whether rows become columns, and then whether the rows and the columns run backwards.
        let moves: &[[bool; 3]] = match self {
            Self::HalfTurn => &[[false, true, true]],
            Self::QuarterTurn => &[[true, false, true], [false, true, true], [true, true, false]],
            Self::LeftRight => &[[false, false, true]],
            Self::TopBottom => &[[false, true, false]],
            Self::BothMirrors => &[[false, false, true], [false, true, false], [false, true, true]],
            Self::Diagonal => &[[true, false, false]],
            Self::AntiDiagonal => &[[true, true, true]],
            Self::None => &[],
        };
        let along = move |place: usize, is_backwards: bool| if is_backwards { size.side() - 1 - place } else { place };
        let moved = move |&[is_swapped, up, left]: &[bool; 3]| {
            let image = |cell: Cell| {
                let (row, column) = if is_swapped { (cell.column(), cell.row()) } else { (cell.row(), cell.column()) };
                size.cell(along(row, up), along(column, left))
            };
            cells.by_index().filter_map(image).collect()
        };
        std::iter::once(cells).chain(moves.iter().map(moved))
    }
}
