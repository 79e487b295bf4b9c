//! The window.
//!
//! A key or a click becomes a `Command`, `dispatch` applies it to the document or starts a job, and `layout`
//! draws the next frame from the document and what the jobs have found.

mod analysis;
mod app;
mod board;
mod command;
mod desktop_theme;
mod dialogs;
mod dispatch;
mod examples;
mod files;
mod icon;
mod job;
mod keys;
mod launch;
mod layout;
mod menu;
mod panels;
mod persistence;
mod tasks;
mod theme;
mod view;
mod wording;

pub use app::{App, Environment};
pub use launch::main;
