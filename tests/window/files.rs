//! Opening and saving, through the path field that stands in for the system's dialog.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key};

use crate::common::{EASY, EASY_SOLVED, INKALA};
use crate::driver::{CTRL, CTRL_SHIFT, Start, Window};

#[test]
fn our_own_format_opens_as_it_looked() {
    let mut window = Window::with(EASY);
    window.keys(&[Key::M]).click("Row 1, column 3").type_in("4").keys(&[Key::P, Key::ArrowRight]).type_in("26");
    for name in ["started", "solved"] {
        let before = window.cells();
        window.press(CTRL_SHIFT, Key::S).answer(name).expect(&format!("Saved {name}.json")).press(CTRL, Key::N);
        assert_eq!(window.press(CTRL, Key::O).answer(&format!("{name}.json")).cells(), before);
        window.click("Solve");
    }
}

#[test]
fn the_plain_formats_save_the_grid_as_shown() {
    for name in ["grid.txt", "grid.sdk", "grid.CSV"] {
        let mut window = Window::with(EASY);
        window.click("Solve").press(CTRL, Key::S).answer(name).press(CTRL, Key::N);
        assert_eq!(window.press(CTRL, Key::O).answer(name).clues(), EASY_SOLVED);
    }
}

#[test]
fn save_writes_over_its_own_file_when_nothing_is_lost() {
    let mut window = Window::new();
    window.open("puzzle.txt", EASY).keys(&[Key::C, Key::Delete]).press(CTRL, Key::S).expect("Saved puzzle.txt");
    assert_eq!(window.read("puzzle.txt").trim(), format!(".{}", &EASY[1..]));
}

#[test]
fn save_asks_for_a_new_name_when_something_would_be_lost() {
    let commented = format!("# From Monday's paper\n{EASY}\n");
    let cases = [
        (EASY.to_owned(), Key::F5, "puzzle-solved.txt"),
        (commented, Key::Delete, "puzzle-copy.txt"),
        (format!("{EASY}\n{INKALA}\n"), Key::F5, "puzzle.json"),
    ];
    for (content, key, offer) in cases {
        let mut window = Window::new();
        window.open("puzzle.txt", &content).keys(&[key]).press(CTRL, Key::S);
        assert_eq!((window.offered(), window.read("puzzle.txt")), (offer.to_owned(), content));
    }
}

#[test]
fn save_notices_that_the_file_has_become_a_collection() {
    let mut window = Window::new();
    window.open("puzzle.txt", EASY).write("puzzle.txt", format!("{EASY}\n{INKALA}\n"));
    window.press(CTRL, Key::S).click("Replace").expect("kept as puzzle.old.txt");
}

#[test]
fn save_asks_before_it_replaces_a_file_that_has_changed() {
    let mut window = Window::new();
    window.open("puzzle.txt", EASY).write("puzzle.txt", INKALA);
    window.press(CTRL, Key::S).expect("puzzle.txt is no longer what you opened");
    assert_eq!(window.keys(&[Key::Enter]).expect_no("no longer").read("puzzle.txt"), INKALA);
    assert_eq!(window.press(CTRL, Key::S).click("Save as").offered(), "puzzle-copy.txt");
    assert_eq!(window.keys(&[Key::Escape]).press(CTRL, Key::S).click("Replace").read("puzzle.txt").trim(), EASY);
}

#[test]
fn new_and_paste_belong_to_no_file() {
    let mut window = Window::new();
    assert_eq!(window.open("puzzle.txt", EASY).paste(INKALA).press(CTRL, Key::S).offered(), "sudoku.json");
    window.keys(&[Key::Escape]).press(CTRL, Key::Z).press(CTRL, Key::N);
    assert_eq!(window.press(CTRL, Key::S).offered(), "sudoku.json");
}

#[test]
fn another_file_is_replaced_only_when_the_user_agrees() {
    let mut window = Window::with(EASY);
    window.write("other.json", "precious");
    window.press(CTRL, Key::S).answer("other").expect("already a file named other.json").click("Cancel");
    assert_eq!(window.read("other.json"), "precious");
    window.press(CTRL, Key::S).answer("other").click("Replace");
    assert!(window.read("other.json").contains(EASY));
    assert_eq!(window.expect("kept as other.old.json").read("other.old.json"), "precious");
}

#[test]
fn a_failed_save_names_the_file_and_the_cause_and_keeps_the_grid() {
    let mut window = Window::with(EASY);
    window
        .press(CTRL, Key::S)
        .answer("gone/grid.json")
        .expect("Could not save grid.json: there is no such file or folder");
    assert_eq!(window.clues(), EASY);
    window.press(CTRL, Key::S).answer("grid.json").expect_no("Could not save");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_as_the_cause() {
    let mut window = Window::with(EASY);
    std::os::unix::fs::symlink("/dev/full", window.path("grid.json")).unwrap();
    window.press(CTRL, Key::S).answer("grid.json").expect("Could not save grid.json: the disk is full");
}

#[test]
fn a_file_that_cannot_be_read_names_the_cause_and_keeps_the_grid() {
    let mut window = Window::with(EASY);
    let mut rows: Vec<&str> = (0..9).map(|row| &INKALA[row * 9..][..9]).collect();
    rows[3] = &rows[3][..8];
    window.open("short.txt", rows.join("\n")).expect("Could not open short.txt: line 4 has 8 cells, expected 9");
    window.open("empty.txt", "").expect("Could not open empty.txt: it is empty");
    window.press(CTRL, Key::O).answer("absent.txt").expect("Could not open absent.txt: there is no such file");
    window.press(CTRL, Key::O).answer("state").expect("Could not open state: it is a folder");
    assert_eq!(window.clues(), EASY);
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_file_can_be_dropped_given_at_the_start_or_taken_from_the_recent_ones() {
    let mut window = Window::new();
    let (easy, inkala) = (window.write("easy.sdk", EASY), window.write("数独.txt", INKALA));
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(easy)));
    assert_eq!(window.settle().clues(), EASY);
    assert_eq!(Start { file: Some(inkala), ..Start::default() }.window().clues(), INKALA);
    assert_eq!(window.press(CTRL, Key::N).menu(&["File", "Open recent", "easy.sdk"]).clues(), EASY);
}

#[test]
fn the_grid_is_exported_in_each_format_and_new_puzzles_as_a_booklet() {
    let mut window = Window::with(EASY);
    let starts =
        |window: &Window, name: &str, start: &[u8]| std::fs::read(window.path(name)).unwrap().starts_with(start);
    for (format, name, start) in
        [("PDF", "out.pdf", &b"%PDF"[..]), ("PNG", "out.png", b"\x89PNG"), ("SVG", "out.svg", b"<")]
    {
        window.press(CTRL, Key::P).click(format).click("Export…").answer("out").expect(&format!("Saved {name}"));
        assert!(starts(&window, name, start));
    }
    window.menu(&["File", "Make a PDF booklet"]).click("Easy").click("Export…").answer("book").expect("Saved book.pdf");
    assert!(starts(window.expect("1 of 12"), "book.pdf", b"%PDF"));
}
