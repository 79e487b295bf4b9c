//! Which of a table's rows, or which of its columns, make up each grid. Either is called a lane.
//!
//! The trouble is lanes without a digit: `,,,,,,,,` is padding or nine blanks, and `---------` a rule or nine blanks.
//! So every way to cover the digits with as few grids as possible is listed, and the caller chooses among them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    /// It is part of a grid.
    Cells,
    /// It has one digit and is empty otherwise, so it may be a puzzle's number.
    LoneDigit,
    /// It has only blanks, which may be padding or a rule.
    Vacant,
    /// It is likely a title, labels or totals.
    Label,
    /// It is a title or labels for sure.
    Words,
}

impl Lane {
    pub(super) fn has_cells(self) -> bool {
        matches!(self, Self::Cells | Self::LoneDigit)
    }

    pub(super) fn is_label(self) -> bool {
        matches!(self, Self::Label | Self::Words)
    }

    /// What it costs to leave it out of every grid, if that can be.
    fn cost_to_skip(self) -> Option<u32> {
        match self {
            Self::Cells => None,
            Self::LoneDigit => Some(SKIPPED_DIGIT),
            Self::Vacant | Self::Label | Self::Words => Some(0),
        }
    }
}

/// Where a grid's lanes lie: side by side, with spacers between the bands, or in cells two or three lines high.
const PATTERNS: [[usize; 9]; 4] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [0, 1, 2, 4, 5, 6, 8, 9, 10],
    [0, 2, 4, 6, 8, 10, 12, 14, 16],
    [0, 3, 6, 9, 12, 15, 18, 21, 24],
];

// The costs say how unlikely a reading is. Only their order matters.
const GRID: u32 = 20;
const SKIPPED_DIGIT: u32 = 6;
const OVERHANG: u32 = 4;
const LABEL_AT_EDGE: u32 = 1;
/// Readings that cost so much more than the best are still tried.
const SLACK: u32 = SKIPPED_DIGIT + OVERHANG;

/// Nine lanes that may be a grid.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) lanes: [usize; 9],
    /// How much more it costs than the best reading.
    pub(super) cost: u32,
    /// Its last lane is past the table's end. A spreadsheet leaves out an empty last row or column.
    pub(super) overhangs: bool,
    /// Digits touch it from outside, and the table is not just whole grids.
    pub(super) is_cramped: bool,
    /// Its first and last lanes have digits.
    pub(super) has_edges: bool,
    /// The table is nothing but whole grids.
    pub(super) is_exact: bool,
}

pub(super) struct Tiling<'a> {
    lanes: &'a [Lane],
    /// How firmly each lane is set apart from the one before it.
    gaps: &'a [u32],
    may_overhang: bool,
    pattern: [usize; 9],
    /// The least cost of the lanes from each one on.
    costs: Vec<Option<u32>>,
}

impl<'a> Tiling<'a> {
    /// `None` if no grids cover the lanes that have cells.
    pub(super) fn of(lanes: &'a [Lane], gaps: &'a [u32], may_overhang: bool) -> Option<Self> {
        let with_pattern = |&pattern: &[usize; 9]| {
            let mut tiling = Self { lanes, gaps, may_overhang, pattern, costs: vec![Some(0); lanes.len() + 2] };
            for at in (0..lanes.len()).rev() {
                let skipped = lanes[at].cost_to_skip().zip(tiling.costs[at + 1]).map(|(own, rest)| own + rest);
                tiling.costs[at] = skipped.into_iter().chain(tiling.cost_from(at)).min();
            }
            tiling
        };
        let patterns = PATTERNS.iter().filter(|pattern| pattern[8] <= lanes.len().max(8));
        patterns.map(with_pattern).filter(|tiling| tiling.costs[0].is_some()).min_by_key(|tiling| tiling.costs[0])
    }

    /// The least cost of the lanes from `start` on, if a grid starts there.
    fn cost_from(&self, start: usize) -> Option<u32> {
        let (last, count) = (start + self.pattern[8], self.lanes.len());
        let fits = |at: usize| match self.lanes.get(at) {
            Some(Lane::Words) => false,
            Some(Lane::Vacant) | None => true,
            _ => self.pattern.contains(&(at - start)),
        };
        if last >= count + usize::from(self.may_overhang) || !(start..=last).all(fits) || !self.gaps_allow(start, last)
        {
            return None;
        }
        let labels = [start, last].iter().filter(|&&edge| self.lanes.get(edge) == Some(&Lane::Label)).count() as u32;
        Some(GRID + labels * LABEL_AT_EDGE + u32::from(last == count) * OVERHANG + self.costs[last + 1]?)
    }

    /// Whether the gaps inside a grid are those between its rows and bands, or no wider than those around it.
    fn gaps_allow(&self, start: usize, last: usize) -> bool {
        let Some(inner) = self.gaps.get(start + 1..=last).filter(|inner| inner.len() == 8) else { return true };
        let is_regular = [1, 3, 4, 6, 7].iter().all(|&at| inner[at] == inner[0]) && inner[2] == inner[5];
        let gap_before = |at: usize| self.are_both_cells(at).then(|| self.gaps[at]);
        is_regular
            || [start, last + 1].into_iter().filter_map(gap_before).all(|outer| inner.iter().all(|&gap| gap <= outer))
    }

    /// Whether the lane `at` and the one before it both have cells.
    fn are_both_cells(&self, at: usize) -> bool {
        at > 0 && self.lanes.get(at - 1..=at).is_some_and(|pair| pair.iter().all(|lane| lane.has_cells()))
    }

    /// Where the next grid from the lane `from` on may be. Nowhere if no more are needed.
    pub(super) fn windows_from(&self, from: usize) -> Vec<Window> {
        let count = self.lanes.len();
        // Nine lanes by themselves are a grid, however empty.
        let forced = self.cost_from(0).filter(|_| from == 0 && count == 9);
        let best = forced.or(self.costs[from]).unwrap_or(0);
        let only_skipping: Option<u32> = self.lanes.iter().skip(from).map(|lane| lane.cost_to_skip()).sum();
        if forced.is_none() && only_skipping == Some(best) {
            return Vec::new();
        }
        let is_loose = self.may_overhang || self.lanes.contains(&Lane::Vacant);
        let (mut windows, mut skipped) = (Vec::new(), Some(0));
        for start in from..count {
            let Some(before) = skipped else { break };
            skipped = self.lanes[start].cost_to_skip().map(|cost| before + cost);
            let Some(cost) = self.cost_from(start).map(|cost| (before + cost).saturating_sub(best)) else { continue };
            let (lanes, span) = (self.pattern.map(|offset| start + offset), self.pattern[8] + 1);
            let is_exact = count.is_multiple_of(span) && start.is_multiple_of(span);
            let is_touched = |at: usize| self.are_both_cells(at) && self.gaps.get(at).is_none_or(|&gap| gap == 0);
            windows.extend((cost <= SLACK).then(|| Window {
                lanes,
                cost,
                overhangs: lanes[8] == count,
                is_cramped: is_loose && !is_exact && (is_touched(start) || is_touched(start + span)),
                has_edges:
                    [start, lanes[8]].iter().all(|&edge| self.lanes.get(edge).is_some_and(|lane| lane.has_cells())),
                is_exact,
            }));
        }
        windows
    }
}
