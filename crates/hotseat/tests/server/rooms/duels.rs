//! A duel that somebody leaves, and one that is over.

use serde_json::json;
use uuid::Uuid;

use super::socket::{Frame, Socket};
use crate::support::Server;

const DAY: i64 = 86_400_000;

/// Passes time until the phone shows this.
async fn reach(server: &Server, phone: &mut Socket, millis: i64, selector: &str) {
    server.pass_ms(millis);
    server.app.rooms.poll().await;
    phone.until(|frame| frame.has(selector)).await;
}

/// Three friends at the first puzzle.
async fn begun(server: &Server) -> (String, Vec<Socket>) {
    let id = Uuid::new_v4().to_string();
    let path = server.browser().post("/host", &[("show", "duel"), ("room", &id)]).await.path;
    let mut phones = Vec::new();
    for name in ["Ana", "Bo", "Cy"] {
        let mut browser = server.browser();
        browser.post(&path, &[("name", name)]).await;
        phones.push(Socket::open(&browser, &path, "phone").await);
    }
    phones[0].send(json!("start")).await;
    server.pass_ms(5_000);
    for phone in &mut phones {
        reach(server, phone, 0, "#room.puzzle").await;
    }
    (path, phones)
}

#[tokio::test]
async fn a_duel_goes_on_without_a_player_who_has_left_and_waits_for_one_who_is_back() {
    let server = Server::start().await;
    let (path, mut phones) = begun(&server).await;
    let browser = phones.pop().unwrap().browser;
    phones[0].until(|frame| frame.text(".away bdi") == "Cy").await;
    let back = Socket::open(&browser, &path, "phone").await;
    for phone in &mut phones {
        phone.send(json!("give_up")).await;
    }
    reach(&server, &mut phones[0], 20_000, "#finishers").await;
    assert_eq!(super::room::state_on(&server, &path).await["open"], true);

    drop(back);
    phones[0].until(|frame| frame.has(".away")).await;
    reach(&server, &mut phones[0], 15_000, ".answers").await;
    reach(&server, &mut phones[0], 14_000, "#intro-2").await;
    server.pass_ms(5_000);
    for phone in &mut phones {
        reach(&server, phone, 0, ".numbers").await;
        phone.send(json!("give_up")).await;
    }
    reach(&server, &mut phones[0], 0, ".answers").await;
}

#[tokio::test]
async fn a_finished_duel_is_listed_for_its_players_for_a_month_with_what_each_handed_in() {
    let server = Server::start().await;
    let (path, mut phones) = begun(&server).await;
    let letters = phones[0].frame().attributes("#rack .tile", "data-piece")[..3].concat();
    phones[0].send(json!({"word": letters})).await;
    while super::room::state_on(&server, &path).await["scene"] != "podium" {
        server.pass_ms(200_000);
    }

    let next_week = server.after_outage(7 * DAY).await;
    next_week.app.purge().await.unwrap();
    let mut bo = phones[1].browser.at(&next_week.url);
    assert_eq!(bo.get("/host").await.attributes("#duels .rows a", "href"), [&*path]);
    let page = bo.get(&path).await;
    assert_eq!(page.text("#by-puzzle .answer"), letters.to_uppercase());
    assert_eq!(page.texts("#by-puzzle summary").len(), 5);
    assert!(!next_week.browser().get("/host").await.has("#duels"));

    let next_month = server.after_outage(31 * DAY).await;
    next_month.app.purge().await.unwrap();
    assert!(!bo.at(&next_month.url).get("/host").await.has("#duels"));
}
