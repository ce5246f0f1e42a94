//! One GIFT question: `::title::[format]text {answers ####feedback} more text`.

use super::syntax::{closing, opening, split, splits, unescape, unescaped};
use crate::{
    Place, Reason,
    collect::{FULL_MARKS, Found, MOST_KEPT_OPTIONS},
    text::html::{Markup, Plain},
};

pub fn parse(place: Place, source: &str) -> Found {
    let (title, source) =
        source.strip_prefix("::").and_then(|rest| split(rest, "::")).unwrap_or(("", source));
    let (markup, source) = declared(source, Markup::Undeclared);
    let Some(open) = opening(source) else {
        let reason =
            if split(source, "{").is_some() { Reason::OtherKind } else { Reason::NotAQuestion };
        return Found::faulty(place, &plain(source, markup).text, reason);
    };
    let close = open + closing(&source[open..], &mut 0).unwrap_or(source.len() - open);
    let head = &source[..open];
    let block = &source[open + 1..close];
    let tail = source.get(close + 1..).unwrap_or_default();
    let (block, explanation) = splits(block, "####").last().unwrap_or((block, ""));
    let (verdict, feedback) = split(block, "#").unwrap_or((block, ""));
    let statement = match verdict.trim().to_ascii_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    };
    let text = if statement.is_none() && !plain(tail, markup).text.trim().is_empty() {
        plain(&format!("{head}_____{tail}"), markup)
    } else if head.trim().is_empty() {
        plain(if tail.trim().is_empty() { title } else { tail }, markup)
    } else {
        plain(
            &format!("{head}{}", if tail.contains(char::is_alphanumeric) { tail } else { "" }),
            markup,
        )
    };
    let mut found = Found::new(place, &text.text);
    found.picture_url = !text.media.is_empty();
    found.draft.set_truth(statement);
    found.may_be_labelled = !matches!(markup, Markup::Plain);
    found.explain(part(explanation, markup).text);
    if opening(tail).is_some() {
        found.fault = Some(Reason::OtherKind);
    } else if statement.is_none() {
        choices(block.trim(), markup, &mut found);
    } else if let Some((_when_wrong, when_right)) = split(feedback, "#") {
        found.explain(part(when_right, markup).text);
    }
    found
}

fn choices(block: &str, markup: Markup, found: &mut Found) {
    let answers = answers(block);
    found.fault = match block.as_bytes().first() {
        None => Some(Reason::Essay),
        Some(b'#') => Some(Reason::Numerical),
        _ if answers.iter().any(|answer| answer.starts_with('~')) => None,
        _ if block.contains("->") => Some(Reason::Matching),
        _ => Some(Reason::ShortAnswer),
    };
    let mut weights = Vec::new();
    for answer in answers {
        let (mark, rest) = answer.split_at(1);
        let weighted = rest.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted
            .and_then(|(weight, rest)| Some((weight.replace(',', ".").parse().ok()?, rest)));
        let (weight, rest) = weighted.unwrap_or((if mark == "=" { 100.0 } else { 0.0 }, rest));
        // A lone letter and a mark, with no feedback, is more likely the note or the language "C#".
        let is_sharp = matches!(rest.trim().as_bytes(), [b'A'..=b'Z', b'#']);
        let (text, feedback) = split(rest, "#").filter(|_| !is_sharp).unwrap_or((rest, ""));
        let text = found.option_text(part(text, markup));
        found.add_option(&text);
        if weight >= FULL_MARKS {
            found.explain(part(feedback, markup).text);
        }
        weights.push(weight);
    }
    found.mark_by_weight(&weights);
}

/// Each answer with its mark. Where the right one starts a line, an `=` inside a line is only arithmetic.
fn answers(block: &str) -> Vec<&str> {
    let is_line_by_line = block.contains('\n') && block.lines().any(|line| line.starts_with('='));
    let starts_line = |at: usize| at == 0 || block.as_bytes()[at - 1] == b'\n';
    let marks = unescaped(block).filter(|&(at, mark)| {
        mark == b'~' || (mark == b'=' && (!is_line_by_line || starts_line(at)))
    });
    let starts: Vec<_> =
        marks.map(|(at, _)| at).take(MOST_KEPT_OPTIONS).chain([block.len()]).collect();
    starts.windows(2).map(|pair| &block[pair[0]..pair[1]]).collect()
}

fn declared(text: &str, inherited: Markup) -> (Markup, &str) {
    const NAMES: [(&str, Markup); 4] = [
        ("[html]", Markup::Html),
        ("[plain]", Markup::Plain),
        ("[moodle]", Markup::Undeclared),
        ("[markdown]", Markup::Undeclared),
    ];
    NAMES
        .iter()
        .find_map(|(name, markup)| Some((*markup, text.trim_start().strip_prefix(name)?)))
        .unwrap_or((inherited, text))
}

/// The plain text of an answer or a feedback, which may declare its own markup.
fn part(source: &str, inherited: Markup) -> Plain {
    let (markup, source) = declared(source, inherited);
    plain(source, markup)
}

fn plain(source: &str, markup: Markup) -> Plain {
    markup.to_plain(&unescape(source))
}
