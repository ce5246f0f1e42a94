use std::collections::HashSet;

use hotseat_rules::{Deal, History, Kind, Question, QuestionId};
use serde_json::json;

use crate::support::{Table, bank, deal, deal_from};

fn statements(bank: &[Question], history: &History, seed: u64) -> Vec<Question> {
    let Ok(Deal::YesNo(deal)) = deal_from(Kind::YesNo, bank, history, seed) else { panic!() };
    deal.statements.to_vec()
}

#[test]
fn yes_or_no_keeps_a_running_score_of_ten_a_statement() {
    let Deal::YesNo(deal) = deal(Kind::YesNo, 1) else { panic!("another game") };
    let mut table = Table::of(Deal::YesNo(deal.clone()));
    for (statement, right, score) in [(0, true, 10), (1, false, 10), (2, true, 20)] {
        let truth = deal.statements[statement].is_true();
        table.make(json!({"answer": truth == right}));
        assert_eq!(
            (&table.json()["score"], &table.json()["reveal"]["right"]),
            (&json!(score), &json!(truth))
        );
    }
    table.wait_ms(70_000);
    assert_eq!(table.score(), Some(20));
    assert_eq!(table.json()["review"].as_array().unwrap().len(), 4);
}

#[test]
fn each_statement_is_shown_in_turn_and_marked_once_it_is_judged() {
    let statements = statements(&bank([10, 0, 0]), &History::default(), 1);
    let mut table =
        Table::of(deal_from(Kind::YesNo, &bank([10, 0, 0]), &History::default(), 1).unwrap());
    for (judged, statement) in statements.iter().enumerate() {
        let view = table.json();
        assert_eq!((&view["statement"], &view["review"]), (&json!(statement.text), &json!([])));
        assert_eq!(table.play.questions().1, judged + 1);
        table.make(json!({"answer": true}));
    }
    let truths: Vec<_> =
        statements.iter().map(|statement| (statement.id, statement.is_true())).collect();
    let marks: Vec<_> = table.play.marks().iter().map(|mark| (mark.question, mark.right)).collect();
    assert_eq!(marks, truths);
    assert_eq!((table.score(), &table.json()["statement"]), (Some(50), &json!(null)));
}

#[test]
fn statements_come_from_different_subjects_and_none_returns_before_the_rest() {
    let bank = bank([40; 3]);
    let mut history = History::default();
    for game in 0..12 {
        let dealt = statements(&bank, &history, game);
        let subjects: HashSet<_> = dealt.iter().map(|s| &s.subject).collect();
        assert_eq!(subjects.len(), 10, "game {game}");
        for statement in &dealt {
            assert_eq!(history.shown.insert(statement.id, game as i64), None);
        }
    }
}

#[test]
fn a_pack_of_few_subjects_gives_each_its_share() {
    let mut bank = bank([40, 0, 0]);
    for question in &mut bank {
        question.subject = if question.id.0 <= 5 { "rare" } else { "usual" }.into();
    }
    let dealt = statements(&bank, &History::default(), 1);
    assert_eq!(dealt.iter().filter(|statement| statement.subject == "rare").count(), 5);
}

#[test]
fn statements_come_in_random_order() {
    // The one subject with two statements is always dealt from first, which must not show.
    let mut bank = bank([10, 0, 0]);
    bank[1].subject = bank[0].subject.clone();
    let places = (0..200).flat_map(|seed| {
        let dealt = statements(&bank, &History::default(), seed);
        dealt.into_iter().map(|statement| statement.id).enumerate()
    });
    assert_eq!(places.collect::<HashSet<_>>().len(), 10 * 10, "each comes in every place");
}

#[test]
fn fresh_statements_come_before_those_that_return() {
    let history =
        History { shown: (1..=6).map(|id| (QuestionId(id), 0)).collect(), ..History::default() };
    let dealt = statements(&bank([10, 0, 0]), &history, 1);
    assert!(dealt[..4].iter().all(|statement| statement.id.0 > 6));
}

#[test]
fn a_pack_of_one_subject_still_fills_a_game_if_it_has_ten_statements() {
    let mut bank = bank([10, 0, 0]);
    bank.iter_mut().for_each(|question| question.subject.clear());
    assert!(deal_from(Kind::YesNo, &bank, &History::default(), 1).is_ok());
    assert!(deal_from(Kind::YesNo, &bank[1..], &History::default(), 1).is_err());
}

#[test]
fn a_statement_becomes_a_question_with_yes_first() {
    for statement in statements(&bank([10, 0, 0]), &History::default(), 1) {
        let question = statement.clone().with_options(&["yes", "no"].map(String::from));
        assert_eq!(
            question.options()[question.right_option()],
            if statement.is_true() { "yes" } else { "no" }
        );
        assert!(question.is_pinned() && question.options()[0] == "yes");
    }
}
