//! The list of the kinds of rule, and the tools that enter them.

use serde::{Deserialize, Serialize};

use super::input::{Gesture, Input, Numbers};
use super::iss::item::Item;
use super::kind::{Kind, Made};
use super::kinds::*;
use super::outside::Outside;
use crate::grid::{Cell, CellSet, Size};
use crate::text::Message;

macro_rules! rules {
    ($($(#[$doc:meta])* $kind:ident,)*) => {
        /// One thing that the setter drew or declared, besides the size and the regions. Each kind converts `into` it.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $kind($kind),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum KindName {
            $($kind,)*
        }

        /// Evaluates `$body` with the rule inside a [`Rule`], whatever its kind.
        macro_rules! with_kind {
            ($rule:expr, |$inner:ident| $body:expr) => {
                match $rule {
                    $(Rule::$kind($inner) => $body,)*
                }
            };
        }

        pub(super) use with_kind;

        /// Evaluates `$body` with the form of a [`Tool`].
        macro_rules! with_form {
            ($tool:expr, |$form:ident| $body:expr) => {
                match $tool.kind {
                    $(KindName::$kind => {
                        let $form = &$kind::FORMS[$tool.form];
                        $body
                    })*
                }
            };
        }

        impl Rule {
            /// The tool that makes rules like this one.
            pub fn tool(&self) -> Tool {
                match self {
                    $(Self::$kind(rule) => Tool { kind: KindName::$kind, form: rule.form() },)*
                }
            }

            /// The rules that an item of ISS's notation stands for, if any kind knows it.
            pub(super) fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
                None$(.or_else(|| $kind::from_iss(item).map(into_rules)))*
            }
        }

        impl Tool {
            /// A tool for every rule, with near relatives side by side.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                let kinds = [$((KindName::$kind, $kind::FORMS.len()),)*];
                kinds.into_iter().flat_map(|(kind, forms)| (0..forms).map(move |form| Self { kind, form }))
            }
        }

        $(impl From<$kind> for Rule {
            fn from(rule: $kind) -> Self {
                Self::$kind(rule)
            }
        })*
    };
}

rules! {
    /// A long diagonal holds every digit.
    Diagonal,
    /// The shaded windows hold every digit.
    Windoku,
    /// Some further cells hold every digit.
    ExtraRegion,
    /// A killer cage.
    Cage,
    /// A cage whose digits may repeat.
    SumCage,
    /// Digits rise from the bulb.
    Thermometer,
    /// The shaft adds up to the bulb.
    Arrow,
    /// A kropki dot.
    Dot,
    /// An X or a V.
    Xv,
    /// What adjacent digits must not do.
    Negative,
    /// A sign between two cells.
    GreaterThan,
    /// A minimum or maximum cell.
    Fortress,
    /// An odd or even cell.
    Parity,
    /// A cell holds one of some digits.
    GivenCandidates,
    /// Digits that stand round a corner.
    Quadruple,
    /// Two shapes hold the same digits.
    Clones,
    /// Neighbours on a line lie far apart.
    Whisper,
    /// A line holds a run of digits.
    Renban,
    /// A line reads the same from both ends.
    Palindrome,
    /// A line lies between its ends.
    Between,
    /// A line has the same sum in each box.
    RegionSum,
    /// A line goes through low, middle and high digits in turn.
    Entropic,
    /// A line goes through the remainders in turn.
    Modular,
    /// Cells equally far from the middle of a line have one sum.
    Zipper,
    /// A line lies outside the range of its ends.
    Lockout,
    /// A line adds up to its two ends.
    DoubleArrow,
    /// The sum of a diagonal.
    LittleKiller,
    /// The sum between the lowest and the highest digit.
    Sandwich,
    /// The sum of as many digits as the first says.
    XSum,
    /// How many digits are higher than all before them.
    Skyscraper,
    /// A digit says where another stands.
    Indexing,
    /// Equal digits are not a knight's or a king's move apart.
    Chess,
    /// Cells at the same place in their boxes differ.
    DisjointGroups,
}

fn into_rules(made: Made<impl Into<Rule>>) -> Made<Rule> {
    Ok(made?.into_iter().map(Into::into).collect())
}

impl Rule {
    /// What its kind is called, such as "killer cage".
    pub fn name(&self) -> Message {
        self.tool().name()
    }

    /// What to call this very rule in a sentence, such as "the killer cage at row 1, column 2".
    pub fn title(&self) -> Message {
        with_kind!(self, |rule| rule.title())
    }

    /// What rules of its kind demand, in one plain sentence.
    pub fn sentence(&self) -> Message {
        match self {
            Self::Dot(dot) if !dot.is_plain() => dot.colour.sentence_with_number(),
            _ => self.tool().sentence(),
        }
    }

    /// What it demands of `cells`, which are those of one of its pairs, sums or conditions.
    pub(crate) fn demand(&self, size: Size, cells: &[Cell]) -> Message {
        with_kind!(self, |rule| rule.demand(size, cells))
    }

    /// The cells that the setter chose for it. A rule about the whole grid, such as a diagonal, has none. Nor has a
    /// clue outside the grid.
    pub fn cells(&self) -> CellSet {
        with_kind!(self, |rule| rule.cells())
    }

    /// Where it stands, if it is a clue outside the grid.
    pub fn place(&self) -> Option<Outside> {
        with_kind!(self, |rule| rule.place())
    }

    /// The cage, if it is one.
    pub const fn as_cage(&self) -> Option<&Cage> {
        if let Self::Cage(cage) = self { Some(cage) } else { None }
    }
}

/// A way to enter one sort of rule. An editor that offers [all](Self::all) of them needs to know no rule itself.
///
/// ```
/// use sudoku_calc::grid::Size;
/// use sudoku_calc::rules::{Gesture, Tool};
///
/// let tool = Tool::all().find(|tool| tool.name().to_string() == "thermometer").ok_or("no such tool")?;
/// assert_eq!(tool.gesture(), Gesture::Path);
/// let cells = Vec::from_iter(Size::CLASSIC.block(0, 0, 1, 3));
/// assert!(tool.make(Size::CLASSIC, &cells, None, &[]).is_ok_and(|rules| rules[0].tool() == tool));
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tool {
    kind: KindName,
    form: usize,
}

impl Tool {
    /// What its rules are called, such as "slow thermometer".
    pub fn name(self) -> Message {
        let [name, _] = with_form!(self, |form| form.words)();
        name
    }

    /// What its rules demand, in one plain sentence.
    pub fn sentence(self) -> Message {
        let [_, sentence] = with_form!(self, |form| form.words)();
        sentence
    }

    /// How the setter shows where the rule goes.
    pub fn gesture(self) -> Gesture {
        with_form!(self, |form| form.gesture)
    }

    /// What the setter types.
    pub fn numbers(self) -> Numbers {
        with_form!(self, |form| form.numbers)
    }

    /// The rules for `cells` in the order drawn, the `place` outside the grid if any, and the number or digits typed.
    /// [`Rules::new`](super::Rules::new) says whether they can hold.
    ///
    /// # Errors
    /// A sentence that says what to draw or type instead.
    pub fn make(
        self,
        size: Size,
        cells: &[Cell],
        place: Option<Outside>,
        numbers: &[u16],
    ) -> Result<Vec<Rule>, Message> {
        let input = Input { size, cells, place, numbers };
        input.check(self.gesture(), self.numbers())?;
        with_form!(self, |form| into_rules((form.make)(&input)))
    }
}
