//! Franken and mutant fish, finned or not: fish whose base and cover may be any houses.
//!
//! There are far too many sets of houses to try them all. So the search starts from a place that fits no way of placing
//! its digit everywhere, and asks which houses would have too little room if the digit stood there.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::technique::LINE;
use crate::explain::wording::Focus;
use crate::explain::{Role, Step, Technique};
use crate::grid::{Cell, CellSet, Digit, House, HouseKind, Union};

/// The largest fish that people look for is a jellyfish.
const MOST_HOUSES: usize = 4;

struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
    fins: CellSet,
}

pub fn find(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut found = Vec::new();
    for digit in board.layout.digits() {
        let places = board.places(digit);
        for victim in unplaceable(places, board) {
            let left = places - board.layout.house_mates(victim) - CellSet::only(victim);
            let has_room = |house: &House| !(house.cells() & places).is_empty() && !house.cells().contains(victim);
            let houses = Vec::from_iter(board.layout.rules.houses().iter().copied().filter(has_room));
            // A house with no place left needs no fish.
            if houses.iter().all(|house| !(house.cells() & left).is_empty()) {
                let search = FishSearch { board, technique, digit, places, victim, left };
                found.extend(search.smallest(&houses).map(|fish| (fish.deduction(technique, board), fish)));
            }
        }
    }
    collector.offer_easiest_first(found, |found, fish| fish.describe(found, board))
}

/// Those of a digit's `places` that are in no way of giving it to every row that needs it.
fn unplaceable(places: CellSet, board: &Board) -> CellSet {
    fn placement(rows: &[House], open: CellSet, board: &Board) -> Option<CellSet> {
        let Some((row, rest)) = rows.split_first() else { return Some(CellSet::EMPTY) };
        (open & row.cells())
            .iter()
            .find_map(|cell| Some(placement(rest, open - board.layout.house_mates(cell), board)? | CellSet::only(cell)))
    }
    let rows = Vec::from_iter(
        board.layout.houses_of(HouseKind::Row).iter().copied().filter(|row| !(row.cells() & places).is_empty()),
    );
    places.iter().fold(places, |doubtful, cell| match doubtful.contains(cell) {
        true => doubtful - placement(&rows, places - board.layout.house_mates(cell), board).unwrap_or_default(),
        false => doubtful,
    })
}

fn cells_of(houses: &[House]) -> CellSet {
    houses.iter().map(|house| house.cells()).union()
}

/// The search for a fish that removes `victim`.
struct FishSearch<'a> {
    board: &'a Board,
    technique: Technique,
    digit: Digit,
    places: CellSet,
    victim: Cell,
    /// The other places that `victim` does not see.
    left: CellSet,
}

impl FishSearch<'_> {
    /// The fish with the fewest houses and then the fewest fins, whose base is among `houses`.
    fn smallest(&self, houses: &[House]) -> Option<Fish> {
        (2..=MOST_HOUSES).find_map(|size| {
            let mut found = Vec::new();
            self.grow_base(&mut Vec::new(), size, houses, &mut found);
            found.into_iter().min_by_key(|fish| fish.fins.len())
        })
    }

    /// Adds `houses` that share no place that is left, as long as fewer than `size` others can cover those places.
    fn grow_base(&self, base: &mut Vec<House>, size: usize, houses: &[House], found: &mut Vec<Fish>) {
        let taken = cells_of(base) & self.left;
        if base.len() == size {
            return self
                .covers(taken, size - 1, base, &mut Vec::new(), &mut |cover| found.extend(self.fish(base, cover)));
        }
        for (index, &house) in houses.iter().enumerate().filter(|(_, house)| (house.cells() & taken).is_empty()) {
            if self.fits_in(taken | (house.cells() & self.left), size - 1) {
                base.push(house);
                self.grow_base(base, size, &houses[index + 1..], found);
                base.pop();
            }
        }
    }

    /// The fish of the wanted kind that has one more house in its cover, through the victim.
    fn fish(&self, base: &[House], cover: &[House]) -> Option<Fish> {
        let (body, shared) = base.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), house| {
            (once | (house.cells() & self.places), twice | (once & house.cells()))
        });
        let options = self.board.layout.houses_at(self.victim).iter().map(|&last| {
            let mut cover = [cover, &[last]].concat();
            cover.sort_unstable();
            Fish { digit: self.digit, base: base.to_vec(), fins: (body - cells_of(&cover)) | shared, cover }
        });
        options.filter(|fish| fish.kind() == Some(self.technique)).min_by_key(|fish| fish.fins.len())
    }

    /// Whether at most `count` houses can hold all of `places`.
    fn fits_in(&self, places: CellSet, count: usize) -> bool {
        places.first().is_none_or(|first| {
            count > 0
                && self
                    .board
                    .layout
                    .houses_at(first)
                    .iter()
                    .any(|house| self.fits_in(places - house.cells(), count - 1))
        })
    }

    /// Visits the ways to cover `places` by just `count` more houses that are not in `base`.
    fn covers(
        &self,
        places: CellSet,
        count: usize,
        base: &[House],
        cover: &mut Vec<House>,
        visit: &mut impl FnMut(&[House]),
    ) {
        match (places.first(), count) {
            (None, 0) => visit(cover),
            (Some(first), 1..) => {
                for &house in self.board.layout.houses_at(first).iter().filter(|house| !base.contains(house)) {
                    cover.push(house);
                    self.covers(places - house.cells(), count - 1, base, cover, visit);
                    cover.pop();
                }
            }
            _ => {}
        }
    }
}

impl Fish {
    /// A franken fish has boxes, but keeps rows and columns apart. `None` for a plain fish.
    fn kind(&self) -> Option<Technique> {
        let has = |houses: &[House], kind: HouseKind| houses.iter().any(|house| house.kind() == kind);
        let runs = |along: HouseKind, across: HouseKind| !has(&self.base, across) && !has(&self.cover, along);
        let has_extra = has(&self.base, HouseKind::Extra) || has(&self.cover, HouseKind::Extra);
        if has_extra || !(runs(HouseKind::Row, HouseKind::Column) || runs(HouseKind::Column, HouseKind::Row)) {
            return Some(Technique::MutantFish);
        }
        (has(&self.base, HouseKind::Box) || has(&self.cover, HouseKind::Box)).then_some(Technique::FrankenFish)
    }

    fn deduction(&self, technique: Technique, board: &Board) -> Deduction {
        let victims = (cells_of(&self.cover) - cells_of(&self.base)) & board.layout.seeing_all(self.fins);
        Deduction::removing(technique, board.among_digit(victims, self.digit)).dearer_by(self.base.len() * LINE)
    }

    fn describe(&self, found: &Deduction, board: &Board) -> Step {
        let Self { digit, ref base, ref cover, fins } = *self;
        let why = Argument::MixedFish { digit, base: base.clone(), cover: cover.clone(), fins };
        let step = found.step(Focus::at_digit(digit, base), why).in_houses(base.clone()).crossing(cover.clone());
        step.marking(Role::Fin, board.among_digit(fins, digit))
            .marking(Role::Pattern, board.among_digit(cells_of(base), digit))
    }
}
