//! A computer that sleeps, a date that is set back, an outage, and a weekend.

use serde_json::json;

use super::room::{Room, state_on};

const HOUR: i64 = 3_600_000;

async fn time_left(room: &Room) -> u64 {
    room.state().await["time_left_ms"].as_u64().unwrap()
}

#[tokio::test]
async fn a_closed_lid_costs_a_question_none_of_its_time() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.pass_ms(4_000).await;
    room.server.sleep_ms(600_000);
    room.pass_ms(0).await;
    assert!(room.is_open());
    assert_eq!(time_left(&room).await, 16_000);
    room.answer(&[right, right]).await;
    assert_eq!(room.scores(), [18, 18]);
}

#[tokio::test]
async fn a_show_runs_on_when_the_date_is_set_back_also_after_a_restart() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    room.next().await;
    room.pass_ms(-HOUR).await;
    let (right, _) = room.ask().await;
    room.pass_ms(4_000).await;
    room.answer(&[right]).await;
    assert_eq!(time_left(&room).await, 16_000);

    let restarted = room.server.after_outage(0).await;
    assert_eq!(state_on(&restarted, &room.path).await["time_left_ms"], 16_000);
    restarted.pass_ms(1_000);
    assert_eq!(state_on(&restarted, &room.path).await["time_left_ms"], 15_000);
}

#[tokio::test]
async fn an_outage_that_ends_before_the_clock_does_is_given_back() {
    let mut room = Room::planned(&[("yes-no", "en")], &[], &["Ana"]).await;
    room.next().await;
    room.next().await;
    // Nobody moves, yet the log must show until when the server lived.
    for _ in 0..2 {
        room.pass_ms(5_000).await;
    }
    let beside = room.server.after_outage(3_000).await;
    assert_eq!(state_on(&beside, &room.path).await["time_left_ms"], 57_000);
    let restarted = room.server.after_outage(40_000).await;
    assert_eq!(state_on(&restarted, &room.path).await["time_left_ms"], 60_000);
}

#[tokio::test]
async fn a_code_on_a_screen_stays_good_and_a_room_that_lost_its_code_gets_another() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    let code = room.code().await;
    room.server.pass_ms(72 * HOUR);
    room.server.app.purge().await.unwrap();
    assert_eq!(room.server.browser().get(&format!("/join?code={code}")).await.path, room.path);

    let next_week = room.server.after_outage(72 * HOUR).await;
    next_week.app.purge().await.unwrap();
    assert_eq!(next_week.browser().get(&format!("/join?code={code}")).await.status, 422);
    let state = state_on(&next_week, &room.path).await;
    let link = format!("/join?code={}", state["code"].as_str().unwrap());
    assert_eq!(next_week.browser().get(&link).await.path, room.path);

    room.command(json!("end")).await;
    let later = room.server.after_outage(200 * HOUR).await;
    later.app.purge().await.unwrap();
    assert_eq!(state_on(&later, &room.path).await["code"], json!(null));
}
