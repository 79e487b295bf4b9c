//! The decorations.

use fastrand::Rng;
use sudoku_calc::grid::{CellSet, Size};
use sudoku_calc::rules::{Cage, Decoration, Draft, ExtraRegion, Ink, Margin, Pen, Point};

use crate::{cells, puzzle};

fn lines(draft: &Draft, wanted: Pen) -> Vec<Vec<Point>> {
    let points = |decoration| match decoration {
        Decoration::Line { points, pen, .. } if pen == Some(wanted) => Some(points),
        _ => None,
    };
    draft.decorations().into_iter().filter_map(points).collect()
}

fn in_hundredths(points: &[Point]) -> Vec<[i32; 2]> {
    points.iter().map(|point| [point.x(), point.y()].map(|along| (along * 100.0).round() as i32)).collect()
}

#[test]
fn a_cage_is_outlined_inside_its_cells_with_its_sum_in_the_first() {
    let (rules, _) = puzzle(".Cage~12~R2C1~R2C2~R1C2");
    let outline = [[192, 8], [192, 192], [8, 192], [8, 108], [108, 108], [108, 8]];
    assert_eq!(Vec::from_iter(lines(rules.draft(), Pen::CAGE).iter().map(|line| in_hundredths(line))), [outline]);
    let Some(Decoration::Label { cell, text, .. }) = rules.draft().decorations().pop() else { panic!("no sum") };
    assert_eq!((CellSet::only(cell), text.as_str()), (cells("r1c2"), "12"));
}

#[test]
fn outlines_enclose_just_the_cells_of_any_shape() {
    let (mut rng, size) = (Rng::with_seed(3), Size::LARGEST);
    for _ in 0..50 {
        let shape: CellSet = size.cells().filter(|_| rng.u8(..5) < 3).collect();
        let mut draft = Draft::plain(size);
        draft.add(Cage { sum: None, cells: shape });
        let lines = lines(&draft, Pen::CAGE);
        let sides = Vec::from_iter(lines.iter().flat_map(|line| line.iter().zip(line.iter().cycle().skip(1))));
        assert!(sides.iter().all(|(a, b)| (a.x() - b.x()).abs().min((a.y() - b.y()).abs()) < 1e-4));
        for cell in size.cells() {
            let (x, y) = (cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
            let crossed = sides.iter().filter(|(a, b)| a.x() < x && (a.y() < y) != (b.y() < y)).count();
            assert_eq!(crossed % 2 == 1, shape.contains(cell), "{cell}");
        }
    }
}

#[test]
fn walls_and_diagonals_run_straight_through() {
    let (rules, _) = puzzle(".Shape~6x6.Diagonal~1");
    let walls = Vec::from_iter(lines(rules.draft(), Pen::WALL).iter().map(|line| in_hundredths(line)));
    assert_eq!(walls[0], [[600, 0], [600, 600], [0, 600], [0, 0]]);
    assert_eq!(walls[1..], [[[0, 200], [600, 200]], [[300, 0], [300, 600]], [[0, 400], [600, 400]]]);
    assert_eq!(in_hundredths(&lines(rules.draft(), Pen::THIN)[0]), [[0, 600], [600, 0]]);
}

#[test]
fn shades_differ_only_where_they_touch() {
    let mut draft = puzzle(".Windoku").0.draft().clone();
    draft.add(ExtraRegion(Size::CLASSIC.row(0)));
    let tone = |decoration| if let Decoration::Shade { tone, .. } = decoration { Some(tone) } else { None };
    assert_eq!(Vec::from_iter(draft.decorations().into_iter().map_while(tone)), [0, 0, 0, 0, 1]);
}

#[test]
fn the_margin_holds_what_lies_outside_the_walls() {
    let mut decorations = Draft::default().decorations();
    assert_eq!(Margin::around(Size::CLASSIC, &decorations), Margin::default());
    decorations.push(Decoration::disc(Point::new(-0.5, 9.5), 0.25, None, Some(Ink::Rgba([1, 2, 3, 4]))));
    decorations.push(Decoration::text(Point::new(1e9, 4.0), 0.5, "far"));
    let expected = Margin { left: 0.75, top: 0.0, right: Margin::WIDEST, bottom: 0.75 };
    assert_eq!(Margin::around(Size::CLASSIC, &decorations), expected);
    let json = serde_json::to_string(&decorations).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Decoration>>(&json).unwrap(), decorations);
}
