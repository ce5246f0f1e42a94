use std::borrow::Cow;

use hotseat_content::Statement;
use serde_json::Value;

use super::Written;
use crate::{Draft, Reason, collect::Found, read::json::Object, text::words};

impl Written for Statement {
    fn json(&self) -> Vec<(&'static str, Value)> {
        vec![("answer", self.0.into())]
    }

    fn gift(&self, gift: &mut String) {
        gift.push_str(if self.0 { "\tTRUE\n" } else { "\tFALSE\n" });
    }

    fn answer_cell<'a>(&self, _: &[&'a str], false_and_true: [&'a str; 2]) -> Cow<'a, str> {
        false_and_true[usize::from(self.0)].into()
    }

    fn fill(&self, draft: &mut Draft) {
        draft.set_truth(Some(self.0));
    }
}

pub fn read_json(object: &Object<'_>, found: &mut Found) {
    found.draft.set_truth(object.text(&["answer"]).as_deref().and_then(words::truth));
    if found.draft.key.is_none() {
        found.fault.get_or_insert(Reason::NoAnswer);
    }
}
