//! The kinds of puzzle that can be made, and the levels that each has.

use super::aim::LEVELS;
use crate::explain::Level;
use crate::grid::{Size, Symmetry};
use crate::rules::{Chess, Diagonal, Draft, Regions, Rule, Rules, Windoku};
use crate::text::{Message, message};

/// The rule of a new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Rows, columns and boxes alone. A prime size has no boxes, here or with any other rule.
    Classic,
    /// Cages with sums cover the grid.
    Killer,
    /// Regions of any shape stand in for the boxes.
    Jigsaw,
    /// Both long diagonals hold every digit.
    Diagonal,
    /// The shaded windows hold every digit.
    Windoku,
    /// Digits rise along thermometers.
    Thermo,
    /// White and black dots. An edge with no dot says nothing.
    Kropki,
    /// Equal digits are never a knight's move apart.
    AntiKnight,
}

impl Variant {
    /// Every variant, the commonest first.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::Windoku,
        Self::Thermo,
        Self::Kropki,
        Self::AntiKnight,
    ];

    /// The word that the command line uses, such as `anti-knight`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
            Self::AntiKnight => "anti-knight",
        }
    }

    /// Its name in any language.
    pub fn message(self) -> Message {
        match self {
            Self::Classic => message!("kind-classic"),
            Self::Killer => message!("kind-killer"),
            Self::Jigsaw => message!("kind-jigsaw"),
            Self::Diagonal => message!("kind-diagonal"),
            Self::Windoku => message!("rule-windoku"),
            Self::Thermo => message!("kind-thermo"),
            Self::Kropki => message!("kind-kropki"),
            Self::AntiKnight => message!("kind-anti-knight"),
        }
    }

    /// The variant that has such a rule.
    pub(crate) fn of(rule: &Rule) -> Option<Self> {
        match rule {
            Rule::Cage(_) => Some(Self::Killer),
            Rule::Diagonal(_) => Some(Self::Diagonal),
            Rule::Windoku(_) => Some(Self::Windoku),
            Rule::Thermometer(_) => Some(Self::Thermo),
            Rule::Dot(_) => Some(Self::Kropki),
            Rule::Chess(Chess::AntiKnight) => Some(Self::AntiKnight),
            _ => None,
        }
    }
}

/// A rule on a grid of some size, such as the 6×6 killer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    /// The rule.
    pub variant: Variant,
    /// The size.
    pub size: Size,
}

impl Kind {
    /// The 9×9 classic.
    pub const CLASSIC: Self = Self { variant: Variant::Classic, size: Size::CLASSIC };

    /// The kind that a puzzle with these rules is, if any.
    pub fn of(rules: &Rules) -> Option<Self> {
        let Draft { size, regions, extra } = rules.draft();
        let jigsaw = matches!(regions, Regions::Jigsaw(_)).then_some(Some(Variant::Jigsaw));
        let mut variants = jigsaw.into_iter().chain(extra.iter().map(Variant::of));
        let variant = variants.next().unwrap_or(Some(Variant::Classic))?;
        Some(Self { variant, size: *size }).filter(|kind| kind.exists() && variants.all(|other| other == Some(variant)))
    }

    /// False for a windoku of a prime size, since windows have the shape of the boxes.
    pub fn exists(self) -> bool {
        self.variant != Variant::Windoku || self.size.usual_boxes().is_some()
    }

    /// The levels at which it is made. A small grid falls to easy steps, however few its clues, and a large
    /// killer that needs an expert's takes up to a minute to find.
    pub fn levels(self) -> &'static [Level] {
        let hardest = match (self.variant, self.size.side()) {
            (Variant::Kropki, _) | (Variant::Thermo, 5) => Level::Expert,
            (Variant::Killer, 4) => Level::Medium,
            (_, 4) | (Variant::Classic, 5) => Level::Easy,
            (_, 5) | (Variant::Killer, 6 | 13..) | (Variant::AntiKnight, 6) => Level::Hard,
            _ => Level::Expert,
        };
        &LEVELS[..=hardest as usize]
    }

    /// Whether it is made with a symmetry at `level`. The smallest grids have few symmetric puzzles, or none.
    pub fn can_be_symmetric(self, level: Level) -> bool {
        match (self.variant, self.size.side()) {
            (Variant::Diagonal | Variant::Windoku, 4) => false,
            (_, ..=5) | (Variant::AntiKnight, 6) => level == Level::Easy,
            (_, 6) => level <= Level::Hard,
            _ => true,
        }
    }

    /// The symmetry that it has unless another is asked for.
    pub(super) fn usual_symmetry(self) -> Symmetry {
        if self.variant == Variant::Killer || self.size.side() <= 6 { Symmetry::None } else { Symmetry::default() }
    }

    /// The one of its [levels](Self::levels) that is nearest to `level`.
    pub fn nearest_level(self, level: Level) -> Level {
        self.levels().iter().copied().rfind(|&offered| offered <= level).unwrap_or(Level::Easy)
    }

    /// Its name in any language, such as "6×6 killer".
    pub fn message(self) -> Message {
        let is_latin = self.variant == Variant::Classic && self.size.usual_boxes().is_none();
        let kind = if is_latin { message!("kind-latin") } else { self.variant.message() };
        message!("kind-sized", size = self.size, kind = kind)
    }

    /// The rules that all puzzles of this kind share.
    pub(super) fn draft(self) -> Draft {
        let extra = match self.variant {
            Variant::Diagonal => vec![Diagonal::Falling.into(), Diagonal::Rising.into()],
            Variant::Windoku => vec![Windoku.into()],
            Variant::AntiKnight => vec![Chess::AntiKnight.into()],
            _ => Vec::new(),
        };
        Draft { extra, ..Draft::plain(self.size) }
    }
}
