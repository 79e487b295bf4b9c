//! SVG and PNG.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::print::Format;
use tiny_skia::Pixmap;

use crate::common::{EASY, EASY_SOLVED, grid};
use crate::{AWKWARD_NAME, exported, named, solved, with_several_solutions};

/// The SVG of a puzzle, after a check that it is well-formed and holds no element but ours.
fn svg(puzzle: &Puzzle) -> String {
    let svg = String::from_utf8(exported(puzzle, Format::Svg)).unwrap();
    let mut reader = Reader::from_str(&svg);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                let name = tag.name();
                assert!(["svg", "title", "rect", "g", "text"].contains(&name.as_ref()), "{tag:?}");
            }
            Event::Eof => return svg,
            _ => {}
        }
    }
}

/// The attributes and the content of each `text` element.
fn texts(svg: &str) -> Vec<(&str, String)> {
    let elements = svg.lines().filter_map(|line| line.strip_prefix("<text")?.strip_suffix("</text>")?.split_once('>'));
    elements.map(|(attributes, content)| (attributes, unescape(content).unwrap().into_owned())).collect()
}

#[test]
fn an_svg_has_each_digit_as_text_in_its_cell_and_the_clues_in_bold() {
    let svg = svg(&solved(named("", EASY)));
    let (mut all, mut bold) = (Grid::EMPTY, Grid::EMPTY);
    for (attributes, content) in texts(&svg) {
        let position = |nth: usize| (attributes.split('"').nth(nth).unwrap().parse::<f32>().unwrap() - 30.0) / 60.0;
        let cell = Cell::new(position(3) as usize, position(1) as usize).unwrap();
        let digit = Digit::new(content.parse().unwrap());
        all.set(cell, digit);
        bold.set(cell, digit.filter(|_| attributes.contains("bold")));
    }
    assert_eq!((all, bold), (grid(EASY_SOLVED), grid(EASY)));
}

#[test]
fn a_name_stays_text() {
    let puzzle = named(AWKWARD_NAME, EASY);
    assert_eq!(texts(&svg(&puzzle))[0].1, "<b>&\"(\\) 数独 😀\u{10fffd}");
    assert!(exported(&puzzle, Format::Pdf).starts_with(b"%PDF"));
    assert!(Pixmap::decode_png(&exported(&puzzle, Format::Png)).is_ok());
}

#[test]
fn a_long_name_is_cut_short() {
    let svg = svg(&named(&"word ".repeat(100_000), EASY));
    let name = &texts(&svg)[0].1;
    assert!(name.starts_with("word word") && name.ends_with('…') && name.len() < 70, "{name}");
}

#[test]
fn a_solution_that_is_not_the_only_one_says_so() {
    assert!(svg(&solved(with_several_solutions())).contains("One of several solutions"));
    assert!(!svg(&solved(named("", EASY))).contains("solution"));
}

#[test]
fn a_png_has_crisp_lines_and_ink_in_exactly_the_filled_cells() {
    let picture = Pixmap::decode_png(&exported(&named("", EASY), Format::Png)).unwrap();
    assert_eq!((picture.width(), picture.height()), (1200, 1200));
    let grey = |x: usize, y: usize| picture.pixels()[y * 1200 + x].red();
    let across: Vec<u8> = (0..1200).map(|x| grey(x, 70)).collect();
    let lines: Vec<usize> = across.split(|&grey| grey == 255).map(<[u8]>::len).filter(|&width| width > 0).collect();
    assert_eq!(lines, [8, 2, 2, 8, 2, 2, 8, 2, 2, 8]);
    for cell in Cell::all() {
        let (left, top) = (70 + 120 * cell.column(), 70 + 120 * cell.row());
        let has_ink = (top..top + 100).any(|y| (left..left + 100).any(|x| grey(x, y) == 0));
        assert_eq!(has_ink, grid(EASY).get(cell).is_some(), "{cell}");
    }
}

#[test]
#[cfg(feature = "picture")]
fn our_picture_reader_reads_our_png_back() {
    use sudoku_calc::picture::Picture;
    use sudoku_calc::solver::Deadline;

    let puzzles = [named("", EASY), named("Puzzle 12 of 345", crate::common::INKALA), with_several_solutions()];
    for puzzle in puzzles.into_iter().flat_map(|puzzle| [puzzle.clone(), solved(puzzle)]) {
        let reading = Picture::decode(&exported(&puzzle, Format::Png)).unwrap().read(&Deadline::never()).unwrap();
        assert_eq!(reading.puzzle.shown(), puzzle.shown());
        assert!([puzzle.clues, puzzle.shown()].contains(&reading.puzzle.clues));
        assert!(reading.doubtful.is_empty(), "{:?}", reading.doubtful);
    }
}
