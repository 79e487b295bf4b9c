//! Finding out about every puzzle of a collection, the cheapest things first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::app::job::Control;
use crate::document::Puzzles;
use crate::explain::{self, Rating};
use crate::grid::Grid;
use crate::select::{Facts, MinimalForm};
use crate::solver::{Batch, DEFAULT_TIMEOUT, Verdict};

/// Results are handed in about this often, so that a sorted list does not shift all the time.
const ROUND: Duration = Duration::from_millis(500);
/// So many puzzles are solved on one thread, which keeps the lanes full, and so many of those shares in a round.
const SHARE: usize = 4096;
const SHARES: usize = 16;

/// What the list's jobs find. Puzzles are known by their places.
pub(crate) enum ListEvent {
    /// The numbers of clues of all puzzles.
    Glance(Vec<Facts>),
    Found(Vec<(usize, Facts)>),
    /// The survey has got this far with every puzzle.
    Reached(Depth),
    /// For each puzzle, the first that is the same in disguise.
    Originals(Option<Vec<usize>>),
    Rows(Vec<usize>),
}

/// How much is known of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Seen,
    Solved,
    /// It is rated `9.5+`.
    Rated,
    /// Every column is final.
    Measured,
    /// The techniques of its hints are known. That is slow to find, and only the filter by technique needs it.
    Planned,
}

pub(super) fn depth_of(facts: &Facts) -> Depth {
    match (facts.verdict, facts.rating()) {
        _ if facts.techniques().is_some() => Depth::Planned,
        (None, _) => Depth::Seen,
        (Some(Verdict::Unique), None) => Depth::Solved,
        (_, Some(Rating::BEYOND)) => Depth::Rated,
        _ => Depth::Measured,
    }
}

/// Rates a puzzle quickly or, if that has been done, measures its nested chains.
fn deepened(facts: Facts, clues: &Grid, job: &Control) -> Facts {
    let deeper = match depth_of(&facts) {
        Depth::Rated => facts.rated(clues, &job.within(DEFAULT_TIMEOUT)),
        _ => facts.with_rating(explain::rate_quickly(clues, &job.until_cancelled())),
    };
    if deeper.verdict == Some(Verdict::Timeout) { facts } else { deeper }
}

/// Finds out what `facts` lack, and with `plans` the techniques too. If they are empty, nothing is known yet.
pub(super) fn survey(
    puzzles: &Puzzles,
    mut facts: Vec<Facts>,
    plans: bool,
    job: &Control,
    hand_in: &dyn Fn(ListEvent),
) {
    if facts.is_empty() {
        facts = (0..puzzles.len()).map(|place| Facts::of(&puzzles.identity(place).1)).collect();
        hand_in(ListEvent::Glance(facts.clone()));
    }
    let batch = Batch::new(2).cancel(job.cancel());
    for depth in [Depth::Seen, Depth::Solved, Depth::Rated].into_iter().chain(plans.then_some(Depth::Measured)) {
        hand_in(ListEvent::Reached(depth));
        let open = Vec::from_iter((0..facts.len()).filter(|&place| depth_of(&facts[place]) <= depth));
        let (mut rest, mut size) = (&open[..], if depth == Depth::Seen { SHARE * SHARES } else { 8 });
        while !rest.is_empty() && job.check().is_ok() {
            let (start, round) = (Instant::now(), rest.split_off(..size.min(rest.len())).unwrap_or_default());
            let solve = |share: &[usize]| {
                let counts = batch.count(&Vec::from_iter(share.iter().map(|&place| puzzles.identity(place).1)));
                Vec::from_iter(
                    share.iter().zip(counts).map(|(&place, count)| (place, facts[place].with_verdict(count.verdict))),
                )
            };
            let rate = |&place: &usize| (place, deepened(facts[place], &puzzles.identity(place).1, job));
            let plan = |&place: &usize| {
                Some((place, facts[place].with_techniques(&puzzles.identity(place).1, &job.until_cancelled())?))
            };
            let found: Vec<(usize, Facts)> = match depth {
                Depth::Seen => round.par_chunks(SHARE).flat_map_iter(solve).collect(),
                Depth::Measured => round.par_iter().filter_map(plan).collect(),
                _ => round.par_iter().map(rate).collect(),
            };
            found.iter().for_each(|&(place, found)| facts[place] = found);
            hand_in(ListEvent::Found(found));
            if depth != Depth::Seen {
                job.report((facts.len() - rest.len()) as u64, facts.len() as u64);
                size = ((size as f64 * ROUND.div_duration_f64(start.elapsed())) as usize).clamp(8, 8 * size);
            }
        }
    }
}

/// Finds out about a few puzzles, and hands each in as soon as there is news of it.
pub(super) fn look_at(puzzles: &Puzzles, mut few: Vec<(usize, Facts)>, job: &Control, hand_in: &dyn Fn(ListEvent)) {
    for depth in [Depth::Solved, Depth::Rated] {
        for (place, facts) in few.iter_mut().filter(|(_, facts)| depth_of(facts) <= depth && job.check().is_ok()) {
            *facts = deepened(*facts, &puzzles.identity(*place).1, job);
            hand_in(ListEvent::Found(vec![(*place, *facts)]));
        }
    }
}

/// For each puzzle, the place of the first that is the same in disguise. `None` if the job is cancelled.
pub(super) fn originals(puzzles: &Puzzles, job: &Control) -> Option<Vec<usize>> {
    let (done, count) = (AtomicU64::new(0), puzzles.len());
    let form_at = |place: usize| {
        job.report(done.fetch_add(1, Relaxed), count as u64);
        job.check().ok().map(|()| (MinimalForm::of(&puzzles.identity(place).1), place))
    };
    let mut forms: Vec<(MinimalForm, usize)> = (0..count).into_par_iter().map(form_at).collect::<Option<_>>()?;
    forms.sort_unstable();
    let mut originals = vec![0; count];
    for same in forms.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, place)| originals[place] = same[0].1);
    }
    Some(originals)
}
