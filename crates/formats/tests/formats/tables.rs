use hotseat_formats::{AnswerStyle, Place, ReadOptions, Role, read};

use crate::support::*;

#[test]
fn headers_are_understood_in_three_languages() {
    let headers = [
        "No,Question,Option 1,Option 2,Correct Answer,Difficulty,Topic,Explanation",
        "id,question_text,answer_a,answer_b,correct,level,category,feedback",
        "Question #,QUESTION,A,B,Correct Answer (only its #),Level (1-3),Subject,Comment",
        "№,Текст вопроса,Вариант 1,Вариант 2,Правильный ответ,Сложность,Тема,Пояснение",
        "Р.б.,Прашање,Одговор А,Одговор Б,Точен одговор,Тежина,Област,Објаснување",
        "Бр.,Прашање,Одговор под а,Одговор под б,Точен одг.,Ниво,Тема,Коментар",
        "Br.,Prašanje,Odgovor 1,Odgovor 2,Tocen odgovor,Nivo,Oblast,Comment",
    ];
    for header in headers {
        for separator in [",", ";", "\t", "|", ", "] {
            let file =
                format!("Friday quiz\n\n{header}\n1,Fish?,Whale,\"Trout\",2,hard,Nature,Gills\n")
                    .replace(',', separator);
            let reading = reading(&file);
            let item = reading.items().next().unwrap();
            assert_eq!(
                (outcomes(&reading).as_str(), u8::from(item.level), reading.title.as_deref()),
                ("Trout", 3, Some("Friday quiz")),
                "{file}"
            );
            assert_eq!(
                (item.subject.as_str(), item.explanation.as_deref()),
                ("Nature", Some("Gills"))
            );
            assert_eq!(reading.rows[0].place, Place::Row { sheet: None, row: 4 });
        }
    }
}

#[test]
fn tables_come_in_many_shapes() {
    assert_outcomes(&[
        ("Correct,C,B,A,Question\nA,Seal,Whale,Trout,Fish?", "Trout"),
        ("Question,Correct answer,Wrong 1,Wrong 2\n1+1?,2,1,3", "2"),
        ("Question,Answer,Option 1,Option 2\nFish?,Trout,Whale,Seal", "Trout"),
        ("Question,Correct answer,Answer 2,Answer 3\n1+1?,2,1,3", "2"),
        (
            "Question,Answer,Option 1,Option 2\n1+1?,2,1,3\n0+1?,1,2,3\n3+4?,7,6,8\n4+5?,9,8,7",
            "2 1 7 9",
        ),
        ("Тврдење;Т/Н\nМразот плови.;Т\nОловото плови.;Н", "true false"),
        ("Утверждение;В/Н\nЛёд плавает.;В\nСвинец плавает.;Н", "true false"),
        ("Question,Options,Answer\nFish?,Whale|Trout|Seal,Trout", "Trout"),
        ("Question,Options,,,Answer\nFish?,Whale,Seal,Trout,3", "Trout"),
        ("Question,Red,Blue,Correct\nFish?,Whale,Trout,2", "Trout"),
        ("Question,A,B,C\nFish?,Whale,*Trout,Seal", "Trout"),
        ("Question,A,B,Answer\nFish?,A) Whale,B) Trout,B", "Trout"),
        (
            "Question,A,B,Answer\nFish?,Whale,Trout,B\n\nQuestion,A,B,Answer\nMetal?,Tin,Oak,A",
            "Trout Tin",
        ),
        (
            "| Question | A | B | Answer |\n|---|---|---|---|\n| Fish? | Whale | Trout | B |",
            "Trout",
        ),
        (
            "Statement,Answer\nIce floats.,TRUE\nLead floats.,нет\nCapital of Peru?,Lima",
            "true false (short_answer)",
        ),
        (
            "Question,A,B,Answer\nIce floats.,True,False,A\nLead floats.,Точно,Неточно,B",
            "true false",
        ),
    ]);
}

#[test]
fn columns_are_told_apart_without_a_header() {
    assert_outcomes(&[
        ("1,Nature,Fish?,Whale,Trout,Seal,B\n2,Science,Metal?,Oak,Ash,Tin,C", "Trout Tin"),
        ("Fish?,Whale,Trout,Seal,2,1\nMetal?,Oak,Ash,Tin,3,3", "Trout Tin"),
        ("Fish?,Whale,Trout,Seal,Otter,1,B\nMetal?,Oak,Ash,Tin,Elm,2,C", "Trout Tin"),
        ("Fish?,Whale,Trout,Seal,Otter,20,2\nMetal?,Oak,Ash,Tin,Elm,30,3", "Trout Tin"),
        ("Fish?,Whale,Trout,Seal,Trout\nMetal?,Oak,Ash,Tin,Tin", "Trout Tin"),
        ("Fish?,B,Whale,Trout,Seal\nMetal?,C,Oak,Ash,Tin", "Trout Tin"),
        ("Fish?,Whale,Trout,2\nMetal?,Oak,Ash,Elm,Tin,4\nBird?,Bat,Bee,Owl,3", "Trout Tin Owl"),
        ("1+1?,1,2,3,4,2\n2+2?,1,2,3,4,4", "2 4"),
        ("Half of 3?;1,5;2,5;3,5;4,5;1\nHalf of 9?;1,5;2,5;3,5;4,5;4", "1,5 4,5"),
        ("Ice floats, as a rule, on water.;True\nLead floats.;False", "true false"),
        (
            "Zorg,Rot,Blau,Glömp\nFisch?,Wal,Aal,2\nMetall?,Zinn,Holz,1",
            "(answer_not_an_option) (ambiguous_answer) Zinn",
        ),
        ("Question 1?,A,B,C,D,4\nQuestion 2?,Right,Wrong 1,Wrong 2,Wrong 3,1", "D Right"),
    ]);
}

#[test]
fn a_bad_row_is_named_and_the_rest_are_read() {
    let cases = [
        ("Fish?,Trout,Trout,1", "(right_among_wrong)"),
        (",Whale,Trout,2", "(no_text)"),
        ("Fish?,Trout,,1", "(too_few_options)"),
        ("Well, which is even?,3,2,2", "(extra_cells)"),
        ("\"Fish?,Whale,Trout,2", "Trout"),
    ];
    for (row, outcome) in cases {
        assert_outcomes(&[(
            &format!("Question,A,B,Correct\nBird?,Owl,Bat,1\n{row}\n\"Metal?\",Oak,Tin,2"),
            &format!("Owl {outcome} Tin"),
        )]);
    }
}

#[test]
fn html_becomes_text_unless_it_is_the_topic() {
    let cases = [
        ("<p>What is 10<sup>2</sup>&nbsp;in H<sub>2</sub>O?</p>", "What is 10² in H₂O?"),
        ("One<br>two &amp; three", "One\ntwo & three"),
        ("Is a<b and c>d?", "Is a<b and c>d?"),
        ("What does <br> or <p> do in cut&copy?", "What does <br> or <p> do in cut&copy?"),
    ];
    for (cell, text) in cases {
        let item = &items(format!("Question\tA\tB\tCorrect\n{cell}\t<b>x</b>\t<i>x</i>\t1"))[0];
        assert_eq!((item.text.as_str(), options(item)[0].as_str()), (text, "<b>x</b>"));
    }
}

#[test]
fn levels_are_brought_to_three() {
    for (given, expected) in [
        ("1 2 3", [1, 2, 3]),
        ("5 6 11", [1, 2, 3]),
        ("Лёгкий средно HARD", [1, 2, 3]),
        ("3  1", [3, 3, 1]),
    ] {
        let rows: String =
            given.split(' ').map(|level| format!("Fish?,Whale,Trout,B,{level}\n")).collect();
        let levels: Vec<_> = items(format!("Question,A,B,Correct,Level\n{rows}"))
            .iter()
            .map(|item| u8::from(item.level))
            .collect();
        assert_eq!(levels, expected, "{given}");
    }
}

#[test]
fn columns_are_described_and_can_be_corrected() {
    let file = "Question,A,B,Mine\nFish?,Whale,Trout,2\n";
    let unsure = reading(file);
    let mine = &unsure.tables[0].columns[3];
    assert_eq!(
        (mine.header.as_deref(), mine.sample.as_str(), mine.role),
        (Some("Mine"), "2", Role::Ignore)
    );
    assert_eq!(unsure.skipped().next().unwrap().1.draft.options, ["Whale", "Trout"]);
    for roles in [
        [Role::Question, Role::Option, Role::Option, Role::Answer],
        [Role::Question, Role::Option, Role::RightOption, Role::Level],
    ] {
        let options =
            ReadOptions { columns: [(0, roles.to_vec())].into(), ..ReadOptions::default() };
        assert_eq!(outcomes(&read(file.as_bytes(), &options).unwrap()), "Trout");
    }
}

#[test]
fn a_formula_that_failed_before_a_csv_was_saved_is_named() {
    assert_outcomes(&[(
        "Вопрос;А;Б;Ответ\nЧто равно 1-x?;#ИМЯ?;x+1;А\nWhich?;Err:509;2;А\nBy zero?;#DIV/0!;#N/A;А",
        "(cell_error) (cell_error) #DIV/0!",
    )]);
}

#[test]
fn excel_may_name_the_separator() {
    let named =
        "sep=;\r\nQuestion;A;B;Correct\r\n\"Fish,\nor not?\";Oak;\"5\"\" cod\";B\r\n;;;\r\n";
    assert_outcomes(&[(named, "5\" cod")]);
}

#[test]
fn all_of_the_above_goes_last_where_the_right_option_is_listed_first() {
    let header = "Question,Correct,Wrong 1,Wrong 2\n";
    for (reading, right) in [
        (reading(format!("{header}Metal?,All of the above,Tin,Iron")), "All of the above"),
        (reading(format!("{header}Grey?,Tin,All of the above,Iron")), "Tin"),
        (reading_as("Question,A,B,C\nGrey?,Tin,All of the above,Iron", AnswerStyle::First), "Tin"),
        (
            reading(
                r#"[{"question": "Grey?", "correct_answer": "Tin", "incorrect_answers": ["All of the above", "Iron"]}]"#,
            ),
            "Tin",
        ),
    ] {
        assert_eq!(options(reading.items().next().unwrap()), ["Iron", "Tin", "All of the above"]);
        assert_eq!(outcomes(&reading), right);
    }
}
