//! Telling the user that their games have come back, and offering the other choice.

use crate::app::feedback::Notice;
use crate::app::wording::grouped;
use crate::document::{Edit, Returned, Sheet};
use crate::text::message;

/// `notice`, with what there is to say of the games that have `returned` to `sheet`.
pub(in crate::app) fn with_games(mut notice: Notice, returned: Returned, sheet: &Sheet) -> Notice {
    let Returned { covered, passed_over } = returned;
    if let Some(&(place, _)) = covered.first() {
        let (count, number) = (covered.len(), grouped(place as u64 + 1));
        let line = if count == 1 && place == sheet.place() {
            message!("game-back")
        } else {
            message!("games-back", count = count, number = number)
        };
        let offer = if covered.iter().any(|(_, theirs)| theirs.is_started()) {
            message!("drop-later-moves")
        } else {
            message!("start-afresh", count = count)
        };
        notice = notice.and_quietly(line).offering(offer, Edit::Put(covered));
    }
    if !passed_over.is_empty() {
        let count = passed_over.len();
        notice = notice.and_quietly(message!("games-passed-over", count = count));
        notice = notice.offering(message!("play-mine", count = count), Edit::Put(passed_over));
    }
    notice
}
