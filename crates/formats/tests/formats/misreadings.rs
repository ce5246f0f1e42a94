//! Files that could be taken for something else. Each is read rightly, or skipped with its cause.

use std::io::{Cursor, Read};

use hotseat_content::{Choice, Key};
use hotseat_formats::{AnswerStyle, Export, Reading, write};

use crate::support::*;

fn texts(reading: &Reading) -> Vec<&str> {
    reading.items().map(|item| &*item.text).collect()
}

fn first_options(reading: &Reading) -> String {
    options(reading.items().next().unwrap()).join("|")
}

#[test]
fn an_answer_may_stand_under_a_heading() {
    let read = reading(include_str!("../fixtures/md-answer-heading-star.md"));
    assert_eq!(outcomes(&read), "the sign / Enter");
    assert_eq!(first_options(&read), "the sign ^|the sign *|the sign /");
    assert_eq!(texts(&read)[1], "Which key starts a new line?");
    assert_outcomes(&[
        ("### **1. Fish?**\nA. Whale\nB. Trout\n\n✅ **Answer:** B\n\n---", "Trout"),
        ("Рыба?\nа) кит\nб) сом\nОтвет:\nсом", "сом"),
        (
            "1. Fish?\nA. Whale\nB. Trout\nAnswer:\n2. Metal?\nA. Tin\nB. Oak\nAnswer: A",
            "(no_answer) Tin",
        ),
    ]);
    let code = "1. What is 2**3**2?\n# in Python\nA. 64\nB. 512\nAnswer: B";
    assert_eq!(texts(&reading(code)), ["What is 2**3**2?\n# in Python"]);
}

#[test]
fn a_star_marks_the_answer_only_where_most_questions_have_one() {
    assert_outcomes(&[
        ("Times?\nA. sign /\nB. sign *\n\nMetal?\nA. Tin\nB. Oak", "(no_answer) (no_answer)"),
        ("Fish?\nA. Whale\nB. Trout *\n\nMetal?\nA. Tin *\nB. Oak", "Trout Tin"),
        (
            "Question,A,B\nFish?,Whale,*Trout\nMetal?,Tin*,Oak\nBird?,Owl,Bat",
            "Trout Tin (no_answer_column)",
        ),
    ]);
    let table = "Question,A,B\nOne column?,SELECT a,SELECT *\nMetal?,Tin,Oak";
    assert_eq!(outcomes(&reading_as(table, AnswerStyle::First)), "SELECT a Tin");
}

#[test]
fn feedback_explains_and_stays_out_of_the_question() {
    let read = reading(include_str!("../fixtures/text2qti-feedback.txt"));
    assert_eq!(outcomes(&read), "Oak Larch (several_answers) (numerical) (short_answer)");
    assert_eq!(
        (read.title.as_deref(), texts(&read)[0]),
        (Some("Trees"), "Which tree grows acorns?")
    );
    for feedback in [
        "... Gills.\na) Whale\n*b) Trout",
        "...\u{A0}Gills.\na) Whale\n*b) Trout",
        "+ Gills.\n- No, the trout.\na) Whale\n*b) Trout",
        "a) Whale\n... Lungs.\n*b) Trout\n... Gills.",
    ] {
        let read = reading(format!("1. Fish?\n{feedback}"));
        assert_eq!((texts(&read), &*first_options(&read)), (vec!["Fish?"], "Whale|Trout"));
        assert_eq!(read.items().next().unwrap().explanation.as_deref(), Some("Gills."));
    }
    let rhyme = "1. Who came next?\n... and Jill\na) Jack\nb) Joe\nAnswer: a";
    assert_eq!(texts(&reading(rhyme)), ["Who came next?\n... and Jill"]);
}

#[test]
fn flash_cards_are_not_cut_at_their_commas() {
    for cards in [
        include_str!("../fixtures/anki-terms.txt"),
        "#separator:tab\nisthmus\tland, narrow, long\nlagoon\ta lake\nfjord\tan inlet, deep, cold",
        "isthmus;land, narrow, long\nlagoon;a lake, salt, flat\nfjord;an inlet, deep, cold",
    ] {
        for read in [reading(cards), reading_as(cards, AnswerStyle::First)] {
            assert_eq!(outcomes(&read), ["(short_answer)"; 3].join(" "), "{cards}");
        }
    }
    assert_outcomes(&[("Q: Capital of Peru?\nAnswer: Lima", "(short_answer)")]);
}

#[test]
fn labels_typed_into_options_give_their_order_and_go() {
    let read = reading(include_str!("../fixtures/gift-labels-in-options.txt"));
    assert_eq!(outcomes(&read), "Красное Волга");
    assert_eq!(first_options(&read), "Балтийское|Красное|Чёрное");
    let both = &items("Metal? {=c) Both A and B ~a) Tin ~b) Iron}")[0];
    assert!(matches!(both.key, Key::Choice(Choice { answer: 2, pinned: true, .. })));
    assert_outcomes(&[
        (r#"[{"question": "Fish?", "options": ["A) Whale", "B) Trout"], "answer": "B"}]"#, "Trout"),
        ("Question,Correct,Wrong 1\nFish?,b) Trout,a) Whale", "Trout"),
        ("Question,Option,Option,Answer\nFish?,b) Trout,a) Whale,b", "(ambiguous_answer)"),
        ("Who? {=B. Franklin ~A. Lincoln ~C. Darwin}", "B. Franklin"),
        ("[plain]Which? {=b) x ~a) y}", "b) x"),
    ]);
}

#[test]
fn a_question_loses_its_label() {
    let read = reading(include_str!("../fixtures/text-question-label-ru.txt"));
    assert_eq!((&*outcomes(&read), texts(&read)[0]), ("7 Тихий", "Сколько дней в неделе?"));
    for label in ["Q: ", "Прашање:\n", "1. Question: ", "Задание 1\nВопрос: "] {
        assert_eq!(
            texts(&reading(format!("{label}Fish?\nA. Whale\nB. Trout\nAnswer: B"))),
            ["Fish?"]
        );
    }
    for answers in ["-Whale\n+Trout", "Whale\nTrout\nSeal\nOtter\n2"] {
        assert_eq!(texts(&reading(format!("Вопрос: Fish?\n{answers}"))), ["Fish?"]);
    }
}

#[test]
fn an_odd_entry_of_a_key_spoils_only_its_own_question() {
    let read = reading(include_str!("../fixtures/key-with-odd-entries.txt"));
    assert_eq!(outcomes(&read), "Nile (several_answers) false (too_few_options) 9");
    assert_eq!(read.title.as_deref(), Some("Year 5 test"));
    let test = "1. Fish?\na) Whale\nb) Trout\n2. Why?\n3. Metal?\na) Tin\nb) Oak\n\nKey:";
    for key in ["1-b, 2-it has 3 a day, 3-a", "\n1. b (Trout)\n2. From 1 a.m. on\n3. a\nGood luck!"]
    {
        assert_outcomes(&[(&format!("{test} {key}"), "Trout (short_answer) Tin")]);
    }
}

#[test]
fn a_row_of_totals_is_no_question_and_sets_no_level() {
    for totals in ["Total,,,,7", "Total,9,12,2,7", "ИТОГО:,9,12,9,7", "Вкупно прашања: 3,,,,7"]
    {
        for header in ["Question,A,B,Correct,Level\n", ""] {
            let rows = "Ten and ten?,20,30,A,1\nTwice twenty?,30,40,B,3\nHalf a hundred?,40,50,B,3";
            let read = reading(format!("{header}{rows}\n{totals}"));
            assert_eq!(outcomes(&read), "20 40 50 (totals)", "{header}{totals}");
            assert_eq!(Vec::from_iter(read.items().map(|item| u8::from(item.level))), [1, 3, 3]);
        }
    }
    assert_outcomes(&[("Question,A,B,Correct\nTotal,часть,итого,B", "итого")]);
}

#[test]
fn one_stray_level_does_not_make_a_ladder() {
    let rows = [1, 2, 3, 7].map(|level| format!("Fish?,Whale,Trout,B,{level}\n")).concat();
    let read = items(format!("Question,A,B,Correct,Level\n{rows}"));
    assert_eq!(Vec::from_iter(read.iter().map(|item| u8::from(item.level))), [1, 2, 3, 3]);
}

#[test]
fn remarks_after_the_options_are_not_one_more() {
    let rows = ["Fish?,Trout,Whale,Seal", "Metal?,Tin,Oak,Ash", "Bird?,Owl,Bat,Bee"];
    let long = "It was in last year's test as well";
    for (header, remarks, expected) in [
        ("", ["Remarks", "checked", "checked"], "Trout|Whale|Seal"),
        ("", [long, "", ""], "Trout|Whale|Seal"),
        ("Question,Red,Green,Blue,Remarks\n", ["new", "old", ""], "Trout|Whale|Seal"),
        ("", ["Otter", "Elm", "Ant"], "Trout|Whale|Seal|Otter"),
        ("", ["None of the above"; 3], "Seal|Trout|Whale|None of the above"),
    ] {
        let body = rows.iter().zip(remarks).map(|(row, remark)| format!("{row},{remark}\n"));
        let read = reading_as(&format!("{header}{}", String::from_iter(body)), AnswerStyle::First);
        assert_eq!((&*outcomes(&read), &*first_options(&read)), ("Trout Tin Owl", expected));
    }
}

#[test]
fn an_option_does_not_stand_in_for_a_missing_question() {
    let bare = ",Trout,Whale,Seal\n,Tin,Oak,Ash";
    assert_eq!(outcomes(&reading_as(bare, AnswerStyle::First)), "(no_text) (no_text)");
    assert_outcomes(&[
        (",Whale,Trout,Seal,B\n,Oak,Tin,Ash,B", "(no_text) (no_text)"),
        ("Fish?,Whale,Trout,Seal,B\n,Oak,Tin,Ash,B\n,Bat,Owl,Bee,B", "Trout (no_text) (no_text)"),
        (",Name the fish,Whale,Trout,B\n,Name the metal,Tin,Oak,A", "Trout Tin"),
    ]);
}

#[test]
fn an_exported_sheet_has_a_name_that_excel_allows() {
    let questions = items("Fish? {=Trout ~Whale}");
    for (title, name) in [
        ("History", "History (1)"),
        ("'HISTORY'", "HISTORY (1)"),
        ("Журнал", "Журнал (1)"),
        ("History: 1914/18?", "History 1914 18"),
        (&"🐟".repeat(20), &*"🐟".repeat(15)),
        ("???", "Sheet1"),
    ] {
        let file = write(Export::Xlsx, title, "en", &questions).unwrap();
        let mut workbook = String::new();
        let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
        archive.by_name("xl/workbook.xml").unwrap().read_to_string(&mut workbook).unwrap();
        assert!(workbook.contains(&format!(r#"<sheet name="{name}""#)), "{title}: {workbook}");
    }
}
