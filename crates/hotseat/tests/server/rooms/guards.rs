//! What a room refuses, and what it lets go of.

use std::time::Duration;

use hotseat::limits::{WAIT_AFTER_ATTEMPTS, WRONG_ROOM_CODES};
use serde_json::json;
use tokio::time::{self, timeout};

use super::{
    room::Room,
    socket::{Frame, PATIENCE, Socket},
};

#[tokio::test]
async fn a_player_can_give_no_command() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    for _ in ["lobby", "round", "question"] {
        let turn = room.screen.frame().field("seq");
        for command in [
            json!("next"),
            json!("start"),
            json!("end"),
            json!({"remove": 1}),
            json!({"lock": true}),
            json!({"chair": "final"}),
        ] {
            room.phones[0].attempt(command).await;
        }
        assert_eq!(room.page("screen").await.field("seq"), turn);
        room.next().await;
    }
}

#[tokio::test]
async fn the_hosts_sockets_and_pages_are_the_hosts_alone() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    let (mut player, before) = (room.phones[0].browser.clone(), room.commits().await);
    for role in ["stage", "remote", "remote&key=", "remote&key=wrong"] {
        assert_eq!(Socket::refusal(&player, &room.path, role).await, Some(404), "{role}");
    }
    assert_eq!(Socket::refusal(&room.server.browser(), &room.path, "phone").await, Some(404));
    for page in ["remote", "players", "links", "results", "results/csv", "results/xlsx"] {
        assert_eq!(player.get(&format!("{}/{page}", room.path)).await.status, 404, "{page}");
        assert_eq!(room.page(page).await.status, 200, "{page}");
    }
    let form = [("seat", "0"), ("remove", "true"), ("delete", "true")];
    for page in ["players", "links", "results"] {
        assert_eq!(
            player.post(&format!("{}/{page}", room.path), &form).await.status,
            404,
            "{page}"
        );
    }
    assert_eq!(player.post(&format!("{}/screen", room.path), &[]).await.status, 403);
    assert_eq!(room.commits().await, before);
}

#[tokio::test]
async fn a_socket_is_refused_to_another_sites_page_and_granted_behind_a_proxy() {
    let room = Room::quiz(&[], &[]).await;
    let proxied = room.server.another(Some("https://quiz.example")).await;
    // Only the header names these sites: every connection is to our own servers.
    for (server, origin, refusal) in [
        (&room.server, "https://other.example", Some(403)),
        (&room.server, "null", Some(403)),
        (&room.server, &proxied.url, Some(403)),
        (&proxied, "https://quiz.example.other.example", Some(403)),
        (&proxied, "https://quiz.example", None),
    ] {
        let socket =
            Socket::from_origin(&room.host.at(&server.url), &room.path, "remote", origin).await;
        assert_eq!(socket.err(), refusal, "{origin}");
    }
}

#[tokio::test]
async fn a_socket_that_floods_or_sends_nonsense_is_dropped_and_the_others_play_on() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    let long = json!({"id": 1, "step": 0, "seq": 0, "move": "x".repeat(5_000)}).to_string();
    // It can be parsed as a message, but could not be from inside the log.
    let deep =
        format!(r#"{{"id":1,"step":0,"seq":0,"move":{}{}}}"#, "[".repeat(125), "]".repeat(125));
    for (text, times) in [("", 1_000), ("nonsense", 1), (&long, 1), (&deep, 1)] {
        let mut socket = Socket::open(&room.phones[1].browser, &room.path, "phone").await;
        for _ in 0..times {
            socket.write(text).await;
        }
        socket.expect_drop().await;
    }
    room.answer(&[right, right]).await;
    assert_eq!(room.scores(), [20, 20]);
}

#[tokio::test]
async fn a_phone_that_reads_nothing_holds_nobody_up() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let _asleep = room.phones.pop();
    room.next().await;
    for _ in 0..3 {
        let (right, _) = room.ask().await;
        room.answer(&[right]).await;
        room.run_out().await;
    }
    assert_eq!(room.scores(), [60]);
}

#[tokio::test]
async fn guessing_codes_is_limited_but_right_codes_and_the_link_are_not() {
    let room = Room::quiz(&[], &[]).await;
    let (mut browser, right) = (room.server.browser(), format!("/join?code={}", room.code().await));
    for _ in 0..WRONG_ROOM_CODES {
        assert_eq!(browser.get(&right).await.path, room.path);
        assert_eq!(browser.get("/join?code=000000").await.status, 422);
    }
    assert_eq!(browser.get(&right).await.status, 429);
    assert!(room.knock(&[("name", "Ana")]).await.1.has("#room"));
    room.server.pass_ms(WAIT_AFTER_ATTEMPTS.as_millis() as i64);
    assert_eq!(browser.get(&right).await.path, room.path);
}

#[tokio::test]
async fn finished_and_idle_rooms_leave_memory_once_nobody_looks_and_come_back_whole() {
    for finishes in [true, false] {
        let mut room = Room::quiz(&[], &["Ana"]).await;
        let (right, _) = room.begin().await;
        room.answer(&[right]).await;
        if finishes {
            room.command(json!("end")).await;
        }
        room.pass_ms(3_600_000).await;
        assert_eq!(room.server.app.rooms.count(), 1);

        let Room { server, path, mut host, remote, stage, screen, phones, .. } = room;
        drop((remote, stage, screen, phones));
        // The server takes a moment to notice that the sockets are gone.
        let emptied = async {
            while server.app.rooms.count() > 0 {
                server.pass_ms(61_000);
                server.app.rooms.poll().await;
            }
        };
        timeout(PATIENCE, emptied).await.unwrap();
        assert_eq!(host.get(&format!("{path}/results")).await.text("#by-player td"), "1|20|1/1");
    }
}

#[tokio::test]
async fn an_old_room_frees_its_code_and_keeps_its_results() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    let join = format!("/join?code={}", room.code().await);
    room.server.after_outage(49 * 3_600_000).await.app.purge().await.unwrap();
    assert_eq!(room.server.browser().get(&join).await.status, 422);
    assert_eq!(room.page("results").await.text("#by-player tbody th"), "Ana");
}

#[tokio::test]
async fn a_room_that_a_host_has_prepared_keeps_its_code_for_thirty_days() {
    let room = Room::quiz(&[], &[]).await;
    for (days, rooms) in [(29, 1), (31, 0)] {
        room.server.after_outage(days * 24 * 3_600_000).await.app.purge().await.unwrap();
        assert_eq!(
            room.server.database.query::<String>("SELECT code FROM rooms").await.len(),
            rooms
        );
    }
}

/// Sockets keep the runtime's time, not the rooms'.
async fn pass_socket_time(room: &Room, seconds: u64) {
    // So that no query is under way, to be timed out.
    room.server.app.rooms.poll().await;
    time::pause();
    time::advance(Duration::from_secs(seconds)).await;
    time::resume();
}

#[tokio::test]
async fn a_socket_is_dropped_for_ignoring_heartbeats_and_not_for_having_had_none() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    for _ in 0..8 {
        pass_socket_time(&room, 10).await;
        room.command(json!({"lock": false})).await;
    }
    for _ in 0..4 {
        pass_socket_time(&room, 21).await;
        assert!(room.phones[0].heartbeat().await);
        room.phones[0].attempt(json!("start")).await;
    }
    room.phones[1].expect_drop().await;
    assert_eq!(room.phones[0].attempt(json!("start")).await, "Answers aren’t open yet.");
}
