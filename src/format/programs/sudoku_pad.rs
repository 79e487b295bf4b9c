//! SudokuPad's links. The start of the id names its form: f-puzzles' JSON, SudokuPad's own, or only the clues.

use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use super::{f_puzzles, sudoku_exchange};
use crate::format::node::Node;
use crate::format::rule::{Rule, are_boxes};
use crate::format::typed::Literal;
use crate::grid::Cell;
use crate::puzzle::Puzzle;

const HOSTS: [&str; 4] =
    ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/", "test.crackingthecryptic.com/"];

/// What is drawn on the grid, by its key in the shortened JSON and in the full one. It stands for rules.
const DRAWINGS: [[&str; 2]; 5] =
    [["l", "lines"], ["a", "arrows"], ["u", "underlays"], ["o", "overlays"], ["foglight"; 2]];

pub(super) fn read_link(link: &Link<'_>) -> Option<Game> {
    let Some(path) = HOSTS.iter().find_map(|host| link.after(host)) else {
        // An id may stand alone. A word that only starts like one is left to the other readers.
        let is_packed = ["fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4"].iter().any(|start| link.text.starts_with(start));
        return read_id(link, &link.text).filter(|game| is_packed || matches!(game, Ok(_) | Err(Refusal::Variant(..))));
    };
    let in_path = || ["sudoku/", "puzzle/"].iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path);
    let id = link.after("puzzleid=").unwrap_or_else(in_path);
    // Short ids are ten characters or a setter's name and a title, and may start with anything.
    let game = read_id(link, id)
        .filter(|game| !matches!(game, Err(Refusal::Damaged)) || leading_word(id).len() > 16 || id.len() > 60);
    game.or_else(|| (!leading_word(id).is_empty()).then_some(Err(Refusal::OnlyId)))
}

fn read_id(link: &Link<'_>, id: &str) -> Option<Game> {
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    let f_puzzles = || after(&["fpuzzles", "fpuz"]).map(|packed| f_puzzles::read_packed(link, packed));
    let own = || after(&["scl", "ctc"]).map(|packed| own_form(&link.unpack_lz_string(packed)?));
    f_puzzles().or_else(own).or_else(|| after(&["scf", "classic"]).map(clues_form))
}

/// The clues, and then letters for rules. `t` and `a` start a title and an author, which run to the next lone `*`.
fn clues_form(id: &str) -> Game {
    let (clues, extras) = sudoku_exchange::short_form(id.split(['?', '&', '#']).next().unwrap_or_default())?;
    let (mut puzzle, mut rules) = (Puzzle::from(clues), Vec::new());
    let extras = extras.strip_prefix('*').unwrap_or(extras).replace("**", "\0");
    let mut letters = extras.chars();
    while let Some(letter) = letters.next() {
        match letter {
            't' => puzzle.name = letters.by_ref().take_while(|&c| c != '*').collect::<String>().replace('\0', "*"),
            'a' => _ = letters.find(|&c| c == '*'),
            'x' => rules.push(Rule::Diagonal),
            'w' => rules.push(Rule::Windoku),
            '*' | '/' => {}
            // A mistyped character has made the grid end early.
            _ if !id.contains('*') => return Err(Refusal::Damaged),
            _ => rules.push(Rule::Other(letter.to_string())),
        }
    }
    game::with_rules(Ok(puzzle), rules)
}

/// JSON, which may be shortened: keys of a letter or two without quotes, and nothing at all for an empty cell.
fn own_form(text: &str) -> Game {
    // Colours may stand bare too, and their `#` would start a comment.
    let text = text.replace('#', "");
    let root = Literal::new(text.as_bytes(), 1).value(0).map_err(|_| Refusal::Damaged)?;
    let rows = field(&root, ["ce", "cells"]).ok_or(Refusal::Damaged)?.elements();
    if rows.len() != 9 {
        return Err(Refusal::OtherSize(rows.len()));
    }
    let mut puzzle = Puzzle::default();
    for (row, cells) in rows.iter().enumerate() {
        for (column, saved) in cells.elements().iter().enumerate() {
            let value = field(saved, ["v", "value"]).and_then(Node::word).filter(|value| !value.is_empty());
            let value = value.map_or(Ok(0), |value| value.parse().map_err(|_| Refusal::Damaged))?;
            let is_entry = saved.get("given").and_then(Node::word).is_some_and(|given| given.starts_with('f'));
            game::place(&mut puzzle, game::cell(row, column)?, value, !is_entry)?;
        }
    }
    let list = |keys| field(&root, keys).map_or(&[][..], Node::elements);
    // Titles and messages are kept in cages without cells.
    let has_cages = list(["ca", "cages"]).iter().any(|cage| field(cage, ["ce", "cells"]).is_some_and(Node::is_set));
    let regions = list(["re", "regions"]);
    let rules = [(has_cages, Rule::Killer), (!regions.is_empty() && !draws_boxes(regions), Rule::Jigsaw)];
    let drawings = DRAWINGS.map(|keys| (!list(keys).is_empty(), Rule::called(keys[1])));
    let settings = root
        .get("metadata")
        .map_or(&[][..], Node::fields)
        .iter()
        .filter(|(key, _)| key.starts_with("anti") || key == "nonconsecutive");
    let settings = settings.map(|(key, value)| (value.is_set() && value.as_str() != Some("f"), Rule::called(key)));
    game::with_rules(
        Ok(puzzle),
        rules.into_iter().chain(drawings).chain(settings).filter_map(|(is_on, rule)| is_on.then_some(rule)),
    )
}

fn field<'a>(object: &'a Node, keys: [&str; 2]) -> Option<&'a Node> {
    keys.iter().find_map(|key| object.get(key))
}

/// Whether regions, each a list of rows and columns, are the usual boxes.
fn draws_boxes(regions: &[Node]) -> bool {
    let mut labels = [None; 81];
    for (label, region) in regions.iter().enumerate() {
        let cells = region.elements().iter().filter_map(|place| place.deserialize::<[usize; 2]>().ok());
        cells.filter_map(|[row, column]| Cell::new(row, column)).for_each(|cell| labels[cell.index()] = Some(label));
    }
    are_boxes(&labels)
}
