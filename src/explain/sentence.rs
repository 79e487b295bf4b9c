//! The sentences of a step, made from its argument.

use super::argument::{Argument, Escape, Sector};
use super::candidate::Candidate;
use super::constraint::Requirement;
use super::group::AlmostLockedSet;
use super::reason::Claim;
use super::variant::sentence::{last_candidate, leftovers, thermometer, used_up};
use super::variant::tally::Outcome;
use super::wording::{self, all_cells, all_houses, any_cell, cell_within, digits_in_cells, introduced, short, title};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};
use crate::text::{Message, Value, message};

impl Argument {
    /// The text of a step that argues so and makes these `eliminations`.
    pub fn message(&self, eliminations: &[Candidate]) -> Message {
        let says_what_is_left = matches!(self, Self::Thermometer { .. })
            || matches!(self, Self::Tally(tally) if matches!(tally.outcome, Outcome::Leaves(_)));
        match wording::removals(eliminations.iter().copied().collect()).filter(|_| !says_what_is_left) {
            Some(removals) => message!("explain-why-and-remove", why = self.why(), removals = removals),
            None => self.why(),
        }
    }

    fn why(&self) -> Message {
        match *self {
            Self::FullHouse { house, candidate: Candidate { cell, digit } } => {
                message!("explain-full-house", house = house, cell = cell_within(house, cell), digit = digit)
            }
            Self::HiddenSingle {
                house,
                candidate: Candidate { cell, digit },
                ref blockers,
                struck,
                barred,
                ref rules,
            } => {
                let (cell, mut because) = (cell_within(house, cell), other_blanks(digit, blockers, struck));
                if !barred.is_empty() {
                    let (rules, cells) = (Value::all_of(rules.iter().map(title)), all_cells(barred));
                    let first = message!("explain-because-barred", digit = digit, cells = cells, rules = rules);
                    let is_all = blockers.is_empty() && struck.is_empty();
                    because =
                        if is_all { first } else { message!("explain-because-both", first = first, second = because) };
                }
                message!("explain-hidden-single", house = house, cell = cell, digit = digit, because = because)
            }
            Self::NakedSingle { candidate: Candidate { cell, digit }, struck } => match struck.len() {
                0 => message!("explain-naked-single", cell = cell, digit = digit),
                n => message!("explain-naked-single-struck", cell = cell, digit = digit, struck = struck, count = n),
            },
            Self::LastCandidate { candidate, struck, ref houses, ref rules } => {
                last_candidate(candidate, struck, houses, rules)
            }
            Self::Tally(ref tally) => tally.message(),
            Self::Thermometer { ref rule, are_upper, anchor, beyond, ref bounds } => {
                thermometer(rule, are_upper, anchor, beyond, bounds)
            }
            Self::UsedUp { house, digits, ref needs } => used_up(house, digits, needs),
            Self::Leftovers { ref lines, ref regions, from, to, digits, places } => {
                leftovers([lines, regions], [from, to], digits, places)
            }
            Self::CommonPeer { house, digit, cells } => {
                message!("explain-common-peer", house = house, digit = digit, cells = any_cell(cells))
            }
            Self::Locked { digit, base, cover, cells } => {
                message!("explain-locked", digit = digit, base = base, cover = cover, cells = any_cell(cells))
            }
            Self::DirectLocked { digit, base, cover, cells, house, cell } => message!(
                "explain-direct-locked",
                digit = digit,
                base = base,
                cover = cover,
                cells = any_cell(cells),
                house = house,
                cell = cell_within(house, cell)
            ),
            Self::NakedSubset { house, cells, digits } => {
                let (count, cells, digits) = (cells.len(), all_cells(cells), Value::any_of(digits));
                message!("explain-naked-subset", house = house, cells = cells, digits = digits, count = count)
            }
            Self::HiddenSubset { house, cells, digits } => {
                message!("explain-hidden-subset", house = house, cells = all_cells(cells), digits = digits)
            }
            Self::DirectSubset { house, cells, digits, candidate } => message!(
                "explain-direct-subset",
                house = house,
                cells = all_cells(cells),
                digits = digits,
                digit = candidate.digit,
                cell = cell_within(house, candidate.cell)
            ),
            Self::Fish { digit, ref base, ref cover, fins } => {
                let by = if base.iter().all(|line| line.kind() == HouseKind::Row) { "rows" } else { "columns" };
                let (base, cover) = (all_houses(base), all_houses(cover));
                if fins.is_empty() {
                    message!("explain-fish", digit = digit, base = base, cover = cover, by = by)
                } else {
                    message!("explain-finned-fish", digit = digit, base = base, cover = cover, fins = any_cell(fins))
                }
            }
            Self::TwoStrongLinks { digit, joint, first, second } => message!(
                "explain-two-strong-links",
                digit = digit,
                joint = joint,
                first = first.house,
                first_near = short(first.near),
                first_far = short(first.far),
                second = second.house,
                second_near = short(second.near),
                second_far = short(second.far),
            ),
            Self::EmptyRectangle { digit, block, near_arm, far_arm, line, cell } => message!(
                "explain-empty-rectangle",
                digit = digit,
                block = block,
                near_arm = near_arm,
                far_arm = far_arm,
                line = line.house,
                near = short(line.near),
                far = short(line.far),
                cell = short(cell),
            ),
            Self::Wing { pivot, first, second, x, y, z, pivot_has_z } => {
                let [pivot, first, second] = [pivot, first, second].map(short);
                let digits = Value::any_of(DigitSet::from_iter([x, y].into_iter().chain(pivot_has_z.then_some(z))));
                let cases = message!(
                    "explain-wing",
                    pivot = pivot,
                    digits = digits,
                    first = first.clone(),
                    second = second.clone(),
                    x = x,
                    y = y,
                    z = z
                );
                if pivot_has_z {
                    message!("explain-xyz-wing", cases = cases, z = z)
                } else {
                    message!("explain-xy-wing", cases = cases, first = first, second = second, z = z)
                }
            }
            Self::WWing { first, second, x, z, bridge } => message!(
                "explain-w-wing",
                first = short(first),
                second = short(second),
                digits = Value::any_of(DigitSet::from_iter([x, z])),
                x = x,
                z = z,
                house = bridge.house,
                near = short(bridge.near),
                far = short(bridge.far),
            ),
            Self::Unique { cells, digits, escape } => {
                message!(
                    "explain-unique",
                    cells = all_cells(cells),
                    digits = digits,
                    escape = escape.phrase(Some(digits))
                )
            }
            Self::Grave { ref extras, escape } => {
                message!(
                    "explain-grave",
                    extras = digits_in_cells(extras.iter().copied()),
                    escape = escape.phrase(None)
                )
            }
            Self::HiddenRectangle { cells, digits, pair, corner, digit } => message!(
                "explain-hidden-rectangle",
                cells = all_cells(cells),
                digits = digits,
                pair = short(pair),
                corner = short(corner),
                row = corner.house(HouseKind::Row),
                column = corner.house(HouseKind::Column),
                digit = digit,
                other = digits - DigitSet::only(digit),
            ),
            Self::AvoidableRectangle { ref placed, ref rest, escape } => {
                let [placed, rest] = [placed, rest].map(|digits| digits_in_cells(digits.iter().copied()));
                message!("explain-avoidable-rectangle", placed = placed, rest = rest, escape = escape.phrase(None))
            }
            Self::RemotePair { digits, colours: [orange, blue] } => {
                let (digits, orange, blue) = (Value::any_of(digits), all_cells(orange), all_cells(blue));
                message!("explain-remote-pair", digits = digits, orange = orange, blue = blue)
            }
            Self::Colouring { digit, colours, clash } => match clash {
                None => message!("explain-colour-trap", colours = coloured(digit, colours), digit = digit),
                Some(clash) => {
                    let clash = Value::all_of(clash.map(short));
                    message!("explain-colour-wrap", colours = coloured(digit, colours), clash = clash, digit = digit)
                }
            },
            Self::MultiColouring { digit, first, second: [green, yellow], meeting: [from, to], other_meeting } => {
                let colours = message!(
                    "explain-more-colours",
                    colours = coloured(digit, first),
                    green = all_cells(green),
                    yellow = all_cells(yellow),
                    first = short(from),
                    second = short(to),
                );
                match other_meeting.map(|cells| cells.map(short)) {
                    None => message!("explain-multi-trap", colours = colours, digit = digit),
                    Some([first, second]) => {
                        message!("explain-multi-wrap", colours = colours, first = first, second = second, digit = digit)
                    }
                }
            }
            Self::MixedFish { digit, ref base, ref cover, fins } => {
                let [base, cover] = [base, cover].map(|houses| Value::all_of(houses.iter().copied()));
                if fins.is_empty() {
                    message!("explain-mixed-fish", digit = digit, base = base, cover = cover)
                } else {
                    let fins = any_cell(fins);
                    message!("explain-finned-mixed-fish", digit = digit, base = base, cover = cover, fins = fins)
                }
            }
            Self::BentSet { cells, digits, z } => {
                let others = digits - DigitSet::only(z);
                message!("explain-bent-set", cells = all_cells(cells), digits = digits, others = others, z = z)
            }
            Self::TwoSets { first, second, x, z } => {
                message!("explain-sets-linked-once", sets = two_sets(first, second), x = x, z = z)
            }
            Self::TwiceLinkedSets { first, second, digits } => {
                message!("explain-sets-linked-twice", sets = two_sets(first, second), digits = digits)
            }
            Self::LockedSectors { cells, ref sectors } => {
                let share = |sector: &Sector| message!("explain-sector", digits = sector.digits, house = sector.house);
                let sectors = Value::all_of(wording::in_turn(sectors.iter().map(share)));
                message!("explain-locked-sectors", cells = all_cells(cells), count = cells.len(), sectors = sectors)
            }
            Self::Tridagon { cells, digits, escape } => tridagon(cells, digits, escape.phrase(None)),
            Self::Aligned { cells } => message!("explain-aligned", cells = all_cells(cells)),
            Self::Contradiction(Claim::Is(Candidate { cell, digit })) => {
                message!("explain-contradiction-true", cell = introduced(cell), digit = digit)
            }
            Self::Contradiction(Claim::IsNot(Candidate { cell, digit })) => {
                message!("explain-contradiction-false", cell = introduced(cell), digit = digit)
            }
            Self::Trial(Candidate { cell, digit }) => message!("explain-trial", cell = introduced(cell), digit = digit),
            Self::EitherWay { candidate: Candidate { cell, digit }, conclusion, some_fail } => in_every_case(
                message!("explain-either-way", cell = introduced(cell), digit = digit),
                conclusion,
                some_fail,
            ),
            Self::EveryCase { requirement, ref cases, conclusion, some_fail } => {
                in_every_case(list_cases(requirement, cases), conclusion, some_fail)
            }
            Self::Cycle { requirement, ref cases } => message!("explain-cycle", cases = list_cases(requirement, cases)),
            Self::Chain { first, last } if first == last => {
                message!("explain-chain-returns", off = first.denied(), on = last.affirmed())
            }
            Self::Chain { first, last } => message!("explain-chain", first = first.affirmed(), last = last.affirmed()),
            Self::Loop => message!("explain-loop"),
            Self::Blossom { stem, digits, z } => {
                message!("explain-blossom", stem = introduced(stem), digits = Value::any_of(digits), z = z)
            }
            Self::Guardians { cells, digits, ref guardians, conclusion, some_fail } => {
                let guardians = Value::any_of(guardians.iter().map(|&guardian| Claim::Is(guardian).message()));
                let cases = message!("explain-guardians", guardians = guardians);
                tridagon(cells, digits, in_every_case(cases, conclusion, some_fail))
            }
        }
    }
}

impl Escape {
    /// `pair` is the two digits of a unique rectangle or loop. Other patterns have none.
    fn phrase(self, pair: Option<DigitSet>) -> Message {
        match (self, pair) {
            (Self::OneCell { exit, .. }, Some(_)) => message!("explain-unique-one-cell", cell = short(exit)),
            (Self::OneCell { exit, extras }, None) => {
                message!("explain-grave-one-cell", cell = short(exit), digits = Value::any_of(extras))
            }
            (Self::OneDigit { exits, digit }, _) => {
                message!("explain-extra-digit", cells = any_cell(exits), digit = digit)
            }
            (Self::NakedSubset { exits, extras, house, partners, digits }, _) => message!(
                "explain-extra-subset",
                cells = any_cell(exits),
                extras = Value::any_of(extras),
                partners = all_cells(partners),
                digits = digits,
                house = house
            ),
            (Self::HiddenSubset { exits, house, partners, digits }, pair) => message!(
                "explain-unique-hidden",
                cells = all_cells(exits),
                pair = Value::any_of(pair.unwrap_or_default()),
                partners = all_cells(partners),
                digits = digits,
                house = house
            ),
            (Self::Locked { exits, house, digit }, Some(pair)) => {
                let other = pair - DigitSet::only(digit);
                message!("explain-unique-locked", cells = any_cell(exits), house = house, digit = digit, other = other)
            }
            (Self::Locked { exits, house, digit }, None) => {
                message!("explain-grave-locked", cells = any_cell(exits), house = house, digit = digit)
            }
            (Self::Opposite { exits, lines, digit }, _) => {
                message!("explain-unique-opposite", cells = all_cells(exits), lines = all_houses(&lines), digit = digit)
            }
        }
    }
}

/// How the places for `digit` get their two colours.
fn coloured(digit: Digit, [orange, blue]: [CellSet; 2]) -> Message {
    message!("explain-colours", digit = digit, orange = all_cells(orange), blue = all_cells(blue))
}

fn two_sets(first: AlmostLockedSet, second: AlmostLockedSet) -> Message {
    let [first, second] = [first, second].map(|AlmostLockedSet { cells, digits, .. }| {
        message!("explain-set", cells = all_cells(cells), digits = digits)
    });
    message!("explain-two-sets", first = first, second = second)
}

fn tridagon(cells: CellSet, digits: DigitSet, escape: Message) -> Message {
    message!("explain-tridagon", cells = all_cells(cells), digits = digits, escape = escape)
}

/// Why the other blanks of a house cannot take `digit`.
fn other_blanks(digit: Digit, blockers: &[House], struck: CellSet) -> Message {
    let (count, houses, cells) = (blockers.len(), Value::all_of(blockers.iter().copied()), all_cells(struck));
    match (blockers.is_empty(), struck.is_empty()) {
        (true, true) => message!("explain-because-last-blank"),
        (false, true) => message!("explain-because-blocked", digit = digit, houses = houses, count = count),
        (true, false) => message!("explain-because-struck", digit = digit, cells = cells),
        (false, false) => {
            message!("explain-because-blocked-and-struck", digit = digit, houses = houses, count = count, cells = cells)
        }
    }
}

fn list_cases(requirement: Requirement, cases: &[Candidate]) -> Message {
    match requirement {
        Requirement::Cell(cell) => {
            let digits = Value::any_of(cases.iter().map(|case| case.digit));
            message!("explain-every-digit", cell = introduced(cell), digits = digits)
        }
        Requirement::House(house, digit) => {
            let cells = any_cell(cases.iter().map(|case| case.cell).collect());
            message!("explain-every-place", house = house, digit = digit, cells = cells)
        }
    }
}

fn in_every_case(cases: Message, conclusion: Claim, some_fail: bool) -> Message {
    if some_fail {
        message!("explain-every-case-or-fails", cases = cases, claim = conclusion.message())
    } else {
        message!("explain-every-case", cases = cases, claim = conclusion.message())
    }
}
