//! The list of a collection's puzzles. It works while it is on show, and keeps what it knows until the collection goes.

mod query;
mod survey;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use query::{Column, Query};
pub(crate) use survey::ListEvent;

use super::job::{self, Job, Runner};
use crate::document::{Puzzles, Sheet};
use crate::select::{Depth, Facts};

#[derive(Clone)]
pub(crate) enum ListCommand {
    Ask(Box<Query>),
    /// These rows are in view.
    Show(Range<usize>),
    /// Selects the puzzles of these rows, or takes them out of the selection.
    Select(Range<usize>, bool),
    SelectNone,
}

pub(crate) struct List {
    runner: Runner<ListEvent>,
    puzzles: Puzzles,
    /// By place. Empty at the very first.
    facts: Arc<Vec<Facts>>,
    /// How far the survey has got with every puzzle.
    depth: Depth,
    originals: Option<Arc<Vec<usize>>>,
    query: Query,
    /// The places that the query gives, or an earlier one while `arranging` runs.
    rows: Vec<usize>,
    are_rows_stale: bool,
    in_view: Range<usize>,
    selected: Vec<bool>,
    selected_count: usize,
    jobs: Jobs,
}

#[derive(Default)]
struct Jobs {
    surveying: Option<Job>,
    /// Rates the puzzles at these places, which are in view, ahead of the others.
    looking: Option<(Vec<usize>, Job)>,
    comparing: Option<Job>,
    arranging: Option<Job>,
}

impl List {
    /// The list of the sheet's collection. It goes on from `earlier` if that is of the same one.
    pub(super) fn open(earlier: Option<Self>, sheet: &Sheet, runner: Runner<ListEvent>) -> Self {
        let puzzles = sheet.puzzles();
        if let Some(mut list) = earlier
            && let Some(changed) = puzzles.other_clues_than(&list.puzzles)
        {
            list.originals.take_if(|_| !changed.is_empty());
            for place in changed {
                if let Some(facts) = Arc::make_mut(&mut list.facts).get_mut(place) {
                    *facts = Facts::of(&puzzles.identity(place).clues);
                }
            }
            return Self { puzzles, depth: Depth::Seen, are_rows_stale: true, ..list };
        }
        Self {
            runner,
            facts: Arc::default(),
            depth: Depth::Seen,
            originals: None,
            query: Query::default(),
            rows: Vec::new(),
            are_rows_stale: true,
            in_view: 0..0,
            selected: vec![false; puzzles.len()],
            selected_count: 0,
            jobs: Jobs::default(),
            puzzles,
        }
    }

    pub(crate) fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub(crate) fn query(&self) -> &Query {
        &self.query
    }

    pub(crate) fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub(crate) fn in_view(&self) -> Range<usize> {
        self.in_view.clone()
    }

    /// `place` must be one of the rows.
    pub(crate) fn facts(&self, place: usize) -> Facts {
        self.facts[place]
    }

    pub(crate) fn is_selected(&self, place: usize) -> bool {
        self.selected[place]
    }

    pub(crate) fn selected_count(&self) -> usize {
        self.selected_count
    }

    /// The search for copies, while it runs.
    pub(crate) fn comparing(&self) -> Option<&Job> {
        self.jobs.comparing.as_ref().filter(|job| job.is_running() && self.query.is_distinct)
    }

    /// The solving and rating of all puzzles, while it runs.
    pub(crate) fn surveying(&self) -> Option<&Job> {
        self.jobs.surveying.as_ref().filter(|job| job.is_running())
    }

    /// Whether the rows are all that the query will give, in their final order.
    pub(crate) fn is_complete(&self) -> bool {
        let awaits_survey = self.query.depth() > self.depth && self.surveying().is_some();
        !(self.are_rows_stale || self.is_arranging() || self.comparing().is_some() || awaits_survey)
    }

    fn is_arranging(&self) -> bool {
        self.jobs.arranging.as_ref().is_some_and(Job::is_running)
    }

    /// The selected puzzles, whatever the filters, or with none the rows. They are in the order of the list.
    pub(super) fn chosen(&self) -> Option<Puzzles> {
        let rows = if self.is_complete() { &self.rows[..] } else { &[] };
        let is_chosen = |place: &usize| self.selected_count == 0 || self.selected[*place];
        let mut places = Vec::from_iter(rows.iter().copied().filter(is_chosen));
        if places.len() < self.selected_count {
            places = Vec::from_iter((0..self.selected.len()).filter(is_chosen));
            self.query.sort(&mut places, &self.puzzles, &self.facts);
        }
        (!places.is_empty()).then(|| self.puzzles.narrowed_to(places))
    }

    pub(super) fn is_busy(&self) -> bool {
        let Jobs { surveying, looking, comparing, arranging } = &self.jobs;
        [surveying, comparing, arranging]
            .into_iter()
            .flatten()
            .chain(looking.as_ref().map(|(_, job)| job))
            .any(Job::is_running)
    }

    pub(super) fn apply(&mut self, command: ListCommand) {
        match command {
            ListCommand::Ask(query) => {
                // The survey starts again, to plan routes or to stop planning them.
                self.jobs.surveying.take_if(|_| query.technique.is_some() != self.query.technique.is_some());
                (self.query, self.are_rows_stale) = (*query, true);
            }
            ListCommand::Show(rows) => self.in_view = rows,
            ListCommand::Select(rows, is_on) => {
                for &place in self.rows.get(rows).unwrap_or_default() {
                    let was_on = std::mem::replace(&mut self.selected[place], is_on);
                    self.selected_count = self.selected_count + usize::from(is_on) - usize::from(was_on);
                }
            }
            ListCommand::SelectNone => {
                self.selected.fill(false);
                self.selected_count = 0;
            }
        }
    }

    pub(super) fn receive(&mut self, event: ListEvent) {
        match event {
            ListEvent::Glance(facts) => self.facts = Arc::new(facts),
            ListEvent::Found(found) => {
                let facts = Arc::make_mut(&mut self.facts);
                for (place, found) in found {
                    facts[place] = std::cmp::max_by_key(facts[place], found, Facts::depth);
                }
                self.are_rows_stale |= self.query.depth() > self.depth;
            }
            ListEvent::Reached(depth) => self.depth = depth,
            ListEvent::Originals(originals) => (self.originals, self.are_rows_stale) = (originals.map(Arc::new), true),
            ListEvent::Rows(rows) => self.rows = rows,
        }
    }

    /// Starts the work that is called for, or stops it all if the list is not on show.
    pub(super) fn follow(&mut self, is_on_show: bool) {
        if !is_on_show {
            self.jobs = Jobs::default();
            return;
        }
        if self.jobs.surveying.is_none() {
            let (puzzles, facts, plans) = (self.puzzles.clone(), self.facts.clone(), self.query.technique.is_some());
            self.jobs.surveying = Some(self.runner.start_in_stages(move |job, hand_in| {
                survey::survey(&puzzles, Arc::unwrap_or_clone(facts), plans, job, hand_in);
                ListEvent::Found(Vec::new())
            }));
        }
        if self.query.is_distinct && self.originals.is_none() && self.jobs.comparing.is_none() {
            let puzzles = self.puzzles.clone();
            let compare = move |job: &job::Control| job::on_own_threads(|| survey::originals(&puzzles, job));
            self.jobs.comparing = Some(self.runner.start(move |job| ListEvent::Originals(compare(job))));
        }
        if self.are_rows_stale && !self.facts.is_empty() && !self.is_arranging() {
            let (query, puzzles) = (self.query.clone(), self.puzzles.clone());
            let (facts, originals) = (self.facts.clone(), self.originals.clone());
            let arrange =
                move |_: &_| ListEvent::Rows(query.rows(&puzzles, &facts, originals.as_deref().map(Vec::as_slice)));
            (self.jobs.arranging, self.are_rows_stale) = (Some(self.runner.start(arrange)), false);
        }
        self.look_at_rows_in_view();
    }

    fn look_at_rows_in_view(&mut self) {
        let places = Vec::from_iter(self.rows.iter().skip(self.in_view.start).take(self.in_view.len()).copied());
        if self.jobs.looking.as_ref().is_some_and(|(before, _)| *before == places) {
            return;
        }
        let known = places.iter().map(|&place| (place, self.facts[place]));
        let open: Vec<(usize, Facts)> = known.filter(|(_, facts)| facts.depth() < Depth::Measured).collect();
        let puzzles = self.puzzles.clone();
        self.jobs.looking = (!open.is_empty()).then(|| {
            let job = self.runner.start_in_stages(move |job, hand_in| {
                survey::look_at(&puzzles, open, job, hand_in);
                ListEvent::Found(Vec::new())
            });
            (places, job)
        });
    }
}
