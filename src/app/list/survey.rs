//! Finding out about every puzzle of a collection, the cheapest things first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::app::job::Control;
use crate::document::Puzzles;
use crate::explain;
use crate::select::{Depth, Facts, MinimalForm};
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

/// Rates a puzzle quickly or, if that has been done, measures its nested chains. A variant gets its verdict and level.
fn deepened(facts: Facts, puzzles: &Puzzles, place: usize, job: &Control) -> Facts {
    if let Some(variant) = puzzles.variant(place) {
        let outcome = variant.solve(2, &job.within(DEFAULT_TIMEOUT));
        let verdict = if variant.lacks_a_rule(&outcome) { Verdict::Timeout } else { outcome.verdict };
        let graded = || facts.rated_under(&variant.rules, &variant.clues, &job.within(DEFAULT_TIMEOUT));
        let found = if verdict == Verdict::Unique { graded() } else { facts };
        return if job.check().is_ok() { found.of_variant(verdict) } else { facts };
    }
    let clues = &puzzles.identity(place).clues;
    let deeper = match facts.depth() {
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
        facts = (0..puzzles.len()).map(|place| Facts::of(&puzzles.identity(place).clues)).collect();
        hand_in(ListEvent::Glance(facts.clone()));
    }
    let batch = Batch::new(2).cancel(job.cancel());
    for depth in [Depth::Seen, Depth::Solved, Depth::Rated].into_iter().chain(plans.then_some(Depth::Measured)) {
        hand_in(ListEvent::Reached(depth));
        // Variants are solved one by one, in the round in which classics are rated.
        let is_open =
            |&place: &usize| facts[place].depth() <= depth && (depth > Depth::Seen || puzzles.variant(place).is_none());
        let open = Vec::from_iter((0..facts.len()).filter(is_open));
        let (mut rest, mut size) = (&open[..], if depth == Depth::Seen { SHARE * SHARES } else { 8 });
        while !rest.is_empty() && job.check().is_ok() {
            let (start, round) = (Instant::now(), rest.split_off(..size.min(rest.len())).unwrap_or_default());
            let solve = |share: &[usize]| {
                let counts = batch.count(&Vec::from_iter(share.iter().map(|&place| puzzles.identity(place).clues)));
                Vec::from_iter(
                    share.iter().zip(counts).map(|(&place, count)| (place, facts[place].with_verdict(count.verdict))),
                )
            };
            let rate = |&place: &usize| (place, deepened(facts[place], puzzles, place, job));
            let plan = |&place: &usize| {
                Some((place, facts[place].with_techniques(&puzzles.identity(place).clues, &job.until_cancelled())?))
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
        for (place, facts) in few.iter_mut().filter(|(_, facts)| facts.depth() <= depth && job.check().is_ok()) {
            *facts = deepened(*facts, puzzles, *place, job);
            hand_in(ListEvent::Found(vec![(*place, *facts)]));
        }
    }
}

/// For each puzzle, the place of the first that is the same in disguise. Only classics are compared. `None` if the job is cancelled.
pub(super) fn originals(puzzles: &Puzzles, job: &Control) -> Option<Vec<usize>> {
    let (done, count) = (AtomicU64::new(0), puzzles.len());
    let form_at = |place: usize| {
        job.report(done.fetch_add(1, Relaxed), count as u64);
        job.check().ok().map(|()| (MinimalForm::of(&puzzles.identity(place).clues), place))
    };
    let mut forms: Vec<(MinimalForm, usize)> = (0..count)
        .into_par_iter()
        .filter(|&place| puzzles.variant(place).is_none())
        .map(form_at)
        .collect::<Option<_>>()?;
    forms.sort_unstable();
    let mut originals = Vec::from_iter(0..count);
    for same in forms.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, place)| originals[place] = same[0].1);
    }
    Some(originals)
}
