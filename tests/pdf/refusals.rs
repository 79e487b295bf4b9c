//! Encrypted, damaged and oversized files.

use sudoku_calc::pdf::{MAX_BYTES, MAX_PAGES, PdfError};

use crate::common::{EASY, INKALA, grid};
use crate::try_read;
use crate::writer::{MIDDLE, classic, deflated, digits, file, lines, objects, pdf, pdf_with, scan, stream};

/// For each grid its page, or why it was not read.
fn outline(bytes: &[u8]) -> Vec<Result<usize, PdfError>> {
    try_read(bytes).unwrap().grids.into_iter().map(|found| found.map(|found| found.page)).collect()
}

#[test]
fn a_file_with_a_password_is_refused() {
    let hash = "41".repeat(32);
    let lock = format!("<</Filter/Standard/V 1/R 2/P -4/O<{hash}>/U<{hash}>>>");
    let locked = file(&objects(&[classic(MIDDLE, EASY)], "", lock.into_bytes()), "/Encrypt 3 0 R/ID[<41><41>]");
    assert_eq!(try_read(&locked), Err(PdfError::Encrypted));
}

#[test]
fn a_file_that_is_cut_short_or_lacks_a_page_is_refused() {
    let pages = [classic(MIDDLE, EASY), classic(MIDDLE, INKALA)];
    let whole = pdf(&pages);
    for length in (0..whole.len() - 30).step_by(37) {
        assert_eq!(try_read(&whole[..length]), Err(PdfError::Damaged), "{length}");
    }
    assert_eq!(try_read(&file(&objects(&pages, "", b"null".to_vec())[..5], "")), Err(PdfError::Damaged));
    assert_eq!(outline(&file(&objects(&pages, "", b"null".to_vec())[..6], "")), [Ok(1), Err(PdfError::DamagedPage(2))]);
}

#[test]
fn a_changed_byte_in_a_page_never_gives_another_puzzle() {
    let whole = pdf(&[classic(MIDDLE, EASY)]);
    let [start, end] = [&b"stream\n"[..], b"endstream"].map(|word| memchr::memmem::find(&whole, word).unwrap());
    for at in (start + 7..end - 1).step_by(5) {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x10;
        let found = try_read(&damaged).map(|contents| contents.grids[0].clone().map(|found| found.puzzle.clues));
        assert!(found == Err(PdfError::Damaged) || found == Ok(Ok(grid(EASY))), "{at}: {found:?}");
    }
}

#[test]
fn a_damaged_picture_costs_only_its_page() {
    let (mut picture, drawn) = scan(&grid(EASY).into());
    let middle = picture.len() / 2;
    picture[middle..middle + 40].fill(0);
    let found = outline(&pdf_with(&[drawn, classic(MIDDLE, INKALA)], "", picture));
    assert_eq!(found, [Err(PdfError::DamagedPage(1)), Ok(2)]);
}

#[test]
fn a_grid_that_cannot_be_read_is_reported() {
    let wide: String = (0..625).map(|at| if at % 3 == 0 { char::from(b'1' + (at % 9) as u8) } else { '.' }).collect();
    let pages = [lines(MIDDLE, [5, 5]) + &digits(MIDDLE, "R", &wide), classic(MIDDLE, EASY)];
    assert_eq!(outline(&pdf(&pages)), [Err(PdfError::UnreadGrid(1)), Ok(2)]);
}

#[test]
fn each_limit_is_named() {
    assert_eq!(try_read(&vec![0; MAX_BYTES + 1]), Err(PdfError::TooManyBytes));
    let kids = "<</Type/Page>>".repeat(MAX_PAGES + 1);
    let long = [b"<</Type/Catalog/Pages 2 0 R>>".to_vec(), format!("<</Type/Pages/Kids[{kids}]>>").into_bytes()];
    assert_eq!(try_read(&file(&long, "")), Err(PdfError::TooManyPages(MAX_PAGES + 1)));
    let with = |extra| try_read(&pdf_with(&["/X Do".to_owned()], "", extra));
    assert_eq!(with(stream("/Subtype/Image/Width 9000/Height 9000", b"")), Err(PdfError::TooLargeInside));
    // Blocks that end on a byte and refer to nothing before them can be repeated.
    let mut packer = flate2::Compress::new(flate2::Compression::fast(), false);
    let mut block = Vec::with_capacity(1 << 16);
    packer.compress_vec(&[b' '; 1 << 20], &mut block, flate2::FlushCompress::Full).unwrap();
    let packed = [&deflated(b"")[..2], &block.repeat(100)].concat();
    assert_eq!(with(stream("/Filter/FlateDecode", &packed)), Err(PdfError::TooLargeInside));
}

#[test]
fn a_page_that_draws_without_end_is_given_up() {
    let content = format!("0 0 m {}S /X Do /X Do", "900 900 l ".repeat(200));
    let form = stream("/Subtype/Form/BBox[0 0 1 1]", content.as_bytes());
    let found = outline(&pdf_with(&["/X Do".to_owned(), classic(MIDDLE, EASY)], "", form));
    assert_eq!(found, [Err(PdfError::CrowdedPage(1)), Ok(2)]);
}
