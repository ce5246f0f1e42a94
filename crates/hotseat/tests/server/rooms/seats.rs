//! The door of a room that takes nobody, and a seat's way to a new phone.

use serde_json::json;

use super::{
    room::Room,
    socket::{Frame, Socket},
};

#[tokio::test]
async fn a_player_who_has_lost_their_cookie_gets_their_seat_back_from_the_host() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, wrong]).await;

    let (mut browser, page) = room.knock(&[("name", "ana")]).await;
    assert_eq!(page.text("button[name=claim]"), "That’s me: ask for my seat back");
    let page = browser.post(&room.path, &[("name", "ana"), ("claim", "true")]).await;
    assert_eq!(page.text("#claim .figure"), "1");
    let mut phone = Socket::open(&browser, &room.path, "phone").await;
    assert_eq!(
        phone.attempt(json!({"answer": 0})).await,
        "You aren’t playing in this room. Please join it first."
    );
    for host in [&mut room.remote, &mut room.stage] {
        let frame = host.until(|frame| frame.has(".claim")).await;
        assert_eq!(frame.text(".claim p"), "A phone showing 1 asks for the seat of Ana.");
    }

    room.command(json!({"hand_over": {"claim": 1, "granted": true}})).await;
    assert!(!room.screen.has(".claim") && !room.remote.has(".claim"));
    assert_eq!(room.phones[0].text("h1"), "Your seat has moved to another phone.");
    assert!(room.phones[0].browser.get(&room.path).await.has("#door"));
    room.phones[0] = phone;
    let (right, _) = room.ask().await;
    room.answer(&[right, right]).await;
    assert_eq!((room.is_open(), room.scores()), (false, vec![40, 20]));
}

#[tokio::test]
async fn a_phone_is_told_when_the_host_refuses_it_and_a_removed_player_why_their_name_is_refused() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (browser, _) = room.knock(&[("name", "Ana"), ("claim", "true")]).await;
    room.phones.push(Socket::open(&browser, &room.path, "phone").await);
    room.command(json!({"hand_over": {"claim": 1, "granted": false}})).await;
    assert_eq!(room.phones[2].text("h1"), "The host didn’t hand that seat over.");
    assert_eq!(room.phones[0].text("h1"), "Ana");

    room.command(json!({"remove": 1})).await;
    let page = room.phones[1].browser.post(&room.path, &[("name", "Bo")]).await;
    assert!(page.text("#notice").starts_with("The host has taken that name out"));
}

#[tokio::test]
async fn a_locked_or_finished_room_says_so_before_it_asks_for_a_name() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    room.command(json!({"lock": true})).await;
    let page = room.server.browser().get(&room.path).await;
    assert_eq!(page.text("#locked"), "This room isn’t taking new players.");
    assert_eq!(page.text("#door button"), "Ask for my seat");
    let (_, page) = room.knock(&[("name", "Bo"), ("claim", "true")]).await;
    assert_eq!(page.text("#notice"), "Nobody in this room has that name.");

    room.command(json!("end")).await;
    let page = room.server.browser().get(&room.path).await;
    assert_eq!((&*page.text("#notice"), page.has("#name")), ("This show is over.", false));
}
