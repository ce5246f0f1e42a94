use hotseat_content::{Choice, Key};
use hotseat_formats::{Draft, MOST_TEXT_CHARS, Reason};

fn draft(options: &[&str], answer: usize) -> Draft {
    Draft {
        text: "Which?".into(),
        options: options.iter().map(|&option| option.into()).collect(),
        answer: Some(answer),
        ..Draft::default()
    }
}

#[test]
fn text_is_tidied_and_empty_options_are_dropped() {
    let item = Draft {
        text: " Cafe\u{301}\0\u{A0} or\r\n\r\ntea? ".into(),
        ..draft(&["", "Co", " ", "CO\n"], 3)
    }
    .check()
    .unwrap();
    assert_eq!(item.text, "Café or\ntea?");
    assert_eq!(
        item.key,
        Key::Choice(Choice { options: vec!["Co".into(), "CO".into()], answer: 1, pinned: false })
    );
}

#[test]
fn faults_are_named() {
    assert_eq!(draft(&["a", "", "b"], 1).check(), Err(Reason::AnswerNotAnOption));
    assert_eq!(draft(&["a", "a ", "b"], 0).check(), Err(Reason::RightAmongWrong));
    assert_eq!(draft(&["a", "b", "c", "d", "e", "f", "g"], 0).check(), Err(Reason::TooManyOptions));
    assert_eq!(
        Draft { text: "я".repeat(MOST_TEXT_CHARS + 1), ..draft(&["a", "b"], 0) }.check(),
        Err(Reason::TextTooLong)
    );
}

#[test]
fn options_that_refer_to_others_are_pinned() {
    let is_pinned = |option| {
        matches!(
            draft(&["x", "y", option], 0).check().unwrap().key,
            Key::Choice(Choice { pinned: true, .. })
        )
    };
    let pinned = "All of the above.|None of these|Both A and B|A & C|(a) or (b)|1 and 3|Neither|Всё вышеперечисленное|Все ответы верны|Верны А и Б|Нет правильного ответа|Ни один из вариантов|Сите наведени|Сè од горенаведеното|Ниту едно од понудените|И А и Б";
    for option in pinned.split('|') {
        assert!(is_pinned(option), "{option}");
    }
    for option in
        "Romeo and Juliet|All Saints|Vitamin A|1,2|Война и мир|Кирил и Методиј|Above the clouds"
            .split('|')
    {
        assert!(!is_pinned(option), "{option}");
    }
}

#[test]
fn a_statement_that_the_first_release_stored_while_mending_is_still_one() {
    let read = |json| serde_json::from_str::<Draft>(json).unwrap();
    let statement = read(r#"{"text":"Cod fly.","options":[],"answer":null,"statement":false}"#);
    assert_eq!(statement.check().unwrap().key.truth(), Some(false));
    assert_eq!(serde_json::from_value::<Draft>(serde_json::json!(statement)).unwrap(), statement);
    assert_eq!(read(r#"{"text":"Fish?","statement":null}"#).key, None);
}
