//! What a grid has in the place of the classic's boxes.

use serde::{Deserialize, Serialize};

use super::error::RuleError;
use super::json;
use crate::grid::{BoxShape, CellSet, Size};
use crate::text::{Message, message};

/// How a grid is divided, besides into rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Regions {
    /// Not at all: the grid is a Latin square.
    None,
    /// Into boxes of one shape.
    Boxes(BoxShape),
    /// Into regions of any shape, which may be in pieces. In a [`Draft`](super::Draft) they may be half painted.
    Jigsaw(#[serde(with = "json::sets")] Vec<CellSet>),
}

impl Regions {
    /// The [usual boxes](Size::usual_boxes), or none for a prime size.
    pub fn usual(size: Size) -> Self {
        size.usual_boxes().map_or(Self::None, Self::Boxes)
    }

    /// The jigsaw whose cells have these labels, in reading order. Cells with the same label are a region.
    pub fn labelled<T: PartialEq>(size: Size, labels: &[T]) -> Self {
        let labelled = || size.cells().zip(labels);
        let cells_with = |wanted| labelled().filter(|&(_, label)| label == wanted).map(|(cell, _)| cell).collect();
        let firsts = labelled().enumerate().filter(|(at, (_, label))| !labels[..*at].contains(label));
        Self::Jigsaw(firsts.map(|(_, (_, label))| cells_with(label)).collect())
    }

    /// The cells of each box or region.
    pub fn cells(&self, size: Size) -> Vec<CellSet> {
        match self {
            Self::None => Vec::new(),
            Self::Boxes(shape) => size.boxes(*shape).collect(),
            Self::Jigsaw(regions) => regions.clone(),
        }
    }

    /// The one way to write these regions: a jigsaw's come in reading order, and are boxes if they look like boxes.
    pub(super) fn checked(self, size: Size) -> Result<Self, RuleError> {
        match self {
            Self::Boxes(shape) if size.box_shapes().all(|fitting| fitting != shape) => {
                Err(message!("rule-boxes-do-not-fit", rows = shape.rows, columns = shape.columns, size = size).into())
            }
            Self::Jigsaw(mut regions) => {
                regions.retain(|region| !region.is_empty());
                regions.sort_by_key(|region| region.first());
                check_jigsaw(size, &regions)?;
                let shape = size.box_shapes().find(|&shape| size.boxes(shape).eq(regions.iter().copied()));
                Ok(shape.map_or(Self::Jigsaw(regions), Self::Boxes))
            }
            regions => Ok(regions),
        }
    }
}

fn check_jigsaw(size: Size, regions: &[CellSet]) -> Result<(), RuleError> {
    let (grid, mut free) = (size.all_cells(), size.all_cells());
    for (region, first) in regions.iter().filter_map(|&region| Some((region, region.first()?))) {
        let rule = || message!("rule-at", rule = message!("rule-region"), cell = first);
        check_on_grid(size, region, rule)?;
        if let Some(cell) = (region - free).first() {
            return Err(RuleError::at(region - free, message!("rule-regions-overlap", cell = cell)));
        }
        if region.len() != size.side() {
            let message = message!("rule-wrong-size", rule = rule(), found = region.len(), count = size.side());
            return Err(RuleError::at(region & grid, message));
        }
        free -= region;
    }
    free.first().map_or(Ok(()), |cell| Err(RuleError::at(free, message!("rule-no-region", cell = cell))))
}

/// Refuses a rule that has one of its `cells` outside the grid.
pub(super) fn check_on_grid(size: Size, cells: CellSet, rule: impl FnOnce() -> Message) -> Result<(), RuleError> {
    let Some(cell) = cells.iter().find(|cell| size.cell(cell.row(), cell.column()).is_none()) else { return Ok(()) };
    Err(RuleError::at(cells & size.all_cells(), message!("rule-outside", rule = rule(), cell = cell, size = size)))
}
