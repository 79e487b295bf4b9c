//! What HTML has beyond XML: tags that need no end, and tables.

use crate::format::node::Node;
use crate::format::record::Item;
use crate::format::{csv, text};

/// Whether a document or a fragment that starts with this element is HTML.
pub(super) fn starts_page(name: &str) -> bool {
    [
        "html", "head", "body", "meta", "table", "div", "p", "pre", "span", "center", "h1", "h2", "h3", "style",
        "section", "article", "main", "form", "a", "b", "code",
    ]
    .contains(&name)
}

pub(super) fn has_no_content(name: &str) -> bool {
    ["area", "base", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"].contains(&name)
}

/// Whether an element only styles the text in it.
pub(super) fn is_styling(name: &str) -> bool {
    ["b", "i", "u", "em", "strong", "font", "span"].contains(&name)
}

/// Whether the start of the element `next` ends the element `open`.
pub(super) fn ends_before(open: &str, next: &str) -> bool {
    match open {
        "p" => !["a", "img", "input", "code"].contains(&next),
        "td" | "th" => ["td", "th", "tr", "tbody", "tfoot"].contains(&next),
        "tr" => ["tr", "tbody", "tfoot"].contains(&next),
        "colgroup" => next != "col",
        "thead" | "tbody" => ["tbody", "tfoot"].contains(&next),
        "li" | "option" | "dt" | "dd" => open == next,
        _ => false,
    }
}

/// The games in a table, whose rows are read as a spreadsheet's are.
pub(super) fn read_table(table: &Node) -> Vec<Item> {
    let mut lines = Vec::new();
    // A table with tables in it only lays out the page, and one without a digit may hold pictures of them.
    if add_rows(table, &mut lines).is_none() || !lines.iter().any(|(line, _)| line.contains(char::is_numeric)) {
        return Vec::new();
    }
    text::read_embedded(lines.iter().map(|(text, line)| (text.as_str(), *line)))
}

fn add_rows(parent: &Node, lines: &mut Vec<(String, u64)>) -> Option<()> {
    for (name, child) in parent.fields() {
        match name.as_str() {
            "tr" => {
                let cells = child.fields().iter().filter(|(name, _)| name == "td" || name == "th");
                let cells: Vec<String> = cells.map(|(_, cell)| shown_text(cell)).collect::<Option<_>>()?;
                lines.push((csv::tab_separated(cells.iter().map(|cell| cell.trim())), child.line));
            }
            "caption" => lines.push((shown_text(child)?, child.line)),
            "thead" | "tbody" | "tfoot" | "form" => add_rows(child, lines)?,
            _ => {}
        }
    }
    Some(())
}

/// The text that a browser shows for an element. `None` if there is a table in it.
fn shown_text(element: &Node) -> Option<String> {
    let part = |(name, child): &(String, Node)| match name.as_str() {
        "table" => None,
        "input" if child.get_str("type") == Some("hidden") => Some(String::new()),
        "input" => Some(child.get_str("value").unwrap_or_default().to_owned()),
        _ if name.starts_with('@') => Some(String::new()),
        // Small digits in elements of their own are pencil marks, and must not pass for a clue.
        "sup" | "sub" | "small" => Some(shown_text(child)? + "?"),
        _ => shown_text(child),
    };
    element.as_str().map_or_else(|| element.fields().iter().map(part).collect(), |text| Some(text.trim().to_owned()))
}
