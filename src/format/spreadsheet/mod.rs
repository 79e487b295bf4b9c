//! Workbooks of Excel (`.xlsx`) and of OpenDocument (`.ods`).

mod sheet;
mod workbook;

pub(super) use sheet::Part;
pub(super) use workbook::{parts, too_large};
