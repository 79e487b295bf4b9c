//! Symmetries of the clue pattern.

use std::sync::LazyLock;

use super::{Cell, CellSet};

/// A way in which the pattern of clues of a 9×9 grid maps onto itself. The digits take no part in it.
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

    /// The groups of cells that are all clues or all blank under this symmetry.
    pub(crate) fn orbits(self) -> &'static [CellSet] {
        static ORBITS: LazyLock<Vec<Vec<CellSet>>> = LazyLock::new(|| {
            let orbits = |symmetry: &Symmetry| {
                let led_by = |cell: Cell| Some(symmetry.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
                Cell::all().filter_map(led_by).collect()
            };
            Symmetry::ALL.iter().map(orbits).collect()
        });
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

    fn orbit(self, cell: Cell) -> CellSet {
        let (r, c) = (cell.row(), cell.column());
        let images: &[(usize, usize)] = match self {
            Self::HalfTurn => &[(8 - r, 8 - c)],
            Self::QuarterTurn => &[(c, 8 - r), (8 - r, 8 - c), (8 - c, r)],
            Self::LeftRight => &[(r, 8 - c)],
            Self::TopBottom => &[(8 - r, c)],
            Self::BothMirrors => &[(r, 8 - c), (8 - r, c), (8 - r, 8 - c)],
            Self::Diagonal => &[(c, r)],
            Self::AntiDiagonal => &[(8 - c, 8 - r)],
            Self::None => &[],
        };
        images.iter().filter_map(|&(row, column)| Cell::new(row, column)).chain([cell]).collect()
    }
}
