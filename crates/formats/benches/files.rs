//! Times writing and reading Cyrillic questions in each export, and reading the other text layouts.
//! `cargo bench -p hotseat-formats -- 25000` takes another number of questions.

use std::{error::Error, time::Instant};

use hotseat_formats::{Draft, Export, MOST_QUESTIONS, ReadOptions, read, write};

type Layout = (&'static str, [&'static str; 2], fn(&str, &[String]) -> String);

/// A name, what goes before and after the questions, and one question whose first option is right.
const LAYOUTS: [Layout; 5] = [
    ("no header", ["", ""], |text, options| {
        format!("{text}\t{}\t{}\n", options.join("\t"), options[0])
    }),
    ("six lines", ["", ""], |text, options| format!("{text}\n{}\n1\n", options.join("\n"))),
    ("Aiken", ["", ""], |text, o| {
        format!("{text}\nA) {}\nB) {}\nC) {}\nD) {}\nANSWER: A\n\n", o[0], o[1], o[2], o[3])
    }),
    ("OpenTriviaQA", ["", ""], |text, o| {
        format!("#Q {text}\n^ {0}\nA {0}\nB {1}\nC {2}\nD {3}\n\n", o[0], o[1], o[2], o[3])
    }),
    ("Moodle XML", ["<quiz>", "</quiz>"], |text, options| {
        let answer = |(option, fraction)| {
            format!(r#"<answer fraction="{fraction}" format="html"><text>{option}</text></answer>"#)
        };
        let answers: String = options.iter().zip([100, 0, 0, 0]).map(answer).collect();
        format!(
            r#"<question type="multichoice"><questiontext format="html"><text>{text}</text></questiontext>{answers}</question>"#
        )
    }),
];

fn main() -> Result<(), Box<dyn Error>> {
    let count =
        std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(MOST_QUESTIONS);
    let drafts: Vec<_> = (0..count).map(draft).collect();
    let items = drafts.iter().map(Draft::check).collect::<Result<Vec<_>, _>>()?;
    println!("{count} questions\n{:<16}{:>8}{:>10}{:>10}", "", "MB", "read, s", "write, s");
    for format in Export::ALL {
        let start = Instant::now();
        let file = write(format, "Квиз", "mk", &items)?;
        let writing = start.elapsed().as_secs_f64();
        println!("{}{writing:>10.2}", timed_read(format.code(), &file, count)?);
    }
    for (name, [start, end], question) in LAYOUTS {
        let questions: String =
            drafts.iter().map(|draft| question(&draft.text, &draft.options)).collect();
        println!("{}", timed_read(name, [start, &questions, end].concat().as_bytes(), count)?);
    }
    Ok(())
}

fn timed_read(name: &str, file: &[u8], count: usize) -> Result<String, Box<dyn Error>> {
    let start = Instant::now();
    let reading = read(file, &ReadOptions::default())?;
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(reading.items().count(), count, "{name}");
    Ok(format!("{name:<16}{:>8.1}{seconds:>10.2}", file.len() as f64 / 1e6))
}

fn draft(number: usize) -> Draft {
    Draft {
        text: format!("Кое од овие езера е најдлабоко, според мерењето број {number}?"),
        options: ["Охридското", "Преспанското", "Дојранското", "Мавровското"]
            .map(|lake| format!("{lake} {number}"))
            .into(),
        answer: Some(number % 4),
        key: None,
        level: Some((number % 3) as u8 + 1),
        subject: Some("Географија".into()),
        explanation: Some(format!("Мерењето број {number} го покажува тоа со сигурност.")),
    }
}
