//! A sentence as data: its name and the values that go into it.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, catalog};
use crate::conversions::impl_from;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseName, Numerals, Size};

/// Makes a [`Message`]: `message!("conflict", digit = digit, house = house)`.
///
/// The name must be a literal, so that a test can find it and look it up in every language.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id, vec![$((stringify!($name), $crate::text::Value::from($value))),*])
    };
}
pub(crate) use message;

/// A sentence or phrase that can be shown in any [`Language`]. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

/// What a message's variable stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u64),
    Digit(Digit),
    Text(String),
    Phrase(Message),
    /// Shown as "a, b and c".
    AllOf(Vec<Value>),
    /// Shown as "a, b or c".
    AnyOf(Vec<Value>),
}

impl Message {
    pub(crate) fn new(id: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { id, values }
    }

    /// The text in `language`.
    pub fn text(&self, language: Language) -> String {
        let arguments = self.values.iter().map(|(name, value)| match value {
            Value::Number(number) => (*name, FluentValue::from(*number)),
            // A number, so that English can choose between "a 7" and "an 8".
            Value::Digit(digit) if digit.get() <= 9 => (*name, FluentValue::from(digit.get())),
            other => (*name, FluentValue::from(other.text(language))),
        });
        catalog::format(language, self.id, &arguments.collect::<FluentArgs<'_>>())
    }

    /// The same message with its digits written in `numerals`.
    #[must_use]
    pub fn in_numerals(&self, numerals: Numerals) -> Self {
        Self::new(self.id, self.values.iter().map(|(name, value)| (*name, value.in_numerals(numerals))).collect())
    }

    /// The text in `language` with its first letter in upper case, to begin a sentence.
    pub fn capitalized(&self, language: Language) -> String {
        let mut text = self.text(language);
        // A cell's short name, such as r3c5, keeps its case.
        let is_word = !text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        if let Some(first) = text.get_mut(..1).filter(|_| is_word) {
            first.make_ascii_uppercase();
        }
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

impl Value {
    pub(crate) fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::AllOf(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn any_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::AnyOf(items.into_iter().map(Into::into).collect())
    }

    fn in_numerals(&self, numerals: Numerals) -> Self {
        let each = |items: &[Self]| items.iter().map(|item| item.in_numerals(numerals)).collect();
        match self {
            Self::Digit(digit) => {
                let text = numerals.text(*digit);
                text.parse().map_or(Self::Text(text), Self::Number)
            }
            Self::Phrase(message) => Self::Phrase(message.in_numerals(numerals)),
            Self::AllOf(items) => Self::AllOf(each(items)),
            Self::AnyOf(items) => Self::AnyOf(each(items)),
            Self::Number(_) | Self::Text(_) => self.clone(),
        }
    }

    fn text(&self, language: Language) -> String {
        match self {
            Self::Digit(digit) => digit.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Phrase(message) => message.text(language),
            Self::AllOf(items) => join(items, language, |most, last| message!("list-and", most = most, last = last)),
            Self::AnyOf(items) => join(items, language, |most, last| message!("list-or", most = most, last = last)),
        }
    }
}

/// The first `most` characters of a user's text, on one line and safe to show in a terminal.
pub(crate) fn one_line(text: &str, most: usize) -> String {
    text.trim().chars().take(most).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The start of a piece of some input, for a message to quote. A control character shows as U+FFFD, since it may be
/// the fault.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let shown = text.chars().take(MOST).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}

fn join(items: &[Value], language: Language, ending: fn(String, String) -> Message) -> String {
    let mut texts: Vec<String> = items.iter().map(|item| item.text(language)).collect();
    let last = texts.pop().unwrap_or_default();
    if texts.is_empty() {
        return last;
    }
    // "Row 1, column 2" has a comma of its own, so a list of cells needs a stronger mark.
    let separator = if last.contains(',') { "; ".to_owned() } else { message!("list-separator").text(language) };
    ending(texts.join(&separator), last).text(language)
}

impl_from! {
    for Value;
    u64 => Value::Number;
    usize => |number| Value::Number(number as u64);
    String => Value::Text;
    &str => |text: &str| Value::Text(text.to_owned());
    Message => Value::Phrase;
    Digit => Value::Digit;
    Size => |size: Size| Value::Text(size.to_string());
    DigitSet => Value::all_of;
    CellSet => Value::all_of;
    Cell => |cell: Cell| message!("cell", row = cell.row() + 1, column = cell.column() + 1).into();
    House => |house| Message::from(house).into();
}

impl From<House> for Message {
    fn from(house: House) -> Self {
        let number = house.position() + 1;
        match house.name() {
            HouseName::Row => message!("house-row", number = number),
            HouseName::Column => message!("house-column", number = number),
            HouseName::Box => message!("house-box", number = number),
            HouseName::Region => message!("house-region", number = number),
            HouseName::Window => message!("house-window", number = number),
            HouseName::DisjointGroup => message!("house-group", number = number),
            HouseName::FallingDiagonal => message!("rule-the", rule = message!("rule-falling-diagonal")),
            HouseName::RisingDiagonal => message!("rule-the", rule = message!("rule-rising-diagonal")),
            HouseName::ExtraRegion => {
                let first = Value::all_of(house.cells().first());
                message!("rule-at", rule = message!("rule-extra-region"), cell = first)
            }
        }
    }
}
