//! Arguments about the ways to fill the cells of a cage or another rule, which the checker tries out one by one.

use sudoku_calc::explain::{
    AreaSum, Argument, Candidate, DemandGroup, Failure, Neighbour, Origin, Outcome, Step, Tally,
};
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};
use sudoku_calc::rules::{Cage, Rule};

use super::reading::{may_keep_within, meet, range};
use super::rules::{Checked, Shown, Table, union};

/// It is given the digits so far, and the options of the other blanks.
type Test<'a> = Box<dyn Fn(&Grid, &Candidates) -> bool + 'a>;

/// Some blanks, and a test that fails once their digits break what is demanded of them.
pub struct Demand<'a> {
    table: &'a Table,
    blanks: Vec<Cell>,
    may_hold: Test<'a>,
}

impl<'a> Demand<'a> {
    /// Checks that the puzzle really demands it.
    pub fn of(origin: &'a Origin, table: &'a Table) -> Checked<Self> {
        let (rules, cells): (Vec<&Rule>, Vec<Cell>) = match origin {
            Origin::Parts(parts) => (
                parts.iter().map(|part| &part.rule).collect(),
                parts.iter().flat_map(|part| part.cells.clone()).collect(),
            ),
            Origin::Line(rule) => (vec![rule], rule.cells().iter().collect()),
            Origin::Area(sum) => return Self::of_area(sum, table),
            _ => return Err("the checker does not know this origin".to_owned()),
        };
        ensure!(rules.iter().all(|rule| table.draft.extra.contains(rule)));
        let is_new = |&at: &usize| !cells[..at].contains(&cells[at]) && table.blanks().contains(cells[at]);
        let blanks = (0..cells.len()).filter(is_new).map(|at| cells[at]).collect();
        Ok(Self {
            table,
            blanks,
            may_hold: Box::new(move |grid, options| {
                let sum = |cells: &[Cell]| sum_within(cells, grid, options, table);
                rules.iter().all(|rule| may_keep_within(rule, &table.draft, grid, &sum))
            }),
        })
    }

    fn of_area(sum: &'a AreaSum, table: &'a Table) -> Checked<Self> {
        let AreaSum { ref houses, ref cages, innies, outies, ref known, difference, .. } = *sum;
        let (area, caged) = (union(houses), cages.iter().flat_map(|cage| cage.cells).collect::<CellSet>());
        let side = table.draft.size.side();
        ensure!(houses.iter().all(|&house| table.is_house(house)) && area.len() == side * houses.len());
        ensure!(caged.len() == cages.iter().map(|cage| cage.cells.len()).sum::<usize>());
        for &cage in cages {
            let killer = Cage { sum: Some(cage.sum), cells: cage.cells };
            ensure!(table.draft.extra.contains(&cage.into()) || table.draft.extra.contains(&killer.into()));
        }
        ensure!(innies == (area - caged) & table.blanks() && outies == (caged - area) & table.blanks());
        ensure!(known.iter().map(|own| (own.cell, own.digit)).eq(table.digits.restricted_to(area ^ caged).digits()));
        let filled = |cells: CellSet| range(cells - table.blanks(), &table.digits).0;
        let total =
            (houses.len() * side * (side + 1) / 2) as i32 - cages.iter().map(|cage| i32::from(cage.sum)).sum::<i32>();
        ensure!(difference == total - filled(area - caged) + filled(caged - area));
        let may_hold = move |grid: &Grid, _: &Candidates| {
            meet(range(innies, grid), (range(outies, grid).0 + difference, range(outies, grid).1 + difference))
        };
        Ok(Self { table, blanks: (innies | outies).iter().collect(), may_hold: Box::new(may_hold) })
    }

    /// The same for a group, whose list of combinations must leave none out.
    fn of_group(group: &'a DemandGroup, table: &'a Table) -> Checked<Self> {
        let demand = Self::of(&group.origin, table)?;
        ensure!(group.cells == demand.cells());
        if !group.combinations.is_empty() {
            ensure!(group.cells.iter().all(|a| group.cells.iter().all(|b| a == b || table.see(a, b))));
            let anywhere = table.within(group.cells).iter().map(|own| own.digit).collect();
            for set in subsets(anywhere, group.cells.len()).into_iter().filter(|set| !group.combinations.contains(set))
            {
                ensure!(!demand.has_filling(&demand.limited_to(set), &|_| true));
            }
        }
        Ok(demand)
    }

    fn cells(&self) -> CellSet {
        self.blanks.iter().copied().collect()
    }

    fn limited_to(&self, digits: DigitSet) -> Candidates {
        let mut options = self.table.options;
        self.blanks.iter().for_each(|&cell| options[cell] &= digits);
        options
    }

    /// Whether some `options` of the blanks meet it, and `count` too.
    pub fn has_filling(&self, options: &Candidates, counts: &dyn Fn(&Grid) -> bool) -> bool {
        let Some((grid, options)) = self.narrowed(*options) else { return false };
        let open = self.blanks.iter().filter(|&&cell| grid.get(cell).is_none());
        let Some(&cell) = open.min_by_key(|&&cell| options[cell].len()) else { return counts(&grid) };
        options[cell].iter().any(|digit| {
            let mut fewer = options;
            fewer[cell] = DigitSet::only(digit);
            self.has_filling(&fewer, counts)
        })
    }

    /// The `options` without those that fail as soon as they are tried, and the grid with the last one of each blank.
    fn narrowed(&self, mut options: Candidates) -> Option<(Grid, Candidates)> {
        let (mut grid, mut before) = (self.table.digits, None);
        while before.replace(options) != Some(options) {
            for &cell in &self.blanks {
                if grid.get(cell).is_some() {
                    continue;
                }
                let free = options[cell] - grid.digits_in(self.table.peers(cell));
                let holds = |&digit: &Digit| (self.may_hold)(&grid.with(cell, Some(digit)), &options);
                options[cell] =
                    Some(free.iter().filter(holds).collect::<DigitSet>()).filter(|left| !left.is_empty())?;
                grid.set(cell, options[cell].single());
            }
        }
        Some((grid, options))
    }

    /// Whether no filling from the `options` has any of the `candidates`.
    pub fn rules_out_all(&self, candidates: &[Candidate], options: &Candidates) -> bool {
        let left = self.narrowed(*options).map_or(Candidates::EMPTY, |(_, left)| left);
        candidates.iter().all(|&candidate| self.rules_out(candidate, &left, &|_| true))
    }

    /// Whether no filling from the `options` that `counts` has `candidate`.
    pub fn rules_out(&self, candidate: Candidate, options: &Candidates, counts: &dyn Fn(&Grid) -> bool) -> bool {
        let mut options = *options;
        options[candidate.cell] &= DigitSet::only(candidate.digit);
        self.blanks.contains(&candidate.cell)
            && (options[candidate.cell].is_empty() || !self.has_filling(&options, counts))
    }
}

/// The least and the most that `cells` can add up to, with different digits in blanks that all see each other.
fn sum_within(cells: &[Cell], grid: &Grid, options: &Candidates, table: &Table) -> (i32, i32) {
    let (filled, mut blanks): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|&&cell| grid.get(cell).is_some());
    let bounds = |blanks: &[Cell]| {
        let mut groups = Vec::<(CellSet, [Vec<i32>; 2])>::new();
        for &cell in blanks {
            let (group, taken) = match groups.iter().position(|(group, _)| group.is_subset(table.peers(cell))) {
                Some(at) => &mut groups[at],
                None => groups.push_mut(Default::default()),
            };
            group.insert(cell);
            let values = || options[cell].iter().map(|digit| i32::from(digit.get()));
            let (low, high) = (values().next().unwrap_or(9999), values().last().unwrap_or(-9999));
            let lowest = (low..).find(|value| !taken[0].contains(value));
            let highest = (-high..).map(|value| -value).find(|value| !taken[1].contains(value));
            taken.iter_mut().zip([lowest, highest]).for_each(|(taken, value)| taken.extend(value));
        }
        [0, 1].map(|end| groups.iter().flat_map(|(_, taken)| &taken[end]).sum::<i32>())
    };
    let (along, (known, _)) = (bounds(&blanks), range(filled, grid));
    blanks.sort_unstable();
    let by_rows = if blanks.len() > 3 { bounds(&blanks) } else { along };
    (known + along[0].max(by_rows[0]), known + along[1].min(by_rows[1]))
}

fn subsets(digits: DigitSet, count: usize) -> Vec<DigitSet> {
    let grow = |sets: Vec<DigitSet>, digit: Digit| {
        let larger = sets.iter().filter(|set| set.len() < count).map(|&set| set | DigitSet::only(digit));
        [Vec::from_iter(larger), sets].concat()
    };
    digits.iter().fold(vec![DigitSet::EMPTY], grow).into_iter().filter(|set| set.len() == count).collect()
}

fn of_neighbour<'a>(neighbour: &'a Neighbour, table: &'a Table) -> Checked<Demand<'a>> {
    match neighbour {
        Neighbour::Cell(cell) => {
            ensure!(table.blanks().contains(*cell));
            Ok(Demand { table, blanks: vec![*cell], may_hold: Box::new(|_, _| true) })
        }
        Neighbour::Group(group) => Demand::of_group(group, table),
    }
}

/// What the arguments that only a variant has show. `None` for any other.
pub fn shown_by(step: &Step, table: &Table) -> Option<Checked<Shown>> {
    Some(match step.argument {
        Argument::Tally(ref tally) => of_tally(tally, step, table),
        Argument::Thermometer { ref rule, are_upper, anchor, beyond, ref bounds } => {
            thermometer(rule, are_upper, anchor, beyond, bounds, table)
        }
        Argument::UsedUp { house, digits, ref needs } => used_up(house, digits, needs, table),
        Argument::Leftovers { ref lines, ref regions, from, to, digits, places } => {
            leftovers([lines, regions], [from, to], digits, places, table)
        }
        Argument::CommonPeer { house, digit, cells } => table.places(house, digit).and_then(|places| {
            ensure!(places.is_subset(cells));
            let is_wrong =
                |victim: &&Candidate| cells.iter().all(|cell| table.exclude(Candidate::new(cell, digit), **victim));
            Ok(Shown::wrong(step.eliminations.iter().filter(is_wrong).copied().collect()))
        }),
        _ => return None,
    })
}

fn of_tally(tally: &Tally, step: &Step, table: &Table) -> Checked<Shown> {
    let demand = Demand::of_group(&tally.group, table)?;
    let cells = demand.cells();
    if let Some((placed, rest)) = &tally.placed {
        ensure!(placed.iter().all(|own| table.digits.get(own.cell) == Some(own.digit)));
        let misses = |grid: &Grid| range(cells, grid).0 != *rest as i32;
        ensure!(cells.len() > 5 || !demand.has_filling(&table.options, &misses));
    }
    ensure!(tally.known.iter().all(|&(cell, digits)| table.possible(cell).is_subset(digits)));
    for extreme in &tally.extremes {
        let (own, sum) = (extreme.cells, extreme.sum as i32);
        let is_past =
            move |grid: &Grid| if extreme.is_least { range(own, grid).0 < sum } else { range(own, grid).1 > sum };
        let past = Demand {
            table,
            blanks: (own & table.blanks()).iter().collect(),
            may_hold: Box::new(move |grid, _| is_past(grid)),
        };
        ensure!(!past.has_filling(&table.options, &is_past));
    }
    for failure in &tally.failures {
        match failure {
            Failure::Lacking { house, digits } => {
                ensure!(
                    digits.iter().all(|digit| table.places(*house, digit).is_ok_and(|places| places.is_subset(cells)))
                );
            }
            Failure::Conflict { combinations, neighbour } => {
                let other = of_neighbour(neighbour, table)?;
                let leaves_something = |grid: &Grid| {
                    let mut options = table.options;
                    for &cell in &other.blanks {
                        options[cell] =
                            grid.get(cell).map_or(options[cell] - grid.digits_in(table.peers(cell)), DigitSet::only);
                    }
                    other.has_filling(&options, &|_| true)
                };
                ensure!(
                    combinations.iter().all(|&set| !demand.has_filling(&demand.limited_to(set), &leaves_something))
                );
            }
            _ => return Err("the checker does not know this failure".to_owned()),
        }
    }
    let has_room = |grid: &Grid, options: &Candidates| {
        tally.failures.iter().all(|failure| {
            let Failure::Lacking { house, digits } = failure else { return true };
            let own =
                (house.cells() & cells).iter().flat_map(|cell| grid.get(cell).map_or(options[cell], DigitSet::only));
            digits.is_subset(own.collect())
        })
    };
    let Demand { blanks, may_hold, .. } = demand;
    let may_hold = Box::new(|grid: &Grid, options: &Candidates| has_room(grid, options) && may_hold(grid, options));
    let demand = Demand { table, blanks, may_hold };
    let stands = |grid: &Grid| {
        tally.failures.iter().all(|failure| match failure {
            Failure::Conflict { combinations, .. } => !combinations.contains(&grid.digits_in(cells)),
            _ => true,
        })
    };
    let left = demand.narrowed(table.options).map_or(Candidates::EMPTY, |(_, left)| left);
    let is_wrong = |candidate: &Candidate| demand.rules_out(*candidate, &left, &stands);
    match tally.outcome {
        Outcome::Removes => Ok(Shown::wrong(step.eliminations.iter().copied().filter(is_wrong).collect())),
        Outcome::Leaves(ref left) => {
            let wrong =
                Vec::from_iter(left.iter().flat_map(|&(cell, digits)| table.besides(CellSet::only(cell), digits)));
            ensure!(wrong.iter().all(is_wrong));
            let right =
                left.iter().filter_map(|&(cell, digits)| Some(Candidate::new(cell, digits.single()?))).collect();
            Ok(Shown { right, wrong })
        }
        Outcome::Needs { digit, cells } => {
            let mut options = table.options;
            cells.iter().for_each(|cell| options[cell].remove(digit));
            ensure!(!demand.has_filling(&options, &stands));
            Ok(Shown::wrong(table.among_digit(table.seeing_all(cells), digit)))
        }
        _ => Err("the checker does not know this outcome".to_owned()),
    }
}

fn thermometer(
    rule: &Rule,
    are_upper: bool,
    anchor: Option<Candidate>,
    beyond: usize,
    bounds: &[Candidate],
    table: &Table,
) -> Checked<Shown> {
    let Rule::Thermometer(thermometer) = rule else { return Err("this is no thermometer".to_owned()) };
    ensure!(table.draft.extra.contains(rule) && !thermometer.is_slow);
    let (mut cells, side) = (thermometer.cells.clone(), table.draft.size.side());
    if are_upper {
        cells.reverse();
    }
    // How many digits lie beyond this one, and how many cells beyond that one.
    let spare = |digit: Digit| if are_upper { side - usize::from(digit.get()) } else { usize::from(digit.get()) - 1 };
    let place = |cell: Cell| cells.iter().position(|&other| other == cell).ok_or("a cell is not on the thermometer");
    let (start, least) = match anchor {
        Some(anchor) => (place(anchor.cell)?, spare(anchor.digit)),
        None => (0, 0),
    };
    ensure!(anchor.is_none_or(|anchor| table.possible(anchor.cell).iter().all(|digit| spare(digit) >= least)));
    ensure!(bounds.last().is_some_and(|last| place(last.cell) == Ok(beyond)));
    let mut wrong = Vec::new();
    for bound in bounds {
        ensure!(place(bound.cell)? > start && spare(bound.digit) == least + place(bound.cell)? - start);
        wrong.extend(
            table.within(CellSet::only(bound.cell)).into_iter().filter(|own| spare(own.digit) < spare(bound.digit)),
        );
    }
    Ok(Shown::wrong(wrong))
}

fn used_up(house: House, digits: DigitSet, needs: &[(Neighbour, usize)], table: &Table) -> Checked<Shown> {
    ensure!(table.is_house(house) && needs.iter().map(|(_, count)| count).sum::<usize>() == digits.len());
    let mut taken = CellSet::EMPTY;
    for (neighbour, count) in needs {
        let demand = of_neighbour(neighbour, table)?;
        let cells = demand.cells() & house.cells();
        ensure!((cells & taken).is_empty());
        ensure!(!demand.has_filling(&table.options, &|grid| (grid.digits_in(cells) & digits).len() < *count));
        taken |= cells;
    }
    Ok(Shown::wrong(table.among(house.cells() - taken, digits)))
}

fn leftovers(
    [lines, regions]: [&[House]; 2],
    [from, to]: [CellSet; 2],
    digits: DigitSet,
    places: Option<CellSet>,
    table: &Table,
) -> Checked<Shown> {
    for houses in [lines, regions] {
        ensure!(
            houses.iter().all(|&house| table.is_house(house))
                && union(houses).len() == lines.len() * table.draft.size.side()
        );
    }
    let (inside, outside) = (union(lines) - union(regions), union(regions) - union(lines));
    ensure!([from, to] == [inside, outside] || [from, to] == [outside, inside]);
    let Some(places) = places else {
        ensure!(from.iter().all(|cell| (table.possible(cell) & digits).is_empty()));
        return Ok(Shown::wrong(table.among(to, digits)));
    };
    let digit = digits.single().ok_or("there must be one digit")?;
    ensure!(
        table.digits.digits_in(from).contains(digit)
            && (to - places).iter().all(|cell| !table.possible(cell).contains(digit))
    );
    let right = Vec::from_iter(places.single().map(|cell| Candidate::new(cell, digit)));
    Ok(Shown { right, wrong: table.among_digit(table.seeing_all(places), digit) })
}
