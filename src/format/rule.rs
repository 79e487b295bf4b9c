//! The extra rules that make a variant.

use super::node::is_set;
use super::words::{has_word, words};
use crate::grid::Cell;

/// What programs call the variant that is none.
const CLASSIC: [&str; 8] = ["classic", "standard", "normal", "regular", "plain", "default", "basic", "vanilla"];

/// The keys of rules that have no name of ours.
const OTHER_KEYS: [&str; 14] = [
    "antiknight",
    "antiking",
    "nonconsecutive",
    "disjointgroups",
    "extraregions",
    "constraints",
    "thermometer",
    "thermometers",
    "thermos",
    "arrows",
    "kropki",
    "sandwich",
    "renban",
    "whispers",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Diagonal,
    Jigsaw,
    Killer,
    Windoku,
    /// Any other rule, by the name that the input gives it.
    Other(String),
}

impl Rule {
    /// The rule that a program calls `name`.
    pub(super) fn called(name: &str) -> Self {
        Self::named_in(name).unwrap_or_else(|| Self::Other(name.to_owned()))
    }

    /// The rule that a field of JSON, XML or CSV stands for, going by its key and the text of its value.
    pub(super) fn of_field(key: &str, value: &str) -> Option<Self> {
        // A key is matched whole: `diagonal` is a rule, but `diagonalSymmetry` is not.
        let name: String = words(key).filter(|word| !["is", "has", "use"].contains(&word.as_str())).collect();
        match name.as_str() {
            _ if !is_set(value) => None,
            "type" | "kind" | "mode" | "gametype" | "puzzletype" | "sudokutype" => Self::named_in(value),
            "variant" => (!has_word(value, &CLASSIC) && !["9x9", "sudoku"].contains(&value.to_lowercase().as_str()))
                .then(|| Self::called(value)),
            "cage" | "cages" | "killer" | "killercage" | "killercages" => Some(Self::Killer),
            "diagonal" | "diagonals" | "sudokux" | "xsudoku" => Some(Self::Diagonal),
            "jigsaw" | "irregular" => Some(Self::Jigsaw),
            "windoku" | "hyper" => Some(Self::Windoku),
            name => OTHER_KEYS.contains(&name).then(|| Self::Other(key.trim_start_matches('@').to_owned())),
        }
    }

    /// The well-known rule that the words of `text` name, if they name one.
    pub(super) fn named_in(text: &str) -> Option<Self> {
        let words: Vec<String> = words(text).collect();
        let has_x = words.windows(2).any(|pair| pair == ["sudoku", "x"] || pair == ["x", "sudoku"]);
        // A little killer has sums along diagonals, and no cages.
        let is_little = words.iter().any(|word| word == "little");
        let rule = words.iter().find_map(|word| match word.strip_suffix("sudoku").unwrap_or(word) {
            "diagonal" | "diagonals" | "sudokux" => Some(Self::Diagonal),
            "x" if word != "x" => Some(Self::Diagonal),
            "jigsaw" | "irregular" | "squiggly" | "nonomino" => Some(Self::Jigsaw),
            "killer" | "killercage" | "killercages" | "cage" | "cages" if !is_little => Some(Self::Killer),
            "windoku" | "hyper" => Some(Self::Windoku),
            _ => None,
        });
        rule.or(has_x.then_some(Self::Diagonal))
    }
}

/// Whether 81 region labels in reading order draw the usual nine boxes.
pub(super) fn are_boxes<T: PartialEq>(labels: &[T]) -> bool {
    let agree = |a: Cell, b: Cell| (labels[a.index()] == labels[b.index()]) == (a.box_index() == b.box_index());
    labels.len() == 81 && Cell::all().all(|a| Cell::all().all(|b| agree(a, b)))
}
