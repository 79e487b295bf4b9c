//! Two rounds of deductions in all lanes, box by box, with no branch that depends on a grid.

use super::board::Board;
use super::choice::{Choices, Chooser};
use super::mask::Mask;
use super::places::Places;
use crate::solver::fast::rules::{BoxCells, Lines, any, load, masked, not, or, several, shared_with};
use crate::solver::fast::vector::BitsOf;

/// Where a pass left each lane. A lane that is in none of the sets placed a digit, and needs another pass.
#[derive(Default)]
pub struct Report<const N: usize> {
    pub(super) dead: Mask<N>,
    pub(super) solved: Mask<N>,
    pub(super) stuck: Mask<N>,
    /// Where each stuck lane should guess.
    pub(super) choices: Choices<N>,
}

/// What the boxes of a pass have shown so far.
struct Findings<V> {
    alive: V,
    /// Some digit was placed in the second round.
    progress: V,
    /// Some cell has two digits or more.
    unsolved: V,
}

impl<const N: usize> Board<N> {
    /// Applies the rules to each box in turn, so that a box sees what the earlier ones found.
    #[inline(always)]
    pub fn pass<V: BitsOf<N>>(&mut self, report: &mut Report<N>) {
        let mut findings = Findings { alive: V::splat(!0), progress: V::splat(0), unsolved: V::splat(0) };
        // Hidden singles are most of what is placed, and a round that looks for nothing else costs a third as much.
        for block in 0..9 {
            self.narrow(block, &mut open_cells::<N, V>(&self.places[block]), &mut findings);
            for Places { lines, placed } in &mut self.places[block] {
                *placed = Lines::<V>::load(lines).unplaced().not().words();
            }
        }
        let mut chooser = Chooser::new(&mut report.choices);
        for block in 0..9 {
            let mut open = open_cells::<N, V>(&self.places[block]);
            self.narrow(block, &mut open, &mut findings);
            let (sole, many) = count_digits(&self.places[block], &mut findings);
            let locked = place_singles(&mut self.places[block], &sole, &mut findings);
            chooser.offer(block, &self.places[block], &open, &many, locked);
        }
        chooser.finish();
        let Findings { alive, progress, unsolved } = findings;
        report.dead = Mask(alive.not().words());
        report.solved = Mask(alive.without(unsolved).words());
        report.stuck = Mask((alive & unsolved).without(progress).words());
    }

    /// Takes from each digit the lines that the other boxes rule out, and those with no `open` cell. A digit with
    /// one cell left closes it to the digits after it.
    #[inline(always)]
    fn narrow<V: BitsOf<N>>(&mut self, block: usize, open: &mut BoxCells<V>, findings: &mut Findings<V>) {
        let (band, stack) = (block / 3, block % 3);
        let (left, right) = (3 * band + (stack + 2) % 3, 3 * band + (stack + 1) % 3);
        let (above, below) = ((block + 6) % 9, (block + 3) % 9);
        for digit in 0..9 {
            let (places, own) = (&self.places, &self.places[block][digit]);
            let lines = Lines::<V> {
                rows: shared_with(
                    load(&own.lines.rows),
                    load(&places[left][digit].lines.rows),
                    load(&places[right][digit].lines.rows),
                ),
                columns: shared_with(
                    load(&own.lines.columns),
                    load(&places[above][digit].lines.columns),
                    load(&places[below][digit].lines.columns),
                ),
            };
            findings.alive = findings.alive & lines.possible();
            // A placed digit keeps its lines even in a dead lane, for backing up will need them.
            let (before, placed) = (Lines::<V>::load(&own.lines), V::load(own.placed));
            let free = Lines::through(&lines.keep(open));
            let rows = or(masked(before.rows, placed), free.rows);
            let columns = or(masked(before.columns, placed), free.columns);
            self.places[block][digit].lines = Lines { rows, columns }.words();
            let unplaced = Lines { rows, columns }.unplaced();
            for row in 0..3 {
                for column in 0..3 {
                    open[row][column] = open[row][column].without(rows[row].without(unplaced) & columns[column]);
                }
            }
        }
    }
}

/// The cells that hold no placed digit.
#[inline(always)]
fn open_cells<const N: usize, V: BitsOf<N>>(places: &[Places<N>; 9]) -> BoxCells<V> {
    let mut taken = [[V::splat(0); 3]; 3];
    for Places { lines, placed } in places {
        let lines = Lines::<V>::load(lines);
        for row in 0..3 {
            taken[row] = or(taken[row], masked(lines.columns, lines.rows[row] & V::load(*placed)));
        }
    }
    [not(taken[0]), not(taken[1]), not(taken[2])]
}

/// The cells with fewer than two digits, and those with more than two. A cell with none kills its lane.
#[inline(always)]
fn count_digits<const N: usize, V: BitsOf<N>>(
    places: &[Places<N>; 9],
    findings: &mut Findings<V>,
) -> (BoxCells<V>, BoxCells<V>) {
    let [mut sole, mut many] = [[[V::splat(0); 3]; 3]; 2];
    for row in 0..3 {
        let [mut one, mut two, mut three] = [[V::splat(0); 3]; 3];
        for Places { lines, .. } in places {
            let here = masked(load(&lines.columns), V::load(lines.rows[row]));
            for column in 0..3 {
                three[column] = three[column] | two[column] & here[column];
                two[column] = two[column] | one[column] & here[column];
                one[column] = one[column] | here[column];
            }
        }
        findings.alive = findings.alive & one[0] & one[1] & one[2];
        findings.unsolved = findings.unsolved | any(two);
        (sole[row], many[row]) = (not(two), three);
    }
    (sole, many)
}

/// Places each digit that is alone in a cell or has one cell left. Returns the lines to which an unplaced digit is
/// locked.
#[inline(always)]
fn place_singles<const N: usize, V: BitsOf<N>>(
    places: &mut [Places<N>; 9],
    sole: &BoxCells<V>,
    findings: &mut Findings<V>,
) -> Lines<V> {
    let mut locked = Lines { rows: [V::splat(0); 3], columns: [V::splat(0); 3] };
    for places in places {
        let lines = Lines::<V>::load(&places.lines);
        let lines = lines.confined_to(Lines::through(&lines.keep(sole)));
        let (rows, columns) = (several(lines.rows), several(lines.columns));
        let placed = (rows | columns).not();
        findings.alive = findings.alive & lines.possible();
        findings.progress = findings.progress | placed.without(V::load(places.placed));
        locked.rows = or(locked.rows, masked(lines.rows, columns.without(rows)));
        locked.columns = or(locked.columns, masked(lines.columns, rows.without(columns)));
        *places = Places { lines: lines.words(), placed: placed.words() };
    }
    locked
}
