//! Rules that have been checked and compiled.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::combinations::{Combinations, can_share_out};
use super::constraints::{Constraints, Pair, Sum};
use super::draft::Draft;
use super::error::RuleError;
use super::kinds::Cage;
use super::regions::{Regions, check_on_grid};
use super::rule::Rule;
use crate::grid::{Candidates, Cell, CellSet, DigitSet, Grid, House, HouseName, Size};
use crate::text::message;

/// A puzzle has at most this many rules besides its size and regions.
pub const MOST_RULES: usize = 2000;
/// They come down to at most this many pairs and sums.
const MOST_DEMANDS: usize = 20_000;

/// The rules of a puzzle. They are classic by default, and a clone shares all the tables.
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
    fault: Option<RuleError>,
}

impl Compiled {
    /// The rows, the columns and `regions`, which must have been checked.
    fn houses_of(size: Size, regions: &Regions) -> Constraints {
        let mut constraints = Constraints::none(size);
        constraints.add_houses(HouseName::Row, (0..size.side()).map(|index| size.row(index)));
        constraints.add_houses(HouseName::Column, (0..size.side()).map(|index| size.column(index)));
        let name = if matches!(regions, Regions::Jigsaw(_)) { HouseName::Region } else { HouseName::Box };
        constraints.add_houses(name, regions.cells(size));
        constraints
    }

    fn new(draft: Draft, constraints: Constraints, fault: Option<RuleError>) -> Self {
        Self { draft, peers: constraints.peers(), constraints, fault }
    }

    fn plain(size: Size) -> Self {
        Self::new(Draft::plain(size), Self::houses_of(size, &Regions::usual(size)), None)
    }
}

impl Rules {
    /// A 9×9 grid with 3×3 boxes, and nothing else.
    pub const CLASSIC: Self = Self(None);

    /// Rows, columns and the [usual boxes](Size::usual_boxes), and nothing else.
    pub fn plain(size: Size) -> Self {
        static PLAIN: [OnceLock<Arc<Compiled>>; Size::LARGEST.side()] = [const { OnceLock::new() }; _];
        let shared = || PLAIN[size.side() - 1].get_or_init(|| Arc::new(Compiled::plain(size))).clone();
        Self((size != Size::CLASSIC).then(shared))
    }

    /// Checks and compiles a draft. Rules that can each hold may still have no solution together.
    ///
    /// # Errors
    /// The first rule that cannot hold, such as a region of the wrong size, or 2 in two cells.
    pub fn new(draft: Draft) -> Result<Self, RuleError> {
        let rules = Self::as_drawn(draft);
        rules.fault().cloned().map_or(Ok(rules), Err)
    }

    /// The same for an editor, which must keep a draft that is half done. Such rules have a [fault](Self::fault).
    pub fn as_drawn(Draft { size, regions, mut extra }: Draft) -> Self {
        let mut faults = Vec::new();
        if extra.len() > MOST_RULES {
            faults.push(message!("rule-too-many", most = MOST_RULES).into());
        }
        extra.sort_by_cached_key(|rule| (rule.cells().first(), rule.clone()));
        extra.dedup();
        let checked = regions.clone().checked(size).map_err(|fault| faults.push(fault)).ok();
        let mut constraints = Compiled::houses_of(size, checked.as_ref().unwrap_or(&Regions::None));
        let draft = Draft { size, regions: checked.unwrap_or(regions), extra };
        if draft == Draft::plain(size) {
            return Self::plain(size);
        }
        for rule in draft.extra.iter().take(MOST_RULES) {
            let compiled = check_on_grid(size, rule.cells(), || rule.title()).and_then(|()| {
                rule.compile(&draft, &mut constraints).map_err(|message| RuleError::at(rule.cells(), message))
            });
            faults.extend(compiled.err());
            if constraints.pairs.len() + constraints.sums.len() > MOST_DEMANDS {
                faults.push(message!("rule-too-many-demands", most = MOST_DEMANDS).into());
                break;
            }
        }
        let fault = faults.into_iter().next();
        Self(Some(Arc::new(Compiled::new(draft, constraints, fault))))
    }

    /// Just these rules on a plain grid, to see whether they can hold.
    pub(crate) fn alone(size: Size, extra: Vec<Rule>) -> Result<Self, RuleError> {
        Self::new(Draft { extra, ..Draft::plain(size) })
    }

    /// Only the demands of the regions and of `kept`, for the solver. A negative rule still spares each edge whose mark
    /// was left out, so no solution is lost. There must be no fault.
    pub(crate) fn relaxed_to(&self, kept: Vec<Rule>) -> Self {
        let draft = self.draft();
        let mut constraints = Compiled::houses_of(draft.size, &draft.regions);
        let fault = kept.iter().find_map(|rule| rule.compile(draft, &mut constraints).err()).map(RuleError::from);
        let draft = Draft { size: draft.size, regions: draft.regions.clone(), extra: kept };
        Self(Some(Arc::new(Compiled::new(draft, constraints, fault))))
    }

    /// The first rule that cannot hold, in rules from [`Rules::as_drawn`]. Every grid then has a clash.
    pub fn fault(&self) -> Option<&RuleError> {
        self.0.as_ref()?.fault.as_ref()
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

    /// What one of these rules demands by itself, unless it cannot hold.
    pub(crate) fn constraints_of(&self, rule: &Rule) -> Option<Constraints> {
        let mut own = Constraints::none(self.size());
        rule.compile(self.draft(), &mut own).ok().map(|()| own)
    }

    /// The rows, then the columns, then the boxes or regions, then the houses that other rules add.
    pub fn houses(&self) -> &[House] {
        &self.constraints().houses
    }

    /// The other cells that cannot hold the digit of `cell`, such as those in its houses and its cage.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.compiled().peers.get(cell.index()).copied().unwrap_or_default()
    }

    /// The peers of every cell, by [`Cell::index`].
    pub(crate) fn all_peers(&self) -> &[CellSet] {
        &self.compiled().peers
    }

    /// Whether the houses are all that the rules demand, as in a jigsaw, a Sudoku X or a windoku.
    pub fn has_only_houses(&self) -> bool {
        self.constraints().distinct.is_empty() && self.constraints().treats_digits_alike()
    }

    /// What the rules demand of two cells together, besides that peers differ.
    pub fn pairs(&self) -> &[Pair] {
        &self.constraints().pairs
    }

    /// The sums that the rules state.
    pub fn sums(&self) -> &[Sum] {
        &self.constraints().sums
    }

    /// For each blank cell of `grid`, the digits that no peer holds, and that its given candidates or parity allow.
    ///
    /// Sums, lines and dots are left to the player, and rule nothing out.
    pub fn candidates(&self, grid: &Grid) -> Candidates {
        let mut candidates = Candidates::avoiding(&grid.resized(self.size()), self.constraints().groups());
        for &(cell, digits) in &self.constraints().limits {
            candidates[cell] &= digits;
        }
        candidates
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
