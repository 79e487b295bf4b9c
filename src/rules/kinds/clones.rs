//! Clones.

use crate::rules::prelude::*;
use crate::rules::rule::Rule;

/// Two shapes that hold the same digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clones {
    /// The cells of one shape.
    #[serde(with = "json")]
    pub cells: Vec<Cell>,
    /// The matching cell of the other shape for each.
    #[serde(with = "json")]
    pub copies: Vec<Cell>,
}

impl Clones {
    /// Divides the cells into a shape and a copy of it that is moved, but not turned.
    fn halves(size: Size, both: CellSet) -> Option<Self> {
        let first = both.first()?;
        let moved_by = |(down, right)| {
            let (mut left, mut clones) = (both, Self { cells: Vec::new(), copies: Vec::new() });
            while let Some(cell) = left.first() {
                let copy = size.offset(cell, down, right).filter(|&copy| left.contains(copy))?;
                left -= set_of(&[cell, copy]);
                clones.cells.push(cell);
                clones.copies.push(copy);
            }
            Some(clones)
        };
        // Two dominoes are also two pairs of neighbours, so the longest move wins.
        both.iter().skip(1).filter_map(|copy| moved_by(heading(first, copy))).last()
    }

    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.iter().zip(&self.copies).map(|(&cell, &copy)| [cell, copy])
    }

    /// Adds the cells of `other`, if its copy is moved in the same way.
    pub(in crate::rules) fn absorb(&mut self, other: &Self) -> bool {
        let way = |clones: &Self| clones.pairs().next().map(|[cell, copy]| heading(cell, copy));
        let is_alike = way(self) == way(other) && self.cells.len() + other.cells.len() <= LONGEST_LINE;
        if is_alike {
            self.cells.extend(&other.cells);
            self.copies.extend(&other.copies);
        }
        is_alike
    }
}

impl Kind for Clones {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-clones"), message!("rule-clones-sentence")],
        gesture: Gesture::Cells,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self::halves(input.size, input.set()).ok_or_else(|| message!("tool-needs-two-shapes"))?]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.cells) | set_of(&self.copies)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-clones", cells = names(cells))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.cells, 1)?;
        self.require(self.cells.len() == self.copies.len() && constraints.relate(self.pairs(), |a, b| a == b))
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        let all =
            draft.extra.iter().filter_map(|rule| if let Rule::Clones(clones) = rule { Some(clones) } else { None });
        let letter = char::from(b'a' + (all.take_while(|&clones| clones != self).count() % 26) as u8);
        let cells = self.cells() & draft.size.all_cells();
        let letters = cells.iter().map(|cell| corner_note(Point::centre(cell), letter));
        letters.chain([Decoration::Shade { cells, tone: 0 }]).collect()
    }

    fn to_iss(&self, _: &Draft) -> String {
        self.pairs().map(|pair| format!(".SameValues~2{}", written(pair))).collect()
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        // With fewer sets than cells, ISS compares the digits but not their places.
        let is_clone = item.name == "SameValues" && item.number(0) == Ok(item.arguments.len().wrapping_sub(1));
        let cells = is_clone.then(|| item.path(1))?.ok()?;
        Some(Ok(pairs_along(&cells, 1).map(|[cell, copy]| Self { cells: vec![cell], copies: vec![copy] }).collect()))
    }
}
