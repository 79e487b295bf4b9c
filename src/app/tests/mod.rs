//! Whole user stories, with no frame drawn.

mod aids;
mod counting;
mod documents;
mod driver;
mod exchange;
mod games;
mod list;
mod marks;
mod nothing_lost;
mod pdfs;
mod pictures;
mod questions;
mod random_use;
mod saving;
mod setting;
mod waiting;
