//! Whole user stories, with no frame drawn.

mod aids;
mod counting;
mod driver;
mod exchange;
mod list;
mod marks;
mod nothing_lost;
mod pictures;
mod questions;
mod random_use;
mod saving;
mod setting;
mod waiting;
