//! Rules about all the edges that have no mark.

use super::dot::DotColour;
use crate::rules::prelude::*;
use crate::rules::rule::Rule;

/// What the digits of two adjacent cells must not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Negative {
    /// They never differ by 1, even at a dot.
    NonConsecutive,
    /// They do not differ by 1 unless they have a dot of either colour.
    WhiteDot,
    /// Neither is twice the other unless they have a dot of either colour.
    BlackDot,
    /// They add up to neither 5 nor 10 unless they have an X or a V.
    Xv,
}

impl Negative {
    fn allows(self, a: u16, b: u16) -> bool {
        match self {
            Self::NonConsecutive | Self::WhiteDot => !DotColour::White.fits(1, a, b),
            Self::BlackDot => !DotColour::Black.fits(2, a, b),
            Self::Xv => a + b != 5 && a + b != 10,
        }
    }

    /// The rows and columns, cut wherever a mark lifts the ban.
    fn stretches(self, draft: &Draft) -> Vec<Vec<Cell>> {
        let lifts = |rule: &&Rule| {
            matches!((self, rule), (Self::WhiteDot | Self::BlackDot, Rule::Dot(_)) | (Self::Xv, Rule::Xv(_)))
        };
        let (size, marks) = (draft.size, Vec::from_iter(draft.extra.iter().filter(lifts).map(Rule::cells)));
        let mut stretches = Vec::new();
        for line in (0..size.side()).flat_map(|index| [size.row(index), size.column(index)]).map(Vec::from_iter) {
            let runs = line.chunk_by(|&a, &b| !marks.contains(&set_of(&[a, b])));
            stretches.extend(runs.filter(|run| run.len() > 1).map(<[Cell]>::to_vec));
        }
        stretches
    }
}

impl Kind for Negative {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-non-consecutive"), message!("rule-non-consecutive-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::NonConsecutive]),
        },
        Form {
            words: || [message!("rule-all-white-dots"), message!("rule-all-white-dots-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::WhiteDot]),
        },
        Form {
            words: || [message!("rule-all-black-dots"), message!("rule-all-black-dots-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::BlackDot]),
        },
        Form {
            words: || [message!("rule-all-xv"), message!("rule-all-xv-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::Xv]),
        },
    ];

    fn form(&self) -> usize {
        *self as usize
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let cells = names(cells);
        match self {
            Self::NonConsecutive => message!("demand-non-consecutive", cells = cells),
            Self::WhiteDot => message!("demand-no-white-dot", cells = cells),
            Self::BlackDot => message!("demand-no-black-dot", cells = cells),
            Self::Xv => message!("demand-no-xv", cells = cells),
        }
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let stretches = self.stretches(draft);
        let edges = stretches.iter().flat_map(|stretch| pairs_along(stretch, 1));
        self.require(constraints.relate(edges, |a, b| self.allows(a, b)))
    }

    fn to_iss(&self, draft: &Draft) -> String {
        // ISS's named item is for both colours, and knows only plain dots.
        let is_strict = [Self::WhiteDot, Self::BlackDot].iter().all(|&ban| draft.extra.contains(&ban.into()))
            && draft.extra.iter().all(|rule| !matches!(rule, Rule::Dot(dot) if !dot.is_plain()));
        let spelled_out = |name| pair_item(draft.size, name, self.stretches(draft), |a, b| self.allows(a, b));
        match self {
            Self::NonConsecutive => ".AntiConsecutive".to_owned(),
            Self::WhiteDot if is_strict => ".StrictKropki".to_owned(),
            Self::BlackDot if is_strict => String::new(),
            Self::WhiteDot => spelled_out("AllWhiteDots"),
            Self::BlackDot => spelled_out("AllBlackDots"),
            Self::Xv => ".StrictXV".to_owned(),
        }
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        match item.pair_line() {
            Some(("AllWhiteDots", _)) => Some(Ok(vec![Self::WhiteDot])),
            Some(("AllBlackDots", _)) => Some(Ok(vec![Self::BlackDot])),
            _ => (item.flag("AntiConsecutive", &[Self::NonConsecutive]))
                .or_else(|| item.flag("StrictKropki", &[Self::WhiteDot, Self::BlackDot]))
                .or_else(|| item.flag("StrictXV", &[Self::Xv])),
        }
    }
}
