//! What is refused, and that the message names the cause.

use sudoku_calc::format;
use sudoku_calc::text::Language;

use crate::common::{EASY, EASY_SOLVED};
use crate::support::{check, fill, nine, outline};

#[test]
fn uneven_rows() {
    let rows = fill(&nine("@ @ @ @ @ @ @ @ @"), EASY, ".");
    let table = fill(&nine("@,@,@,@,@,@,@,@,@"), EASY, "");
    check([
        (rows.replace("8 . . . 6", "8 . . 6"), vec!["!line 4 has 8 cells, expected 9"]),
        (rows.replace("8 . . . 6", "8 . . . . 6"), vec!["!line 4 has 10 cells, expected 9"]),
        (rows.replace("8 . . . 6", "8 . O . 6"), vec!["!line 4 has “O”"]),
        (rows.replace("8 . . . 6", "8 . 12 . 6"), vec!["!line 4 has “12”"]),
        (rows.replace("8 . . . 6 . . . 3\n", ""), vec!["!has 8 rows, expected 9"]),
        (format!("{rows}. . . . . . . . .\n"), vec!["!has 10 rows, expected 9"]),
        (table.replace("8,,,,6", "8,,,6"), vec!["!line 4 has 8 cells, expected 9"]),
        (table.replace("5,3,,,7,,,,", "5,3,,,7"), vec!["!line 1 has 5 cells, expected 9"]),
        (table.replace("8,,,,6", "#VALUE!,,,,6"), vec!["!line 4 has “#VALUE!”"]),
        (format!("Title,,,,,,,,\n,,,,,,,,\n{}", table.replace("8,,,7,9", "8,,,7")), vec!["!line 11 has 8 cells"]),
        (format!("Title,,,,,,,,\n,,,,,,,,\n{}", table.replace(",,,,8,,,7,9", ",,,,8")), vec!["!line 11 has 5 cells"]),
        (
            format!(
                ",,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n",
                "9,3,,,,,,,\n".to_owned() + &",,,,,,,,\n".repeat(6) + ",,,,,,,1,2\n"
            ),
            vec!["!which empty rows"],
        ),
        (fill(&nine("@@@@@@@@@"), EASY, " ").replace(" \n", "\n"), vec!["!spaces may be blanks"]),
        (EASY_SOLVED[..80].to_owned(), vec!["!line 1 has 80 cells, expected 81"]),
    ]);
}

#[test]
fn files_that_are_no_puzzle() {
    let cases: [(&[u8], &str); 10] = [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n\n", "it is empty"),
        (b"Dear reader,\nthere is no grid in 2024.\n", "no puzzle was found"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "Git LFS pointer"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0", "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
        (b"PK\x03\x04\x14\0\x06\0", "archive"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03", "archive"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xff\xfe\0\x005\0\0\0", "UTF-32"),
    ];
    for (bytes, cause) in cases {
        let records = format::read(bytes);
        let [Err(error)] = records.as_slice() else { panic!("{:?}", outline(bytes)) };
        assert!(error.is_fatal() && error.to_string().contains(cause), "{error} does not say {cause}");
        assert_ne!(error.message().text(Language::SimplifiedChinese), error.to_string());
    }
}
