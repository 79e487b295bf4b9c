//! The words of a key, a title or a link, which are only ever matched whole.

/// The words of `text` in lower case. `killerCages`, `killer_cages` and `Killer9x9` all start with `killer`.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    let mut chars = text.chars().peekable();
    std::iter::from_fn(move || {
        let mut last = chars.find(|c| c.is_alphabetic())?;
        let mut word: String = last.to_lowercase().collect();
        while let Some(c) = chars.next_if(|c| c.is_alphabetic() && !(c.is_uppercase() && last.is_lowercase())) {
            word.extend(c.to_lowercase());
            last = c;
        }
        Some(word)
    })
}

/// Whether one of the words of `text` is among `wanted`.
pub(super) fn has_word(text: &str, wanted: &[&str]) -> bool {
    words(text).any(|word| wanted.contains(&word.as_str()))
}

/// Whether a title or a key says that a solution follows.
pub(super) fn names_solution(text: &str) -> bool {
    // Chinese has no spaces between its words.
    has_word(text, &["solution", "solutions", "solved", "answer", "answers"])
        || ["答案", "解答"].iter().any(|word| text.contains(word))
}

/// Whether a key or a column's heading says that it holds the clues.
pub(super) fn names_clues(key: &str) -> bool {
    const WORDS: [&str; 14] = [
        "puzzle",
        "puzzles",
        "clue",
        "clues",
        "given",
        "givens",
        "initial",
        "original",
        "start",
        "quiz",
        "quizzes",
        "question",
        "questions",
        "mission",
    ];
    has_word(key, &WORDS) && !names_solution(key)
}

/// Whether a key or a column's heading says that it holds the rules, written out for people.
pub(super) fn is_rules_key(key: &str) -> bool {
    ["rules", "ruleset", "rulestext", "puzzlerules", "instructions", "intro"]
        .contains(&&*words(key).collect::<String>())
}

/// The keys and headings under which a puzzle's name stands, the likeliest first.
pub(super) const NAME_KEYS: [&str; 4] = ["name", "title", "comment", "description"];
