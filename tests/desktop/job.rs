//! What every desktop has to manage: typing, Solve, saving, opening, pasting, and coming back after a kill.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use sudoku_calc::format::{self, Puzzle};

use crate::common::{EASY, INKALA, INKALA_SOLVED, grid};
use crate::running::{Running, wait_for};
use crate::screen::Screen;

/// A kind of desktop. Each is shown on an X server, through which it gets its keys.
pub trait Desktop {
    fn screen(&self) -> &Screen;

    /// Starts the program and waits until its window takes keys.
    fn start_program(&self) -> Running;

    /// Waits until the window takes keys again, where reading the clipboard takes the focus.
    fn wait_for_keys(&self) {}

    fn wait_for_dialog(&self);

    /// Whether the file dialog is gone, and the window takes keys again.
    fn is_dialog_closed(&self) -> bool;

    /// The path of a file in the home folder, as the program would write it.
    fn path_text(&self, name: &str) -> String {
        self.screen().path(name).display().to_string()
    }

    /// Puts content of a media type on the clipboard.
    fn offer(&self, media_type: &str, content: &[u8]) {
        self.screen().offer(media_type, content);
    }

    fn clipboard(&self) -> String {
        self.screen().clipboard()
    }

    fn put_on_clipboard(&self, text: &str) {
        self.offer("UTF8_STRING", text.as_bytes());
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
    }

    /// Waits until Ctrl+C gives this grid.
    fn expect_grid(&self, expected: &str) {
        wait_for(expected, || {
            self.screen().keys("ctrl+c");
            sleep(Duration::from_millis(300));
            (self.clipboard() == expected).then_some(())
        });
    }

    /// The keys that select all of the dialog's field for a name.
    fn keys_to_name_field(&self, is_saving: bool) -> &'static str {
        if is_saving { "ctrl+a" } else { "ctrl+l" }
    }

    /// Answers the dialog that `keys` bring up. The path is pasted, since a keyboard has no keys for Chinese.
    fn choose_file(&self, keys: &str, name: &str) {
        self.put_on_clipboard(&self.path_text(name));
        self.screen().keys(keys);
        self.wait_for_dialog();
        sleep(Duration::from_secs(1));
        self.screen().keys(&format!("{} ctrl+v", self.keys_to_name_field(keys != "ctrl+o")));
        self.confirm_dialog();
    }

    fn confirm_dialog(&self) {
        // GTK's dialog ignores Return until it has looked at the path.
        wait_for("the dialog to close", || {
            sleep(Duration::from_millis(700));
            self.screen().keys("Return");
            sleep(Duration::from_millis(700));
            self.is_dialog_closed().then_some(())
        });
    }

    /// Pastes into an empty grid, and waits for the puzzle.
    fn expect_paste(&self, media_type: &str, content: &[u8], expected: &str) {
        self.wait_for_keys();
        self.screen().keys("ctrl+n");
        self.expect_grid(&".".repeat(81));
        self.offer(media_type, content);
        self.screen().keys("ctrl+v");
        // Copying any sooner would replace what is still being read.
        wait_for("the paste", || self.recovery_file().filter(|text| is_on_show(text, expected)));
    }

    fn recovery_file(&self) -> Option<String> {
        fs::read_to_string(self.screen().path(".local/state/sudoku-calc/recovery-0.json")).ok()
    }
}

fn is_on_show(recovery_file: &str, clues: &str) -> bool {
    let state: serde_json::Value = serde_json::from_str(recovery_file).expect("the recovery file is damaged");
    state["content"]["puzzle"]["clues"] == clues
}

pub fn saved(screen: &Screen, name: &str) -> Option<Puzzle> {
    let bytes = fs::read(screen.path(name)).ok()?;
    Some(format::read(&bytes).remove(0).unwrap_or_else(|error| panic!("{name} is damaged: {error}")).puzzle)
}

pub fn main_job(desktop: &impl Desktop) {
    let screen = desktop.screen();
    fs::create_dir(screen.path("我的 数独")).unwrap();
    let program = desktop.start_program();
    screen.type_in(INKALA);
    desktop.expect_grid(INKALA);
    screen.keys("ctrl+Return");
    desktop.expect_grid(INKALA_SOLVED);

    desktop.choose_file("ctrl+shift+s", "我的 数独/难题");
    let puzzle = wait_for("the saved file", || saved(screen, "我的 数独/难题.json"));
    assert_eq!((puzzle.clues, puzzle.solution), (grid(INKALA), Some(grid(INKALA_SOLVED))));

    screen.keys("ctrl+n");
    desktop.expect_grid(&".".repeat(81));
    desktop.choose_file("ctrl+o", "我的 数独/难题.json");
    desktop.expect_grid(INKALA_SOLVED);
    // Blanking a clue takes the solved digits away and leaves the other clues, so the two were kept apart.
    screen.keys("c Delete");
    desktop.expect_grid(&INKALA.replacen('8', ".", 1));

    // A key that comes straight after Paste is meant for the new grid.
    desktop.put_on_clipboard(EASY);
    screen.keys("ctrl+v c Delete");
    let edited = EASY.replacen('5', ".", 1);
    wait_for("the recovery file", || desktop.recovery_file().filter(|text| is_on_show(text, &edited)));
    drop(program);

    let mut program = desktop.start_program();
    desktop.expect_grid(&edited);
    screen.keys("7 ctrl+q");
    assert!(wait_for("the program to quit", || program.0.try_wait().unwrap()).success());
    assert!(is_on_show(&desktop.recovery_file().unwrap(), &EASY.replacen('5', "7", 1)));
}

/// Pastes a file as a file manager copies it, a path in quotes, and `picture`, a PNG of the puzzle `EASY`.
pub fn pasting_job(desktop: &impl Desktop, picture: &[u8]) {
    let file = desktop.screen().path("数 1.txt");
    fs::write(&file, INKALA).unwrap();
    let link = format!("file://{}%E6%95%B0%201.txt\r\n", desktop.screen().path("").display());
    let _program = desktop.start_program();
    desktop.expect_paste("text/uri-list", link.as_bytes(), INKALA);
    desktop.expect_paste("image/png", picture, EASY);
    desktop.expect_paste("UTF8_STRING", format!("\"{}\"", desktop.path_text("数 1.txt")).as_bytes(), INKALA);
}
