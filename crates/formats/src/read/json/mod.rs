//! JSON: our own, Open Trivia DB's, Razzia's, and lists of questions with keys like theirs.

mod open_trivia;
mod value;

use hotseat_content::QuestionKind;
use serde_json::value::RawValue;
pub use value::{Json, Object};

use crate::{
    Format, Place, ReadError, ReadOptions, Reason,
    collect::{
        Collector, Found, MOST_KEPT_OPTIONS,
        answers::{self, Hints},
    },
    kinds, picture,
    text::words,
};

const TEXT: &[&str] = &["question", "text", "questiontext", "prompt"];
const OPTIONS: &[&str] = &["options", "answers", "choices"];
const ANSWER: &[&str] =
    &["correctanswer", "answer", "correct", "correctoption", "correctindex", "answerindex"];

pub fn read(text: &str, options: &ReadOptions, out: &mut Collector) -> Result<Format, ReadError> {
    let mut format = Format::Json;
    let mut questions = Vec::new();
    for (number, value) in (1..).zip(list(text, options.limits.most_rows(), out)?) {
        let place = Place::Question(number);
        let Some(object) = value.object() else {
            questions.push(Found::faulty(place, "", Reason::Malformed));
            continue;
        };
        let mut found = common(place, &object, out)?;
        if let Some(kind) = object.text(&["kind"]).as_deref().and_then(QuestionKind::from_name) {
            found.pinned = object.text(&["pinned"]).is_some_and(|pinned| pinned == "true");
            kinds::read_json(kind, &object, &mut found);
        } else if let Some(wrong) = object.get(&["incorrectanswers", "wronganswers"]) {
            format = Format::OpenTriviaDb;
            open_trivia::read(&object, wrong, &mut found);
        } else if let Some(solution) = razzia_solution(&object) {
            format = Format::Razzia;
            found.may_be_statement = true;
            by_index(solution, &mut found);
        } else {
            found.loosen();
            written_answer(&object, &mut found);
        }
        questions.push(found);
    }
    // Programmers count from 0 as often as from 1.
    out.ask(&answers::settle(
        &mut questions,
        &Hints { may_start_at_zero: true, ..Hints::default() },
        options.answer,
    ));
    questions.into_iter().try_for_each(|found| out.push(found))?;
    Ok(format)
}

/// The questions of every value in the text: there are several in JSON Lines, or in replies saved end to end.
fn list<'a>(text: &'a str, most: usize, out: &mut Collector) -> Result<Vec<Json<'a>>, ReadError> {
    let mut list = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = Json(value.map_err(|_| ReadError::BrokenJson)?);
        let pack = value.object().unwrap_or_default();
        match pack
            .get(&["questions", "results", "items", "data", "quiz"])
            .into_iter()
            .chain([value])
            .find(|list| list.is_array())
        {
            Some(questions) => {
                out.name(pack.text(&["title", "subject", "name"]).as_deref());
                out.written_in(pack.text(&["language"]).as_deref());
                list.extend(questions.items(most - list.len()).ok_or(ReadError::TooManyQuestions)?);
            }
            None if list.len() == most => return Err(ReadError::TooManyQuestions),
            None => list.extend(pack.get(TEXT).map(|_| value)),
        }
    }
    Ok(list)
}

fn common(place: Place, object: &Object<'_>, out: &mut Collector) -> Result<Found, ReadError> {
    let text_of = |value: Json<'_>| {
        value.text().or_else(|| value.object()?.text(&["text", "answer"])).unwrap_or_default()
    };
    let mut found = Found::new(place, &object.get(TEXT).map(text_of).unwrap_or_default());
    // Razzia's "options" are settings, beside its list of "answers".
    let list = OPTIONS.iter().filter_map(|key| object.get(&[key])).find(|value| value.is_array());
    if let Some(options) = list.or_else(|| object.get(OPTIONS)) {
        let options = items(options, &mut found);
        found.draft.options =
            options.iter().map(|&option| text_of(option).trim().to_owned()).collect();
        let is_right = |option: &Json<'_>| {
            option
                .object()
                .and_then(|option| option.text(&["correct", "iscorrect", "right"]))
                .is_some_and(|flag| flag == "true")
        };
        found.mark_right((0..options.len()).filter(|&index| is_right(&options[index])));
    }
    found.level = object.text(&["level", "difficulty"]).as_deref().and_then(words::level);
    found.draft.subject = object.text(&["subject", "category", "topic"]);
    found.draft.explanation = object.text(&["explanation"]);
    found.fault =
        object.text(&["type"]).as_deref().and_then(words::unplayable_kind).or(found.fault);
    if let Some(media) = object.get(&["picture", "image", "media", "video", "audio"]) {
        let address = media.text().or_else(|| media.object()?.text(&["url"])).unwrap_or_default();
        match picture::base64_of(&address) {
            Some(base64) => out.attach_picture(base64, &mut found)?,
            None => found.picture_url = !address.is_empty(),
        }
    }
    Ok(found)
}

fn items<'a>(list: Json<'a>, found: &mut Found) -> Vec<Json<'a>> {
    list.items(MOST_KEPT_OPTIONS).unwrap_or_else(|| {
        found.fault =
            Some(if list.is_array() { Reason::TooManyOptions } else { Reason::Malformed });
        Vec::new()
    })
}

/// The solution in Razzia's layout, if there is no answer. Beside an answer, a "solution" is the working.
fn razzia_solution<'a>(object: &Object<'a>) -> Option<Json<'a>> {
    object.get(&["solutions", "solution"]).filter(|_| object.get(ANSWER).is_none())
}

/// Marks the right options from an index from 0, or a list of them.
pub fn by_index(answer: Json<'_>, found: &mut Found) {
    let answers = if answer.is_array() { items(answer, found) } else { vec![answer] };
    let index = |answer: &Json<'_>| answer.text().as_deref().and_then(words::whole_number);
    match answers.iter().map(index).collect::<Option<Vec<_>>>() {
        Some(indexes) => found.mark_right(indexes.into_iter()),
        None => found.fault = found.fault.or(Some(Reason::AnswerNotAnOption)),
    }
}

/// Leaves the answer to be settled with the others, as in a table.
fn written_answer(object: &Object<'_>, found: &mut Found) {
    let Some(answer) = object.get(ANSWER) else { return };
    let answers = if answer.is_array() { items(answer, found) } else { vec![answer] };
    match answers[..] {
        [answer] => found.answer = answer.text().unwrap_or_default().trim().to_owned(),
        [] => {}
        _ => found.fault = Some(Reason::SeveralAnswers),
    }
}
