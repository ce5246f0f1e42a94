//! One Moodle XML question, out of its fields.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;

use crate::{
    Place, ReadError, Reason,
    collect::{Collector, FULL_MARKS, Found, MOST_KEPT_OPTIONS},
    picture,
    text::{
        html::{Markup, Plain},
        words,
    },
};

/// A child of `<question>`, such as `<questiontext>` or `<answer>`.
#[derive(Default)]
pub struct Field {
    pub name: String,
    /// What stands in it directly, as in `<single>true</single>`.
    pub value: String,
    pub fraction: f64,
    pub text: Text,
    pub feedback: Text,
    /// The embedded files: each one's name, and its contents in base64.
    pub files: Vec<(String, String)>,
}

#[derive(Default)]
pub struct Text {
    pub format: String,
    pub source: String,
}

pub fn read(
    place: Place,
    kind: &str,
    fields: &[Field],
    out: &mut Collector,
) -> Result<Found, ReadError> {
    let field = |name| Field::named(name, fields);
    let question = field("questiontext");
    let plain = |text: &Text| text.plain(&question.text);
    let text = plain(&question.text);
    let mut found = Found::new(place, &text.text);
    if !matches!(kind, "multichoice" | "multichoiceset" | "truefalse") {
        found.fault = Some(words::unplayable_kind(kind).unwrap_or(Reason::OtherKind));
    }
    found.may_be_labelled = true;
    found.pinned = matches!(field("shuffleanswers").value.trim(), "false" | "0");

    let answers: Vec<_> =
        fields.iter().filter(|field| field.name == "answer").take(MOST_KEPT_OPTIONS).collect();
    for answer in &answers {
        let option = found.option_text(plain(&answer.text));
        found.add_option(option.trim());
    }
    found.explain(plain(&field("generalfeedback").text).text);
    if let Some(right) = answers.iter().find(|answer| answer.fraction >= FULL_MARKS) {
        found.explain(plain(&right.feedback).text);
    }
    found.mark_by_weight(&answers.iter().map(|answer| answer.fraction).collect::<Vec<_>>());
    if kind == "truefalse" {
        found.draft.set_truth(
            found.draft.answer.and_then(|right| words::truth(&found.draft.options[right])),
        );
    }

    // Before Moodle 2 a question's picture had two fields of its own, as generators still write it.
    let has_old_picture = !field("image").value.trim().is_empty();
    let old_picture = Some(field("image_base64").value.trim()).filter(|base64| !base64.is_empty());
    let picture = text
        .media
        .first()
        .and_then(|source| question.file(source))
        .or(old_picture)
        .filter(|_| found.fault.is_none());
    found.picture_url |=
        text.media.len() + usize::from(has_old_picture) > usize::from(picture.is_some());
    if let Some(base64) = picture {
        out.attach_picture(base64, &mut found)?;
    }
    Ok(found)
}

impl Field {
    /// The field with this name. An absent field is an empty one.
    pub fn named<'a>(name: &str, fields: &'a [Self]) -> &'a Self {
        static ABSENT: LazyLock<Field> = LazyLock::new(Field::default);
        fields.iter().find(|field| field.name == name).unwrap_or(&ABSENT)
    }

    /// The base64 of a picture that came with the file.
    fn file<'a>(&'a self, source: &'a str) -> Option<&'a str> {
        let Some(path) = source.strip_prefix("@@PLUGINFILE@@/") else {
            return picture::base64_of(source);
        };
        let name =
            percent_decode_str(path.split('?').next()?.rsplit('/').next()?).decode_utf8_lossy();
        self.files.iter().find(|(file, _)| *file == name).map(|(_, content)| content.as_str())
    }
}

impl Text {
    /// The text without its markup. With no format of its own it has the `question`'s. Inherited HTML is not trusted,
    /// as "a<b" would lose its end.
    fn plain(&self, question: &Self) -> Plain {
        let markup = match (self.format.as_str(), question.format.as_str()) {
            ("html", _) => Markup::Html,
            ("plain_text", _) | ("", "plain_text") => Markup::Plain,
            _ => Markup::Undeclared,
        };
        markup.to_plain(&self.source)
    }
}
