//! `scan`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Common;
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::Session;

#[derive(Args)]
pub(in crate::cli) struct Scan {
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    doubtful: Vec<String>,
}

impl Scan {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        Session::new(&self.common, Need::Pictures, 1).answer(|chunk, places, answers| {
            for grid in &chunk.grids[places] {
                let doubtful = cell_names(chunk.doubtful);
                match doubtful.is_empty() {
                    _ if self.common.results.json => answers.json(&Json { puzzle: grid.to_string(), doubtful }),
                    true => answers.line(format_args!("{grid}\t-")),
                    false => answers.line(format_args!("{grid}\t{}", doubtful.join(","))),
                }
            }
        })
    }
}
