use hotseat_content::{Grade, Question, QuestionId, Response, Unfit};
use serde_json::json;

/// Each question as the first release stored it in a deal, and as a card. These never change.
const STORED: [(&str, &str); 3] = [
    (
        r#"{"id":7,"level":1,"subject":"","text":"Fish?","options":["Cat","Cod","Cow"],"answer":1,"explanation":null}"#,
        r#"{"text":"Fish?","answers":{"choice":{"options":["Cat","Cod","Cow"],"answer":1,"pinned":false}},"level":1}"#,
    ),
    (
        concat!(
            r#"{"id":7,"level":3,"subject":"Sea","text":"Fish?","options":["Cod","Both"],"answer":0,"#,
            r#""explanation":"Gills.","picture":"67e55044-10b1-426f-9247-bb680e5fe0c8","pinned":true}"#,
        ),
        concat!(
            r#"{"text":"Fish?","answers":{"choice":{"options":["Cod","Both"],"answer":0,"pinned":true}},"level":3,"#,
            r#""subject":"Sea","explanation":"Gills.","picture":"67e55044-10b1-426f-9247-bb680e5fe0c8"}"#,
        ),
    ),
    (
        r#"{"id":7,"level":2,"subject":"Sea","text":"Cod fly.","answer":false,"explanation":null}"#,
        r#"{"text":"Cod fly.","answers":{"statement":false},"level":2,"subject":"Sea"}"#,
    ),
];

fn question(index: usize) -> Question {
    serde_json::from_str(STORED[index].0).expect("a stored question")
}

#[test]
fn questions_are_read_and_written_in_their_released_shapes() {
    for (index, (dealt, card)) in STORED.into_iter().enumerate() {
        let question = question(index);
        assert_eq!(Question::from_card(QuestionId(7), card).unwrap(), question);
        assert_eq!(serde_json::to_string(&question).unwrap(), dealt);
        assert_eq!(question.to_card().unwrap(), card);
    }
}

#[test]
fn a_key_grades_only_responses_of_its_own_kind() {
    let grade = |index, sent| {
        let key = question(index).key;
        key.grade(&key.read(&sent)?)
    };
    assert_eq!([grade(0, json!(1)), grade(2, json!(false))], [Ok(Grade::FULL); 2]);
    assert_eq!([grade(0, json!(0)), grade(2, json!(true))], [Ok(Grade::NONE); 2]);
    assert_eq!(grade(0, json!(3)), Err(Unfit::NoSuchOption));
    for (index, sent) in [(0, json!(true)), (0, json!(-1)), (0, json!("1")), (2, json!(0))] {
        assert_eq!(grade(index, sent), Err(Unfit::OtherKind));
    }
}

#[test]
fn a_summary_has_a_line_for_every_option() {
    let given = [(&Response::Choice(2), 4), (&Response::Choice(0), 1), (&Response::Choice(2), 1)];
    let lines = [(Response::Choice(0), 1), (Response::Choice(1), 0), (Response::Choice(2), 5)];
    assert_eq!(question(0).key.summarise(given.into_iter()), lines);
}

#[test]
fn a_reveal_gives_responses_as_they_are_sent() {
    let reveal = question(0).reveal(Some(&Response::Choice(2)));
    assert_eq!(json!(reveal), json!({"right": 1, "chosen": 2, "explanation": null}));
}
