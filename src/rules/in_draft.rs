//! What a rule can tell only as part of a draft, since it depends on the size, the regions or the other rules.

use super::constraints::Constraints;
use super::decoration::Decoration;
use super::draft::Draft;
use super::kind::Kind;
use super::rule::{Rule, with_kind};
use crate::text::Message;

impl Rule {
    /// How it is drawn as one of the rules of `draft`. [`Draft::decorations`] has all of them, in order.
    pub fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        with_kind!(self, |rule| rule.decorations(draft))
    }

    pub(super) fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        with_kind!(self, |rule| rule.compile(draft, constraints))
    }

    pub(super) fn to_iss(&self, draft: &Draft) -> String {
        with_kind!(self, |rule| rule.to_iss(draft))
    }
}
