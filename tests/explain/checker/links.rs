//! Chains that are told link by link.

use sudoku_calc::explain::{Argument, Candidate, Ground, Group, Inference, Reason, StrongLink};
use sudoku_calc::grid::{CellSet, DigitSet};

use super::rules::{Checked, Shown, Table};
use super::sets;

fn members(Group { digit, cells }: Group) -> Vec<Candidate> {
    cells.iter().map(|cell| Candidate::new(cell, digit)).collect()
}

/// Checks that the two ends cannot both be false.
fn strong(table: &Table, StrongLink { off, on, ground }: StrongLink) -> Checked<()> {
    let digits = DigitSet::from_iter([off.digit, on.digit]);
    let one_is_true = match ground {
        Ground::Cell => {
            ensure!(off.cells == on.cells && off.cells.len() == 1 && off.cells.is_subset(table.blanks()));
            table.within(off.cells)
        }
        Ground::House(house) => members(Group { digit: on.digit, cells: table.places(house, on.digit)? }),
        Ground::Set(set) => {
            sets::almost_locked(table, set)?;
            ensure!(digits.len() == 2 && digits.is_subset(set.digits));
            table.among(set.cells, digits)
        }
        _ => return Err("the checker does not know this ground".to_owned()),
    };
    ensure!(one_is_true.iter().all(|candidate| members(off).contains(candidate) || members(on).contains(candidate)));
    Ok(())
}

/// Checks each line, and gives what it is given and its link.
fn links(lines: &[Reason], table: &Table) -> Checked<Vec<(Option<Group>, StrongLink)>> {
    let link = |line: &Reason| {
        let Inference::Link { given, link } = line.inference else { return Err("this line is no link".to_owned()) };
        strong(table, link)?;
        ensure!(given.is_none_or(|given| {
            members(link.off).into_iter().all(|off| members(given).into_iter().all(|given| table.exclude(given, off)))
        }));
        Ok((given, link))
    };
    lines.iter().map(link).collect()
}

pub fn shown_by(argument: &Argument, lines: &[Reason], table: &Table) -> Checked<Shown> {
    let links = links(lines, table)?;
    let (Some(&(before_first, start)), Some(&(_, end))) = (links.first(), links.last()) else {
        return Err("a chain has no link".to_owned());
    };
    let is_unbroken = links.windows(2).all(|pair| pair[1].0 == Some(pair[0].1.on));
    let against_both = |first: Group, second: Group| table.against(&[members(first), members(second)].concat());
    match *argument {
        Argument::Chain { first, last } => {
            ensure!(is_unbroken && (before_first, start.off, end.on) == (None, first, last));
            let right = if first == last && first.cells.len() == 1 { members(first) } else { Vec::new() };
            Ok(Shown { right, wrong: against_both(first, last) })
        }
        Argument::Loop => {
            ensure!(is_unbroken && before_first == Some(end.on));
            let mut wrong = Vec::new();
            for (given, StrongLink { off, on, ground }) in links {
                wrong.extend(given.into_iter().flat_map(|given| against_both(given, off)));
                // Either way round, one end is false, so a set needs all of its other digits.
                if let Ground::Set(set) = ground {
                    let others = set.digits - DigitSet::from_iter([off.digit, on.digit]);
                    wrong.extend(others.iter().flat_map(|digit| table.against(&table.among_digit(set.cells, digit))));
                }
            }
            Ok(Shown::wrong(wrong))
        }
        Argument::Blossom { stem, digits, z } => {
            let cases = digits.iter().map(|digit| Some(Group { digit, cells: CellSet::only(stem) }));
            ensure!(table.options(stem)?.is_subset(digits) && links.iter().map(|&(given, _)| given).eq(cases));
            ensure!(links.iter().all(|(_, link)| link.on.digit == z));
            Ok(Shown::wrong(table.against(&Vec::from_iter(links.iter().flat_map(|(_, link)| members(link.on))))))
        }
        _ => Err("this argument has no links".to_owned()),
    }
}
