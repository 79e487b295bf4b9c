//! A drawing as SVG. Its text stays text, in the viewer's nearest font.

use quick_xml::escape::escape;

use super::drawing::{Anchor, BLACK, Bar, Colour, Drawing, Path, Segment, Shape, Stroke, Text};
use super::fonts::Weight;
use super::line::printable;
use crate::text::{Language, message};

const FONT_FAMILY: &str = "Inter, 'Helvetica Neue', Arial, 'Noto Sans', sans-serif";

pub(super) fn render(drawing: &Drawing, name: &str, language: Language) -> String {
    let Drawing { width, height, .. } = drawing;
    let title = Some(printable(name)).filter(|name| !name.is_empty());
    let title = escape(title.unwrap_or_else(|| message!("print-title").text(language)));
    let tag = language.tag();
    let shapes: String = drawing.shapes.iter().map(shape).collect();
    let texts: String = drawing.texts.iter().map(text).collect();
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" xml:lang="{tag}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g shape-rendering="crispEdges">
{shapes}</g>
<g font-family="{FONT_FAMILY}">
{texts}</g>
</svg>
"##
    )
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Bar(Bar { x, y, width, height }) => {
            format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>\n")
        }
        Shape::Path(Path { segments, fill, stroke }) => {
            let data: String = segments.iter().map(segment).collect();
            let fill = fill.map_or(" fill=\"none\"".to_owned(), |colour| paint("fill", colour));
            let stroke = stroke.map_or_else(String::new, |Stroke { colour, width, is_round }| {
                let ends = if is_round { " stroke-linecap=\"round\" stroke-linejoin=\"round\"" } else { "" };
                format!("{} stroke-width=\"{width:.2}\"{ends}", paint("stroke", colour))
            });
            format!("<path d=\"{data}\"{fill}{stroke} shape-rendering=\"auto\"/>\n")
        }
    }
}

fn segment(segment: &Segment) -> String {
    match *segment {
        Segment::Move((x, y)) => format!("M{x:.2} {y:.2}"),
        Segment::Line((x, y)) => format!("L{x:.2} {y:.2}"),
        Segment::Curve(places) => format!("C{}", places.map(|(x, y)| format!("{x:.2} {y:.2}")).join(" ")),
        Segment::Close => "Z".to_owned(),
    }
}

/// The attributes that give a `fill` or a `stroke` this colour.
fn paint(what: &str, [red, green, blue, opacity]: Colour) -> String {
    let opacity =
        if opacity == 255 { String::new() } else { format!(" {what}-opacity=\"{:.2}\"", f32::from(opacity) / 255.0) };
    format!(" {what}=\"#{red:02x}{green:02x}{blue:02x}\"{opacity}")
}

fn text(Text { line, size, anchor, x, baseline, colour }: &Text) -> String {
    let fill = if *colour == BLACK { String::new() } else { paint("fill", *colour) };
    let weight = if line.weight == Weight::Bold { " font-weight=\"bold\"" } else { "" };
    let anchor = match anchor {
        Anchor::Start => "",
        Anchor::Middle => " text-anchor=\"middle\"",
        Anchor::End => " text-anchor=\"end\"",
    };
    format!(
        "<text x=\"{x}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\"{weight}{anchor}{fill}>{}</text>\n",
        escape(&line.text)
    )
}
