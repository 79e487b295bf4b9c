//! What the menu of the puzzle's size and kind holds.

use super::builder::Builder;
use super::item::Entry;
use crate::app::{Command, Setting};
use crate::document::{Edit, Mode, RuleTool};
use crate::grid::{Numerals, Size};
use crate::rules::{Diagonal, Gesture, Regions, Rule, Rules, Tool, Windoku};
use crate::text::{Message, message};

pub(super) fn menu(menu: &mut Builder<'_>) {
    let rules = &menu.app.sheet().puzzle.rules;
    let size = rules.size();
    menu.submenu(&message!("menu-size"), |menu| {
        Size::all().for_each(|other| tick(menu, other.to_string(), other == size, Command::Resize(other)));
    });
    menu.submenu(&message!("menu-boxes"), boxes);
    menu.submenu_if(size > Size::CLASSIC, &message!("menu-numerals"), numerals);
    menu.separator();
    let is_plain = *rules == Rules::plain(size) && menu.app.sheet().mode != Mode::Rules;
    tick(menu, menu.text(&message!("kind-classic")), is_plain, Edit::SetRules(Rules::plain(size)));
    drawn(menu, &message!("kind-killer"), RuleTool::cages());
    drawn(menu, &message!("kind-jigsaw"), RuleTool::Regions);
    switch(menu, &message!("kind-sudoku-x"), vec![Diagonal::Falling.into(), Diagonal::Rising.into()]);
    switch(menu, &Rule::from(Windoku).name(), vec![Windoku.into()]);
    menu.separator();
    let groups: [(Message, &[Gesture]); 5] = [
        (message!("menu-lines"), &[Gesture::Path]),
        (message!("menu-dots"), &[Gesture::Edge, Gesture::Corner]),
        (message!("menu-cells"), &[Gesture::Cells]),
        (message!("menu-outside"), &[Gesture::Outside]),
        (message!("menu-whole-grid"), &[Gesture::Switch]),
    ];
    for (name, gestures) in groups {
        menu.submenu(&name, |menu| {
            for tool in Tool::all().filter(|tool| gestures.contains(&tool.gesture())) {
                match tool.gesture() {
                    Gesture::Switch => switch(menu, &tool.name(), tool.make(size, &[], None, &[]).unwrap_or_default()),
                    _ => drawn(menu, &tool.name(), RuleTool::Rule(tool)),
                }
            }
        });
    }
}

fn tick(menu: &mut Builder<'_>, name: String, is_chosen: bool, command: impl Into<Command>) {
    menu.push(Entry { is_chosen: Some(is_chosen), ..menu.entry(name, command.into()) });
}

/// An item that takes up a tool. It is ticked if the puzzle has such rules.
fn drawn(menu: &mut Builder<'_>, name: &Message, tool: RuleTool) {
    let draft = menu.app.sheet().puzzle.rules.draft();
    let is_used = match tool {
        RuleTool::Regions => matches!(draft.regions, Regions::Jigsaw(_)),
        RuleTool::Rule(tool) => draft.extra.iter().any(|rule| rule.tool() == tool),
    };
    tick(menu, menu.text(name), is_used, Edit::TakeUp(tool));
}

fn switch(menu: &mut Builder<'_>, name: &Message, rules: Vec<Rule>) {
    let is_on = rules.iter().all(|rule| menu.app.sheet().puzzle.rules.draft().extra.contains(rule));
    tick(menu, menu.text(name), is_on, Edit::ToggleRules(rules));
}

fn boxes(menu: &mut Builder<'_>) {
    let draft = menu.app.sheet().puzzle.rules.draft();
    let shapes = draft
        .size
        .box_shapes()
        .map(|shape| (message!("boxes-shape", rows = shape.rows, columns = shape.columns), Regions::Boxes(shape)));
    for (name, regions) in shapes.chain([(message!("boxes-none"), Regions::None)]) {
        tick(menu, menu.text(&name), draft.regions == regions, Edit::SetRegions(regions));
    }
}

fn numerals(menu: &mut Builder<'_>) {
    let size = menu.app.sheet().puzzle.rules.size();
    for numerals in [Numerals::Letters, Numerals::Decimal, Numerals::Hexadecimal] {
        if let Some((first, last)) = size.digits().next().zip(size.digits().next_back())
            && numerals.for_size(size) == numerals
        {
            let name = format!("{}–{}", numerals.text(first), numerals.text(last));
            menu.choice(name, menu.app.numerals() == numerals, Setting::Numerals(numerals));
        }
    }
}
