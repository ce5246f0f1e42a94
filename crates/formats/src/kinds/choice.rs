use std::borrow::Cow;

use hotseat_content::Choice;
use serde_json::Value;

use super::Written;
use crate::{
    Draft, Reason,
    collect::Found,
    draft::within,
    limits::*,
    read::json::{Object, by_index},
    text::{pinning, tidy},
    write::gift,
};

impl Written for Choice {
    fn json(&self) -> Vec<(&'static str, Value)> {
        let mut fields = vec![("answer", self.answer.into())];
        if self.pinned {
            fields.push(("pinned", true.into()));
        }
        fields
    }

    fn gift(&self, gift: &mut String) {
        for (index, option) in self.options.iter().enumerate() {
            gift::part(if index == self.answer { "=" } else { "~" }, option, gift);
        }
    }

    fn answer_cell<'a>(&self, letters: &[&'a str], _: [&'a str; 2]) -> Cow<'a, str> {
        letters.get(self.answer).copied().unwrap_or_default().into()
    }

    fn fill(&self, draft: &mut Draft) {
        draft.options.clone_from(&self.options);
        draft.answer = Some(self.answer);
    }
}

pub fn read_json(object: &Object<'_>, found: &mut Found) {
    match object.get(&["answer"]) {
        Some(answer) => by_index(answer, found),
        None => {
            found.fault.get_or_insert(Reason::NoAnswer);
        }
    }
}

/// Drops empty options, and pins those that refer to one another.
pub fn check(draft: &Draft) -> Result<Choice, Reason> {
    let mut options = Vec::new();
    let mut answer = None;
    for (index, option) in draft.options.iter().enumerate() {
        if let Some(option) = within(tidy::line(option), MOST_OPTION_CHARS, Reason::OptionTooLong)?
        {
            if draft.answer == Some(index) {
                answer = Some(options.len());
            }
            options.push(option);
        }
    }
    if options.len() < FEWEST_OPTIONS {
        return Err(Reason::TooFewOptions);
    }
    if options.len() > MOST_OPTIONS {
        return Err(Reason::TooManyOptions);
    }
    draft.answer.ok_or(Reason::NoAnswer)?;
    let answer = answer.ok_or(Reason::AnswerNotAnOption)?;
    // Letter case counts: "Co" and "CO" are different answers.
    if options.iter().filter(|option| **option == options[answer]).count() > 1 {
        return Err(Reason::RightAmongWrong);
    }
    let pinned = options.iter().any(|option| pinning::refers_to_others(option));
    Ok(Choice { options, answer, pinned })
}
