//! Whole user stories, with no frame drawn.

mod driver;
mod marks;
mod nothing_lost;
mod random_use;
mod saving;
mod waiting;
