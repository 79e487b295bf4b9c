//! The rules that make a variant, as inputs give, name or draw them.

use super::error::Unusable;
use super::node::is_set;
use super::words::{has_word, words};
use crate::grid::{CellSet, HouseKind, Size};
use crate::puzzle::Puzzle;
use crate::rules::{
    Cage, Chess, Diagonal, DisjointGroups, Draft, ExtraRegion, Negative, Regions, Rule, Rules, Windoku,
};
use crate::text::{Message, excerpt, message};

/// What programs call the variant that is none.
const CLASSIC: [&str; 8] = ["classic", "standard", "normal", "regular", "plain", "default", "basic", "vanilla"];

/// The keys that switch a rule on, or hold one in a form that is not read.
const RULE_KEYS: [&str; 22] = [
    "diagonal",
    "diagonals",
    "sudokux",
    "xsudoku",
    "jigsaw",
    "irregular",
    "windoku",
    "hyper",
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

/// One thing that an input says about a puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Rule(Rule),
    Regions(Regions),
    /// A rule of which only the name is known. The puzzle is refused, unless something else gives that rule.
    Named(Message),
}

impl<T: Into<Rule>> From<T> for Variant {
    fn from(rule: T) -> Self {
        Self::Rule(rule.into())
    }
}

impl Variant {
    pub(super) fn killer() -> Self {
        Self::Named(message!("format-rule-killer"))
    }

    pub(super) fn jigsaw() -> Self {
        Self::Named(message!("format-rule-jigsaw"))
    }

    pub(super) fn other(name: &str) -> Self {
        Self::Named(other_name(name))
    }

    pub(super) fn diagonals() -> Vec<Self> {
        vec![Diagonal::Falling.into(), Diagonal::Rising.into()]
    }

    /// The rules that a program calls `names`. A name with any further word may mean anything, and is only kept.
    pub(super) fn called(names: &str) -> Vec<Self> {
        let called = |name: &str| match words(name).collect::<String>().replace("sudoku", "").as_str() {
            "diagonal" | "diagonals" | "x" => Self::diagonals(),
            "windoku" | "hyper" => vec![Windoku.into()],
            "antiknight" => vec![Chess::AntiKnight.into()],
            "antiking" => vec![Chess::AntiKing.into()],
            "nonconsecutive" => vec![Negative::NonConsecutive.into()],
            "disjoint" | "disjointgroups" => vec![DisjointGroups.into()],
            "latinsquare" => vec![Self::Regions(Regions::None)],
            "jigsaw" | "irregular" | "squiggly" | "nonomino" => vec![Self::jigsaw()],
            "killer" => vec![Self::killer()],
            _ => vec![Self::other(name.trim())],
        };
        names.split([',', '+', '&']).flat_map(called).collect()
    }

    /// The rules that a field of JSON, XML or CSV stands for, going by its key and the text of its value.
    pub(super) fn of_field(key: &str, value: &str) -> Vec<Self> {
        // A key is matched whole: `diagonal` is a rule, but `diagonalSymmetry` is not.
        let name: String = words(key).filter(|word| !["is", "has", "use"].contains(&word.as_str())).collect();
        let is_classic = |value: &&str| {
            words(value).all(|word| CLASSIC.contains(&word.as_str()) || word == "sudoku") && !value.is_empty()
                || value.eq_ignore_ascii_case("9x9")
                || has_word(value, &CLASSIC) && Self::named_in(value).is_none()
        };
        match name.as_str() {
            _ if !is_set(value) => Vec::new(),
            "type" | "kind" | "mode" | "gametype" | "puzzletype" | "sudokutype" if Self::named_in(value).is_some() => {
                Self::called(value)
            }
            "variant" | "variants" => {
                value.split(',').filter(|name| !is_classic(name)).flat_map(Self::called).collect()
            }
            "cage" | "cages" | "cagemap" | "cagesums" | "killer" | "killercage" | "killercages" => vec![Self::killer()],
            name if !RULE_KEYS.contains(&name) => Vec::new(),
            name if ["true", "yes", "1"].iter().any(|yes| value.trim().eq_ignore_ascii_case(yes)) => Self::called(name),
            name => vec![Self::named_in(name).unwrap_or_else(|| Self::other(key.trim_start_matches('@')))],
        }
    }

    /// The name of a well-known rule that stands among the words of `text`.
    pub(super) fn named_in(text: &str) -> Option<Self> {
        let words: Vec<String> = words(text).collect();
        let has_x = words.windows(2).any(|pair| pair == ["sudoku", "x"] || pair == ["x", "sudoku"]);
        // A little killer has sums along diagonals, and no cages.
        let is_little = words.iter().any(|word| word == "little");
        let diagonal = || Self::Named(message!("format-rule-diagonal"));
        let rule = words.iter().find_map(|word| match word.strip_suffix("sudoku").unwrap_or(word) {
            "diagonal" | "diagonals" | "sudokux" => Some(diagonal()),
            "x" if word != "x" => Some(diagonal()),
            "jigsaw" | "irregular" | "squiggly" | "nonomino" => Some(Self::jigsaw()),
            "killer" | "killercage" | "killercages" | "cage" | "cages" if !is_little => Some(Self::killer()),
            "windoku" | "hyper" => Some(Self::Named(message!("format-rule-windoku"))),
            "samurai" => Some(Self::other(word)),
            _ => None,
        });
        rule.or(has_x.then(diagonal))
    }

    /// The rules of groups of cells whose digits differ. Diagonals and windows are known by their cells, and rows
    /// and columns say nothing.
    pub(super) fn of_groups(size: Size, mut groups: Vec<CellSet>) -> Vec<Self> {
        let mut rules = Vec::new();
        groups.retain(|&group| (0..size.side()).all(|line| group != size.row(line) && group != size.column(line)));
        for rule in [Diagonal::Falling.into(), Diagonal::Rising.into(), Rule::from(Windoku)] {
            let alone = || Rules::new(Draft { size, regions: Regions::None, extra: vec![rule.clone()] }).ok();
            let Some(alone) = (!groups.is_empty()).then(alone).flatten() else { continue };
            let houses = alone.houses().iter().filter(|house| house.kind() == HouseKind::Extra);
            let houses: Vec<CellSet> = houses.map(|house| house.cells()).collect();
            if houses.iter().all(|house| groups.contains(house)) {
                groups.retain(|group| !houses.contains(group));
                rules.push(Self::Rule(rule));
            }
        }
        let of_group = |cells: CellSet| {
            if cells.len() < size.side() { Cage { sum: None, cells }.into() } else { ExtraRegion(cells).into() }
        };
        rules.into_iter().chain(groups.into_iter().map(of_group)).collect()
    }

    /// The same where there are no boxes, so that the first groups that share out the grid are its regions.
    pub(super) fn of_groups_without_boxes(size: Size, groups: Vec<CellSet>) -> Vec<Self> {
        let (mut regions, mut others, mut free) = (Vec::new(), Vec::new(), size.all_cells());
        let is_line =
            |group: &CellSet| (0..size.side()).any(|line| [size.row(line), size.column(line)].contains(group));
        let mut groups: Vec<CellSet> = groups.into_iter().filter(|group| !is_line(group)).collect();
        // A diagonal may stand before the regions.
        let is_diagonal = |group: &CellSet| {
            group.iter().all(|cell| cell.row() == cell.column())
                || group.iter().all(|cell| cell.row() + cell.column() + 1 == size.side())
        };
        groups.sort_by_cached_key(is_diagonal);
        for &group in &groups {
            let is_region = group.is_subset(free) && group.len() == size.side();
            free -= if is_region { group } else { CellSet::EMPTY };
            if is_region { &mut regions } else { &mut others }.push(group);
        }
        let (regions, others) =
            if free.is_empty() { (Regions::Jigsaw(regions), others) } else { (Regions::None, groups) };
        [vec![Self::Regions(regions)], Self::of_groups(size, others)].concat()
    }
}

pub(super) fn other_name(name: &str) -> Message {
    message!("format-rule-other", name = excerpt(name))
}

/// `draft` with what the variants give, and the names of those that give nothing.
pub(super) fn drafted(mut draft: Draft, variants: impl IntoIterator<Item = Variant>) -> (Draft, Vec<Message>) {
    let mut named = Vec::new();
    for variant in variants {
        match variant {
            Variant::Rule(rule) => draft.extra.push(rule),
            Variant::Regions(regions) => draft.regions = regions,
            Variant::Named(name) => named.push(name),
        }
    }
    (draft, named)
}

/// Adds to a puzzle's rules, unless that would drop one. Rules that cannot hold are added, and are an error.
pub(super) fn add(puzzle: &mut Puzzle, variants: impl IntoIterator<Item = Variant>) -> Result<(), Unusable> {
    let (draft, mut named) = drafted(puzzle.rules.draft().clone(), variants);
    let given = names_of(&draft);
    named.retain(|name| !given.contains(name));
    if !named.is_empty() {
        return Err(Unusable::OnlyNamed(named));
    }
    puzzle.rules = Rules::as_drawn(draft);
    puzzle.rules.fault().map_or(Ok(()), |fault| Err(Unusable::Impossible(fault.message.clone())))
}

/// What to call each of the rules that make `draft` a variant.
pub(super) fn names_of(draft: &Draft) -> Vec<Message> {
    let regions = match draft.regions {
        Regions::None => Some(message!("format-rule-no-boxes")),
        Regions::Boxes(_) => None,
        Regions::Jigsaw(_) => Some(message!("format-rule-jigsaw")),
    };
    let name = |rule: &Rule| match rule {
        Rule::Diagonal(_) => message!("format-rule-diagonal"),
        Rule::Cage(_) => message!("format-rule-killer"),
        Rule::Windoku(_) => message!("format-rule-windoku"),
        other => other.name(),
    };
    regions.into_iter().chain(draft.extra.iter().map(name)).collect()
}

/// The regions that a label for each cell draws, as a rule. The usual boxes are none.
pub(super) fn regions_labelled<T: PartialEq>(size: Size, labels: &[T]) -> Vec<Variant> {
    let regions = Regions::labelled(size, labels);
    Vec::from_iter((regions.cells(size) != Regions::usual(size).cells(size)).then_some(Variant::Regions(regions)))
}

/// The rules that a label for each cell draws, if that is a map of regions or cages. Cages lack their sums.
///
/// What is not `is_label` may as well be a blank.
pub(super) fn drawn_by<T: PartialEq>(labels: &[T], is_label: impl Fn(&T) -> bool) -> Option<Vec<Variant>> {
    let size = Size::with_area(labels.len())?;
    let (side, area) = (size.side(), size.area());
    let are_joined = |label: &T, next: &T| label == next && is_label(label);
    let across: usize =
        labels.chunks(side).map(|row| row.windows(2).filter(|pair| are_joined(&pair[0], &pair[1])).count()).sum();
    if across < side {
        return None;
    }
    let down = labels.iter().zip(&labels[side..]).filter(|(label, below)| are_joined(label, below)).count();
    let sizes = || labels.iter().filter(|label| is_label(label)).map(|own| labels.iter().filter(|&l| l == own).count());
    let are_houses = sizes().all(|count| count == side);
    // Of the 144 pairs of neighbours in a 9×9 grid, a killer's cages join at least 45, and random digits about 16. No
    // label has over 30 cells, even if it is one of four colours. Rows of one digit each are no regions.
    if 2 * (across + down) < area - side || sizes().any(|count| 8 * count > 3 * area) || are_houses && down == 0 {
        return None;
    }
    Some(match sizes().count() {
        _ if !are_houses => vec![Variant::killer()],
        count if count >= area - side => regions_labelled(size, labels),
        _ => {
            let is_labelled =
                |group: &CellSet| group.first().is_some_and(|cell| is_label(&labels[size.position(cell)]));
            Variant::of_groups(
                size,
                Regions::labelled(size, labels).cells(size).into_iter().filter(is_labelled).collect(),
            )
        }
    })
}

/// The size of the grid that a map's rules cover. Where they leave gaps, it is 9×9.
pub(super) fn size_covered(variants: &[Variant]) -> Size {
    let (draft, _) = drafted(Draft { regions: Regions::None, ..Draft::default() }, variants.iter().cloned());
    let groups = draft.regions.cells(draft.size).into_iter().chain(draft.extra.iter().map(Rule::cells));
    let cells = groups.fold(CellSet::EMPTY, |all, group| all | group);
    Size::with_area(cells.len()).filter(|size| size.all_cells() == cells).unwrap_or_default()
}
