//! Other sizes and rules on the page.

use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::Numerals;
use sudoku_calc::print::{Format, Options, export};
use sudoku_calc::rules::iss;
use tiny_skia::Pixmap;

use crate::exported;

pub fn puzzle(line: &str) -> Puzzle {
    let (rules, clues) = iss::read(line).unwrap();
    Puzzle::new(rules, clues)
}

/// How light the picture of a grid with no margin is at a place, which is measured in cells.
fn lightness(line: &str, x: f32, y: f32) -> u8 {
    let (puzzle, picture) = (puzzle(line), |puzzle| Pixmap::decode_png(&exported(puzzle, Format::Png)).unwrap());
    let pixel = |cells: f32| (60.0 + cells * 1080.0 / puzzle.rules.size().side() as f32) as u32;
    picture(&puzzle).pixel(pixel(x), pixel(y)).unwrap().green()
}

#[test]
fn walls_follow_the_boxes_and_the_regions() {
    // Just beside a line, only a wall reaches.
    let is_wall = |line: &str, x: f32, y: f32| lightness(line, x, y) < 50;
    assert!(is_wall(".Shape~6x6", 3.02, 0.5) && is_wall(".Shape~6x6", 0.5, 2.02) && !is_wall(".Shape~6x6", 0.5, 3.02));
    let jigsaw = ".Shape~4x4.NoBoxes.Jigsaw~0001011122332233";
    assert!(is_wall(jigsaw, 3.02, 0.5) && is_wall(jigsaw, 1.02, 1.5) && !is_wall(jigsaw, 2.02, 0.5));
}

#[test]
fn shades_lines_and_dots_are_where_their_rules_are() {
    assert!(lightness(".Windoku", 1.5, 1.5) < 240 && lightness(".Windoku", 0.5, 0.5) == 255);
    assert!(lightness(".Diagonal~1", 8.5, 0.5) < 200 && lightness(".Diagonal~1", 0.5, 0.5) == 255);
    assert_eq!([".BlackDot~R1C3~R1C4", ".WhiteDot~R1C3~R1C4"].map(|dot| lightness(dot, 3.0, 0.5)), [0, 255]);
}

#[test]
fn sums_and_clues_outside_are_text_within_the_picture() {
    let svg = String::from_utf8(exported(&puzzle(".Cage~15~R1C1~R1C2.Sandwich~27~R3"), Format::Svg)).unwrap();
    for number in [">15<", ">27<"] {
        let element = svg.lines().find(|line| line.contains(number)).unwrap();
        assert!(element.split('"').nth(1).unwrap().parse::<f32>().unwrap() > 30.0, "{element}");
    }
}

#[test]
fn large_digits_are_printed_in_the_chosen_numerals() {
    for (numerals, text) in [(Numerals::Letters, ">G<"), (Numerals::Decimal, ">16<"), (Numerals::Hexadecimal, ">F<")] {
        let mut options = Options::default();
        options.numerals = numerals;
        let svg = export(&puzzle(".Shape~16x16.~R1C1_16"), Format::Svg, &options).unwrap();
        assert!(String::from_utf8(svg).unwrap().contains(text));
    }
}
