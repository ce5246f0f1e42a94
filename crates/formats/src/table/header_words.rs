//! What one header cell says, in any language.

use crate::{
    Role,
    text::{label::Label, pattern, tidy},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Plain(Role),
    /// An option's column, with its label, if it has one.
    Option(Option<Label>),
    WrongOption,
    /// "Answer" alone: the right one, or one of several options, depending on its neighbours.
    BareAnswer,
    /// A column for another right answer, such as "Correct answer 2".
    FurtherAnswer,
    /// A question column only if there is no better one.
    MaybeQuestion,
    Time,
    Unknown,
}

pub fn heading(cell: &str) -> Heading {
    let cell = tidy::folded(tidy::start(cell, 150).lines().next().unwrap_or_default());
    // "Question #" numbers the rows.
    if pattern!(words: "^{HEADER_NUMBERING} ?[#№]$|^[#№] ?{HEADER_NUMBERING}?$").is_match(&cell)
    {
        return Heading::Plain(Role::Ignore);
    }
    // Templates add instructions: "Answer 1 - max 75 characters", "Level (1-3)".
    let name = pattern!(r"[(\[:,/]| - ").split(&cell).next().unwrap_or_default();
    [&*cell, name]
        .into_iter()
        .map(by_name)
        .find(|heading| *heading != Heading::Unknown)
        .unwrap_or(Heading::Unknown)
}

fn by_name(name: &str) -> Heading {
    // Squashed, so that "Answer A", "answer_a" and "AnswerA" are one.
    let name: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let whole = pattern!(words: "(?x)^(?:
          (?<question> {HEADER_QUESTION}) | (?<maybe> {HEADER_MAYBE_QUESTION})
        | (?<further> {HEADER_FURTHER_ANSWER}[2-6]) | (?<answer> {HEADER_ANSWER})
        | (?<wrong> {HEADER_WRONG_OPTION}) | (?<bare> {HEADER_BARE_ANSWER})
        | (?<level> {HEADER_LEVEL}) | (?<subject> {HEADER_SUBJECT}) | (?<explanation> {HEADER_EXPLANATION})
        | (?<kind> {HEADER_KIND}) | (?<picture> {HEADER_PICTURE})
        | (?<time> {HEADER_TIME}[a-zа-я0-9]*) | (?<ignore> {HEADER_IGNORED})
        )$");
    const GROUPS: [(&str, Heading); 13] = [
        ("question", Heading::Plain(Role::Question)),
        ("maybe", Heading::MaybeQuestion),
        ("further", Heading::FurtherAnswer),
        ("answer", Heading::Plain(Role::Answer)),
        ("wrong", Heading::WrongOption),
        ("bare", Heading::BareAnswer),
        ("level", Heading::Plain(Role::Level)),
        ("subject", Heading::Plain(Role::Subject)),
        ("explanation", Heading::Plain(Role::Explanation)),
        ("kind", Heading::Plain(Role::Kind)),
        ("picture", Heading::Plain(Role::Picture)),
        ("time", Heading::Time),
        ("ignore", Heading::Plain(Role::Ignore)),
    ];
    match whole.captures(&name) {
        Some(found) => GROUPS
            .iter()
            .find(|(group, _)| found.name(group).is_some())
            .map_or(Heading::Unknown, |(_, heading)| *heading),
        None => option(&name),
    }
}

fn option(name: &str) -> Heading {
    let option = pattern!(words: "(?x)^(?:(?<before>[0-9a-hа-еѓ]){HEADER_ORDINAL}?)??
          (?<word>{HEADER_OPTION})? (?<after>[0-9a-hа-еѓсц])?$");
    let plural = pattern!(words: "^{HEADER_OPTIONS}$");
    if let Some(label) = Label::parse(name).filter(|_| name.chars().count() == 1) {
        return Heading::Option(Some(label));
    }
    match option.captures(name).filter(|found| found.name("word").is_some()) {
        Some(found) => Heading::Option(
            found
                .name("after")
                .or(found.name("before"))
                .and_then(|label| Label::parse(label.as_str())),
        ),
        None if plural.is_match(name) => Heading::Option(None),
        None => Heading::Unknown,
    }
}
