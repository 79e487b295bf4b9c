//! Thermometers.

use crate::rules::prelude::*;

/// Digits rise from the bulb. One that branches is several thermometers that share their first cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thermometer {
    /// The bulb first.
    #[serde(with = "json")]
    pub cells: Vec<Cell>,
    /// Whether neighbours may also be equal.
    #[serde(rename = "slow", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slow: bool,
}

impl Kind for Thermometer {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-thermometer"), message!("rule-thermometer-sentence")],
            gesture: Gesture::Path,
            numbers: Numbers::None,
            make: |input| Ok(vec![Self { cells: input.path(), is_slow: false }]),
        },
        Form {
            words: || [message!("rule-slow-thermometer"), message!("rule-slow-thermometer-sentence")],
            gesture: Gesture::Path,
            numbers: Numbers::None,
            make: |input| Ok(vec![Self { cells: input.path(), is_slow: true }]),
        },
    ];

    fn form(&self) -> usize {
        self.is_slow.into()
    }

    fn cells(&self) -> CellSet {
        set_of(&self.cells)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        if self.is_slow {
            message!("demand-slow-thermometer", first = names(&cells[..1]), second = names(&cells[1..]))
        } else {
            message!("demand-thermometer", first = names(&cells[..1]), second = names(&cells[1..]))
        }
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.cells, 1)?;
        if self.is_slow {
            return self.require(constraints.relate(pairs_along(&self.cells, 1), |a, b| a <= b));
        }
        self.require(self.cells.len() <= draft.size.side() && self.cells().len() == self.cells.len())?;
        constraints.distinct.push(self.cells());
        self.require(constraints.relate(pairs_along(&self.cells, 1), |a, b| a < b))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let pen = Pen::new(Ink::Grey, 0.26);
        let bulb = centres(&self.cells).take(1).map(|bulb| Decoration::disc(bulb, 0.38, None, Some(Ink::Grey)));
        bulb.chain([stroke(&self.cells, if self.is_slow { pen.dashed(0.19, 0.06) } else { pen })]).collect()
    }

    fn to_iss(&self, draft: &Draft) -> String {
        if self.is_slow {
            pair_item(draft.size, "SlowThermo", [&self.cells], |a, b| a <= b)
        } else {
            format!(".Thermo{}", written(&self.cells))
        }
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        match item.pair_line() {
            Some(("SlowThermo", cells)) => Some(Ok(vec![Self { cells, is_slow: true }])),
            _ => item.named("Thermo", || Ok(Self { cells: item.path(0)?, is_slow: false })),
        }
    }
}
