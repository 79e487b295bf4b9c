//! Rules that have been checked and compiled.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::combinations::{Combinations, can_share_out};
use super::constraints::{Constraints, Pair, Sum};
use super::draft::Draft;
use super::error::RuleError;
use super::house::House;
use super::kinds::Cage;
use super::regions::check_on_grid;
use crate::grid::{Candidates, Cell, CellSet, DigitSet, Grid, Size};
use crate::text::message;

/// A puzzle has at most this many rules besides its size and regions.
pub const MOST_RULES: usize = 2000;

/// The rules of a puzzle, each of which can hold. They are classic by default, and a clone shares all the tables.
///
/// Rules that differ only in the order in which they were drawn are equal. With serde they look like their [`Draft`].
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "Draft", try_from = "Draft")]
pub struct Rules(Option<Arc<Compiled>>);

struct Compiled {
    draft: Draft,
    constraints: Constraints,
    /// By [`Cell::index`].
    peers: Vec<CellSet>,
}

impl Compiled {
    /// The rows, columns and regions of `draft`, which must have been checked.
    fn houses_of(draft: &Draft) -> Constraints {
        let size = draft.size;
        let rows = (0..size.side()).map(|index| House::row(index, size.row(index)));
        let columns = (0..size.side()).map(|index| House::column(index, size.column(index)));
        let houses = rows.chain(columns).chain(draft.regions.houses(size)).collect();
        Constraints { houses, ..Constraints::none(size) }
    }

    fn new(draft: Draft, constraints: Constraints) -> Self {
        Self { draft, peers: constraints.peers(), constraints }
    }

    fn plain(size: Size) -> Self {
        Self::new(Draft::plain(size), Self::houses_of(&Draft::plain(size)))
    }
}

impl Rules {
    /// A 9×9 grid with 3×3 boxes, and nothing else.
    pub const CLASSIC: Self = Self(None);

    /// Rows, columns and the [usual boxes](Size::usual_boxes), and nothing else.
    pub fn plain(size: Size) -> Self {
        Self((size != Size::CLASSIC).then(|| Arc::new(Compiled::plain(size))))
    }

    /// Checks and compiles a draft. Rules that can each hold may still have no solution together.
    ///
    /// # Errors
    /// The first rule that cannot hold, such as a region of the wrong size, 2 in two cells, or cages that overlap.
    pub fn new(Draft { size, regions, mut extra }: Draft) -> Result<Self, RuleError> {
        if extra.len() > MOST_RULES {
            return Err(message!("rule-too-many", most = MOST_RULES).into());
        }
        extra.sort_by_cached_key(|rule| (rule.cells().first(), rule.clone()));
        extra.dedup();
        let draft = Draft { size, regions: regions.checked(size)?, extra };
        if draft == Draft::default() {
            return Ok(Self::CLASSIC);
        }
        let mut constraints = Compiled::houses_of(&draft);
        for rule in &draft.extra {
            check_on_grid(size, rule.cells(), || rule.title())?;
            rule.kind().compile(&mut constraints).map_err(|message| RuleError::at(rule.cells(), message))?;
        }
        draft.cages().try_fold(CellSet::EMPTY, |caged, cage| match (caged & cage.cells).first() {
            Some(cell) => Err(RuleError::at(caged & cage.cells, message!("rule-cages-overlap", cell = cell))),
            None => Ok(caged | cage.cells),
        })?;
        Ok(Self(Some(Arc::new(Compiled::new(draft, constraints)))))
    }

    fn compiled(&self) -> &Compiled {
        static CLASSIC: LazyLock<Compiled> = LazyLock::new(|| Compiled::plain(Size::CLASSIC));
        self.0.as_deref().unwrap_or_else(|| &CLASSIC)
    }

    /// Whether these are [`Rules::CLASSIC`].
    #[inline]
    pub const fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.as_ref().map_or(Size::CLASSIC, |compiled| compiled.draft.size)
    }

    /// What the setter drew, with its decorations and sentences. To change the rules, change a clone of this.
    pub fn draft(&self) -> &Draft {
        &self.compiled().draft
    }

    pub(crate) fn constraints(&self) -> &Constraints {
        &self.compiled().constraints
    }

    /// The rows, then the columns, then the boxes or regions, then the houses that other rules add.
    pub fn houses(&self) -> &[House] {
        &self.constraints().houses
    }

    /// The other cells that cannot hold the digit of `cell`, since they share a house or a cage with it.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.compiled().peers.get(cell.index()).copied().unwrap_or_default()
    }

    /// What the rules demand of two cells together, besides that peers differ.
    pub fn pairs(&self) -> &[Pair] {
        &self.constraints().pairs
    }

    /// The sums that the rules state.
    pub fn sums(&self) -> &[Sum] {
        &self.constraints().sums
    }

    /// For each blank cell of `grid`, the digits that no peer holds. Sums are left to the player, and rule nothing out.
    pub fn candidates(&self, grid: &Grid) -> Candidates {
        Candidates::avoiding(&grid.resized(self.size()), self.constraints().groups())
    }

    /// The sets of digits that can still fill `cage`, given the digits of `grid` in and around it, lowest digits first.
    ///
    /// Each set includes the digits that stand in the cage already. A cage with no sum gets no list.
    pub fn combinations(&self, cage: &Cage, grid: &Grid) -> Vec<DigitSet> {
        let Some(sum) = cage.sum else { return Vec::new() };
        let candidates = self.candidates(grid);
        let cells =
            Vec::from_iter(cage.cells.iter().map(|cell| grid.get(cell).map_or(candidates[cell], DigitSet::only)));
        let mut fitting = Combinations::of(self.size()).making(sum.into(), cells.len()).to_vec();
        fitting.retain(|&digits| can_share_out(digits, &cells));
        fitting.sort_by(|a, b| a.iter().cmp(b.iter()));
        fitting
    }
}

impl TryFrom<Draft> for Rules {
    type Error = RuleError;

    fn try_from(draft: Draft) -> Result<Self, RuleError> {
        Self::new(draft)
    }
}

impl From<Rules> for Draft {
    fn from(rules: Rules) -> Self {
        rules.draft().clone()
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(ours), Some(theirs)) => Arc::ptr_eq(ours, theirs) || ours.draft == theirs.draft,
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ref().map(|compiled| &compiled.draft).hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draft().fmt(f)
    }
}
