use hotseat_content::{Key, Question, Statement};
use hotseat_formats::{Draft, Export, Picture, write};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::support::*;

const AWKWARD: &[&str] = &[
    "=",
    "+",
    "-",
    "@",
    "'",
    "\"",
    "<b>",
    "</b>",
    "<br>",
    "a < b",
    "&amp;",
    "~",
    "#",
    "####",
    "{",
    "}",
    "{T}",
    "{\"",
    ":",
    "::",
    "\\",
    "\\n",
    "\n",
    " ",
    "//",
    "->",
    "%50%",
    "[html]",
    "[plain]",
    "$CATEGORY:",
    ",",
    ";",
    "|",
    "*",
    "?",
    "```",
    "_x0041_",
    "_x005F_",
    "0",
    "1",
    "2",
    "2.0",
    "007",
    "1/2",
    "A",
    "B",
    "b",
    "В",
    "A) ",
    "B) ",
    "True",
    "False",
    "Верно",
    "Question",
    "Correct",
    "ANSWER: A",
    "#Q",
    "#N/A",
    "all of the above",
    "Ѓорѓи",
    "e\u{301}",
    "🙂",
];

fn text() -> impl Strategy<Value = String> {
    prop_oneof![3 => select(AWKWARD).prop_map(String::from), 5 => vec(select(AWKWARD), 2..6).prop_map(|parts| parts.concat()), 1 => ".{1,12}"]
}

fn item() -> impl Strategy<Value = Question<Picture>> {
    let parts = (
        text(),
        vec(text(), 2..=6),
        0..60_usize,
        option::weighted(0.2, any::<bool>()),
        1..=3_u8,
        option::of(text()),
        option::of(text()),
    );
    parts.prop_filter_map(
        "not playable",
        |(text, options, answer, statement, level, subject, explanation)| {
            let answer = Some(answer % options.len());
            Draft {
                text,
                options,
                answer,
                key: statement.map(Statement).map(Key::Statement),
                level: Some(level),
                subject,
                explanation,
            }
            .check()
            .ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_export_reads_back_the_same(pack in vec(item(), 1..6), title in text(), language in select(&["en", "ru", "mk", "de"][..])) {
        for format in Export::ALL {
            let reading = reading(write(format, &title, language, &pack).unwrap());
            prop_assert_eq!(&reading.items().cloned().collect::<Vec<_>>(), &pack, "{}", format);
            prop_assert_eq!((reading.rows.len(), reading.ambiguous.len()), (pack.len(), 0));
        }
    }

    #[test]
    fn checking_twice_changes_nothing(item in item()) {
        prop_assert_eq!(Draft::from(&item).check(), Ok(item));
    }
}

#[test]
fn csv_opens_safely_in_excel() {
    let draft = Draft {
        text: "=Ѓ1".into(),
        options: vec!["-5".into(), "@x".into()],
        answer: Some(0),
        ..Draft::default()
    };
    let csv = String::from_utf8(write(Export::Csv, "", "mk", &[draft.check().unwrap()]).unwrap())
        .unwrap();
    assert!(csv.starts_with("\u{FEFF}Прашање") && csv.contains("\r\n'=Ѓ1;-5;'@x;"), "{csv}");
}

#[test]
fn an_export_brings_back_its_language_and_all_but_csv_its_title() {
    let pack = items("Question,A,B,Correct\nWhich?,Oak,Ash,B\n");
    let title = "Тест \"1/2\": <что> & где? Длиннее, чем имя листа";
    for format in Export::ALL {
        for language in ["en", "ru", "mk"] {
            let read = reading(write(format, title, language, &pack).unwrap());
            assert_eq!(read.language.as_deref(), Some(language), "{format:?}");
            assert_eq!(read.title.as_deref(), (format != Export::Csv).then_some(title));
        }
    }
}
