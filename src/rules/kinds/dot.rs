//! Kropki dots.

use crate::rules::prelude::*;

/// What a dot says about its two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DotColour {
    /// They differ by its number.
    White,
    /// One is its number times the other.
    Black,
}

impl DotColour {
    /// The number of a dot that shows none.
    pub const fn usual_number(self) -> u16 {
        match self {
            Self::White => 1,
            Self::Black => 2,
        }
    }

    /// What its dots demand, where some show a number.
    pub(in crate::rules) fn sentence_with_number(self) -> Message {
        match self {
            Self::White => message!("rule-white-dot-numbered"),
            Self::Black => message!("rule-black-dot-numbered"),
        }
    }

    pub(super) fn fits(self, number: u16, a: u16, b: u16) -> bool {
        match self {
            Self::White => a.abs_diff(b) == number,
            Self::Black => a.min(b).checked_mul(number) == Some(a.max(b)),
        }
    }
}

/// A dot on the edge between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dot {
    /// Its colour.
    pub colour: DotColour,
    /// The difference or the ratio.
    pub number: u16,
    /// The two cells.
    #[serde(with = "json")]
    pub cells: [Cell; 2],
}

impl Dot {
    /// The dot between two cells in either order. With no number it has [the usual one](DotColour::usual_number).
    pub fn new(colour: DotColour, number: Option<u16>, [a, b]: [Cell; 2]) -> Self {
        Self { colour, number: number.unwrap_or(colour.usual_number()), cells: [a.min(b), a.max(b)] }
    }

    /// Whether it has the usual number, which is not shown.
    pub const fn is_plain(&self) -> bool {
        self.number == self.colour.usual_number()
    }
}

const ISS_NAMES: [(&str, DotColour); 2] = [("WhiteDot", DotColour::White), ("BlackDot", DotColour::Black)];

impl Kind for Dot {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-white-dot"), message!("rule-white-dot-sentence")],
            gesture: Gesture::Edge,
            numbers: Numbers::Optional,
            make: |input| Ok(vec![Self::new(DotColour::White, input.numbers.first().copied(), input.edge())]),
        },
        Form {
            words: || [message!("rule-black-dot"), message!("rule-black-dot-sentence")],
            gesture: Gesture::Edge,
            numbers: Numbers::Optional,
            make: |input| Ok(vec![Self::new(DotColour::Black, input.numbers.first().copied(), input.edge())]),
        },
    ];

    fn form(&self) -> usize {
        self.colour as usize
    }

    fn cells(&self) -> CellSet {
        set_of(&self.cells)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let (cells, number) = (names(cells), usize::from(self.number));
        match self.colour {
            DotColour::White => message!("demand-white-dot", cells = cells, number = number),
            DotColour::Black => message!("demand-black-dot", cells = cells, number = number),
        }
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_adjacent(self.cells)?;
        self.require(constraints.relate([self.cells], |a, b| a != b && self.colour.fits(self.number, a, b)))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (fill, ink) =
            if self.colour == DotColour::White { (Ink::White, Ink::Black) } else { (Ink::Black, Ink::White) };
        let (centre, radius) = (halfway(self.cells), if self.is_plain() { 0.1 } else { 0.15 });
        let number = Decoration::Text { centre, height: Length::new(0.24), ink, text: self.number.to_string() };
        let disc = Decoration::disc(centre, radius, Some(SIGN), Some(fill));
        if self.is_plain() { vec![disc] } else { vec![disc, number] }
    }

    fn to_iss(&self, draft: &Draft) -> String {
        let (name, _) = ISS_NAMES[self.form()];
        if self.is_plain() {
            return format!(".{name}{}", written(self.cells));
        }
        pair_item(draft.size, &format!("{name}{}", self.number), [self.cells], |a, b| {
            self.colour.fits(self.number, a, b)
        })
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        ISS_NAMES.into_iter().find_map(|(name, colour)| {
            if item.name == name {
                return Some(item.edges(|cells| Self::new(colour, None, cells)));
            }
            let (full_name, cells) = item.pair_line()?;
            let number = full_name.strip_prefix(name)?.parse().ok()?;
            Some(Ok(vec![Self::new(colour, Some(number), cells.try_into().ok()?)]))
        })
    }
}
