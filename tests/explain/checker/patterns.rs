//! The arguments that a step's text makes in full.

use sudoku_calc::explain::{Argument, Candidate, Escape, TwoPlaces};
use sudoku_calc::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

use super::rules::{Checked, Counting, Shown, Table, union};
use super::{colours, sets};

pub fn shown_by(argument: &Argument, table: &Table) -> Checked<Shown> {
    let only = |cell: Cell, digits: &[Digit]| -> Checked<()> {
        ensure!(table.options(cell)?.is_subset(digits.iter().copied().collect()));
        Ok(())
    };
    match *argument {
        Argument::FullHouse { house, candidate } => {
            ensure!(house.cells() & table.blanks() == CellSet::only(candidate.cell));
            ensure!(
                table.is_house(house)
                    && table.all_digits() - table.digits.digits_in(house.cells()) == DigitSet::only(candidate.digit)
            );
            Ok(Shown::right(candidate))
        }
        Argument::HiddenSingle { house, candidate, ref blockers, struck, barred, ref rules } => {
            let Candidate { cell, digit } = candidate;
            ensure!(
                blockers
                    .iter()
                    .all(|&blocker| table.is_house(blocker) && table.digits.digits_in(blocker.cells()).contains(digit))
            );
            ensure!((table.places(house, digit)? & struck).is_empty());
            ensure!((house.cells() & table.blanks()) - union(blockers) - struck - barred == CellSet::only(cell));
            ensure!(barred.iter().all(|other| table.is_barred(Candidate::new(other, digit), rules)));
            Ok(Shown::right(candidate))
        }
        Argument::NakedSingle { candidate, struck } => {
            ensure!((table.options(candidate.cell)? & struck).is_empty());
            ensure!(
                !(table.digits.digits_in(table.seeing_all([candidate.cell])) | struck)
                    == DigitSet::only(candidate.digit)
            );
            Ok(Shown::right(candidate))
        }
        Argument::LastCandidate { candidate, struck, ref houses, ref rules } => {
            ensure!((table.options(candidate.cell)? & struck).is_empty());
            ensure!(houses.iter().all(|&house| table.is_house(house) && house.cells().contains(candidate.cell)));
            let others =
                table.all_digits() - table.digits.digits_in(union(houses)) - struck - DigitSet::only(candidate.digit);
            ensure!(others.iter().all(|digit| table.is_barred(Candidate::new(candidate.cell, digit), rules)));
            Ok(Shown::right(candidate))
        }
        Argument::Locked { digit, base, cover, cells } => Ok(Shown::wrong(locked(table, digit, base, cover, cells)?)),
        Argument::DirectLocked { digit, base, cover, cells, house, cell } => {
            last_place(table, house, Candidate::new(cell, digit), &locked(table, digit, base, cover, cells)?)
        }
        Argument::NakedSubset { house, cells, digits } => {
            Ok(Shown::wrong(Counting::naked(table, house, cells, digits)?.outright()?))
        }
        Argument::HiddenSubset { house, cells, digits } => {
            Ok(Shown::wrong(Counting::hidden(table, house, cells, digits)?.outright()?))
        }
        Argument::DirectSubset { house, cells, digits, candidate } => {
            last_place(table, house, candidate, &Counting::hidden(table, house, cells, digits)?.outright()?)
        }
        Argument::Fish { digit, ref base, ref cover, fins } => {
            let Counting { premises, mut victims } = Counting::of_digit(table, digit, base, cover)?;
            ensure!(premises.iter().all(|outside| fins.contains(outside.cell)));
            victims.retain(|victim| {
                let sees = |fin: Cell| {
                    table.see(fin, victim.cell) && (!table.is_classic() || fin.box_index() == victim.cell.box_index())
                };
                fins.iter().all(sees)
            });
            Ok(Shown::wrong(victims))
        }
        Argument::TwoStrongLinks { digit, joint, first, second } => {
            two_places(table, digit, first)?;
            two_places(table, digit, second)?;
            ensure!(
                table.is_house(joint)
                    && first.near != second.near
                    && CellSet::from_iter([first.near, second.near]).is_subset(joint.cells())
            );
            Ok(Shown::wrong(table.among_digit(table.seeing_all([first.far, second.far]), digit)))
        }
        Argument::EmptyRectangle { digit, block, near_arm, far_arm, line, cell } => {
            two_places(table, digit, line)?;
            ensure!(table.places(block, digit)?.is_subset(near_arm.cells() | far_arm.cells()));
            ensure!((near_arm.cells() - block.cells()).contains(cell) && table.see(cell, line.near));
            ensure!((far_arm.cells() - block.cells()).contains(line.far));
            Ok(Shown::wrong(vec![Candidate::new(cell, digit)]))
        }
        Argument::Wing { pivot, first, second, x, y, z, pivot_has_z } => {
            only(pivot, &[x, y, if pivot_has_z { z } else { y }])?;
            only(first, &[x, z])?;
            only(second, &[y, z])?;
            ensure!(table.see(pivot, first) && table.see(pivot, second));
            let tips = [first, second, if pivot_has_z { pivot } else { second }];
            Ok(Shown::wrong(table.among_digit(table.seeing_all(tips), z)))
        }
        Argument::WWing { first, second, x, z, bridge } => {
            only(first, &[x, z])?;
            only(second, &[x, z])?;
            two_places(table, x, bridge)?;
            ensure!(table.see(first, bridge.near) && table.see(second, bridge.far));
            Ok(Shown::wrong(table.among_digit(table.seeing_all([first, second]), z)))
        }
        Argument::RemotePair { digits, colours } => colours::remote_pair(table, digits, colours),
        Argument::Colouring { digit, colours, clash } => colours::simple(table, digit, colours, clash),
        Argument::MultiColouring { digit, first, second, meeting, other_meeting } => {
            colours::multiple(table, digit, [first, second], meeting, other_meeting)
        }
        Argument::MixedFish { digit, ref base, ref cover, fins } => {
            ensure!(base.len() == cover.len() && cover.iter().all(|&house| table.is_house(house)));
            let mut taken = CellSet::EMPTY;
            for &house in base {
                let places = table.places(house, digit)? - fins;
                ensure!(places.is_subset(union(cover) - taken));
                taken |= places;
            }
            Ok(Shown::wrong(table.among_digit((union(cover) - union(base)) & table.seeing_all(fins), digit)))
        }
        Argument::BentSet { cells, digits, z } => sets::bent(table, cells, digits, z),
        Argument::TwoSets { first, second, x, z } => sets::linked_once(table, [first, second], x, z),
        Argument::TwiceLinkedSets { first, second, digits } => sets::linked_twice(table, [first, second], digits),
        Argument::LockedSectors { cells, ref sectors } => sets::locked_sectors(table, cells, sectors),
        Argument::Tridagon { cells, digits, escape } => {
            escaping(table, &sets::guardians(table, cells, digits)?, DigitSet::EMPTY, escape)
        }
        // These four take it on trust that the clues have one solution, as their sentences do.
        Argument::Unique { cells, digits, escape } => {
            ensure!(cells.is_subset(table.blanks()));
            can_be_swapped(table, cells, digits)?;
            if let Escape::Opposite { exits, lines, digit } = escape {
                return opposite_corners(table, cells, digits, exits, lines, digit);
            }
            escaping(table, &table.besides(cells, digits), digits, escape)
        }
        Argument::HiddenRectangle { cells, digits, pair, corner, digit } => {
            can_be_swapped(table, cells, digits)?;
            ensure!(cells.len() == 4 && cells.contains(pair) && cells.contains(corner) && digits.contains(digit));
            ensure!(table.options(pair)?.is_subset(digits) && pair != corner && !table.see(pair, corner));
            for line in [HouseKind::Row, HouseKind::Column].map(|kind| corner.house(kind)) {
                ensure!(table.places(line, digit)?.is_subset(cells));
            }
            Ok(Shown::wrong(table.among(CellSet::only(corner), digits - DigitSet::only(digit))))
        }
        Argument::AvoidableRectangle { ref placed, ref rest, escape } => {
            let all = || placed.iter().chain(rest);
            can_be_swapped(table, all().map(|own| own.cell).collect(), all().map(|own| own.digit).collect())?;
            ensure!(placed.iter().all(|own| table.digits.get(own.cell) == Some(own.digit)));
            ensure!(rest.iter().all(|own| table.blanks().contains(own.cell)));
            let others = |own: &Candidate| table.among(CellSet::only(own.cell), !DigitSet::only(own.digit));
            escaping(table, &Vec::from_iter(rest.iter().flat_map(others)), DigitSet::EMPTY, escape)
        }
        Argument::Grave { ref extras, escape } => {
            ensure!(table.is_classic());
            let twice = |answers: Vec<Candidate>| answers.iter().filter(|answer| !extras.contains(answer)).count() == 2;
            ensure!(table.blanks().iter().all(|cell| twice(table.within(CellSet::only(cell)))));
            for house in House::all() {
                let missing = !table.digits.digits_in(house.cells());
                ensure!(missing.iter().all(|digit| twice(table.among_digit(house.cells(), digit))));
            }
            escaping(table, extras, DigitSet::EMPTY, escape)
        }
        _ => Err("the checker does not know this argument".to_owned()),
    }
}

/// Checks that if `cells` held only `digits`, swapping those would give a second solution.
fn can_be_swapped(table: &Table, cells: CellSet, digits: DigitSet) -> Checked<()> {
    ensure!(table.is_classic());
    ensure!(digits.len() == 2 && !cells.is_empty() && (cells & table.clues).is_empty());
    ensure!(House::all().all(|house| matches!((house.cells() & cells).len(), 0 | 2)));
    Ok(())
}

/// With `digit` in one of the `exits` of a rectangle, the other `line` would have it in the other exit.
fn opposite_corners(
    table: &Table,
    cells: CellSet,
    digits: DigitSet,
    exits: CellSet,
    lines: [House; 2],
    digit: Digit,
) -> Checked<Shown> {
    ensure!(cells.len() == 4 && exits.len() == 2 && exits.is_subset(cells) && cells.is_subset(union(&lines)));
    ensure!(exits.iter().all(|a| exits.iter().all(|b| !table.see(a, b))));
    ensure!(digits.contains(digit) && table.among(cells - exits, !digits).is_empty());
    for line in lines {
        ensure!(table.places(line, digit)?.is_subset(cells));
    }
    Ok(Shown::wrong(table.among_digit(exits, digit)))
}

fn locked(table: &Table, digit: Digit, base: House, cover: House, cells: CellSet) -> Checked<Vec<Candidate>> {
    ensure!(table.places(base, digit)?.is_subset(cells) && cells.is_subset(cover.cells()));
    Counting::of_digit(table, digit, &[base], &[cover])?.outright()
}

/// Without the `wrong` ones, `candidate` is the only place for its digit in `house`.
fn last_place(table: &Table, house: House, candidate: Candidate, wrong: &[Candidate]) -> Checked<Shown> {
    let mut places = table.places(house, candidate.digit)?.iter().map(|cell| Candidate::new(cell, candidate.digit));
    ensure!(places.all(|place| place == candidate || wrong.contains(&place)));
    Ok(Shown::right(candidate))
}

fn two_places(table: &Table, digit: Digit, TwoPlaces { house, near, far }: TwoPlaces) -> Checked<()> {
    ensure!(table.places(house, digit)?.is_subset(CellSet::from_iter([near, far])));
    Ok(())
}

/// What follows if one of `ways_out` is true. `pair` is the two digits of a rectangle or loop.
fn escaping(table: &Table, ways_out: &[Candidate], pair: DigitSet, escape: Escape) -> Checked<Shown> {
    let all_in = |cells: CellSet, digits: DigitSet| {
        ways_out.iter().all(|way| cells.contains(way.cell) && digits.contains(way.digit))
    };
    match escape {
        Escape::OneCell { exit, extras } => {
            ensure!(all_in(CellSet::only(exit), extras));
            let right = Vec::from_iter(extras.single().map(|digit| Candidate::new(exit, digit)));
            Ok(Shown { right, wrong: table.among(CellSet::only(exit), !extras) })
        }
        Escape::OneDigit { exits, digit } => {
            ensure!(all_in(exits, DigitSet::only(digit)));
            Ok(Shown::wrong(table.among_digit(table.seeing_all(exits), digit)))
        }
        Escape::NakedSubset { exits, extras, house, partners, digits } => {
            ensure!(all_in(exits, extras) && extras.is_subset(digits) && exits.is_subset(house.cells()));
            ensure!(partners.is_subset((house.cells() & table.blanks()) - exits) && partners.len() + 1 == digits.len());
            ensure!(table.besides(partners, digits).is_empty());
            Ok(Shown::wrong(table.among(house.cells() - partners - exits, digits)))
        }
        Escape::HiddenSubset { exits, house, partners, digits } => {
            ensure!(exits.len() == 2 && all_in(exits, !pair) && partners.len() + 1 == digits.len());
            for digit in digits {
                ensure!(table.places(house, digit)?.is_subset(if pair.contains(digit) {
                    partners | exits
                } else {
                    partners
                }));
            }
            Ok(Shown::wrong(table.besides(partners, digits)))
        }
        Escape::Locked { exits, house, digit } => {
            let others = !DigitSet::only(digit);
            ensure!(exits.len() == 2 && all_in(exits, others) && table.places(house, digit)?.is_subset(exits));
            Ok(Shown::wrong(table.among(exits, others).into_iter().filter(|other| !ways_out.contains(other)).collect()))
        }
        _ => Err("the checker does not know this escape".to_owned()),
    }
}
