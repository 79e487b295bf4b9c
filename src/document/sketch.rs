//! A rule that is being drawn and typed, and is not yet part of the puzzle.

use crate::grid::{Cell, CellSet, Size};
use crate::rules::{Cage, Draft, Gesture, Numbers, Outside, Regions, Rule, Tool};
use crate::text::{Message, message};

/// What the setter is drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleTool {
    Regions,
    Rule(Tool),
}

impl RuleTool {
    pub(crate) fn cages() -> Self {
        Self::Rule(Rule::from(Cage { sum: None, cells: CellSet::EMPTY }).tool())
    }

    /// The tool to go on with in a puzzle that has these rules.
    pub(super) fn for_draft(draft: &Draft) -> Self {
        match draft.extra.iter().map(Rule::tool).find(|tool| tool.gesture() != Gesture::Switch) {
            Some(tool) => Self::Rule(tool),
            None if matches!(draft.regions, Regions::Jigsaw(_)) => Self::Regions,
            None => Self::cages(),
        }
    }

    pub(crate) fn name(self) -> Message {
        if let Self::Rule(tool) = self { tool.name() } else { message!("kind-regions") }
    }

    pub(crate) fn gesture(self) -> Gesture {
        if let Self::Rule(tool) = self { tool.gesture() } else { Gesture::Cells }
    }

    pub(crate) fn numbers(self) -> Numbers {
        if let Self::Rule(tool) = self { tool.numbers() } else { Numbers::None }
    }

    /// Whether its rules are drawn first, and then wait for their number.
    pub(crate) fn waits_for_a_number(self) -> bool {
        self == Self::cages() || matches!(self.numbers(), Numbers::Needed | Numbers::Digits)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    /// `None` until the setter has drawn or picked anything.
    pub(super) tool: Option<RuleTool>,
    /// In the order in which they were drawn. With none, the cursor's cell stands in.
    pub(super) cells: Vec<Cell>,
    /// The place beside the grid that the cursor is on.
    pub(crate) place: Option<Outside>,
    /// One number, or a list of digits.
    pub(super) typed: Vec<u16>,
    /// The cells are being picked one by one, so they stay when the cursor moves.
    pub(super) is_picking: bool,
    /// The cells of the rule before this one, for Backspace.
    pub(super) previous: Vec<Cell>,
}

impl Sketch {
    pub(crate) fn tool(&self) -> RuleTool {
        self.tool.unwrap_or_else(RuleTool::cages)
    }

    pub(crate) fn typed(&self) -> &[u16] {
        &self.typed
    }

    pub(crate) fn has_cells(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Whether anything has been drawn or typed.
    pub(crate) fn is_begun(&self) -> bool {
        !self.cells.is_empty() || !self.typed.is_empty()
    }

    pub(super) fn targets(&self, cursor: Cell) -> Vec<Cell> {
        if self.cells.is_empty() && self.place.is_none() { vec![cursor] } else { self.cells.clone() }
    }

    /// The rules that it stands for, or what it still needs. A sum typed into one cell of a cage is that cage's.
    pub(crate) fn rules(&self, draft: &Draft, cursor: Cell) -> Result<Vec<Rule>, Message> {
        let RuleTool::Rule(tool) = self.tool() else { return Ok(Vec::new()) };
        let mut cells = self.targets(cursor);
        if let Some(cage) = draft.cage_at(cursor).filter(|_| self.tool() == RuleTool::cages() && self.cells.is_empty())
        {
            cells = cage.cells.iter().collect();
        }
        tool.make(draft.size, &cells, self.place, &self.typed)
    }

    /// Starts the next rule, with the same tool and at the same place.
    pub(super) fn clear(&mut self) {
        (self.cells, self.typed, self.is_picking) = Default::default();
    }

    /// Adds `cell`. Going back along a line shortens it.
    pub(super) fn add(&mut self, cell: Cell) {
        let is_line = self.tool().gesture() == Gesture::Path;
        match self.cells[..] {
            [.., before, _] if is_line && before == cell => drop(self.cells.pop()),
            [.., last] if last == cell => {}
            _ if is_line || !self.cells.contains(&cell) => self.cells.push(cell),
            _ => {}
        }
    }
}

/// The most that `count` different digits can add up to.
pub(super) fn largest_sum(count: usize, size: Size) -> usize {
    size.digits().rev().take(count).map(|digit| usize::from(digit.get())).sum()
}
