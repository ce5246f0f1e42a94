use hotseat_formats::{Export, Format, ReadError, ReadOptions, read, template};
use rust_xlsxwriter::{self as xlsx, Workbook};

use crate::support::*;

/// Adds a sheet whose rows, with `|` between cells, start at the given row. Numbers are stored as numbers.
fn add_sheet<'a>(book: &'a mut Workbook, first_row: u32, rows: &[&str]) -> &'a mut xlsx::Worksheet {
    let sheet = book.add_worksheet();
    for (row, cells) in (first_row - 1..).zip(rows) {
        for (column, cell) in (0..).zip(cells.split('|')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    sheet
}

#[test]
fn other_products_count_answers_from_one() {
    let kahoot = [
        "|Question - max 120 characters|Answer 1 - max 75 characters|Answer 2|Answer 3|Time limit (sec)|Correct answer(s) - choose at least one",
        "1|2-1?|3|2|1|20|3",
        "2|Odd?|1|2|3|20|1,3",
        "3|||||20",
    ];
    let quizizz = [
        "Question Text|Question Type|Option 1|Option 2|Option 3|Correct Answer|Time in seconds",
        "Text of the question\n(required)|Question Type|Text for option 1|Text for option 2",
        "2-1?|Multiple Choice|3|2|1|3",
        "Best?|Poll|Tea|Milk",
    ];
    let class_quiz = [
        "|Title|Sums",
        "|Description|Easy ones",
        "",
        "",
        "",
        "",
        "",
        "",
        "|Question|1st Answer|2nd Answer|3rd Answer|4th Answer|Time Limit (max. 120)|Correct Answers",
        "1|2-1?|3|2|1||20|3",
    ];
    let cases = [
        (Format::Kahoot, 8, &kahoot[..], "1 (several_answers)", None),
        (Format::Quizizz, 1, &quizizz, "1 (poll)", None),
        (Format::ClassQuiz, 5, &class_quiz, "1", Some("Sums")),
    ];
    for (format, first_row, rows, expected, title) in cases {
        let mut book = Workbook::new();
        add_sheet(&mut book, first_row, rows);
        let reading = reading(book.save_to_buffer().unwrap());
        assert_eq!(
            (reading.format, outcomes(&reading).as_str(), reading.title.as_deref()),
            (format, expected, title)
        );
    }
}

#[test]
fn every_sheet_but_the_notes_is_read() {
    let mut book = Workbook::new();
    add_sheet(&mut book, 1, &["Notes", "Made for class 7"]);
    add_sheet(&mut book, 1, &["Question|A|B|Correct", "Fish?|Whale|Trout|B"]);
    add_sheet(&mut book, 3, &["Metal?|Tin|Oak|1"]).set_name("Week 2").unwrap();
    let reading = reading(book.save_to_buffer().unwrap());
    assert_eq!((outcomes(&reading).as_str(), reading.tables.len()), ("Trout Tin", 2));
    assert_eq!(reading.rows[1].place.to_string(), "sheet \"Week 2\", row 3");
}

#[test]
fn numbers_come_out_as_the_sheet_shows_them() {
    let cases = [
        (1991.0, "General", "1991"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0.00", "2.50"),
        (1_234_567.0, "#,##0", "1,234,567"),
        (7.0, "000", "007"),
        (0.75, "# ?/?", "3/4"),
        (5.0, "0 \"км\"", "5 км"),
        (9.5, "[$€-407]0.00", "€9.50"),
        (33489.0, "dd.mm.yyyy", "08.09.1991"),
        (33489.0, "dd/mm/yyyy", "08/09/1991"),
        (33489.0, "yyyy\\-mm\\-dd;@", "1991-09-08"),
        (33489.0, "d mmmm yyyy", "8 September 1991"),
        (33489.0, "[$-FC19]d\\ mmmm\\ yyyy\\ \"г.\"", "8 сентября 1991 г."),
        (12.0, "]General", "12"),
        (0.5625, "h:mm", "13:30"),
    ];
    for (value, code, shown) in cases {
        let mut book = Workbook::new();
        let sheet = add_sheet(&mut book, 1, &["Question|A|B|Correct", "Which?||other|A"]);
        sheet.write_with_format(1, 1, value, &xlsx::Format::new().set_num_format(code)).unwrap();
        assert_eq!(outcomes(&reading(book.save_to_buffer().unwrap())), shown, "{code}");
    }
}

#[test]
fn the_short_date_spells_its_month_in_the_workbooks_language() {
    for (header, shown) in [
        ("Question|A|B|Correct", "8 September 1991"),
        ("Вопрос|А|Б|Правильный ответ", "8 сентября 1991"),
        ("Прашање|А|Б|Точен одговор", "8 септември 1991"),
    ] {
        let mut book = Workbook::new();
        let sheet = add_sheet(&mut book, 1, &[header, "When?||never|1"]);
        sheet
            .write_with_format(1, 1, 33489, &xlsx::Format::new().set_num_format_index(14))
            .unwrap();
        assert_eq!(outcomes(&reading(book.save_to_buffer().unwrap())), shown);
    }
}

#[test]
fn powers_truth_values_and_failed_formulas_are_seen() {
    let mut book = Workbook::new();
    let sheet = add_sheet(
        &mut book,
        1,
        &["Question|A|B|Correct", "A hundred?||102|A", "Ice floats.", "Half?||2|A"],
    );
    let raised = xlsx::Format::new().set_font_script(xlsx::FormatScript::Superscript);
    sheet.write_rich_string(1, 1, &[(&xlsx::Format::new(), "10"), (&raised, "2")]).unwrap();
    sheet.write(2, 3, true).unwrap();
    sheet.write(3, 1, xlsx::Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    assert_eq!(outcomes(&reading(book.save_to_buffer().unwrap())), "10² true (cell_error)");
}

#[test]
fn ods_gives_shown_text_without_comments() {
    let option = "25<text:s/>%</text:p><office:annotation><text:p>Check</text:p></office:annotation><text:p>";
    let rows = [
        ods_row(1, &["Question", "A", "B", "Correct"]),
        ods_row(5, &[]),
        ods_row(2, &["A quarter?", option, "4 %", "A"]),
    ];
    let reading = reading(ods(&rows.concat()));
    assert_eq!((reading.format, outcomes(&reading).as_str()), (Format::Ods, "25 % 25 %"));
    assert_eq!(reading.rows[1].place.to_string(), "row 8");
}

#[test]
fn a_template_is_blank_and_reads_once_filled() {
    for language in ["en", "ru", "mk"] {
        assert_eq!(
            read(&template(Export::Xlsx, language), &ReadOptions::default()),
            Err(ReadError::NoQuestions)
        );
        let rows = "Fish?,Whale,Trout,,,,,2,1,,\nIce floats.,,,,,,,True,2,,\n"
            .replace(',', if language == "en" { "," } else { ";" });
        assert_eq!(
            outcomes(&reading([template(Export::Csv, language), rows.into_bytes()].concat())),
            "Trout true"
        );
    }
}

#[test]
fn numbers_follow_the_region_of_a_cyrillic_workbook() {
    let (russian, macedonian) = ("Вопрос|А|Б|Правильный ответ", "Прашање|А|Б|Точен одговор");
    let long_date = r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy";
    for (header, value, code, shown) in [
        (russian, 2.5, "General", "2,5"),
        (russian, 1500.0, "#,##0", "1 500"),
        (russian, 1_234_567.5, "#,##0.0 \"руб.\"", "1 234 567,5 руб."),
        (russian, 33489.0, "dd.mm.yyyy", "08.09.1991"),
        (russian, 33489.0, long_date, "8 сентября 1991 г."),
        (russian, 33489.0, "mmmm yyyy", "сентябрь 1991"),
        (russian, 33489.0, "[$-409]mmmm yyyy", "September 1991"),
        (russian, 0.5625, r"[$-F400]h:mm:ss\ AM/PM", "13:30:00"),
        (macedonian, 0.125, "0.0%", "12,5%"),
        (macedonian, 33489.0, long_date, "8 септември 1991"),
    ] {
        let mut book = Workbook::new();
        let sheet = add_sheet(&mut book, 1, &[header, "?||-|1"]);
        sheet.write_with_format(1, 1, value, &xlsx::Format::new().set_num_format(code)).unwrap();
        assert_eq!(outcomes(&reading(book.save_to_buffer().unwrap())), shown, "{code}");
    }
}

#[test]
fn a_hidden_sheet_is_read_only_if_no_other_has_questions() {
    let metal = ["Question|A|B|Correct", "Metal?|Tin|Oak|A"];
    for (shown, expected) in [(&metal[..], "Tin"), (&["Press Start"], "Trout")] {
        let mut book = Workbook::new();
        add_sheet(&mut book, 1, shown);
        add_sheet(&mut book, 1, &["Question|A|B|Correct", "Fish?|Whale|Trout|B"]).set_hidden(true);
        assert_eq!(outcomes(&reading(book.save_to_buffer().unwrap())), expected);
    }
}

#[test]
fn a_merged_cell_counts_for_each_of_its_rows() {
    let mut book = Workbook::new();
    let rows = ["", "||Б|А", "|Рыба?|Кит|Сом|А", "|Металл?|Цинк|Дуб|Б", "||Медь|Вяз|А"];
    let sheet = add_sheet(&mut book, 1, &rows);
    for (rows, columns, text) in [
        ((0, 1), (0, 0), "Тема"),
        ((0, 1), (1, 1), "Вопрос"),
        ((0, 0), (2, 3), "Варианты ответа"),
        ((0, 1), (4, 4), "Правильный ответ"),
        ((2, 4), (0, 0), "Природа"),
        ((3, 4), (1, 1), "Металл?"),
    ] {
        sheet
            .merge_range(rows.0, columns.0, rows.1, columns.1, text, &xlsx::Format::new())
            .unwrap();
    }
    let reading = reading(book.save_to_buffer().unwrap());
    assert_eq!(outcomes(&reading), "Сом Цинк (no_text)");
    assert!(reading.items().all(|item| item.subject.as_str() == "Природа"));
}
