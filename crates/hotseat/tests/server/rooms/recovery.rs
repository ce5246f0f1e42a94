//! Coming back: a phone, the host, and the server itself.

use futures_util::future::join_all;
use hotseat::{app::explain, error_code::ErrorCode, locale::Locale};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use uuid::Uuid;

use super::{
    room::{Room, plan},
    socket::{Frame, Socket},
};
use crate::{process::Running, support::Server};

pub async fn reconnect(room: &Room, url: &str) -> Vec<Socket> {
    let open =
        async |phone: &Socket| Socket::open(&phone.browser.at(url), &room.path, "phone").await;
    join_all(room.phones.iter().map(open)).await
}

#[tokio::test]
async fn every_acknowledged_answer_outlives_a_kill_and_the_show_goes_on() {
    // The question is opened a minute ago, so that the binary has no reading time to wait out.
    let server = Server::start().await;
    server.set_time(&(Timestamp::now() - SignedDuration::from_mins(1)).to_string());
    let (host, planner) = (server.browser(), format!("/host/plans/{}", Uuid::now_v7()));
    let form = plan(&[("questions", "en")], &[("pace", "no_clock")]);
    let mut room = Room::open(server, host, &planner, &form).await;
    for number in 0..12 {
        room.join(&format!("Player {number}")).await;
    }
    let (right, wrong) = room.begin().await;

    let mut binary = Running::on(&room.server.database);
    for answered in [0, 5] {
        let mut phones = reconnect(&room, &binary.url).await;
        join_all(phones[answered..answered + 5].iter_mut().map(|phone| phone.answer(right))).await;
        drop(binary);
        binary = Running::on(&room.server.database);
    }

    let mut phones = reconnect(&room, &binary.url).await;
    let are_in: Vec<_> =
        phones.iter().map(|phone| phone.text("#state") == "Your answer is in").collect();
    assert_eq!(are_in, [&[true; 10][..], &[false; 2]].concat());
    let mut stage = Socket::open(&room.host.at(&binary.url), &room.path, "stage").await;
    assert_eq!(stage.text("#answered"), "10 of 12 answered");
    phones[10].answer(wrong).await;
    phones[11].answer(right).await;
    stage.until(|frame| frame.has("#chart")).await;
    stage.send(json!("next")).await;
    for (number, phone) in phones.iter_mut().enumerate() {
        phone.until(|frame| frame.has("#question-1")).await;
        assert_eq!(phone.score(), if number == 10 { 0 } else { 20 });
    }
}

#[tokio::test]
async fn a_round_whose_deadline_passed_in_an_outage_reopens_at_no_cost() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.server.pass_ms(4_000);
    room.phones[0].answer(right).await;

    let restarted = room.server.after_outage(300_000).await;
    let mut phones = reconnect(&room, &restarted.url).await;
    phones[1].until(|frame| frame.data("time-left").as_deref() == Some("16000")).await;
    assert_eq!(phones[0].text("#state"), "Your answer is in");
    phones[1].answer(right).await;
    phones[0].until(|frame| frame.has("#reveal-0")).await;
    assert_eq!([phones[0].score(), phones[1].score()], [18, 18]);
}

#[tokio::test]
async fn a_round_reopens_after_a_database_outage_and_an_answer_made_in_it_counts() {
    let mut room = Room::quiz(&[], &["Ana", "Bo", "Cy"]).await;
    let (right, _) = room.begin().await;
    room.server.pass_ms(4_000);
    room.phones[0].answer(right).await;

    room.server.database.query::<i64>("ALTER TABLE room_log RENAME TO mislaid").await;
    room.server.app.rooms.poll().await;
    room.phones[1].tap(json!({"answer": right})).await;
    room.server.pass_ms(300_000);
    room.server.database.query::<i64>("ALTER TABLE mislaid RENAME TO room_log").await;

    assert_eq!(room.phones[1].acknowledged().await.text("#state"), "Your answer is in");
    room.phones[2].until(|frame| frame.data("time-left").as_deref() == Some("16000")).await;
    room.phones[2].answer(right).await;
    room.settle().await;
    assert_eq!(room.scores(), [18, 18, 18]);
}

#[tokio::test]
async fn a_restart_in_a_rounds_last_seconds_reopens_it_once_no_other_server_has_closed_it() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.pass_ms(14_000).await;
    let restarted = room.server.after_outage(5_000).await;
    let mut phones = reconnect(&room, &restarted.url).await;
    restarted.pass_ms(2_000);
    restarted.app.rooms.poll().await;
    phones[0].tap(json!({"answer": right})).await;
    restarted.pass_ms(2_000);
    assert_eq!(phones[0].acknowledged().await.text("#state"), "Your answer is in");
    phones[1].answer(right).await;
    assert_eq!(phones[1].score(), 13);
}

#[tokio::test]
async fn a_phone_comes_back_to_its_seat_its_score_and_its_answer() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, wrong]).await;
    let (right, _) = room.ask().await;
    room.answer(&[right]).await;
    let mut browser = room.phones.remove(0).browser;

    let reloaded = browser.get(&room.path).await;
    // Its own name is not taken, and another doesn't make a second seat.
    let resent = browser.post(&room.path, &[("name", "Ana")]).await;
    let renamed = browser.post(&room.path, &[("name", "Anna")]).await;
    let socket = Socket::open(&browser, &room.path, "phone").await;
    for page in [&reloaded, &resent, &renamed, socket.frame()] {
        assert_eq!(page.text("#room h1"), "Ana");
        assert_eq!(page.text("#standing"), "20 points · place 1");
        assert!(page.has(&format!("#option-1-{right}[aria-current]")));
    }
    assert_eq!(room.page("screen").await.text("#answered"), "1 of 2 answered");
}

#[tokio::test]
async fn the_host_and_the_big_screen_come_back_to_the_open_question() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.answer(&[right]).await;
    assert!(room.host.get("/host").await.has(&format!("a[href='{}/screen']", room.path)));
    room.remote = Socket::open(&room.host, &room.path, "remote").await;
    room.stage = Socket::open(&room.host, &room.path, "stage").await;
    room.screen = Socket::open(&room.server.browser(), &room.path, "screen").await;
    assert_eq!(room.screen.text("#question-0"), room.question().text);
    room.stage.send(json!("next")).await;
    room.settle().await;
    assert_eq!(room.scores(), [20, 0]);
}

#[tokio::test]
async fn a_room_whose_log_has_gone_back_in_time_is_loaded_again() {
    for is_noticed_by_a_join in [false, true] {
        let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
        let mut cy = room.server.browser();
        cy.get(&room.path).await;
        for losing_bo in ["DELETE FROM room_log WHERE seq = 2", "UPDATE rooms SET seq = 1"] {
            room.server.database.query::<i64>(losing_bo).await;
        }
        if is_noticed_by_a_join {
            cy.post(&room.path, &[("name", "Cy")]).await;
        }
        room.server.app.rooms.poll().await;
        room.screen.expect_drop().await;
        let deleted = explain(Locale::default(), ErrorCode::NoSuchRoom);
        assert!(!room.screen.text("#room").contains(&deleted));

        assert!(cy.post(&room.path, &[("name", "Cy")]).await.has("#room"));
        let names = room.page("screen").await.texts("#room bdi");
        let is_there = ["Ana", "Bo", "Cy"].map(|name| names.contains(&name.to_owned()));
        assert_eq!(is_there, [true, false, true], "{names:?}");
    }
}
