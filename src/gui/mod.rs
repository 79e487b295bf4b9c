//! The window. It draws the program of `crate::app`, and turns keys and clicks into that program's commands.

mod alert;
mod board;
mod clipboard;
#[cfg(all(unix, not(target_os = "macos")))]
mod desktop_theme;
mod dialogs;
mod file_dialog;
mod icon;
mod keys;
mod launch;
mod layout;
mod menu;
mod panels;
#[cfg(all(unix, not(target_os = "macos")))]
mod portal;
mod shortcuts;
mod swatch;
mod texture;
mod theme;
mod view;
mod window;

pub use launch::main;
pub use window::Window as App;

pub use crate::app::Environment;
