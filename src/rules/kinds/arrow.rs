//! Arrows, with a circle or a pill.

use crate::rules::prelude::*;

/// The digits on the shaft add up to the bulb. Each shaft of a bulb is an arrow of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    /// One cell, or a pill of two or three, whose digits are a decimal number in reading order.
    #[serde(with = "json")]
    pub bulb: CellSet,
    /// From the bulb to the tip, without the bulb.
    #[serde(with = "json")]
    pub shaft: Vec<Cell>,
}

impl Arrow {
    /// The arrow whose bulb is the first `length` of the cells.
    fn along(cells: &[Cell], length: u16) -> Self {
        let (bulb, shaft) = cells.split_at(cells.len().min(length.into()));
        Self { bulb: set_of(bulb), shaft: shaft.to_vec() }
    }
}

/// The outline round the cells from `first` to `last`: two half circles, joined.
fn pill(first: Point, last: Point) -> Decoration {
    let angles = (0..=12).map(|step| (step as f32 * std::f32::consts::PI / 12.0).sin_cos());
    let half = |end, other| angles.clone().map(move |(sin, cos)| towards(end, other, -RING * sin, RING * cos));
    Decoration::polygon(half(first, last).chain(half(last, first)), Some(Pen::THIN), None)
}

impl Kind for Arrow {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-arrow"), message!("rule-arrow-sentence")],
            gesture: Gesture::Path,
            numbers: Numbers::None,
            make: |input| Ok(vec![Self::along(input.cells, 1)]),
        },
        Form {
            words: || [message!("rule-pill-arrow"), message!("rule-pill-arrow-sentence")],
            gesture: Gesture::Path,
            numbers: Numbers::Optional,
            make: |input| Ok(vec![Self::along(input.cells, input.number_or(2))]),
        },
    ];

    fn form(&self) -> usize {
        (self.bulb.len() > 1).into()
    }

    fn cells(&self) -> CellSet {
        self.bulb | set_of(&self.shaft)
    }

    fn demand(&self, _: Size, _: &[Cell]) -> Message {
        let (shaft, bulb) = (names(&self.shaft), names(&Vec::from_iter(self.bulb)));
        message!("demand-arrow", cells = shaft, bulb = bulb, count = self.bulb.len(), length = self.shaft.len())
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let bulb = Vec::from_iter(self.bulb);
        let reads_on = |[from, to]: [Cell; 2]| matches!(heading(from, to), (0 | 1, 0 | 1));
        if !(1..=3).contains(&bulb.len()) || !pairs_along(&bulb, 1).all(reads_on) || self.shaft.is_empty() {
            return Err(message!("rule-arrow-shape", rule = self.title()));
        }
        self.require_length(&self.shaft, 1)?;
        if draft.size > Size::CLASSIC {
            // Only the first place of a decimal number can hold 10 or more.
            constraints.limits.extend(bulb[1..].iter().map(|&cell| (cell, Size::CLASSIC.all_digits())));
        }
        let number = bulb.into_iter().rev().zip([-1, -10, -100]);
        self.require(constraints.add_up(self.shaft.iter().map(|&cell| (cell, 1)).chain(number), 0))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (bulb, mut points) = (Vec::from_iter(self.bulb), Vec::from_iter(centres(&self.shaft)));
        let mut decorations = match bulb[..] {
            [] => return Vec::new(),
            [only] => vec![ring(Point::centre(only))],
            [first, .., last] => vec![pill(Point::centre(first), Point::centre(last))],
        };
        let Some(&next) = self.shaft.first() else { return decorations };
        let distance = |cell: &&Cell| cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column());
        let start = bulb.iter().min_by_key(distance).map(|&cell| towards(Point::centre(cell), points[0], RING, 0.0));
        points.splice(..0, start);
        if let [.., before, tip] = &mut points[..] {
            // The head lies past the middle of the last cell, clear of its digit.
            *tip = towards(*tip, *before, -0.25, 0.0);
            decorations.push(chevron(*tip, towards(*tip, *before, -1.0, 0.0), 0.0, 0.15, Pen::THIN));
        }
        decorations.push(Decoration::line(points, Pen::THIN));
        decorations
    }

    fn to_iss(&self, _: &Draft) -> String {
        let cells = written(self.bulb) + &written(&self.shaft);
        if self.bulb.len() == 1 { format!(".Arrow{cells}") } else { format!(".PillArrow~{}{cells}", self.bulb.len()) }
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Arrow", || Ok(Self::along(&item.path(0)?, 1))).or_else(|| {
            item.named("PillArrow", || {
                let length = item.number(0)?;
                Some(Self::along(&item.path(1)?, length))
                    .filter(|arrow| arrow.bulb.len() == usize::from(length))
                    .ok_or_else(|| item.damaged())
            })
        })
    }
}
