//! The running program, without its window.
//!
//! A [`Command`] goes in through [`App::apply`]. Work that may take time runs as a job, whose result comes back as plain
//! data through [`App::receive`]. Everything else takes `&App`.

mod action;
pub(crate) mod activity;
pub(crate) mod analysis;
mod clipboard;
mod clock;
mod command;
mod dialog;
mod environment;
mod event;
pub(crate) mod examples;
mod feedback;
mod files;
mod highlight;
mod job;
pub(crate) mod list;
mod making;
mod persistence;
pub(crate) mod practice;
mod printout;
mod program;
mod purpose;
mod solving;
#[cfg(test)]
mod tests;
pub(crate) mod wording;

pub(crate) use action::Action;
pub(crate) use command::{Answer, Command, Effect};
pub(crate) use dialog::Dialog;
pub use environment::Environment;
pub(crate) use feedback::{Notice, Tone};
pub(crate) use job::Job;
pub(crate) use persistence::Setting;
pub(crate) use printout::{BookletSource, Content, Printout};
pub(crate) use program::App;
pub(crate) use purpose::Purpose;
