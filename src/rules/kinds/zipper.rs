//! Zipper lines.

use crate::rules::prelude::*;

/// Cells that are equally far from the middle have one sum, which is the middle digit if there is one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Zipper(#[serde(with = "json")] pub Vec<Cell>);

impl Zipper {
    /// One cell or two, unless the line is empty.
    fn middle(&self) -> &[Cell] {
        let outer = self.0.len().saturating_sub(1) / 2;
        &self.0[outer..self.0.len() - outer]
    }
}

impl Kind for Zipper {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-zipper"), message!("rule-zipper-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.path())]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        // A cell of the middle drops out of the sum if the line crosses it again.
        let outer = |cells: &[Cell]| set_of(cells) - set_of(self.middle());
        let pair = mirrored_pairs(&self.0).find(|pair| outer(pair) == outer(cells));
        message!(
            "demand-zipper",
            cells = names(pair.as_ref().map_or(cells, |pair| pair)),
            middle = names(self.middle())
        )
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 1)?;
        self.require(mirrored_pairs(&self.0).all(|pair| constraints.balance(&pair, self.middle())))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let middle = self.middle().first().zip(self.middle().last()).map(|(&a, &b)| halfway([a, b]));
        let knot = middle.map(|middle| Decoration::disc(middle, 0.22, None, Some(Ink::Purple)));
        knot.into_iter().chain([stroke(&self.0, Pen::new(Ink::Purple, 0.12))]).collect()
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Zipper{}", written(&self.0))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Zipper", || item.path(0).map(Self))
    }
}
