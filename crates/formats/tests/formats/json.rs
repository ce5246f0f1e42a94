use crate::support::*;

#[test]
fn json_answers_are_never_assumed() {
    let question = |rest| {
        format!(r#"{{"questions": [{{"question": "Fish?", "answers": ["Cod", "Oak"]{rest}}}, 7]}}"#)
    };
    let cases = [
        ("", "(no_answer)"),
        (r#", "solution": null"#, "(no_answer)"),
        (r#", "solutions": []"#, "(no_answer)"),
        (r#", "solutions": [0, 1]"#, "(several_answers)"),
        (r#", "solution": 2"#, "(answer_not_an_option)"),
        (r#", "correctAnswer": "Cod""#, "Cod"),
    ];
    for (rest, outcome) in cases {
        assert_outcomes(&[(&question(rest), &format!("{outcome} (malformed)"))]);
    }
}

#[test]
fn open_trivia_is_read_in_all_four_encodings() {
    for [kind, level, text, right, wrong] in [
        ["multiple", "hard", "Isn&#039;t 1+1 bold?", "&lt;b&gt;A b&lt;/b&gt;", "No"],
        ["multiple", "hard", "Isn%27t%201%2B1%20bold%3F", "%3Cb%3EA%20b%3C%2Fb%3E", "No"],
        ["multiple", "hard", "Isn%27t+1%2B1+bold%3F", "%3Cb%3EA+b%3C%2Fb%3E", "No"],
        ["bXVsdGlwbGU=", "aGFyZA==", "SXNuJ3QgMSsxIGJvbGQ/", "PGI+QSBiPC9iPg==", "Tm8="],
    ] {
        let item = &items(format!(
            r#"[{{"type": "{kind}", "difficulty": "{level}", "question": "{text}",
            "correct_answer": "{right}", "incorrect_answers": ["{wrong}"]}}]"#
        ))[0];
        assert_eq!((item.text.as_str(), u8::from(item.level)), ("Isn't 1+1 bold?", 3));
        assert_eq!(options(item), ["<b>A b</b>", "No"]);
    }
    let sum = r#"[{"question": "2+2", "correct_answer": "4", "incorrect_answers": ["5"]}]"#;
    assert_eq!(items(sum)[0].text, "2+2");
}

#[test]
fn razzia_has_kinds_settings_and_plain_text() {
    assert_outcomes(&[(
        r#"{"subject": "Friday", "questions": [
        {"type": "multi", "question": "Fish?", "answers": ["Oak", "Cod"], "solutions": [1], "options": {"scoringMode": "strict"}},
        {"type": "estimation", "question": "Pi?", "answers": [], "solutions": [3.14], "options": {"min": 0}},
        {"type": "single", "question": "Bold?", "answers": ["<b>x</b>", "y"], "solutions": [0]}]}"#,
        "Cod (numerical) <b>x</b>",
    )]);
}

#[test]
fn a_solution_beside_an_answer_is_not_an_index() {
    assert_outcomes(&[(
        r#"[{"question": "3-2?", "options": ["One", "Two"], "answer": "One", "solution": "1"}]"#,
        "One",
    )]);
}
