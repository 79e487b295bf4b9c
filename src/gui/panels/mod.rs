//! The parts of the side panel and the status bar. Each may add its own marks to the board's scene.

mod activity;
mod aids;
mod buttons;
mod check;
mod compare;
mod corners;
mod hint;
mod lessons;
mod marking;
mod notice;
mod pad;
mod review;
mod solutions;
mod spare;
mod status;
mod step;
mod step_picture;
mod steps;
mod typos;
mod verdict;
mod watch;

pub(super) use activity::{activity, needs_room};
pub(super) use buttons::buttons;
pub(super) use corners::corner_picture;
pub(super) use marking::marking;
pub(super) use notice::notice;
pub(super) use pad::{pad, pad_height};
pub(super) use review::review;
pub(super) use solutions::solutions;
pub(super) use spare::spare;
pub(super) use status::status_bar;
pub(super) use typos::typos;
pub(super) use verdict::verdict;
