//! The Fluent files, compiled in and parsed on first use.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

macro_rules! sources {
    ($tag:literal) => {
        sources!($tag: "common" "rules" "format" "diagnose" "explain" "generate" "picture" "pdf" "print" "window")
    };
    ($tag:literal: $($area:literal)*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $tag, "/", $area, ".ftl")), "\n"),*)
    };
}

/// All of a language's Fluent files, joined.
pub(super) const fn source(language: Language) -> &'static str {
    match language {
        Language::English => sources!("en"),
        Language::SimplifiedChinese => sources!("zh-Hans"),
        Language::TraditionalChinese => sources!("zh-Hant"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // No language of ours runs right to left, and the marks would reach terminals and scripts.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).to_owned()).unwrap_or_else(|(usable, _)| usable);
        bundle.add_resource_overriding(resource);
        bundle
    })
}

/// The text of message `id`. A message that is missing shows as its id.
pub(super) fn format(language: Language, id: &str, arguments: &FluentArgs<'_>) -> String {
    let bundle = bundle(language);
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "no message {id} in {language:?}");
    let mut errors = Vec::new();
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
    debug_assert!(errors.is_empty(), "message {id} in {language:?}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}
