//! HTML, with `html5ever`. A table is read as a spreadsheet is.

use html5ever::driver::{self, ParseOpts};
use html5ever::tendril::TendrilSink;
use scraper::{ElementRef, Html, HtmlTreeSink};

use super::markup::Markup;
use crate::format::error::ReadError;
use crate::format::found::Found;
use crate::format::{csv, limits, typed};

/// The elements with which a page, or a piece of one, starts.
const STARTS: [&str; 19] = [
    "html", "head", "body", "meta", "table", "div", "p", "pre", "span", "center", "h1", "h2", "h3", "style", "section",
    "article", "main", "form", "code",
];

/// The elements that only style their text, unless they stand for cells.
const STYLING: [&str; 7] = ["b", "i", "u", "em", "strong", "font", "span"];

/// The parser takes long over deep nesting, so its tree is checked against the limits after so many bytes.
const STEP: usize = 4096;

/// Whether markup that starts with `text` is HTML.
pub(in crate::format) fn starts(text: &str) -> bool {
    let tags = text.split('<').skip(1).map(|tag| tag[..tag.floor_char_boundary(20)].to_ascii_lowercase());
    let first = tags.take(100).find(|tag| tag.starts_with(char::is_alphabetic) || tag.starts_with("!doctype html"));
    first.is_some_and(|tag| {
        tag.starts_with('!') || tag.split(['>', ' ', '\t', '\r', '\n']).take(1).any(|name| STARTS.contains(&name))
    })
}

pub(in crate::format) fn read(text: &str) -> Vec<Found> {
    let mut markup = Markup::new();
    let outcome = parse(text).and_then(|page| take(page.root_element(), &mut markup));
    markup.finish(outcome);
    markup.found
}

fn parse(mut text: &str) -> Result<Html, ReadError> {
    let mut parser = driver::parse_document(HtmlTreeSink::new(Html::new_document()), ParseOpts::default());
    while !text.is_empty() {
        let (piece, rest) = text.split_at(text.ceil_char_boundary(STEP));
        parser.process(piece.into());
        text = rest;
        let page = parser.tokenizer.sink.sink.0.borrow();
        if page.tree.nodes().next_back().is_some_and(|last| last.ancestors().count() > limits::NESTING) {
            return Err(ReadError::too_deep(1));
        }
        if page.tree.nodes().len() > limits::CELLS {
            return Err(ReadError::document_too_large("HTML"));
        }
    }
    Ok(parser.finish())
}

fn take(element: ElementRef<'_>, markup: &mut Markup) -> Result<(), ReadError> {
    let name = element.value().name();
    // Spans side by side may be the cells of a grid.
    let has_neighbours =
        || element.prev_sibling().into_iter().chain(element.next_sibling()).any(|next| next.value().is_element());
    if name == "br" || STYLING.contains(&name) && element.child_elements().next().is_none() && !has_neighbours() {
        markup.text.extend(element.text().chain((name == "br").then_some("\n")));
        return Ok(());
    }
    markup.start(name)?;
    if let Some(rows) = rows_with_a_game(element) {
        markup.text = rows;
        return markup.end();
    }
    element.value().attrs().try_for_each(|(name, value)| markup.attribute(name, value))?;
    for child in element.children() {
        markup.text.extend(child.value().as_text().map(|text| &**text));
        ElementRef::wrap(child).map(|child| take(child, markup)).transpose()?;
    }
    markup.end()
}

/// The rows of a table that holds a game, as lines with tabs. A table with tables in it only lays out the page.
fn rows_with_a_game(table: ElementRef<'_>) -> Option<String> {
    let is = |element: &ElementRef<'_>, name: &str| element.value().name() == name;
    if !is(&table, "table") || table.descendent_elements().skip(1).any(|inner| is(&inner, "table")) {
        return None;
    }
    let line = |row: ElementRef<'_>| match row.value().name() {
        "tr" => Some(csv::tab_separated(row.child_elements().map(shown_text)) + "\n"),
        "caption" => Some(shown_text(row) + "\n"),
        _ => None,
    };
    let rows: String = table.descendent_elements().filter_map(line).collect();
    // A table without a digit may hold pictures of them.
    (rows.contains(char::is_numeric) && !typed::records_in(&rows, 1).is_empty()).then_some(rows)
}

/// The text that a browser shows for an element.
fn shown_text(element: ElementRef<'_>) -> String {
    let parts = element.descendants().map(|node| match (node.value().as_text(), node.value().as_element()) {
        (Some(text), _) => text.trim(),
        (_, Some(input)) if input.name() == "input" && input.attr("type") != Some("hidden") => {
            input.attr("value").unwrap_or_default()
        }
        // Small digits in elements of their own are pencil marks, and must not pass for a clue.
        (_, Some(small)) if ["sup", "sub", "small"].contains(&small.name()) => "?",
        _ => "",
    });
    let text: String = parts.collect();
    if text.contains('?') && text.len() > 1 { text.replace('?', "") + "?" } else { text }
}
