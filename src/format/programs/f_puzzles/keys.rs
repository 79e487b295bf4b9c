//! The rule that each key stands for.

use serde_json::Value;

use super::drawings::{self, place};
use crate::format::programs::game::{self, elements, text_of};
use crate::format::programs::setting::message_in;
use crate::format::variant::Variant;
use crate::grid::{Cell, CellSet, Size};
use crate::puzzle::Puzzle;
use crate::rules::{
    Arrow, Between, Cage, Chess, Clones, Diagonal, DisjointGroups, Dot, DotColour, DoubleArrow, Entropic, Fortress,
    GreaterThan, Index, Indexing, LittleKiller, Lockout, Modular, Negative, Outside, Palindrome, Parity, Quadruple,
    RegionSum, Renban, Rule, Sandwich, Skyscraper, Slant, SumCage, Thermometer, Whisper, XSum, Xv, Zipper,
};

/// A dot lifts the ban of `nonconsecutive`. The last key is our own, for a ban that holds even at a dot.
pub(super) const SWITCHES: [(&str, Rule); 7] = [
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("antiknight", Rule::Chess(Chess::AntiKnight)),
    ("antiking", Rule::Chess(Chess::AntiKing)),
    ("disjointgroups", Rule::DisjointGroups(DisjointGroups)),
    ("nonconsecutive", Rule::Negative(Negative::NonConsecutive)),
    ("anticonsecutive", Rule::Negative(Negative::NonConsecutive)),
];

/// What may stand in the list under `negative`.
pub(super) const NEGATIVES: [(&str, Negative); 3] =
    [("ratio", Negative::BlackDot), ("xv", Negative::Xv), ("difference", Negative::WhiteDot)];

pub(super) const SLANTS: [(&str, Slant); 4] =
    [("DR", Slant::DownRight), ("DL", Slant::DownLeft), ("UL", Slant::UpLeft), ("UR", Slant::UpRight)];

/// It gives `None` for a clue that is not what its key says.
type ClueReader = fn(&Clue<'_>) -> Option<Vec<Rule>>;

/// The keys of lists of clues. `sumcage` and `greaterthan` are our own, for rules that have no key elsewhere.
const LISTS: [(&str, ClueReader); 31] = [
    ("killercage", |clue| one(Cage { sum: clue.number_if_any()?, cells: clue.set()? })),
    ("sumcage", |clue| one(SumCage { sum: clue.number()?, cells: clue.set()? })),
    ("thermometer", |clue| clue.each_line(|cells| Thermometer { cells, is_slow: false })),
    ("slowthermometer", |clue| clue.each_line(|cells| Thermometer { cells, is_slow: true })),
    ("arrow", |clue| clue.arrows()),
    ("difference", |clue| one(Dot::new(DotColour::White, clue.number_if_any()?, clue.pair()?))),
    ("ratio", |clue| one(Dot::new(DotColour::Black, clue.number_if_any()?, clue.pair()?))),
    ("xv", |clue| one(Xv::new(clue.is_x()?, clue.pair()?))),
    ("greaterthan", |clue| one(GreaterThan(clue.pair()?))),
    ("maximum", |clue| one(Fortress { cell: clue.cell()?, is_maximum: true })),
    ("minimum", |clue| one(Fortress { cell: clue.cell()?, is_maximum: false })),
    ("odd", |clue| one(Parity { cell: clue.cell()?, is_odd: true })),
    ("even", |clue| one(Parity { cell: clue.cell()?, is_odd: false })),
    ("quadruple", |clue| clue.quadruple()),
    ("clone", |clue| one(Clones { cells: cells(&clue.json["cells"])?, copies: cells(&clue.json["cloneCells"])? })),
    ("whispers", |clue| {
        clue.each_line_with(clue.size.side().div_ceil(2), |difference, cells| Whisper { difference, cells })
    }),
    ("renban", |clue| Some(joined(clue.lines()?).into_iter().map(|cells| Renban(cells).into()).collect())),
    ("palindrome", |clue| clue.each_line(Palindrome)),
    ("betweenline", |clue| clue.each_line(Between)),
    ("regionsumline", |clue| clue.each_line(RegionSum)),
    ("entropicline", |clue| clue.each_line(Entropic)),
    ("modularline", |clue| clue.each_line_with(3, |modulus, cells| Modular { modulus, cells })),
    ("zipperline", |clue| clue.each_line(Zipper)),
    ("lockout", |clue| clue.each_line_with(clue.size.side() / 2, |difference, cells| Lockout { difference, cells })),
    ("doublearrow", |clue| clue.each_line(DoubleArrow)),
    ("littlekillersum", |clue| one(LittleKiller { place: clue.outside()?, slant: clue.slant()?, sum: clue.number()? })),
    ("sandwichsum", |clue| one(Sandwich { place: clue.outside()?, sum: clue.number()? })),
    ("xsum", |clue| one(XSum { place: clue.outside()?, sum: clue.number()? })),
    ("skyscraper", |clue| one(Skyscraper { place: clue.outside()?, count: clue.number()? })),
    ("columnindexer", |clue| clue.indexing(Index::Column)),
    ("rowindexer", |clue| clue.indexing(Index::Row)),
];

/// The rules under a key of `save`. What cannot be read is noted as unread, and drawn if it can be.
pub(super) fn read(key: &str, value: &Value, save: &Value, puzzle: &mut Puzzle) -> Vec<Variant> {
    let size = puzzle.clues.size();
    let has_dots = || ["difference", "ratio"].iter().any(|key| !elements(&save[key]).is_empty());
    let regions = || elements(value).iter().map(|json| Clue { json, size }.set()).collect();
    let mut rules = Vec::new();
    if key == "nonconsecutive" && has_dots() {
        rules.push(Negative::WhiteDot.into());
    } else if let Some((_, rule)) = SWITCHES.into_iter().find(|switch| switch.0 == key && *value == true) {
        rules.push(rule);
    } else if let Some(regions) = (key == "extraregion").then(regions).flatten() {
        return Variant::of_groups(size, regions);
    } else if key == "negative" {
        for name in elements(value).iter().map(text_of) {
            match NEGATIVES.iter().find(|negative| negative.0 == name) {
                Some(&(_, negative)) => rules.push(negative.into()),
                None => puzzle.add_unread_rule(&format!("negative {name}")),
            }
        }
    } else {
        let reader = LISTS.iter().find(|list| list.0 == key).map(|list| list.1);
        let clues = elements(value).iter().filter(|json| message_in(&text_of(&json["value"])).is_none());
        let mut is_whole = reader.is_some() && value.is_array();
        for json in clues.filter(|_| reader.is_some()) {
            let read = reader.and_then(|read| read(&Clue { json, size }));
            if read.is_none() {
                is_whole = false;
                drawings::draw_unread(key, json, puzzle);
            }
            rules.extend(read.into_iter().flatten());
        }
        if !is_whole {
            puzzle.add_unread_rule(key);
        }
    }
    rules.into_iter().map(Variant::Rule).collect()
}

/// One element of a list.
struct Clue<'a> {
    json: &'a Value,
    size: Size,
}

fn one(rule: impl Into<Rule>) -> Option<Vec<Rule>> {
    Some(vec![rule.into()])
}

/// Whether the cells lie on the grid is left to the rules, whose message names the one that does not.
fn cells(names: &Value) -> Option<Vec<Cell>> {
    let cells = elements(names).iter().map(|name| Size::LARGEST.cell_named(name.as_str()?));
    cells.collect::<Option<Vec<Cell>>>().filter(|cells| !cells.is_empty())
}

/// The strokes of a branching line as one.
fn joined(strokes: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for stroke in strokes {
        let touching: Vec<_> = lines.extract_if(.., |line| line.iter().any(|cell| stroke.contains(cell))).collect();
        lines.push([touching.concat(), stroke].concat());
    }
    lines
}

impl Clue<'_> {
    fn cell(&self) -> Option<Cell> {
        Size::LARGEST.cell_named(self.json["cell"].as_str()?)
    }

    fn set(&self) -> Option<CellSet> {
        cells(&self.json["cells"]).map(CellSet::from_iter)
    }

    fn pair(&self) -> Option<[Cell; 2]> {
        cells(&self.json["cells"])?.try_into().ok()
    }

    fn outside(&self) -> Option<Outside> {
        let (row, column) = place(&self.json["cell"])?;
        Some(Outside { row: row.try_into().ok()?, column: column.try_into().ok()? })
    }

    fn slant(&self) -> Option<Slant> {
        SLANTS.iter().find(|slant| self.json["direction"] == slant.0).map(|slant| slant.1)
    }

    fn number(&self) -> Option<u16> {
        text_of(&self.json["value"]).parse().ok()
    }

    /// The outer `None` is for a value that is no number.
    fn number_if_any(&self) -> Option<Option<u16>> {
        if text_of(&self.json["value"]).is_empty() { Some(None) } else { self.number().map(Some) }
    }

    fn is_x(&self) -> Option<bool> {
        let letter = text_of(&self.json["value"]).to_ascii_uppercase();
        (letter == "X" || letter == "V").then(|| letter == "X")
    }

    /// The editor leaves a line of one cell behind after a stray click. Alone, it is drawn for some other rule.
    fn lines(&self) -> Option<Vec<Vec<Cell>>> {
        let mut lines: Vec<Vec<Cell>> = elements(&self.json["lines"])
            .iter()
            .filter(|line| line[0].is_string())
            .map(cells)
            .collect::<Option<_>>()?;
        lines.iter_mut().for_each(Vec::dedup);
        lines.retain(|line| line.len() > 1);
        Some(lines).filter(|lines| !lines.is_empty())
    }

    fn each_line<T: Into<Rule>>(&self, make: impl Fn(Vec<Cell>) -> T) -> Option<Vec<Rule>> {
        Some(self.lines()?.into_iter().map(|cells| make(cells).into()).collect())
    }

    /// The same for a rule with a number, which is `usual` unless the clue has a value.
    fn each_line_with<T: Into<Rule>>(&self, usual: usize, make: fn(u16, Vec<Cell>) -> T) -> Option<Vec<Rule>> {
        let number = self.number_if_any()?.unwrap_or(usual as u16);
        self.each_line(|cells| make(number, cells))
    }

    /// Each line starts in the bulb.
    fn arrows(&self) -> Option<Vec<Rule>> {
        let bulb = self.set()?;
        self.lines()?.iter().all(|line| bulb.contains(line[0])).then_some(())?;
        self.each_line(|line| Arrow { bulb, shaft: line.into_iter().skip_while(|&cell| bulb.contains(cell)).collect() })
    }

    fn quadruple(&self) -> Option<Vec<Rule>> {
        let digits = elements(&self.json["values"]).iter().map(|value| self.size.digit(game::number(value).ok()?));
        let mut digits = digits.collect::<Option<Vec<_>>>().filter(|digits| !digits.is_empty())?;
        digits.sort();
        let (cells, corner) = (self.set()?, self.set()?.first()?);
        one(Quadruple { corner, digits }).filter(|_| cells == Size::LARGEST.block(corner.row(), corner.column(), 2, 2))
    }

    fn indexing(&self, index: Index) -> Option<Vec<Rule>> {
        Some(self.set()?.iter().map(|cell| Indexing { cell, index }.into()).collect())
    }
}
