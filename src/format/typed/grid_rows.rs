//! Which rows of equal width make up each grid.

use super::columns::Placement;
use super::row::{EMPTY_LINE, Row};
use crate::format::token::Token;

/// Sorts rows of one width into grids, each with whether padding had to be assumed.
///
/// The trouble is rows without a digit: `---------` is a rule or nine blanks, `,,,,,,,,` padding or nine
/// blanks. Fewer than nine rows in the answer mean that this cannot be told.
pub(super) fn split_into_grids(piece: &[Row], width: usize, titled: bool) -> Option<Vec<(Vec<&Row>, bool)>> {
    let mut blanks: Vec<&Token> = Vec::new();
    for token in piece.iter().filter(|row| row.has_digit()).flat_map(|row| &row.tokens).filter(|token| token.is_blank())
    {
        if !blanks.contains(&token) {
            blanks.push(token);
        }
    }
    let is_dots = |row: &Row| row.tokens.iter().any(|token| matches!(token, Token::Blank(c) if !"-*_".contains(*c)));
    let is_empty_grid = !piece.iter().any(Row::has_digit);
    let could_be_row = |row: &&Row| {
        let is_alike =
            is_empty_grid || row.tokens.iter().all(|token| blanks.contains(&token)) || is_dots(row) || row.is_padding();
        row.has_digit() || row.tokens.len() == width && is_alike
    };
    let rows: Vec<&Row> = piece.iter().filter(could_be_row).collect();
    let with_digits: Vec<&Row> = rows.iter().copied().filter(|row| row.has_digit()).collect();
    let is_only_padding = rows.len() > 9 && rows.iter().all(|row| row.is_padding());
    if with_digits.is_empty() && rows.len() < 9 || is_only_padding {
        return Some(Vec::new());
    }
    if rows.len() == 9 {
        // Under a title, an empty row may as well be there for the looks.
        let doubtful = titled && rows[0].is_padding();
        return Some(vec![(rows, doubtful)]);
    }
    let without = |is_rule: &dyn Fn(usize) -> bool| {
        let all_vacant = rows.iter().enumerate().all(|(at, row)| !is_rule(at) || !row.has_digit());
        let kept = rows.iter().enumerate().filter(|&(at, _)| !is_rule(at)).map(|(_, row)| *row);
        all_vacant.then(|| in_nines(&kept.collect::<Vec<_>>()))?
    };
    // Cells may be several lines high, with the digits always on the same one of them.
    let of_tall_cells = |height: usize| {
        let first = rows.iter().position(|row| row.has_digit()).filter(|_| rows.len().abs_diff(9 * height) <= 1)?;
        without(&|at| at % height != first % height)
    };
    let mut digits_so_far = 0;
    let only_between_bands = rows.iter().all(|row| {
        digits_so_far += usize::from(row.has_digit());
        row.has_digit() || !is_dots(row) && digits_so_far.is_multiple_of(3)
    });
    let grids = (only_between_bands.then(|| in_nines(&with_digits)).flatten())
        .or_else(|| (rows.len() == 11).then(|| without(&|at| at % 4 == 3))?)
        .or_else(|| (rows.len() == 13).then(|| without(&|at| at % 4 == 0))?)
        .or_else(|| (rows.len() > 18 && matches!(rows.len() % 10, 0 | 9)).then(|| without(&|at| at % 10 == 9))?)
        .or_else(|| [2, 3].into_iter().find_map(of_tall_cells))
        .or_else(|| in_nines(&rows));
    if let Some(grids) = grids {
        return Some(grids.into_iter().map(|nine| (nine, false)).collect());
    }
    let pick = |nine: Vec<usize>| nine.into_iter().map(|at| rows[at]).collect();
    match Placement::among(0..rows.len(), |at| !rows[at].has_digit() && !is_dots(rows[at])) {
        Placement::Certain(nine) => Some(vec![(pick(nine), false)]),
        Placement::Assumed(nine) => Some(vec![(pick(nine), true)]),
        Placement::Ambiguous => Some(vec![(vec![rows[0]], false)]),
        Placement::None => None,
    }
}

/// The rows in nines, if the gaps between them agree with that.
fn in_nines<'a>(rows: &[&'a Row]) -> Option<Vec<Vec<&'a Row>>> {
    if rows.is_empty() || !rows.len().is_multiple_of(9) {
        return None;
    }
    let inner_gaps = |grid: &[&Row]| -> [u32; 8] { std::array::from_fn(|at| grid[at + 1].gap) };
    let alike = rows.chunks(9).all(|grid| inner_gaps(grid) == inner_gaps(rows));
    let parted = rows.chunks(9).skip(1).all(|grid| grid[0].gap >= EMPTY_LINE);
    (alike || parted).then(|| rows.chunks(9).map(<[_]>::to_vec).collect())
}
