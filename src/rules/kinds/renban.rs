//! Renban lines.

use crate::rules::prelude::*;

/// The digits differ and make an unbroken run, in any order.
///
/// A cell may be listed again, as at the end of a loop. One that does not touch the cell before it starts a branch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Renban(#[serde(with = "json")] pub Vec<Cell>);

#[derive(Debug)]
struct Run(Vec<Cell>);

impl Condition for Run {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        // Each bit stands for the run that starts at that digit. All of a run must be on offer, and some in each cell.
        let (length, anywhere) = (cells.len(), cells.iter().copied().union().bits());
        let reaching = |digits: &DigitSet| (0..length).fold(0, |starts, by| starts | digits.bits() >> by);
        let on_offer = (0..length).fold(anywhere, |starts, by| starts & anywhere >> by);
        let starts = cells.iter().fold(on_offer, |starts, digits| starts & reaching(digits));
        let in_some = DigitSet::from_mask((0..length).fold(0, |digits, by| digits | starts << by));
        cells.iter_mut().for_each(|digits| *digits &= in_some);
        let run = (u32::MAX >> (32 - length)) << starts.trailing_zeros();
        DigitSet::from_mask(run as u16) - below_highest(DigitSet::from_mask(starts))
    }

    fn shape(&self, size: Size) -> Shape<'_> {
        Shape::Sets(
            Vec::from_iter(size.digits()).windows(self.0.len()).map(|run| run.iter().copied().collect()).collect(),
        )
    }
}

impl Kind for Renban {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-renban"), message!("rule-renban-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.path())]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-renban", cells = names(cells), count = cells.len())
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 1)?;
        self.require(self.cells().len() <= draft.size.side())?;
        constraints.distinct.push(self.cells());
        self.require(constraints.impose(Run(Vec::from_iter(self.cells()))))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let distance = |a: Cell, b: Cell| a.row().abs_diff(b.row()).pow(2) + a.column().abs_diff(b.column()).pow(2);
        let (mut drawn, mut decorations) = (CellSet::EMPTY, Vec::new());
        for branch in self.0.chunk_by(|&a, &b| distance(a, b) <= 2) {
            let root = drawn.iter().min_by_key(|&cell| distance(cell, branch[0]));
            decorations.push(stroke(&[root.as_slice(), branch].concat(), Pen::new(Ink::Purple, 0.36)));
            drawn |= set_of(branch);
        }
        decorations
    }

    fn to_iss(&self, _: &Draft) -> String {
        let firsts = self.0.iter().enumerate().filter(|&(at, cell)| !self.0[..at].contains(cell));
        format!(".Renban{}", written(firsts.map(|(_, cell)| cell)))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Renban", || item.path(0).map(Self))
    }
}
