//! The results of jobs, as plain data.

use super::activity::ActivityEvent;
use super::analysis::Finding;
use super::files::{Opened, Written};
use super::list::ListEvent;
use super::making::Made;
use super::solving::Solved;
use crate::explain::Step;
use crate::text::Message;

pub(crate) enum Event {
    Analysis(Finding),
    Activity(ActivityEvent),
    List(ListEvent),
    Solved(Solved),
    Opened(Opened),
    Made(Made),
    /// What the technique gives in a position for practice.
    Practice(Vec<Step>),
    Written(Written),
    /// The settings or the recovery file could not be written.
    StorageFailed(Message),
    /// A job ended with no result.
    Lost,
}
