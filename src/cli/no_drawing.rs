//! What stands in for `drawing` in a build without the feature `print`.

use std::convert::Infallible;
use std::marker::PhantomData;

use super::export_options::{Export, To};
use super::report::Failure;
use crate::format::Puzzle;

/// There is no value of this type.
pub(super) struct Drawing<'a>(Infallible, PhantomData<&'a Export>);

pub(super) fn start(_: To, _: &Export) -> Result<Drawing<'_>, Failure> {
    Err(Failure::new("this build cannot write SVG, PNG or PDF; build it with the feature `print`"))
}

impl Drawing<'_> {
    pub(super) fn add(&mut self, _: Vec<Puzzle>) -> Result<(), Failure> {
        match self.0 {}
    }

    pub(super) fn check_count(&self, _: u64) -> Result<(), Failure> {
        match self.0 {}
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, Failure> {
        match self.0 {}
    }
}
