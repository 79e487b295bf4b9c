//! `completions` and `man`: what the command line can tell about itself.

use std::io;

use clap::{Args, Command};
use clap_complete::Shell;

use crate::cli::output::Output;
use crate::cli::report::{Failure, Status};

#[derive(Args)]
pub(in crate::cli) struct Completions {
    /// The shell to complete in
    shell: Shell,
}

#[derive(Args)]
pub(in crate::cli) struct Man;

impl Completions {
    pub(super) fn run(&self, mut program: Command) -> Result<Status, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "sudoku-cli", &mut script);
        Output::print(&script).map(|()| Status::Answered)
    }
}

impl Man {
    pub(super) fn run(&self, program: Command) -> Result<Status, Failure> {
        let page = page(program.disable_help_subcommand(true)).map_err(Failure::new)?;
        Output::print(page.as_bytes()).map(|()| Status::Answered)
    }
}

/// One page that has every command as a section, where `clap_mangen` would refer to a page for each.
fn page(mut program: Command) -> io::Result<String> {
    program.build();
    let whole = clap_mangen::Man::new(program.clone());
    let mut page = Vec::new();
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    page.extend_from_slice(b".SH COMMANDS\n");
    for command in program.get_subcommands() {
        let part = clap_mangen::Man::new(command.clone());
        let mut text = format!(".SS {}\n", command.get_name()).into_bytes();
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text);
        page.extend(
            text.lines()
                .flat_map(|line| [if line.starts_with(".SH") { ".PP" } else { line }, "\n"])
                .flat_map(str::bytes),
        );
    }
    whole.render_extra_section(&mut page)?;
    Ok(String::from_utf8_lossy(&page).replace(".SH EXTRA", ".SH NOTES"))
}
