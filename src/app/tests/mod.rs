//! Whole user stories, with no frame drawn.

mod aids;
mod driver;
mod exchange;
mod marks;
mod nothing_lost;
mod pictures;
mod questions;
mod random_use;
mod saving;
mod waiting;
