use std::time::Duration;

use hotseat_rules::{
    Kind, Refusal, Rejection,
    games::millionaire::{Ending, Ladder},
};
use serde_json::json;

use crate::support::Table;

const THIRTY_DAYS: u64 = 30 * 24 * 3_600_000;

fn at_question(kind: Kind, number: usize) -> Table {
    let mut table = Table::new(kind, 7);
    table.climb_to(number);
    table
}

fn result(table: &Table) -> (Option<Ending>, Option<u32>) {
    (table.millionaire().ending, table.play.outcome().and_then(|outcome| outcome.winnings))
}

#[test]
fn a_right_answer_adds_ten_and_the_seconds_on_the_clock() {
    for (thinking, points) in [(0, 40), (12_000, 28), (12_999, 28), (13_000, 27), (29_999, 11)] {
        let mut table = Table::new(Kind::Millionaire, 1);
        table.wait_ms(thinking);
        table.answer_rightly();
        assert_eq!(table.millionaire().points, points, "after {thinking} ms");
    }
}

#[test]
fn a_miss_or_a_timeout_pays_the_last_safe_rung_and_keeps_the_points() {
    let cases =
        [(1, 0), (4, 0), (5, 0), (6, 1_000), (7, 1_000), (10, 1_000), (13, 32_000), (15, 32_000)];
    for (number, pays) in cases {
        let mut missed = at_question(Kind::Millionaire, number);
        let mut timed_out = missed.clone();
        missed.answer_wrongly();
        timed_out.wait_ms(30_000);
        assert_eq!(result(&missed), (Some(Ending::Missed), Some(pays)));
        assert_eq!(result(&timed_out), (Some(Ending::TimedOut), Some(pays)));
        for table in [missed, timed_out] {
            assert_eq!(table.play.outcome().unwrap().score, 40 * (number as u32 - 1));
            assert_eq!(
                table.millionaire().reveal.unwrap().right.option(),
                Some(table.right_option())
            );
        }
    }
}

#[test]
fn the_fifth_the_tenth_and_the_last_rung_are_safe() {
    assert_eq!(Vec::from_iter((1..=15).filter(|&rung| Ladder::is_safe(rung))), [5, 10, 15]);
}

#[test]
fn a_miss_shows_the_chosen_option_beside_the_right_one_and_only_then_the_review() {
    let mut table = Table::new(Kind::Millionaire, 1);
    table.answer_rightly();
    let view = table.millionaire();
    assert!(view.reveal.unwrap().is_right() && view.review.is_empty());
    table.make(json!("next"));
    table.answer_wrongly();
    let (reveal, right) = (table.millionaire().reveal.unwrap(), table.right_option());
    assert_eq!(
        (reveal.right.option(), reveal.chosen.as_ref().unwrap().option()),
        (Some(right), Some((right + 1) % 4))
    );
    assert!(!reveal.is_right() && reveal.explanation.is_some());
    assert_eq!((table.millionaire().points_added, table.play.questions().1), (0, 2));
}

#[test]
fn fifteen_right_answers_win_the_top_prize() {
    let mut table = at_question(Kind::Millionaire, 15);
    table.answer_rightly();
    assert_eq!(result(&table), (Some(Ending::Won), Some(1_000_000)));
}

#[test]
fn the_time_used_includes_the_question_that_was_walked_away_from() {
    let mut table = Table::new(Kind::MillionairePure, 1);
    for action in [json!({"answer": table.right_option()}), json!("next"), json!("walk_away")] {
        table.wait_ms(7_000);
        table.make(action);
    }
    assert_eq!(table.play.outcome().unwrap().seconds, 14);
}

#[test]
fn walking_away_pays_the_last_rung_answered() {
    let mut asked = at_question(Kind::Millionaire, 9);
    let mut answered = asked.clone();
    asked.make(json!("walk_away"));
    answered.answer_rightly();
    answered.make(json!("walk_away"));
    assert_eq!(result(&asked), (Some(Ending::WalkedAway), Some(8_000)));
    assert_eq!(result(&answered), (Some(Ending::WalkedAway), Some(16_000)));
}

#[test]
fn the_next_clock_starts_only_with_the_next_question() {
    let mut table = Table::new(Kind::Millionaire, 1);
    table.answer_rightly();
    table.wait_ms(600_000);
    assert_eq!((table.play.time_left(table.now), table.millionaire().number), (None, 1));
    table.make(json!("next"));
    assert_eq!(table.play.time_left(table.now), Some(Duration::from_secs(30)));
    assert_eq!(table.millionaire().reveal, None);
}

#[test]
fn an_abandoned_game_waits_thirty_days_and_pays_as_walking_away() {
    let mut classic = at_question(Kind::Millionaire, 7);
    classic.answer_rightly();
    for mut table in [classic, at_question(Kind::MillionairePure, 8)] {
        table.wait_ms(THIRTY_DAYS - 1);
        assert_eq!(result(&table), (None, None));
        table.wait_ms(1);
        assert_eq!(result(&table), (Some(Ending::Abandoned), Some(4_000)));
    }
}

#[test]
fn pure_has_no_clock_or_lifelines_and_scores_its_winnings() {
    let mut table = at_question(Kind::MillionairePure, 7);
    assert_eq!(table.play.time_left(table.now), None);
    assert_eq!(table.millionaire().lifelines, []);
    let refused = table.attempt(json!({"lifeline": "fifty"}));
    assert_eq!(refused, Err(Rejection::Refused(Refusal::NoLifelines)));
    table.wait_ms(95_900);
    table.answer_rightly();
    table.wait_ms(50_000);
    table.make(json!("walk_away"));
    let outcome = table.play.outcome().unwrap();
    assert_eq!((outcome.score, outcome.seconds), (4_000, 95), "reading a reveal is not time used");
}

#[test]
fn each_unfit_move_is_refused_with_its_reason() {
    let mut table = Table::new(Kind::Millionaire, 1);
    table.make(json!({"lifeline": "fifty"}));
    let mut revealed = table.clone();
    revealed.answer_rightly();
    for (table, action, refusal) in [
        (&table, json!({"answer": 4}), Refusal::NoSuchOption),
        (&table, json!({"answer": table.millionaire().removed[0]}), Refusal::OptionRemoved),
        (&table, json!({"answer": true}), Refusal::UnknownMove),
        (&table, json!({"lifeline": "fifty"}), Refusal::LifelineUsed),
        (&table, json!("next"), Refusal::AnswerFirst),
        (&revealed, json!({"answer": 0}), Refusal::NoOpenQuestion),
        (&revealed, json!({"lifeline": "friend"}), Refusal::NoOpenQuestion),
    ] {
        assert_eq!(table.clone().attempt(action), Err(Rejection::Refused(refusal)));
    }
}
