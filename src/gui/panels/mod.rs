//! The parts of the side panel and the status bar. Each may add its own marks to the board's scene.

mod activity;
mod buttons;
mod check;
mod compare;
mod corners;
mod hint;
mod notice;
mod pad;
mod review;
mod solutions;
mod status;
mod step;
mod steps;
mod typos;
mod verdict;
mod watch;

pub(super) use activity::Activity;
pub(super) use buttons::buttons;
pub(super) use check::Check;
pub(super) use compare::Compare;
pub(super) use corners::{Corners, Unplaced};
pub(super) use hint::Hint;
pub(super) use notice::Notice;
pub(super) use pad::{pad, pad_height};
pub(super) use review::Review;
pub(super) use solutions::solutions;
pub(super) use status::status_bar;
pub(super) use steps::Steps;
pub(super) use typos::typos;
pub(super) use verdict::verdict;
pub(super) use watch::Watch;
