//! The rules that make a variant, as inputs name or draw them.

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

/// Of the 144 pairs of neighbours, so many have one label in a map. A killer's 36 cages or fewer make at least 45, and
/// random digits about 16.
const FEWEST_JOINED: usize = 36;

/// No label stands in more cells of a map, even if it is one of four colours.
const MOST_ALIKE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Diagonal,
    Jigsaw,
    Killer,
    Windoku,
    /// Only rows and columns.
    NoBoxes,
    /// Any other rule, by the name that the input gives it.
    Other(String),
}

impl Variant {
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
            "variant" | "variants" => (!has_word(value, &CLASSIC)
                && !["9x9", "sudoku"].contains(&value.to_lowercase().as_str()))
            .then(|| Self::called(value)),
            "cage" | "cages" | "cagemap" | "cagesums" | "killer" | "killercage" | "killercages" => Some(Self::Killer),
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

/// The rules that 81 labels in reading order draw, if they are a map of regions or cages. Boxes draw none.
///
/// What is not `is_label` may as well be a blank.
pub(super) fn drawn_by<T: PartialEq>(labels: &[T], is_label: impl Fn(&T) -> bool) -> Option<Vec<Variant>> {
    let are_joined = |at: usize, step: usize| labels[at] == labels[at + step] && is_label(&labels[at]);
    let across = (0..80).filter(|&at| labels.len() == 81 && at % 9 < 8 && are_joined(at, 1)).count();
    if across < 9 {
        return None;
    }
    let down = (0..72).filter(|&at| are_joined(at, 9)).count();
    let sizes = || labels.iter().filter(|label| is_label(label)).map(|own| labels.iter().filter(|&l| l == own).count());
    let are_nines = sizes().all(|size| size == 9);
    // Rows of one digit each are no regions.
    if across + down < FEWEST_JOINED || sizes().any(|size| size > MOST_ALIKE) || are_nines && down == 0 {
        return None;
    }
    Some(match sizes().count() {
        _ if are_boxes(labels) => Vec::new(),
        72.. if are_nines => vec![Variant::Jigsaw],
        _ if are_nines => vec![Variant::called("extra regions")],
        _ => vec![Variant::Killer],
    })
}
