//! SudokuPad's links. The start of the id names its form: f-puzzles' JSON, SudokuPad's own, or only the clues.

use super::f_puzzles::{self, OtherDigits};
use super::game::{self, Game, Refusal};
use super::link::{Link, leading_word};
use super::sudoku_exchange;
use crate::format::data::{literal, rule_fields};
use crate::format::node::Node;
use crate::format::variant::{Variant, are_boxes};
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
    let f_puzzles =
        || after(&["fpuzzles", "fpuz"]).map(|packed| f_puzzles::read_packed(link, packed, OtherDigits::Hidden));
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
            'x' => rules.push(Variant::Diagonal),
            'w' => rules.push(Variant::Windoku),
            '*' | '/' => {}
            // A mistyped character has made the grid end early.
            _ if !id.contains('*') => return Err(Refusal::Damaged),
            _ => rules.push(Variant::Other(letter.to_string())),
        }
    }
    game::with_rules(Ok(puzzle), rules)
}

/// JSON, which may be shortened: keys of a letter or two without quotes, and nothing at all for an empty cell.
fn own_form(text: &str) -> Game {
    // Colours may stand bare too, and their `#` would start a comment.
    let root = literal::node_of(&text.replace('#', "")).ok_or(Refusal::Damaged)?;
    let rows = field(&root, ["ce", "cells"]).ok_or(Refusal::Damaged)?.members();
    if rows.len() != 9 {
        return Err(Refusal::OtherSize(rows.len()));
    }
    let mut puzzle = Puzzle::default();
    for (row, cells) in rows.iter().enumerate() {
        for (column, saved) in cells.members().iter().enumerate() {
            let value = field(saved, ["v", "value"]).and_then(Node::word).filter(|value| !value.is_empty());
            let value = value.map_or(Ok(0), |value| value.parse().map_err(|_| Refusal::Damaged))?;
            game::place(&mut puzzle, game::cell(row, column)?, value, saved.get("given").is_none_or(is_on))?;
            let is_drawn = |field: &Node| !["v", "value", "given"].contains(&field.key.as_str()) && is_on(field);
            puzzle.has_unread_drawing |= saved.members().iter().any(is_drawn);
        }
    }
    let list = |keys| field(&root, keys).map_or(&[][..], Node::members);
    let text_of = |cage: &'_ Node| field(cage, ["v", "value"]).and_then(Node::as_str).unwrap_or_default().to_owned();
    let cages = list(["ca", "cages"]);
    let message = |key: &str| cages.iter().find_map(|cage| Some(text_of(cage).strip_prefix(key)?.trim().to_owned()));
    let settings = root.get("metadata").map_or(&[][..], Node::members);
    let title = root.get("metadata").and_then(|metadata| metadata.get_str("title")).map(str::to_owned);
    puzzle.name = title.or_else(|| message("title:")).unwrap_or_default();
    puzzle.rules_text = message("rules:").unwrap_or_else(|| rule_fields::rules_text(&root));

    let is_drawn =
        |cage: &Node| field(cage, ["ce", "cells"]).is_some_and(Node::is_set) && !f_puzzles::is_message(&text_of(cage));
    let mut rules = Vec::from_iter(cages.iter().any(is_drawn).then_some(Variant::Killer));
    match field(&root, ["re", "regions"]).map(Node::members) {
        Some([]) => rules.push(Variant::NoBoxes),
        Some(regions) => rules.extend((!draws_boxes(regions)).then_some(Variant::Jigsaw)),
        // Some tools leave the boxes out, whether they count or not.
        None => puzzle.has_unread_drawing = true,
    }
    rules.extend(DRAWINGS.into_iter().filter(|&keys| !list(keys).is_empty()).map(|keys| Variant::called(keys[1])));
    rules.extend(list(["global"; 2]).iter().filter_map(Node::as_str).map(Variant::called));
    let is_switched_on = |setting: &&Node| setting.word().is_some_and(|word| word == "true" || word == "t");
    rules.extend(settings.iter().filter(is_switched_on).map(|setting| Variant::called(&setting.key)));
    game::with_rules(Ok(puzzle), rules)
}

/// In the shortened JSON, false is `f`.
fn is_on(value: &Node) -> bool {
    value.is_set() && value.as_str() != Some("f")
}

fn field<'a>(object: &'a Node, keys: [&str; 2]) -> Option<&'a Node> {
    keys.iter().find_map(|key| object.get(key))
}

/// Whether regions, each a list of rows and columns, are the usual boxes.
fn draws_boxes(regions: &[Node]) -> bool {
    let mut labels = [None; 81];
    for (label, region) in regions.iter().enumerate() {
        let cells = region.members().iter().filter_map(|place| place.deserialize::<[usize; 2]>().ok());
        cells.filter_map(|[row, column]| Cell::new(row, column)).for_each(|cell| labels[cell.index()] = Some(label));
    }
    are_boxes(&labels)
}
