//! A drawing as SVG. Its text stays text, in the viewer's nearest font.

use quick_xml::escape::escape;

use super::drawing::{Anchor, Bar, Drawing, Text};
use super::fonts::Weight;
use super::line::printable;
use crate::text::{Language, message};

const FONT_FAMILY: &str = "Inter, 'Helvetica Neue', Arial, 'Noto Sans', sans-serif";

pub(super) fn render(drawing: &Drawing, name: &str, language: Language) -> String {
    let Drawing { width, height, .. } = drawing;
    let title = Some(printable(name)).filter(|name| !name.is_empty());
    let title = escape(title.unwrap_or_else(|| message!("print-title").text(language)));
    let tag = language.tag();
    let bars: String = drawing.bars.iter().map(bar).collect();
    let texts: String = drawing.texts.iter().map(text).collect();
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:lang="{tag}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g shape-rendering="crispEdges">
{bars}</g>
<g font-family="{FONT_FAMILY}">
{texts}</g>
</svg>
"##
    )
}

fn bar(Bar { x, y, width, height }: &Bar) -> String {
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>\n")
}

fn text(Text { line, size, anchor, x, baseline }: &Text) -> String {
    let weight = if line.weight == Weight::Bold { " font-weight=\"bold\"" } else { "" };
    let anchor = match anchor {
        Anchor::Start => "",
        Anchor::Middle => " text-anchor=\"middle\"",
        Anchor::End => " text-anchor=\"end\"",
    };
    format!(
        "<text x=\"{x}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\"{weight}{anchor}>{}</text>\n",
        escape(&line.text)
    )
}
