//! What one line of a typed test is: an option, the answer, an explanation or a numbered question.

use crate::{
    Reason,
    text::{label::Label, pattern, tidy},
};

pub struct Labelled<'a> {
    pub label: Label,
    pub text: &'a str,
    pub is_marked_right: bool,
}

pub fn option(line: &str) -> Option<Labelled<'_>> {
    let unmarked = line.strip_prefix(['*', '+', '✓', '✔', '✅']).map(str::trim_start);
    let (label, text) = Label::split(unmarked.unwrap_or(line))?;
    let tick = pattern!(words: r"(?i)\s*([✓✔✅]\uFE0F?|\({TYPED_RIGHT}\))$");
    let unticked =
        tick.find(text).map(|tick| &text[..tick.start()]).filter(|text| !text.is_empty());
    Some(Labelled {
        label,
        text: unticked.unwrap_or(text),
        is_marked_right: unmarked.or(unticked).is_some(),
    })
}

/// An option without the sign at its end. That marks it as right only in a test whose answers
/// are given that way, since it may belong to the text, as in "SELECT *".
pub fn without_sign(option: &str) -> Option<&str> {
    pattern!(words: r"(?i) ([*+]|\(([*+]|{TYPED_MAYBE_RIGHT})\))$")
        .find(option)
        .map(|sign| &option[..sign.start()])
}

/// The rest of a line that starts with one of the `names` and a colon, or is one of them and a label.
fn field<'a>(line: &'a str, names: &regex::Regex) -> Option<&'a str> {
    let bare = || line.rsplit_once(' ').filter(|(_, last)| last.chars().count() == 1);
    let (name, value) = line.split_once([':', '：']).or_else(bare)?;
    is_named(name, names).then(|| value.trim())
}

/// Whether the text is one of the `names`, whatever signs stand around it.
fn is_named(name: &str, names: &regex::Regex) -> bool {
    let name = name.trim_matches([' ', '-', '–', '—', '=', ':', '✓', '✔', '✅', '\u{FE0F}']);
    name.len() < 50 && names.is_match(&tidy::folded(name))
}

fn answer_names() -> &'static regex::Regex {
    pattern!(words: "^{TYPED_ANSWER}$")
}

/// Whether the line is a heading such as "Correct answer", with the answer itself on the next line.
pub fn answer_heading(line: &str) -> bool {
    is_named(line, answer_names())
}

pub fn answer(line: &str) -> Option<&str> {
    let names = answer_names();
    // A "solution" is more often the working.
    let is_letter = |value: &&str| matches!(Label::parse(value), Some(Label::Letter(_)));
    field(line, names)
        .or_else(|| field(line, pattern!(words: "^{TYPED_SOLUTION}$")).filter(is_letter))
}

pub fn explanation(line: &str) -> Option<&str> {
    field(line, pattern!(words: "^({TYPED_EXPLANATION}|{TYPED_SOLUTION})$"))
}

/// A question's number, and its text. The text may be on the next line.
pub fn numbered(line: &str) -> Option<(usize, &str)> {
    let found = pattern!(words: r"(?xi)^(?:
          {TYPED_QUESTION}\ ?[\#№]?\ ?(?<named>[0-9]{{1,6}})(?:[.:)](?:\s+|$)|$)
        | (?<bare>[0-9]{{1,6}})[.)](?:\s+|(?<letter>\pL))
        )")
    .captures(line)?;
    let number = found.name("named").or(found.name("bare"))?.as_str().parse().ok()?;
    let start = found.name("letter").map_or(found.get(0)?.end(), |letter| letter.start());
    Some((number, &line[start..]))
}

/// The text after "Question:", which may be on the next line.
pub fn headed(line: &str) -> Option<&str> {
    let label = pattern!(words: r"(?i)^{TYPED_QUESTION} ?:\s*").find(line)?;
    Some(&line[label.end()..])
}

/// A question without its number and its label.
pub fn question_text(line: &str) -> &str {
    let text = numbered(line).map_or(line, |(_, text)| text);
    headed(text).unwrap_or(text)
}

/// Whether the line is a setting, which text2qti puts above a question.
pub fn is_setting(line: &str) -> bool {
    pattern!(r"(?i)^(title: |points: *[0-9.]+$)").is_match(line)
}

/// The kind of a question that has this line in place of options, as text2qti writes them.
pub fn unplayable_kind(line: &str) -> Option<Reason> {
    let kinds = [
        (pattern!(r"^=\s+[\[0-9-]"), Reason::Numerical),
        (pattern!(r"^\*\s"), Reason::ShortAnswer),
        (pattern!(r"^\[\*\]\s"), Reason::SeveralAnswers),
        (pattern!(r"^_{3,}$"), Reason::Essay),
    ];
    kinds.into_iter().find(|(shape, _)| shape.is_match(line)).map(|(_, reason)| reason)
}
