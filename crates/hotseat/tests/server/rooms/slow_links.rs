//! Phones that are far away, or offline for a while.

use hotseat_rules::shows::rounds::asking::reading_time;
use serde_json::json;

use super::{room::Room, socket::Frame};

/// Opens the first question, with this round trip to the second phone and none to the first. Returns
/// its right option and its reading time, once that is over.
async fn ask_with_a_slow_link(room: &mut Room, round_trip: i64) -> (usize, u64) {
    room.next().await;
    room.remote.send(json!("next")).await;
    room.phones[0].until(|frame| frame.data("open").is_some()).await;
    room.phones[1].wait_for_unread().await;
    room.server.pass_ms(round_trip);
    room.settle().await;
    let reading = reading_time(room.question());
    room.server.pass_ms(reading as i64 - round_trip);
    (room.question().right_option(), reading)
}

#[tokio::test]
async fn the_quicker_hand_wins_the_chair_from_behind_a_slow_link_but_no_claim_beats_the_round_trip()
{
    for (round_trip, winner) in [(1_000, "Far"), (400, "Near")] {
        let mut room = Room::planned(&[("millionaire", "en")], &[], &["Near", "Far"]).await;
        let (right, reading) = ask_with_a_slow_link(&mut room, round_trip).await;
        room.server.pass_ms(1_000);
        assert_eq!(room.phones[0].answer_after(right, reading + 1_000).await, "");
        room.server.pass_ms(500);
        assert_eq!(room.phones[1].answer_after(right, reading + 500).await, "");
        assert_eq!(room.state().await["contestant"], winner);
    }
}

#[tokio::test]
async fn a_tap_with_time_showing_counts_though_it_arrives_after_the_clock() {
    let mut room = Room::quiz(&[], &["Near", "Far"]).await;
    let (right, reading) = ask_with_a_slow_link(&mut room, 600).await;
    room.pass_ms(20_500).await;
    assert_eq!(room.phones[1].answer_after(right, reading + 19_900).await, "");
    room.run_out().await;
    assert_eq!(room.scores(), [0, 10]);
}

#[tokio::test]
async fn an_answer_tapped_offline_counts_in_a_pause_and_is_reported_once_its_question_has_gone() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.command(json!({"pause": true})).await;
    room.server.pass_ms(30_000);
    room.answer(&[right]).await;
    room.command(json!({"pause": false})).await;
    room.next().await;
    assert_eq!(room.scores(), [20, 0]);

    room.next().await;
    let late = json!({"id": 77, "step": 0, "seq": 0, "move": {"answer": right}});
    room.phones[1].write(&late.to_string()).await;
    let frame = room.phones[1].until(|frame| frame.data("ack").unwrap() == "77").await;
    assert_eq!(frame.text("#notice"), "Your answer to the last question didn’t arrive in time.");
}
