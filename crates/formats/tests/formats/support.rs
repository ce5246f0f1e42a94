use std::io::{Cursor, Write};

use hotseat_content::{Choice, Key, Question, Statement};
use hotseat_formats::{AnswerStyle, Picture, ReadOptions, Reading, read};
use proptest::test_runner::{Config, RngSeed};
use zip::{ZipWriter, write::SimpleFileOptions};

pub fn reading(file: impl AsRef<[u8]>) -> Reading {
    read(file.as_ref(), &ReadOptions::default()).unwrap()
}

pub fn reading_as(file: &str, style: AnswerStyle) -> Reading {
    read(file.as_bytes(), &ReadOptions { answer: Some(style), ..ReadOptions::default() }).unwrap()
}

pub fn items(file: impl AsRef<[u8]>) -> Vec<Question<Picture>> {
    reading(file).items().cloned().collect()
}

pub fn options(item: &Question<Picture>) -> &[String] {
    item.options()
}

/// For each row, its right answer or, in brackets, the reason why it is skipped.
pub fn outcomes(reading: &Reading) -> String {
    let outcomes =
        reading.rows.iter().map(|row| match row.outcome.as_ref().map(|item| &item.key) {
            Ok(Key::Choice(Choice { options, answer, .. })) => options[*answer].clone(),
            Ok(Key::Statement(Statement(answer))) => answer.to_string(),
            Err(skipped) => format!("({})", skipped.reason.code()),
        });
    outcomes.collect::<Vec<_>>().join(" ")
}

/// Checks files against their outcomes, and reports all that differ.
#[track_caller]
pub fn assert_outcomes(cases: &[(&str, &str)]) {
    let found = |file: &str| {
        read(file.as_bytes(), &ReadOptions::default())
            .map_or_else(|error| error.code().to_owned(), |reading| outcomes(&reading))
    };
    let wrong = cases.iter().filter(|(file, expected)| found(file) != *expected);
    let wrong: Vec<_> = wrong
        .map(|(file, expected)| format!("{file}\n  gave {}\n  not  {expected}", found(file)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// `PROPTEST_CASES` asks for a longer run.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:spreadsheet><table:table table:name="Quiz">{rows}</table:table></office:spreadsheet>"#
    );
    zipped(&[("content.xml", &content)])
}

pub fn ods_row(repeats: usize, cells: &[&str]) -> String {
    let cells: String = cells
        .iter()
        .map(|cell| format!("<table:table-cell><text:p>{cell}</text:p></table:table-cell>"))
        .collect();
    format!(
        r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>"#
    )
}

/// A workbook from raw XML, for what no writer would produce.
pub fn raw_xlsx(rows: &str, strings: &str, styles: &str) -> Vec<u8> {
    let relationships = r#"<Relationships>
        <Relationship Id="1" Type="x/worksheet" Target="sheet.xml"/>
        <Relationship Id="2" Type="x/sharedStrings" Target="/xl/strings.xml"/>
        <Relationship Id="3" Type="x/styles" Target="styles.xml"/></Relationships>"#;
    zipped(&[
        ("xl/workbook.xml", r#"<workbook><sheet name="Quiz" r:id="1"/></workbook>"#),
        ("xl/_rels/workbook.xml.rels", relationships),
        ("xl/sheet.xml", &format!("<sheetData>{rows}</sheetData>")),
        ("xl/strings.xml", &format!("<sst>{strings}</sst>")),
        ("xl/styles.xml", styles),
    ])
}
