mod atomic;
#[cfg(feature = "gui")]
mod state;
