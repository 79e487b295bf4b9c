//! PDFs in place of files.

use crate::support::pipe;

#[test]
fn what_is_no_whole_pdf_is_refused() {
    let cause = if cfg!(feature = "picture") { "damaged" } else { "feature `picture`" };
    pipe(&["solve"], "%PDF-1.7\n1 0 obj").gives(2, "").says("standard input: ").says(cause);
}

#[test]
#[cfg(all(feature = "picture", feature = "print"))]
fn a_booklet_is_a_collection_and_is_never_lost() {
    use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
    use crate::support::run_in;

    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments);
    run(&["convert", EASY, INKALA, "-o", "book.pdf"]).ends(0);
    let book = std::fs::read(folder.path().join("book.pdf")).unwrap();
    run(&["solve", "book.pdf", EASY])
        .gives(0, &[EASY_SOLVED, INKALA_SOLVED, EASY_SOLVED].map(|solution| format!("{solution}\tunique\n")).concat())
        .ends(0);
    run(&["scan", "book.pdf"]).gives(0, &format!("{EASY}\t-\n{INKALA}\t-\n"));
    pipe(&["convert"], ["\u{feff}\n".as_bytes(), &book].concat()).gives(0, &format!("{EASY}\n{INKALA}\n"));
    run(&["convert", "book.pdf", "--no-solutions", "-o", "book.pdf"]).says("kept as book.old.pdf");
    assert_eq!(std::fs::read(folder.path().join("book.old.pdf")).unwrap(), book);
}
