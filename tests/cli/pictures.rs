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
    use serde_json::json;

    use crate::common::{EASY, EASY_SOLVED};
    use crate::support::run_in;

    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments);
    run(&["convert", EASY, "--to", "png", "-o", "a.txt"]).ends(0);
    run(&["scan", "a.txt"]).gives(0, &format!("{EASY}\t-\n"));
    let scanned = json!({
        "puzzle": EASY, "doubtful": [], "clues": EASY, "entries": ".".repeat(81), "marks": {}, "unread_marks": []
    });
    assert_eq!(run(&["scan", "--json", "a.txt"]).objects(), [scanned]);
    run(&["scan", "missing.png", "a.txt"]).gives(2, &format!("-\tunreadable\n{EASY}\t-\n")).says("missing.png");
    run(&["count", EASY, "a.txt", EASY]).gives(0, "1\n1\n1\n");
    pipe(&["solve"], std::fs::read(folder.path().join("a.txt")).unwrap()).gives(0, &format!("{EASY_SOLVED}\tunique\n"));
}

#[test]
#[cfg(all(feature = "picture", feature = "print"))]
fn the_other_puzzles_of_a_page_are_named_or_all_read() {
    use sudoku_calc::print::{Format, Options, export};

    use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, grid};

    let mut page = image::RgbImage::from_pixel(1000, 600, image::Rgb([255; 3]));
    for (clues, left, side) in [(EASY, 0, 400), (INKALA, 400, 600)] {
        let png = export(&grid(clues).into(), Format::Png, &Options::default()).unwrap();
        image::imageops::replace(
            &mut page,
            &image::load_from_memory(&png).unwrap().thumbnail(side, side).into_rgb8(),
            left,
            0,
        );
    }
    let mut file = std::io::Cursor::new(Vec::new());
    page.write_to(&mut file, image::ImageFormat::Bmp).unwrap();
    let run = |arguments: &[&str]| pipe(arguments, file.get_ref().clone());
    run(&["scan"]).gives(0, &format!("{INKALA}\t-\n")).says("2 grids, and grid 2").says(&format!("grid 1 is {EASY}"));
    run(&["scan", "--all-grids"]).gives(0, &format!("{EASY}\t-\n{INKALA}\t-\n"));
    let solved = format!("{EASY_SOLVED}\tunique\n{INKALA_SOLVED}\tunique\n{EASY_SOLVED}\tunique\n");
    run(&["solve", "--all-grids", "-", EASY]).gives(0, &solved);
}

#[test]
#[cfg(feature = "picture")]
#[ignore = "needs ../shared"]
fn a_game_in_a_picture_reaches_every_command_with_the_players_work_apart() {
    use crate::common::{grid, shared, shared_table};
    use crate::support::run;

    // The player has a wrong 4 in r4c5.
    let row = shared_table("pictures/played/LABELS.tsv").into_iter().find(|row| row[0] == "os2-default.png").unwrap();
    let path = shared("pictures/played").join(&row[0]);
    let run = |arguments: &[&str]| run(&[arguments, &[path.to_str().unwrap()]].concat());
    let scanned = run(&["scan", "--json"]).objects().remove(0);
    let entries = grid(&row[2]).restricted_to(!grid(&row[3]).filled()).to_string();
    assert_eq!(["puzzle", "clues", "entries"].map(|field| &scanned[field]), [&row[2], &row[3], &entries]);
    assert_eq!(scanned["marks"]["r1c1"], "1268");
    let saved = run(&["convert", "--json"]).objects().remove(0);
    assert!(["clues", "entries", "marks"].iter().all(|&field| saved[field] == scanned[field]), "{saved}");
    run(&["count"]).gives(0, "1\n");
    run(&["explain", "--resume"]).prints("r4c5");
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

#[test]
#[cfg(all(feature = "picture", feature = "print"))]
fn a_variant_is_scanned_and_solved_with_its_rules_and_an_unread_rule_is_told() {
    use crate::support::run_in;

    const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C3~R2C3.Cage~9~R1C4~R2C4~R3C4.Cage~5~R2C1~R3C1\
        .Cage~5~R2C2~R3C2.Cage~7~R3C3~R4C3~R4C4.Cage~4~R4C1.Cage~3~R4C2";
    const THERMOMETERS: &str = ".Thermo~R1C1~R1C2~R1C3~R1C4.Thermo~R5C5~R6C5~R7C5.~R9C9_1";
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments);
    run(&["convert", KILLER, "-o", "killer.png"]).ends(0);
    run(&["scan", "killer.png"]).gives(0, &format!("{KILLER}\t-\n"));
    run(&["solve", "killer.png"]).gives(0, "1234341221434321\tunique\n");
    run(&["convert", THERMOMETERS, "-o", "lines.png"]).ends(0);
    run(&["scan", "lines.png"]).says("further rule");
    run(&["solve", "lines.png"]).gives(2, "-\tunknown-rules\n").says("further rule");
}
