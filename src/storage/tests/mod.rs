mod draft;
#[cfg(feature = "gui")]
mod state;
