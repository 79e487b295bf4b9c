//! `scan`, and pictures in place of files.

use crate::support::pipe;

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

#[test]
#[cfg(not(feature = "picture"))]
fn a_build_that_cannot_read_pictures_says_so() {
    for command in ["scan", "solve"] {
        pipe(&[command], PNG_START).gives(2, "").says("feature `picture`");
    }
}

#[test]
#[cfg(feature = "picture")]
fn what_is_no_whole_picture_is_refused() {
    for command in ["scan", "solve"] {
        pipe(&[command], PNG_START).gives(2, "").says("standard input: ").says("damaged");
    }
    pipe(&["scan"], crate::common::EASY).gives(2, "").says("standard input: ").says("picture");
}

#[test]
#[cfg(all(feature = "picture", feature = "print"))]
fn our_own_picture_is_read_by_every_command() {
    use crate::common::{EASY, EASY_SOLVED};
    use crate::support::run_in;

    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments);
    run(&["convert", EASY, "--to", "png", "-o", "a.txt"]).ends(0);
    run(&["scan", "a.txt"]).gives(0, &format!("{EASY}\t-\n"));
    run(&["scan", "--json", "a.txt"]).gives(0, &format!("{{\"puzzle\":\"{EASY}\",\"doubtful\":[]}}\n"));
    run(&["scan", "missing.png", "a.txt"]).gives(2, &format!("-\tunreadable\n{EASY}\t-\n")).says("missing.png");
    run(&["count", EASY, "a.txt", EASY]).gives(0, "1\n1\n1\n");
    pipe(&["solve"], std::fs::read(folder.path().join("a.txt")).unwrap()).gives(0, &format!("{EASY_SOLVED}\tunique\n"));
}

#[test]
#[cfg(feature = "picture")]
#[ignore = "needs ../shared"]
fn other_commands_warn_of_the_cells_that_scan_doubts() {
    use crate::common::shared;
    use crate::support::run;

    let mut photos: Vec<_> =
        std::fs::read_dir(shared("pictures/photos")).unwrap().map(|entry| entry.unwrap().path()).collect();
    photos.sort();
    let doubted = photos.iter().map(|path| path.to_str().unwrap()).find_map(|path| {
        let out = run(&["scan", path]).out;
        let (grid, cells) = out.trim_end().split_once('\t').filter(|(_, cells)| *cells != "-")?;
        Some((path, grid.to_owned(), cells.to_owned()))
    });
    let (path, grid, cells) = doubted.expect("some photo has a doubtful cell");
    run(&["convert", path]).gives(0, &format!("{grid}\n")).says("doubtful").says(&cells);
}
