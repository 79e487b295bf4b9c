//! Which rules can hold, and what they say about a grid.

use std::collections::HashSet;

use sudoku_calc::grid::{BoxShape, Candidates, CellSet, Grid, Size};
use sudoku_calc::rules::{Cage, Diagonal, Draft, ExtraRegion, MOST_RULES, Regions, Rule, Rules, Windoku};
use sudoku_calc::text::{Language, Message};

use crate::common::{INKALA, grid};
use crate::{cells, puzzle, size};

fn cage(sum: u16, names: &str) -> Rule {
    Cage { sum: Some(sum), cells: cells(names) }.into()
}

fn with(side: usize, extra: impl Into<Vec<Rule>>) -> Draft {
    Draft { extra: extra.into(), ..Draft::plain(size(side)) }
}

#[test]
fn a_rule_that_cannot_hold_is_named() {
    let divided = |regions| Draft { regions, ..Draft::plain(size(4)) };
    let jigsaw = |labels: &str| divided(Regions::labelled(size(4), labels.as_bytes()));
    let cases = [
        (
            with(9, [cage(2, "r1c1 r1c2")]),
            "cage at row 1, column 1 cannot add up to 2: 2 different digits make from 3 to 17",
        ),
        (with(6, [cage(7, "r2c2")]), "one cell holds from 1 to 6"),
        (with(6, [cage(7, "r6c6 r7c6")]), "reaches row 7, column 6, which is outside the 6×6 grid"),
        (with(4, [cage(10, "r1c1 r1c2 r1c3 r1c4 r2c1")]), "has 5 cells; a cage has from 1 to 4"),
        (with(4, [cage(1, "")]), "has 0 cells"),
        (with(4, [ExtraRegion(cells("r1c2 r2c2")).into()]), "extra region at row 1, column 2 needs 4 cells, and has 2"),
        (with(7, [Windoku.into()]), "the 7×7 grid has no boxes"),
        (with(9, vec![Windoku.into(); MOST_RULES + 1]), "the limit is 2000"),
        (divided(Regions::Boxes(BoxShape { rows: 0, columns: usize::MAX })), "do not fit the 4×4 grid"),
        (divided(Regions::Jigsaw(vec![size(4).row(0), size(4).column(3)])), "row 1, column 4 is in two regions"),
        (
            jigsaw("aaababbbcccddcdd".replacen('b', "a", 1).as_str()),
            "region at row 1, column 1 needs 4 cells, and has 5",
        ),
        (jigsaw("aaababbb"), "row 3, column 1 is in no region"),
    ];
    for (draft, words) in cases {
        assert!(!draft.decorations().is_empty());
        let error = Rules::new(draft).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert!(Language::ALL.iter().all(|&language| !error.message.text(language).contains('$')));
    }
}

#[test]
fn the_same_rules_are_equal_however_they_were_drawn() {
    let drawn = [cage(3, "r1c1 r1c2"), Diagonal::Rising.into(), cage(9, "r5c5")];
    let again = Vec::from_iter(drawn.iter().rev().chain(&drawn).cloned());
    let all = [with(9, drawn.clone()), with(9, again), with(9, &drawn[..2]), with(9, []), with(6, [])];
    assert_eq!(HashSet::from(all.map(|draft| Rules::new(draft).unwrap())).len(), 4);

    let mut painted = Draft { regions: Regions::Jigsaw(Vec::new()), ..Draft::default() };
    for (index, cells) in Regions::usual(Size::CLASSIC).cells(Size::CLASSIC).into_iter().enumerate() {
        assert!(Rules::new(painted.clone()).is_err());
        painted.paint(cells, Some(8 - index));
    }
    assert!(Rules::new(painted).unwrap().is_classic() && Rules::plain(Size::CLASSIC).is_classic());
}

#[test]
fn a_draft_is_edited_step_by_step() {
    let mut draft = with(4, [cage(3, "r1c1 r1c2"), cage(4, "r4c4")]);
    let corner = cells("r1c1").first().unwrap();
    assert_eq!(draft.cage_at(corner).and_then(|cage| cage.sum), Some(3));
    draft.remove_cages(cells("r1c2 r1c3"));
    draft.remove(cage(4, "r4c4"));
    assert_eq!(draft, Draft::plain(size(4)));

    draft.paint(cells("r1c1"), None);
    assert_eq!(draft.region_at(corner), None);
    assert_eq!(serde_json::from_str::<Draft>(&serde_json::to_string(&draft).unwrap()).unwrap(), draft);
    draft.paint(cells("r1c1"), Some(1));
    draft.paint(cells("r2c3"), Some(0));
    assert_eq!(Message::from(Rules::new(draft).unwrap().houses()[8]).to_string(), "region 1");
}

#[test]
fn classic_rules_say_what_the_classic_tables_do() {
    let (rules, grid) = (Rules::default(), grid(INKALA));
    assert!(rules.houses().iter().map(|house| house.cells()).eq(sudoku_calc::grid::House::all().map(|h| h.cells())));
    assert!(Size::CLASSIC.cells().all(|cell| rules.peers(cell) == cell.peers()));
    assert_eq!(rules.candidates(&grid), Candidates::of(&grid));
}

#[test]
fn every_rule_adds_its_houses_peers_and_words() {
    let (rules, _) = puzzle(".Windoku.Diagonal~1.Diagonal~-1.Cage~9~R1C2~R4C5.Cage~5~R9C9");
    assert_eq!((rules.houses().len(), rules.sums().len(), rules.draft().sentences().len()), (33, 2, 4));
    assert!(rules.houses().iter().any(|house| house.cells() == Size::CLASSIC.block(5, 1, 3, 3)));
    assert!(cells("r1c2 r1c5").is_subset(rules.peers(cells("r4c5").first().unwrap())));
    assert_eq!(puzzle(".Shape~16x16.Windoku").0.houses().len(), 48 + 9);
}

#[test]
fn repeats_and_broken_cages_clash() {
    let cases = [
        (".Diagonal~1.~R9C1_4~R1C9_4", "r1c9 r9c1", "The rising diagonal has more than one 4"),
        (".Shape~12x12.~RcC1_11~RcCc_11", "r12c1 r12c12", "Row 12 has more than one B"),
        (".Cage~0~R1C1~R4C4.~R1C1_2~R4C4_2", "r1c1 r4c4", "These digits do not fit the killer cage at row 1, column 1"),
        (".Cage~10~R1C1~R1C2.~R1C2_5", "r1c2", "These digits do not fit the killer cage at row 1, column 1"),
        (".Cage~9~R2C1~R2C2.~R2C1_1~R2C2_2", "r2c1 r2c2", "These digits do not fit the killer cage at row 2, column 1"),
    ];
    for (line, names, sentence) in cases {
        let (rules, grid) = puzzle(line);
        let said =
            Vec::from_iter(rules.clashes(&grid).iter().map(|clash| clash.message.capitalized(Language::English)));
        assert_eq!((rules.clashing(&grid), said), (cells(names), vec![sentence.to_owned()]));
    }
    let (rules, grid) = puzzle(".Cage~10~R1C1~R1C2.~R1C2_4");
    assert_eq!((rules.clashing(&grid), rules.has_clash(&grid)), (CellSet::EMPTY, false));
}

#[test]
fn a_solution_keeps_every_rule() {
    let (full, empty) = (Grid::parse_any_size("1234341221434321").unwrap(), Grid::empty(size(4)));
    for (line, is_kept) in
        [("", true), (".Cage~3~R1C1~R1C2", true), (".Cage~4~R1C1~R1C2", false), (".Diagonal~1", false)]
    {
        assert_eq!(puzzle(&format!(".Shape~4x4{line}")).0.is_solution(&full, &empty), is_kept, "{line}");
    }
    assert!(!Rules::plain(size(4)).is_solution(&empty, &empty));
}

#[test]
fn a_cage_lists_the_combinations_that_still_fit() {
    let listed = |givens: &str| {
        let (rules, grid) = puzzle(&format!(".Cage~10~R1C1~R1C2~R1C3.{givens}"));
        format!("{:?}", rules.combinations(rules.draft().cages().next().unwrap(), &grid))
    };
    assert_eq!(listed(""), "[{1, 2, 7}, {1, 3, 6}, {1, 4, 5}, {2, 3, 5}]");
    assert_eq!(listed("~R1C2_5"), "[{1, 4, 5}, {2, 3, 5}]");
    assert_eq!(listed("~R1C9_1"), "[{2, 3, 5}]");
    // Only r1c3 can take a 2 or a 7, and it cannot take both.
    assert_eq!(listed("~R4C1_2~R5C1_7~R7C2_2~R8C2_7"), "[{1, 3, 6}, {1, 4, 5}, {2, 3, 5}]");
}
