//! Small PDFs as other programs write them, in a font that is not embedded.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use sudoku_calc::format::Puzzle;
use sudoku_calc::picture::Picture;
use sudoku_calc::print::{Format, Options, export};

/// The left, the top and the side of a grid, in points. A page is 600 wide, and 800 high from the bottom.
pub type Place = (f64, f64, f64);
pub const MIDDLE: Place = (120.0, 650.0, 360.0);

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn stream(entries: &str, data: &[u8]) -> Vec<u8> {
    [format!("<<{entries}/Length {}>>\nstream\n", data.len()).as_bytes(), data, b"\nendstream"].concat()
}

/// A file of these objects, which are numbered from 1. The first is the catalogue.
pub fn file(objects: &[Vec<u8>], trailer: &str) -> Vec<u8> {
    let (mut file, mut table) = (b"%PDF-1.4\n".to_vec(), String::new());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    let (size, start) = (objects.len() + 1, file.len());
    write!(file, "xref\n0 {size}\n0000000000 65535 f \n{table}").unwrap();
    write!(file, "trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{start}\n%%EOF\n").unwrap();
    file
}

/// The objects of pages with these contents and further `entries`. They may draw `extra` as `/X`.
pub fn objects(pages: &[String], entries: &str, extra: Vec<u8>) -> Vec<Vec<u8>> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 4 + 2 * page)).collect();
    let font = |name| format!("<</Type/Font/Subtype/Type1/BaseFont/{name}>>");
    let resources = format!("<</Font<</R{}/B{}>>/XObject<</X 3 0 R>>>>", font("Helvetica"), font("Times-Bold"));
    let tree = format!("<</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 600 800]/Resources{resources}>>", pages.len());
    let mut objects = vec![b"<</Type/Catalog/Pages 2 0 R>>".to_vec(), tree.into_bytes(), extra];
    for content in pages {
        objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R{entries}>>", objects.len() + 2).into_bytes());
        objects.push(stream("/Filter/FlateDecode", &deflated(content.as_bytes())));
    }
    objects
}

pub fn pdf_with(pages: &[String], entries: &str, extra: Vec<u8>) -> Vec<u8> {
    file(&objects(pages, entries, extra), "")
}

pub fn pdf(pages: &[String]) -> Vec<u8> {
    pdf_with(pages, "", b"null".to_vec())
}

pub fn text(font: &str, size: f64, (x, y): (f64, f64), words: &str) -> String {
    format!("BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET\n")
}

/// The lines of a grid whose boxes have so many rows and columns.
pub fn lines((left, top, width): Place, [rows, columns]: [usize; 2]) -> String {
    let line = |step: usize| {
        let (x, y) = (step as f64 * width / (rows * columns) as f64, top - width);
        let weight = |every: usize| if step.is_multiple_of(every) { 2.0 } else { 0.5 };
        let level = format!("{} w {left} {} m {} {1} l S\n", weight(rows), top - x, left + width);
        format!("{level}{} w {} {top} m {1} {y} l S\n", weight(columns), left + x)
    };
    (0..=rows * columns).map(line).collect()
}

/// A character for each cell, with dots for blanks.
pub fn digits((left, top, width): Place, font: &str, cells: &str) -> String {
    let side = cells.len().isqrt();
    let pitch = width / side as f64;
    let place = |at: usize| (left + ((at % side) as f64 + 0.33) * pitch, top - ((at / side) as f64 + 0.72) * pitch);
    let filled = cells.char_indices().filter(|&(_, digit)| digit != '.');
    filled.map(|(at, digit)| text(font, 0.6 * pitch, place(at), &digit.to_string())).collect()
}

pub fn classic(place: Place, cells: &str) -> String {
    lines(place, [3, 3]) + &digits(place, "R", cells)
}

/// A picture of a puzzle, and how to draw it so that its grid is at [`MIDDLE`].
pub fn scan(puzzle: &Puzzle) -> (Vec<u8>, String) {
    let pixels = Picture::decode(&export(puzzle, Format::Png, &Options::default()).unwrap()).unwrap().preview(400);
    let greys: Vec<u8> = pixels.rgba.iter().step_by(4).copied().collect();
    let entries = "/Subtype/Image/Width 400/Height 400/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/FlateDecode";
    (stream(entries, &deflated(&greys)), "q 400 0 0 400 100 270 cm /X Do Q\n".to_owned())
}
