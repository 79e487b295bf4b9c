//! German and Dutch whispers.

use crate::rules::prelude::*;

/// Neighbours along the line differ by at least so much. A loop ends on its first cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    /// 5 for a German whisper, and 4 for a Dutch one.
    pub difference: u16,
    /// The line.
    #[serde(with = "json")]
    pub cells: Vec<Cell>,
}

const GERMAN: u16 = 5;

impl Kind for Whisper {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-whisper"), message!("rule-whisper-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::Optional,
        make: |input| {
            let difference = input.number_or(input.size.side().div_ceil(2) as u16);
            Ok(vec![Self { difference, cells: input.path() }])
        },
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.cells)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-whisper", cells = names(cells), number = usize::from(self.difference))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.cells, 1)?;
        self.require(constraints.relate(pairs_along(&self.cells, 1), |a, b| a.abs_diff(b) >= self.difference))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let number = unusual(self.difference, GERMAN, &self.cells);
        number.into_iter().chain([stroke(&self.cells, Pen::new(Ink::Green, 0.17))]).collect()
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Whisper~{}{}", self.difference, written(&self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Whisper", || match item.number(0) {
            Ok(difference) => Ok(Self { difference, cells: item.path(1)? }),
            Err(_) => Ok(Self { difference: GERMAN, cells: item.path(0)? }),
        })
    }
}
