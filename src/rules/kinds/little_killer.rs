//! Little killer clues.

use crate::rules::prelude::*;

/// The way that a little killer clue points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slant {
    /// Towards the bottom right.
    DownRight,
    /// Towards the bottom left.
    DownLeft,
    /// Towards the top left.
    UpLeft,
    /// Towards the top right.
    UpRight,
}

impl Slant {
    const ALL: [Self; 4] = [Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];

    const fn heading(self) -> Heading {
        [(1, 1), (1, -1), (-1, -1), (-1, 1)][self as usize]
    }
}

/// A clue outside the grid, which is the sum of the diagonal that it points along. Digits may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LittleKiller {
    /// Where it stands.
    pub place: Outside,
    /// Where it points.
    pub slant: Slant,
    /// The sum.
    pub sum: u16,
}

impl LittleKiller {
    /// The cells that it adds up, nearest first. There are none if it does not point into the grid.
    pub fn diagonal(&self, size: Size) -> Vec<Cell> {
        self.place.cells_towards(size, self.slant.heading())
    }

    /// The clue for the diagonal that ISS names by a cell on the edge. A lone corner has no name.
    fn named_by(cell: Cell, size: Size, sum: u16) -> Option<Self> {
        let last = size.side() - 1;
        let sides = [cell.column() == 0, cell.row() == 0, cell.column() == last, cell.row() == last];
        let slant = Slant::ALL[sides.iter().position(|&is_on_side| is_on_side)?];
        let clue = Self { place: Outside::before(cell, slant.heading()), slant, sum };
        // The falling diagonal is named by its top.
        Some(clue).filter(|clue| clue.diagonal(size).len() > 1 && (cell.row(), cell.column()) != (last, last))
    }

    fn entered(input: &Input<'_>) -> Made<Self> {
        let (place, sum) = (input.outside()?, input.number_or(0));
        let fits = |clue: &Self| {
            clue.diagonal(input.size).first().is_some_and(|first| input.cells.first().is_none_or(|cell| cell == first))
        };
        let fitting = Vec::from_iter(Slant::ALL.map(|slant| Self { place, slant, sum }).into_iter().filter(fits));
        if fitting.len() == 1 { Ok(fitting) } else { Err(message!("tool-needs-slant")) }
    }
}

impl Kind for LittleKiller {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-little-killer"), message!("rule-little-killer-sentence")],
        gesture: Gesture::Outside,
        numbers: Numbers::Needed,
        make: Self::entered,
    }];

    fn place(&self) -> Option<Outside> {
        Some(self.place)
    }

    fn title(&self) -> Message {
        let rule = message!("rule-little-killer");
        match self.place.cell_after(Size::LARGEST, self.slant.heading(), 1) {
            Some(cell) => message!("rule-pointing-at", rule = rule, cell = cell),
            None => message!("rule-the", rule = rule),
        }
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-little-killer", cells = names(cells), number = usize::from(self.sum))
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let cells = self.diagonal(draft.size);
        if cells.is_empty() {
            return Err(self.misses_grid());
        }
        self.require(constraints.add_up(cells.into_iter().map(|cell| (cell, 1)), self.sum.into()))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (centre, (down, right)) = (self.place.centre(), self.slant.heading());
        let aim = centre.moved(right as f32, down as f32);
        let shaft = Decoration::line([0.36, 0.6].map(|ahead| towards(centre, aim, ahead, 0.0)), SIGN);
        vec![Decoration::text(centre, 0.42, self.sum), shaft, chevron(centre, aim, 0.6, 0.09, SIGN)]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        let cells = self.diagonal(draft.size);
        let names_it = |&&cell: &&Cell| {
            Self::named_by(cell, draft.size, 0).is_some_and(|clue| set_of(&clue.diagonal(draft.size)) == set_of(&cells))
        };
        match cells.iter().find(names_it) {
            Some(cell) => format!(".LittleKiller~{}{}", self.sum, written([cell])),
            None => format!(".Sum~{}{}", self.sum, written(cells)),
        }
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("LittleKiller", || {
            let (sum, cell) = (item.number(0)?, item.cells(1)?.single());
            cell.and_then(|cell| Self::named_by(cell, item.size, sum)).ok_or_else(|| item.damaged())
        })
    }
}
