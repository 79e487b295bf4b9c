//! Killer pairs and triples: groups in one house that each need some of two or three digits, and use them all up.

use super::reckoning::Reckoning;
use super::tally::Neighbour;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::demands::Way;
use crate::explain::step::{Role, Step};
use crate::explain::technique::Technique;
use crate::explain::wording::Focus;
use crate::grid::{CellSet, DigitSet, House, Union};
use crate::rules::Combinations;

/// A cell, or the cells that a demand has in the house.
struct Member<'a> {
    cells: CellSet,
    /// For each of its ways, the digits that it surely puts in the house.
    ways: Vec<DigitSet>,
    demand: Option<&'a Reckoning<'a>>,
}

impl Member<'_> {
    /// The fewest of `digits` that it takes.
    fn need(&self, digits: DigitSet) -> usize {
        let mut fewest = usize::MAX;
        for &way in &self.ways {
            if (way & digits).is_empty() {
                return 0;
            }
            fewest = fewest.min((way & digits).len());
        }
        fewest
    }
}

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let sums = board.layout.demands().sums(board.digits());
    let all = Reckoning::listed(&sums, board);
    let members = Vec::from_iter(board.layout.houses().map(|house| (house, members_in(house, &all, board))));
    let (size, table) = (board.layout.size, Combinations::of(board.layout.size));
    for count in [2, 3] {
        let sets = Vec::from_iter((1..=size.house_sum() as i32).flat_map(|sum| table.making(sum, count)).copied());
        for (house, members) in
            members.iter().filter(|(_, members)| members.iter().any(|member| member.demand.is_some()))
        {
            let missing = board.within(house.cells()).digits();
            for &digits in sets.iter().filter(|digits| digits.is_subset(missing)) {
                let needy = Vec::from_iter(
                    members.iter().map(|member| (member, member.need(digits))).filter(|(_, need)| *need > 0),
                );
                if let Some(chosen) = using_up(&needy, count, CellSet::EMPTY).filter(|chosen| chosen.len() > 1) {
                    offer(*house, digits, &chosen, board, collector)?;
                }
            }
        }
    }
    CONTINUE
}

/// The demands come first, so that cells alone are not taken for a killer pair where a demand would do.
fn members_in<'a>(house: House, all: &'a [Reckoning<'a>], board: &Board) -> Vec<Member<'a>> {
    let of_demand = |found: &'a Reckoning<'a>| {
        let inside = |way: &Way| {
            way.holds.iter().filter(|&digit| found.places(&way.digits, digit).is_subset(house.cells())).collect()
        };
        Member {
            cells: found.ways.blanks & house.cells(),
            ways: found.ways.each.iter().map(inside).collect(),
            demand: Some(found),
        }
    };
    let demands = all.iter().filter(|found| (found.ways.blanks & house.cells()).len() > 1).map(of_demand);
    let of_cell = |cell| Member {
        cells: CellSet::only(cell),
        ways: board.options(cell).iter().map(DigitSet::only).collect(),
        demand: None,
    };
    let cells = (house.cells() & board.blanks()).iter().filter(|&cell| board.options(cell).len() <= 3).map(of_cell);
    demands.filter(|member| !member.ways.contains(&DigitSet::EMPTY)).chain(cells).collect()
}

/// Some of the `needy` members, apart from each other and from the `taken` cells, that need `count` digits in all.
fn using_up<'a>(
    needy: &[(&'a Member<'a>, usize)],
    count: usize,
    taken: CellSet,
) -> Option<Vec<(&'a Member<'a>, usize)>> {
    if count == 0 {
        return Some(Vec::new());
    }
    needy.iter().enumerate().find_map(|(at, &(member, need))| {
        let rest = count.checked_sub(need).filter(|_| (member.cells & taken).is_empty())?;
        Some([vec![(member, need)], using_up(&needy[at + 1..], rest, taken | member.cells)?].concat())
    })
}

fn offer(
    house: House,
    digits: DigitSet,
    chosen: &[(&Member<'_>, usize)],
    board: &Board,
    collector: &mut StepCollector<'_>,
) -> Flow {
    let cells = chosen.iter().map(|(member, _)| member.cells).union();
    if chosen[0].0.demand.is_none() {
        return CONTINUE;
    }
    collector.offer(Deduction::removing(Technique::KillerPair, board.among(house.cells() - cells, digits)), |found| {
        let neighbour = |member: &Member<'_>| match member.demand {
            Some(demand) => Some(Neighbour::Group(demand.group())),
            None => member.cells.first().map(Neighbour::Cell),
        };
        let needs = chosen.iter().filter_map(|&(member, need)| Some((neighbour(member)?, need))).collect();
        let area = chosen.iter().filter_map(|(member, _)| member.demand).map(|found| found.demand.area).union();
        let step = Step { area, ..found.step(Focus::at_house(house), Argument::UsedUp { house, digits, needs }) };
        step.in_houses([house]).marking(Role::Pattern, board.among(cells, digits))
    })
}
