//! Every way to undo one slip in copying the rules.
//!
//! A rule is changed through its [`Recipe`], so the slips depend on how it is entered and not on what it means. Each
//! has a chance against that of a slip in any one clue. The chances are estimates, not measurements.

use std::collections::BTreeSet;
use std::mem::discriminant;

use super::layout::{self, STEPS, TURNS};
use super::slip::Kind;
use crate::grid::{Cell, CellSet, Size, Union};
use crate::rules::{Cage, Draft, Gesture, Numbers, Outside, Recipe, Regions, Rule, Tool};
use crate::text::{Message, Value, message};

/// A draft with more rules, or with more cells in all its rules together, gets no edits.
const MOST_RULES: usize = 500;
const MOST_CELLS_OF_RULES: usize = 1000;

/// A wrong number that looks or is typed much like the right one, and any other.
const SIMILAR_NUMBER: f64 = 0.07;
const OTHER_NUMBER: f64 = 0.01;
/// Two sums of rules that touch or follow each other, and any other two.
const SWAPPED_NEARBY: f64 = 0.1;
const SWAPPED_AFAR: f64 = 0.005;
const ONE_WALL: f64 = 0.1;
const TWO_WALLS: f64 = 0.01;
const REVERSED: f64 = 0.3;
const OTHER_KIND: f64 = 0.2;
const CELL_OFF: f64 = 0.05;
/// A mark on an edge has more places to stray to, so each is less likely.
const EDGE_OFF: f64 = 0.02;
const EXTRA: f64 = 0.005;
/// A missing mark of two cells. Each further cell, and each cell on another line, makes it less likely by a factor.
const MISSING: f64 = 0.04;
const FURTHER_CELL: f64 = 0.3;

/// A change to the draft that undoes one slip.
pub(super) struct RuleEdit {
    pub(super) kind: Kind,
    pub(super) removed: Vec<Rule>,
    pub(super) added: Vec<Rule>,
    pub(super) regions: Option<Vec<CellSet>>,
    /// The cells to look at.
    pub(super) cells: CellSet,
    /// For a wrong number, what was typed and what was meant.
    pub(super) numbers: Option<[u16; 2]>,
    pub(super) question: Message,
    pub(super) chance: f64,
}

impl RuleEdit {
    fn new(kind: Kind, cells: CellSet, question: Message, chance: f64) -> Self {
        Self { kind, removed: Vec::new(), added: Vec::new(), regions: None, cells, numbers: None, question, chance }
    }

    /// The further rules of `draft` after the change.
    pub(super) fn rules<'a>(&'a self, draft: &'a Draft) -> impl Iterator<Item = &'a Rule> {
        draft.extra.iter().filter(|rule| !self.removed.contains(rule)).chain(&self.added)
    }

    pub(super) fn applied_to(&self, draft: &Draft) -> Draft {
        let regions = self.regions.clone().map_or_else(|| draft.regions.clone(), Regions::Jigsaw);
        Draft { size: draft.size, regions, extra: self.rules(draft).cloned().collect() }
    }
}

/// The edits of `draft`. Many of them give rules that cannot hold.
pub(super) fn all(draft: &Draft) -> Vec<RuleEdit> {
    let drawn_cells: usize = draft.extra.iter().map(|rule| rule.cells().len()).sum();
    if draft.extra.len() > MOST_RULES || drawn_cells > MOST_CELLS_OF_RULES {
        return Vec::new();
    }
    let (size, shortfall) = (draft.size, layout::shortfall(draft.size, &draft.extra));
    let typed = Vec::from_iter(draft.extra.iter().filter_map(|rule| Some((rule, Recipe::of(rule, size)?))));
    let mut list = EditList { size, shortfall, edits: Vec::new() };
    for rule in &draft.extra {
        let edit = RuleEdit::new(
            Kind::ExtraMark,
            rule.cells_in_play(size),
            message!("diagnose-extra-mark", rule = rule.title()),
            EXTRA,
        );
        list.edits.push(RuleEdit { removed: vec![rule.clone()], ..edit });
    }
    if let Regions::Jigsaw(regions) = &draft.regions {
        list.add_walls(regions, None);
    }
    for tool in Tool::all() {
        let alike = Vec::from_iter(typed.iter().filter(|(_, recipe)| recipe.tool == tool).cloned());
        for (index, typed) in alike.iter().enumerate() {
            if typed.0.as_cage().is_some() || matches!(tool.numbers(), Numbers::Needed | Numbers::Digits) {
                list.add_numbers(typed, &alike[index + 1..]);
            }
            list.add_redrawings(typed);
            list.add_splits(typed);
        }
        if tool.gesture() == Gesture::Cells {
            list.add_walls(&Vec::from_iter(alike.iter().map(|(rule, _)| rule.cells())), Some(&alike));
        }
        list.add_missing(&alike);
    }
    list.edits
}

/// The question about a number of `rule`, for which any of `meant` would do.
pub(super) fn number_question(rule: &Rule, typed: u16, meant: impl IntoIterator<Item = u16>) -> Message {
    let meant = Value::any_of(meant.into_iter().map(usize::from));
    message!("diagnose-sum", rule = rule.title(), typed = usize::from(typed), meant = meant)
}

/// A rule as it was typed, and how it is made.
type Typed<'a> = (&'a Rule, Recipe);

/// A cell that leaves an area, joins one, or both. An area is a cage or a region, by its index.
#[derive(Clone, Copy)]
struct Transfer {
    cell: Cell,
    from: Option<usize>,
    to: Option<usize>,
}

struct EditList {
    size: Size,
    /// What the sums of a killer lack.
    shortfall: Option<isize>,
    edits: Vec<RuleEdit>,
}

impl EditList {
    /// Adds the edit that puts what the recipes make in place of the `removed` rules, if each makes a new rule.
    fn add(&mut self, removed: &[&Rule], recipes: &[Recipe], edit: RuleEdit) {
        let made = recipes.iter().map(|recipe| recipe.rule(self.size).filter(|rule| !removed.contains(&rule)));
        if let Some(added) = made.collect() {
            self.edits.push(RuleEdit { removed: removed.iter().copied().cloned().collect(), added, ..edit });
        }
    }

    /// Every other number for one rule, and its swaps with the `later` rules of its tool.
    fn add_numbers(&mut self, (rule, recipe): &Typed<'_>, later: &[Typed<'_>]) {
        let (size, cells) = (self.size, rule.cells_in_play(self.size));
        for (index, &typed) in recipe.numbers.iter().enumerate() {
            // In a killer only one sum makes the total right.
            let fitting = self.shortfall.filter(|_| rule.as_cage().is_some()).map(|lack| typed as isize + lack);
            for meant in (0..=size.area() as u16).filter(|&meant| fitting.is_none_or(|sum| sum == meant as isize)) {
                let chance = if are_similar(typed, meant) { SIMILAR_NUMBER } else { OTHER_NUMBER };
                let edit = RuleEdit::new(Kind::Sum, cells, number_question(rule, typed, [meant]), chance);
                self.add(
                    &[rule],
                    &[recipe.with_number(index, meant)],
                    RuleEdit { numbers: Some([typed, meant]), ..edit },
                );
            }
        }
        for (distance, (other_rule, other)) in later.iter().enumerate() {
            let (&[first], &[second]) = (&recipe.numbers[..], &other.numbers[..]) else { continue };
            let other_cells = other_rule.cells_in_play(size);
            let is_near = distance == 0 || !(size.around(cells) & other_cells).is_empty();
            let question = message!(
                "diagnose-swapped-sums",
                rule = rule.title(),
                other_rule = other_rule.title(),
                first = usize::from(first),
                second = usize::from(second)
            );
            let edit = RuleEdit::new(
                Kind::SwappedSums,
                cells | other_cells,
                question,
                if is_near { SWAPPED_NEARBY } else { SWAPPED_AFAR },
            );
            self.add(&[rule, other_rule], &[recipe.with_number(0, second), other.with_number(0, first)], edit);
        }
    }

    /// The rule the other way round, as its near relative, one cell further on, or with one cell of its line changed.
    fn add_redrawings(&mut self, (rule, recipe): &Typed<'_>) {
        let (size, cells, gesture) = (self.size, rule.cells_in_play(self.size), recipe.tool.gesture());
        let relatives = Tool::all().filter(|&tool| tool != recipe.tool && tool.gesture() == gesture);
        for other in relatives.map(|tool| Recipe { tool, ..recipe.clone() }) {
            if other.rule(size).is_some_and(|other| discriminant(&other) == discriminant(rule)) {
                let question = message!("diagnose-other-kind", rule = rule.title(), kind = other.tool.name());
                // Switches that are near relatives, and the longer forms of lines, are seldom mixed up.
                let chance = if matches!(gesture, Gesture::Switch | Gesture::Path) { EXTRA } else { OTHER_KIND };
                self.add(&[rule], &[other], RuleEdit::new(Kind::Misdrawn, cells, question, chance));
            }
        }
        let mut courses = Vec::from_iter(STEPS.into_iter().filter_map(|step| shifted(size, recipe, step)));
        if matches!(gesture, Gesture::Path | Gesture::Edge) {
            let edit =
                RuleEdit::new(Kind::Reversed, cells, message!("diagnose-reversed", rule = rule.title()), REVERSED);
            self.add(&[rule], &[recipe.in_cells(recipe.cells.iter().rev().copied())], edit);
            courses.extend(detours(size, &recipe.cells).into_iter().map(|line| recipe.in_cells(line)));
        }
        for course in courses {
            let (title, names) = (rule.title(), names(course.cells.iter().copied()));
            let question = match (gesture, course.place) {
                (_, Some(place)) => message!("diagnose-mark-outside", rule = title, place = place.message(size)),
                (Gesture::Path, _) => message!("diagnose-line-through", rule = title, cells = names),
                (Gesture::Edge, _) => message!("diagnose-mark-between", rule = title, cells = names),
                _ => message!("diagnose-mark-at", rule = title, cells = names),
            };
            let chance = if gesture == Gesture::Edge { EDGE_OFF } else { CELL_OFF };
            let both = cells | course.cells.iter().copied().collect();
            self.add(&[rule], &[course], RuleEdit::new(Kind::Misdrawn, both, question, chance));
        }
    }

    /// A cell on the other side of a wall, or two that change sides. The `areas` are these `rules`, or else regions.
    fn add_walls(&mut self, areas: &[CellSet], rules: Option<&[Typed<'_>]>) {
        let mut transfers = Vec::new();
        for (index, &area) in areas.iter().enumerate() {
            let area_of = |cell: Cell| areas.iter().position(|area| area.contains(cell));
            transfers.extend(area.iter().map(|cell| Transfer { cell, from: Some(index), to: None }));
            let outside = self.size.around(area).iter();
            transfers.extend(outside.map(|cell| Transfer { cell, from: area_of(cell), to: Some(index) }));
        }
        for (index, &one) in transfers.iter().enumerate() {
            self.add_transfers(areas, rules, &[one]);
            for &back in transfers[..index].iter().filter(|back| (back.from, back.to) == (one.to, one.from)) {
                self.add_transfers(areas, rules, &[back, one]);
            }
        }
    }

    /// The `transfers` are between the same areas. They must not break one into more pieces.
    fn add_transfers(&mut self, areas: &[CellSet], rules: Option<&[Typed<'_>]>, transfers: &[Transfer]) {
        let (size, cells) = (self.size, CellSet::from_iter(transfers.iter().map(|transfer| transfer.cell)));
        let touched = [transfers[0].from, transfers[0].to].into_iter().flatten();
        let after = |index: usize| areas[index] ^ cells;
        let is_whole = |index| (1..=size.pieces(areas[index])).contains(&size.pieces(after(index)));
        if !touched.clone().all(is_whole) {
            return;
        }
        let title = |index: usize| match rules {
            Some(rules) => rules[index].0.title(),
            None => message!(
                "rule-at",
                rule = message!("rule-region"),
                cell = (areas[index] - cells).first().unwrap_or(Cell::FIRST)
            ),
        };
        let questions = transfers.iter().filter_map(|&Transfer { cell, from, to }| match to {
            Some(to) => Some(message!("diagnose-joins", cell = cell, area = title(to))),
            None => Some(message!("diagnose-leaves", cell = cell, area = title(from?))),
        });
        let both = |first, second| message!("diagnose-two-slips", first = first, second = second);
        let Some(question) = questions.reduce(both) else { return };
        let chance = if transfers.len() == 1 { ONE_WALL } else { TWO_WALLS };
        let edit = RuleEdit::new(Kind::Wall, cells & size.all_cells(), question, chance);
        if let Some(rules) = rules {
            let (removed, recipes): (Vec<&Rule>, Vec<Recipe>) =
                touched.map(|index| (rules[index].0, rules[index].1.in_cells(after(index)))).unzip();
            self.add(&removed, &recipes, edit);
        } else if touched.clone().all(|index| after(index).len() == size.side()) {
            let mut regions = areas.to_vec();
            touched.for_each(|index| regions[index] = after(index));
            self.edits.push(RuleEdit { regions: Some(regions), ..edit });
        }
    }

    /// Two cages of a killer that were drawn as one, with the sum of the first. The second has what the total lacks.
    fn add_splits(&mut self, (rule, recipe): &Typed<'_>) {
        const MOST_CELLS: usize = 12;
        let (Some(&Cage { sum: Some(_), cells }), Some(lack @ 1..)) = (rule.as_cage(), self.shortfall) else { return };
        for choice in 1..1_u32 << (cells.len().clamp(1, MOST_CELLS) - 1) {
            let is_chosen = |&(_, bit): &(Cell, usize)| choice >> bit & 1 == 1;
            let part: CellSet =
                cells.iter().skip(1).zip(0..MOST_CELLS).filter(is_chosen).map(|(cell, _)| cell).collect();
            if self.size.pieces(part) == 1 && self.size.pieces(cells - part) == 1 {
                let question =
                    message!("diagnose-split", rule = rule.title(), meant = lack as usize, cells = names(part));
                let recipes = [recipe.in_cells(cells - part), recipe.in_cells(part).with_number(0, lack as u16)];
                self.add(&[rule], &recipes, RuleEdit::new(Kind::Wall, part, question, TWO_WALLS));
            }
        }
    }

    /// One more of the marks that are `alike`, with the shape of one of them, turned in any way and in any free place.
    fn add_missing(&mut self, alike: &[Typed<'_>]) {
        let (size, taken) = (self.size, alike.iter().map(|(rule, _)| rule.cells()).union());
        let (mut shapes, mut seen) =
            (BTreeSet::new(), BTreeSet::from_iter(alike.iter().map(|&(rule, _)| rule.clone())));
        for (rule, recipe) in alike {
            // Nothing tells what number a missing rule would have had.
            if rule.as_cage().is_some() || matches!(recipe.tool.numbers(), Numbers::Needed | Numbers::Digits) {
                return;
            }
            for turn in 0..TURNS {
                let mut line = Vec::from_iter(recipe.cells.iter().filter_map(|&cell| layout::turned(size, cell, turn)));
                shapes.insert((steps_from_first(&line), &recipe.numbers));
                line.reverse();
                shapes.insert((steps_from_first(&line), &recipe.numbers));
            }
        }
        for (steps, numbers) in shapes {
            for first in size.cells() {
                let line: Option<Vec<Cell>> =
                    steps.iter().map(|&(down, right)| size.offset(first, down, right)).collect();
                let Some(line) = line else { continue };
                let (tool, cells) = (alike[0].1.tool, CellSet::from_iter(line.iter().copied()));
                // Lines may share an end or cross, and dots may share a cell.
                let shared = if tool.gesture() == Gesture::Edge { 0 } else { (cells & taken).len() };
                let recipe = Recipe { tool, cells: line, place: None, numbers: numbers.clone() };
                if shared <= cells.len() / 3 && recipe.rule(size).is_some_and(|rule| seen.insert(rule)) {
                    let question =
                        message!("diagnose-missing-mark", cells = names(recipe.cells.clone()), kind = tool.name());
                    let chance = MISSING * FURTHER_CELL.powi((cells.len().saturating_sub(2) + shared) as i32);
                    self.add(&[], &[recipe], RuleEdit::new(Kind::MissingMark, cells, question, chance));
                }
            }
        }
    }
}

/// Whether two numbers differ by one or in one figure, or one has the figures of the other swapped or lacks one.
fn are_similar(a: u16, b: u16) -> bool {
    a.abs_diff(b) == 1
        || a / 10 == b / 10
        || a % 10 == b % 10
        || a.min(b) == a.max(b) / 10
        || (a / 10, a % 10) == (b % 10, b / 10)
}

/// The whole rule one step further on, if it stays on the grid. A clue outside keeps pointing the same way.
fn shifted(size: Size, recipe: &Recipe, (down, right): (isize, isize)) -> Option<Recipe> {
    let cells = recipe.cells.iter().map(|&cell| size.offset(cell, down, right));
    let Some(Outside { row, column }) = recipe.place else {
        return Some(recipe.in_cells(cells.collect::<Option<Vec<_>>>()?));
    };
    let place = Outside { row: row.checked_add_signed(down as i8)?, column: column.checked_add_signed(right as i8)? };
    Some(Recipe { place: Some(place), ..recipe.in_cells(cells.take(1).flatten()) })
}

/// The unbroken lines that differ from `line` by one cell: one less, one more, or one other.
fn detours(size: Size, line: &[Cell]) -> Vec<Vec<Cell>> {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    let mut lines = Vec::new();
    for (start, end) in
        (0..=line.len()).flat_map(|start| [(start, start), (start, start + 1)]).filter(|&(_, end)| end <= line.len())
    {
        let (before, after) = (&line[..start], &line[end..]);
        let ends = || before.last().into_iter().chain(after.first());
        if start < end && before.last().zip(after.first()).is_none_or(|(&a, &b)| touch(a, b)) {
            lines.push([before, after].concat());
        }
        let others = size.cells().filter(|&cell| ends().all(|&end| touch(cell, end)) && !line.contains(&cell));
        lines.extend(others.map(|cell| [before, &[cell], after].concat()));
    }
    lines
}

/// How far down and right of its first cell each cell of `line` is.
fn steps_from_first(line: &[Cell]) -> Vec<(isize, isize)> {
    let step = |cell: &Cell| {
        (cell.row() as isize - line[0].row() as isize, cell.column() as isize - line[0].column() as isize)
    };
    line.iter().map(step).collect()
}

/// "r1c1, r1c2 and r2c2", in the order given.
fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    Value::all_of(cells.into_iter().map(|cell| cell.to_string()))
}
