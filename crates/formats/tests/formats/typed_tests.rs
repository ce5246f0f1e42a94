//! Tests as teachers type them in a word processor.

use hotseat_formats::{ReadOptions, read};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::*;

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    " ",
    "  ",
    "\t",
    "\u{A0}",
    ";",
    ".",
    "1.",
    "2)",
    "а)",
    "б) ",
    "\na) ",
    "\nb) ",
    "(c)",
    "Ёж",
    "?",
    "\n+",
    "\n–",
    " *",
    "✓",
    "\nAnswer: ",
    "\nОтветы:",
    "1-б",
    "Вопрос 2",
    "Вопрос:",
    "\n... ",
    "\n*a) ",
    "\n# ",
    "**",
];

const TWO: &str = "1. Fish?\na) Whale\nb) Trout\n2. Metal?\na) Tin\nb) Oak\n";

#[test]
fn a_key_at_the_end_gives_the_answers() {
    for key in
        ["Answer key\n1. b\n2. a", "Ответы: 1-б, 2-а.", "ОДГОВОРИ:\n1б 2а", "Key:\n2) 1; 1) 2"]
    {
        assert_outcomes(&[(&format!("{TWO}\n{key}\n"), "Trout Tin")]);
    }
}

#[test]
fn a_key_that_could_mean_two_things_is_not_used() {
    assert_outcomes(&[
        (&format!("{TWO}\n{TWO}\nAnswers: 1b 2a"), &["(no_answer)"; 4].join(" ")),
        (&format!("{TWO}Answer: b\nAnswers: 1b 2a"), "Trout (several_answers)"),
        (&format!("{TWO}\nAnswers: 1b"), "Trout (no_answer)"),
    ]);
    assert_eq!(items(format!("{TWO}\nAnswers: 1b 2a 1a 2b")), []);
}

#[test]
fn options_may_share_a_line() {
    assert_outcomes(&[
        ("Fish?\nA. Whale   B. Trout   C. Seal\nAnswer: B", "Trout"),
        ("Fish?\na) Whale\tc) Seal\nb) Trout\td) Otter\nAnswer: b", "Trout"),
        ("Рыба?\nа) кит; б) сом; в) рак.\nОтвет: в", "рак"),
        ("Риба?\n1) кит 2) крап 3) рак\nОдговор: 2", "крап"),
        ("Вопрос;Варианты ответов;Ответ\nРыба?;а) кит б) сом в) рак;б", "сом"),
        ("Who?\nA. Adams and  B. Franklin\nB. Nobody\nAnswer: A", "Adams and B. Franklin"),
        ("Which?\nA) Oak\nB) Tin\nC) Not A) or B)\nAnswer: C", "Not A) or B)"),
    ]);
}

#[test]
fn the_right_option_may_be_marked() {
    for right in [
        "*B. Trout",
        "+ B. Trout",
        "B. Trout *",
        "B. Trout (+)",
        "B. Trout ✓",
        "B. Trout (correct)",
    ] {
        assert_outcomes(&[(&format!("Fish?\nA. Whale\n{right}\nC. Seal"), "Trout")]);
    }
    assert_outcomes(&[
        ("All columns?\nA. SELECT *\nB. SELECT ALL\nANSWER: A", "SELECT *"),
        ("Fish?\n*A. Whale\nB. Trout\nANSWER: B", "(several_answers)"),
        ("Fish?\nA. Whale\nB. Trout\nAnswer: B (Trout)", "Trout"),
        ("Fish?\nA. Whale\nB. Trout\nAnswer: B (Whale)", "(answer_not_an_option)"),
        ("Риба?\nа) кит\nб) крап\nРешение: б", "крап"),
        (
            "Тест\n\n1. Рыба?\n- кит\n+ сом\n#2-5?\n+-3\n-3\nЧётное?\n+2\n+4\n-5",
            "сом -3 (several_answers)",
        ),
    ]);
}

#[test]
fn a_question_loses_its_number() {
    for number in
        ["1.", "12) ", "Q1. ", "Question 3: ", "Вопрос №2. ", "Задание 4\n", "Прашање 5:\n"]
    {
        assert_eq!(
            items(format!("{number}Fish?\nA. Whale\nB. Trout\nAnswer: B"))[0].text,
            "Fish?",
            "{number}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_jumble_of_a_typed_tests_pieces_panics(pieces in vec(select(PIECES), 0..60)) {
        if let Ok(reading) = read(pieces.concat().as_bytes(), &ReadOptions::default()) {
            for item in reading.items() {
                prop_assert!(!item.text.is_empty() && options(item).len() != 1);
            }
        }
    }
}
