//! How many solutions there are.

use std::time::Duration;

use super::driver::User;
use crate::app::Action;
use crate::app::analysis::{AnalysisCommand, CountFinding, Counting, Figure, Finding};
use crate::app::event::Event;
use crate::app::wording::{in_words, rough_time};
use crate::text::Language;

fn counting(user: &User) -> &Counting {
    user.app.analysis().counting().unwrap()
}

#[test]
fn a_quick_count_is_exact_and_a_slow_one_is_estimated_until_it_is_asked_for() {
    let mut user = User::with(".....6....59.....82....8....45........3........6..3.54...325..6..................");
    assert_eq!(counting(&user).figure(), Some(Figure::Exactly(148_357_268)));
    assert!(!counting(&user).can_count_all());

    assert!(user.does(Action::New).app.analysis().counting().is_none());
    user.types("1").does(Action::Solve);
    assert!(matches!(counting(&user).figure(), Some(Figure::About(count)) if (6e20..9e20).contains(&count)));
    user.begin(AnalysisCommand::CountAll).does(Action::Back).is_told("Cancelled");
    assert!(counting(&user).can_count_all());
    user.does(AnalysisCommand::CountAll);
    assert_eq!(counting(&user).figure(), Some(Figure::Exactly(6_670_903_752_021_072_936_960 / 9)));
}

#[test]
fn only_a_count_of_over_a_minute_is_announced() {
    let mut user = User::new();
    user.does(Action::Solve);
    for (seconds, announced) in [(59, None), (170, Some("3 minutes"))] {
        user.app.receive(Event::Analysis(Finding::Count(CountFinding::Forecast(Some(Duration::from_secs(seconds))))));
        assert_eq!(counting(&user).long_forecast().map(|time| rough_time(time).to_string()).as_deref(), announced);
    }
}

#[test]
fn large_numbers_are_in_each_language_s_own_words() {
    let examples = [
        (4.66e12, ["4.7 trillion", "4.7万亿", "4.7兆"]),
        (7.07e11, ["710 billion", "7100亿", "7100億"]),
        (9.97e8, ["1 billion", "10亿", "10億"]),
        (3.0e7, ["30 million", "3000万", "3000萬"]),
        (2.1e17, ["210 quadrillion", "21亿亿", "21京"]),
        (6.67e21, ["6.7 sextillion", "67万亿亿", "67垓"]),
    ];
    for (number, words) in examples {
        assert_eq!(Vec::from_iter(Language::ALL.iter().map(|&language| in_words(number).text(language))), words);
    }
}
