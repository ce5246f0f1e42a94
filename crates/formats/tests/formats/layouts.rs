use hotseat_formats::{Format, ReadError, ReadOptions, read};

use crate::support::*;

/// Each has the same three answers.
pub const FIXTURES: [(Format, &str); 9] = [
    (Format::Csv, include_str!("../fixtures/millionaire.csv")),
    (Format::Tsv, include_str!("../fixtures/pasted.tsv")),
    (Format::SixLines, include_str!("../fixtures/six-lines.txt")),
    (Format::Aiken, include_str!("../fixtures/aiken.txt")),
    (Format::Gift, include_str!("../fixtures/questions.gift")),
    (Format::MoodleXml, include_str!("../fixtures/moodle.xml")),
    (Format::OpenTriviaDb, include_str!("../fixtures/open-trivia-db.json")),
    (Format::OpenTriviaQa, include_str!("../fixtures/open-trivia-qa.txt")),
    (Format::Razzia, include_str!("../fixtures/razzia.json")),
];

#[test]
fn every_layout_is_recognised_and_read() {
    for (format, file) in FIXTURES {
        let reading = reading(file);
        assert_eq!((reading.format, outcomes(&reading).as_str()), (format, "Trout 8 Mercury"));
        assert_eq!(
            reading.items().map(|item| u8::from(item.level)).collect::<Vec<_>>(),
            [1, 2, 3],
            "{format}"
        );
        assert_eq!(
            reading.levels_by_position,
            ![Format::Csv, Format::OpenTriviaDb].contains(&format)
        );
        let names_a_picture = [Format::MoodleXml, Format::Razzia].contains(&format);
        assert_eq!(
            reading.rows.iter().map(|row| row.picture_url).collect::<Vec<_>>(),
            [false, names_a_picture, false]
        );
    }
}

#[test]
fn the_way_of_saving_changes_nothing() {
    for (format, file) in FIXTURES {
        let utf16: Vec<u8> =
            format!("\u{FEFF}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(items(utf16), items(file), "{format}");
        let ends = ["\r\n", "\r", " \n"].map(|end| file.replace('\n', end));
        for saved in ends
            .into_iter()
            .chain([format!("\u{FEFF}\n\n{file}\n \n"), format!("```\n{file}```\n")])
        {
            assert_eq!(items(&saved), items(file), "{saved:?}");
        }
    }
}

#[test]
fn an_old_code_page_is_read() {
    for file in [
        "Вопрос;А;Б;Ответ\nКакая из этих рыб живёт в горных реках?;Треска;Форель;Б\n",
        "Прашање;А;Б;Точен одговор\nКој е најјужен?;Ѓавато;Љубојно;Б\n",
    ] {
        assert_eq!(items(encoding_rs::WINDOWS_1251.encode(file).0), items(file));
    }
}

#[test]
fn markup_becomes_text_and_feedback_an_explanation() {
    for (_, file) in &FIXTURES[4..6] {
        let fish = &items(file)[0];
        assert_eq!(fish.text, "Which of these is a fish?");
        assert_eq!(
            (fish.subject.as_str(), fish.explanation.as_deref()),
            ("Nature", Some("It has gills."))
        );
    }
}

#[test]
fn other_files_are_refused_by_name() {
    let cases: [(&[u8], _); 9] = [
        (b" \n", ReadError::Empty),
        (b"Dear all,\nthe quiz is on Friday.\nBring a pen.\n", ReadError::Unrecognised),
        (b"Question,A,B,Correct\n", ReadError::NoQuestions),
        (b"%PDF-1.7", ReadError::Document),
        (&zipped(&[("word/document.xml", "")]), ReadError::Document),
        (b"\xD0\xCF\x11\xE0\xA1\xB1", ReadError::OldWorkbook),
        (b"PK\x03\x04 and no more", ReadError::DamagedWorkbook),
        (br#"{"questions": [{"question": "#, ReadError::BrokenJson),
        (b"<quiz><question></quiz>", ReadError::BrokenXml),
    ];
    for (file, error) in cases {
        assert_eq!(read(file, &ReadOptions::default()), Err(error));
    }
}

#[test]
fn one_bad_byte_does_not_garble_a_whole_file() {
    let start = "Вопрос;А;Б;Ответ\nРыба?;Кит;Форель;Б\nМеталл".as_bytes();
    assert_eq!(
        outcomes(&reading([start, b"\xD0", "?;Дуб;Цинк;Б\n".as_bytes()].concat())),
        "Форель Цинк"
    );
}
