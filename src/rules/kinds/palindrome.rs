//! Palindrome lines.

use crate::rules::prelude::*;

/// The line reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Palindrome(#[serde(with = "json")] pub Vec<Cell>);

impl Kind for Palindrome {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-palindrome"), message!("rule-palindrome-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.path())]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-palindrome", cells = names(cells))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 1)?;
        self.require(constraints.relate(mirrored_pairs(&self.0), |a, b| a == b))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let pen = Pen::new(Ink::Grey, 0.17);
        let bar = |end, next| Decoration::line([-0.2, 0.2].map(|aside| towards(end, next, 0.0, aside)), pen);
        between_marks(&self.0, pen, |end, next| (0.0, vec![bar(end, next)]))
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Palindrome{}", written(&self.0))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Palindrome", || item.path(0).map(Self))
    }
}
