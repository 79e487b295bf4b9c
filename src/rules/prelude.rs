//! What the files of the kinds are written with.

pub(crate) use serde::{Deserialize, Serialize};

pub(super) use super::combinations::*;
pub(super) use super::constraints::*;
pub(super) use super::decoration::Decoration;
pub(super) use super::draft::Draft;
pub(super) use super::geometry::*;
pub(super) use super::input::*;
pub(super) use super::iss::item::*;
pub(super) use super::json;
pub(super) use super::kind::*;
pub(super) use super::outside::Outside;
pub(super) use super::pen::*;
pub(super) use super::shapes::*;
pub(crate) use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseName, Size, Union};
pub(crate) use crate::text::{Message, message};
