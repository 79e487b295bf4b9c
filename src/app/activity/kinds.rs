//! What can be on show, and the commands and events that are about it.

use super::check::Check;
use super::compare::Compare;
use super::corners::Corners;
use super::hint::Hint;
use super::lessons::{Example, Lessons};
use super::listing::Listing;
use super::steps::Steps;
use super::watch::{Watch, WatchCommand};
use crate::app::job::Job;
use crate::explain::{Position, Route, Step, Stop};
use crate::picture::Point;
use crate::solver::Trial;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(crate) enum Activity {
    Hint(Hint),
    Steps(Steps),
    Lessons(Lessons),
    Check(Check),
    Compare(Compare),
    Watch(Watch),
    Corners(Corners),
}

#[derive(Clone, Copy)]
pub(crate) enum ActivityCommand {
    Close,
    /// Go on to the next stage of a check.
    TellMore,
    GoToStep(usize),
    /// Pick out a line of the proof on show, or none.
    PickLine(Option<usize>),
    /// Go on by hand from the step on show.
    PlayOn,
    Watch(WatchCommand),
    /// Show the whole picture, to move the grid's corners on.
    AdjustCorners,
    /// Put a corner at these shares of the picture's width and height.
    MoveCorner(usize, Point),
    ReadWithinCorners,
}

pub(crate) enum ActivityEvent {
    Step(Box<(Result<Step, Stop>, Option<Route>)>),
    Listing(Box<(Listing, Option<Route>)>),
    Example(Box<Option<Example>>),
    /// `None` after the last.
    Trial(Option<Trial>),
    SearchEnded,
}

impl Activity {
    /// The job that the user is waiting for.
    pub(crate) fn job(&self) -> Option<&Job> {
        let job = match self {
            Self::Hint(hint) => Some(hint.job()),
            Self::Steps(steps) => Some(steps.job()),
            Self::Lessons(lessons) => Some(lessons.job()),
            Self::Compare(compare) => compare.job(),
            Self::Check(_) | Self::Watch(_) | Self::Corners(_) => None,
        };
        job.filter(|job| job.is_running())
    }

    /// The step whose picture is on the board, with the position before it.
    pub(crate) fn step_on_show(&self) -> Option<(Position, Step)> {
        match self {
            Self::Hint(hint) => Some((hint.position().clone(), hint.whole_step()?.clone())),
            Self::Steps(steps) => Some((steps.position()?, steps.listing()?.steps.get(steps.current())?.clone())),
            _ => None,
        }
    }

    /// Whether something else stands in place of the player's grid, so that keys do not type.
    pub(crate) fn hides_grid(&self) -> bool {
        matches!(self, Self::Steps(_) | Self::Lessons(_) | Self::Watch(_) | Self::Corners(_))
    }
}
