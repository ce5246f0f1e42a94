//! Answers, their clock, and what they cost.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::json;

use super::{
    room::Room,
    socket::{Frame, Socket},
};

async fn hall(players: usize) -> Room {
    let mut room = Room::quiz(&[], &[]).await;
    let enter = async |number| {
        let (browser, _) = room.knock(&[("name", &format!("Player {number}"))]).await;
        Socket::open(&browser, &room.path, "phone").await
    };
    let phones = join_all((0..players).map(enter)).await;
    room.phones = phones;
    room
}

/// They all come from one address, too.
#[tokio::test]
async fn a_hall_that_answers_at_once_loses_nothing_and_shares_its_commits() {
    let mut room = hall(200).await;
    let (right, _) = room.begin().await;
    let (before, began) = (room.commits().await, Instant::now());
    for phone in &mut room.phones {
        phone.tap(json!({"answer": right})).await;
    }
    join_all(room.phones.iter_mut().map(Socket::acknowledged)).await;
    let (paces, commits) = (began.elapsed().as_millis() as i64 / 20, room.commits().await - before);
    assert!(commits <= 50.min(paces + 2), "{commits} commits in {paces} paces");
    room.settle().await;
    assert_eq!(room.scores(), [20; 200]);
}

#[tokio::test]
async fn a_phone_gets_three_frames_a_question_whatever_the_others_do() {
    let mut room = hall(12).await;
    room.next().await;
    for latecomer in ["Ana", "Bo", "Cy"] {
        room.phones.iter_mut().for_each(|phone| drop(phone.frames.drain(..phone.frames.len() - 1)));
        let (right, _) = room.ask().await;
        room.knock(&[("name", latecomer)]).await;
        room.answer(&[right; 11]).await;
        room.next().await;
        let frames: Vec<_> = room.phones.iter().map(|phone| phone.frames.len() - 1).collect();
        assert_eq!(frames, [&[3; 11][..], &[2]].concat());
    }
}

#[tokio::test]
async fn a_question_commits_its_opening_its_answers_and_its_close_and_nothing_for_looking() {
    let mut room = Room::quiz(&[], &["Ana", "Bo", "Cy"]).await;
    room.next().await;
    let before = room.commits().await;
    let (right, _) = room.ask().await;
    room.answer(&[right, right]).await;
    // Less than the silence after which a server writes that it lives.
    for _ in 0..4 {
        room.phones[0].write("").await;
        Socket::open(&room.phones[1].browser, &room.path, "phone").await;
        room.pass_ms(1_000).await;
    }
    room.next().await;
    assert_eq!(room.commits().await - before, 4);
}

#[tokio::test]
async fn a_double_tap_counts_once_and_locks_nobody_out() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.phones[0].tap(json!({"answer": right})).await;
    room.phones[0].tap(json!({"answer": right})).await;
    room.phones[0].answer(wrong).await;
    assert_eq!(room.page("screen").await.text("#answered"), "1 of 2 answered");
    // The first of these closes the question, and the second is not "too late".
    room.phones[1].tap(json!({"answer": wrong})).await;
    room.phones[1].answer(wrong).await;
    let (right, _) = room.ask().await;
    room.answer(&[right, right]).await;
    assert_eq!(room.scores(), [40, 20]);
}

#[tokio::test]
async fn a_double_click_moves_the_show_on_once() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    room.next().await;
    room.remote.tap(json!("next")).await;
    room.remote.send(json!("next")).await;
    room.stage.send(json!("next")).await;
    room.settle().await;
    assert!(room.is_open() && room.screen.has("#question-0"));
}

#[tokio::test]
async fn a_phone_is_told_when_it_answers_too_early_or_too_late() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    room.next().await;
    room.next().await;
    let answer = json!({"answer": room.question().right_option()});
    assert_eq!(room.phones[0].attempt(answer.clone()).await, "Answers aren’t open yet.");
    room.server.pass_ms(10_000);
    assert_ne!(room.phones[0].attempt(json!({"answer": 9})).await, "");
    room.phones[0].send(answer.clone()).await;
    room.run_out().await;
    assert_eq!(room.phones[1].attempt(answer).await, "That answer came too late.");
    assert_eq!(room.phones[1].score(), 0);
    room.next().await;
    assert!(!room.phones[1].has("#notice"));
}

#[tokio::test]
async fn every_screen_is_sent_the_time_left_whenever_it_connects() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    room.begin().await;
    room.server.pass_ms(7_000);
    for (browser, role) in
        [(&room.phones[0].browser, "phone"), (&room.host, "screen"), (&room.host, "remote")]
    {
        let socket = Socket::open(browser, &room.path, role).await;
        assert_eq!(socket.frame().data("time-left").unwrap(), "13000", "{role}");
    }
}

#[tokio::test]
async fn speed_scores_unless_it_is_turned_off_and_the_clock_can_be_longer_or_absent() {
    for (option, time_left, points) in [
        (("pace", "normal"), Some("10000"), 15),
        (("flat_scoring", "true"), Some("10000"), 20),
        (("pace", "long"), Some("30000"), 18),
        (("pace", "no_clock"), None, 20),
    ] {
        let mut room = Room::quiz(&[option], &["Ana"]).await;
        let (right, _) = room.begin().await;
        room.pass_ms(if time_left.is_some() { 10_000 } else { 3_600_000 }).await;
        assert_eq!(room.page("screen").await.data("time-left").as_deref(), time_left);
        room.answer(&[right]).await;
        assert_eq!(room.scores(), [points], "{option:?}");
    }
}

#[tokio::test]
async fn the_reveal_counts_the_answers_and_explains_the_right_one_in_words() {
    let mut room = Room::quiz(&[], &["Ana", "Bo", "Cy"]).await;
    let (right, wrong) = room.begin().await;
    assert_eq!(room.phones[0].text("#question-0"), room.question().text);
    assert_eq!(room.phones[0].text("[id^=option-] b"), "A|B|C|D");
    room.answer(&[right, wrong, right]).await;
    let counts = room.screen.frame().texts("#chart .share");
    assert_eq!([&counts[right], &counts[wrong]], ["2", "1"]);
    let explanation = room.question().explanation.clone().unwrap();
    for socket in [&room.screen, &room.phones[0], &room.phones[1]] {
        assert!(socket.text("#reveal-0").contains(&explanation));
        assert_ne!(socket.text(&format!("#option-0-{right} em")), "");
    }
    assert!(room.phones[0].text("#reveal-0").contains("That’s right!"));
    assert!(room.phones[1].text("#reveal-0").contains("That’s not it."));
}

#[tokio::test]
async fn the_move_that_closes_a_puzzle_or_a_rung_is_not_too_late_when_it_comes_again() {
    let mut room = Room::planned(&[("code", "en"), ("millionaire", "en")], &[], &["Ana"]).await;
    room.next().await;
    room.next().await;
    room.phones[0].tap(json!("give_up")).await;
    room.phones[0].send(json!("give_up")).await;
    room.next().await;
    let (right, _) = room.begin().await;
    room.phones[0].send(json!({"chair": {"choose": right}})).await;
    room.phones[0].tap(json!({"chair": "final"})).await;
    room.phones[0].send(json!({"chair": "final"})).await;
    room.next().await;
    assert_eq!(room.scores(), [20]);
}
