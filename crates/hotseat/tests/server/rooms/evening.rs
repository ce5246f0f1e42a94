//! What a host needs when the evening doesn't go to plan.

use serde_json::json;
use uuid::Uuid;

use super::{
    room::{Room, plan},
    socket::Frame,
};
use crate::support::Server;

const HOT_SEAT: (&str, &str) = ("millionaire", "en");

#[tokio::test]
async fn a_latecomer_costs_their_team_nothing_and_is_marked_only_on_what_they_saw() {
    let mut room = Room::quiz(&[("teams", "2"), ("flat_scoring", "true")], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, wrong]).await;
    room.join_with(&[("name", "Cy"), ("team", "0")]).await;
    assert_eq!(room.phones[2].text(".reveal .headline"), "You’re in, from the next question");
    let (right, wrong) = room.ask().await;
    room.answer(&[right, right, wrong]).await;
    room.command(json!("end")).await;

    assert_eq!(room.screen.text("#podium li"), "Lions 1 30|Owls 2 20");
    assert_eq!(room.phones[1].text("#tally"), "1 of 2 right");
    let csv = room.page("results/csv").await.source;
    assert!(csv.contains("3,Cy,Lions,0,0,1,1,0,(not there yet),0,"), "{csv}");
    assert!(csv.contains("1,Lions,30\r\n2,Owls,20"), "{csv}");
}

#[tokio::test]
async fn everyone_who_ties_is_on_the_podium() {
    let mut room = Room::quiz(&[("flat_scoring", "true")], &["A", "B", "C", "D", "E"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right; 4]).await;
    room.remote.until(|frame| frame.text("#awaited bdi") == "E").await;
    room.phones[4].answer(wrong).await;
    room.command(json!("end")).await;
    assert_eq!(room.screen.text("#podium li"), "A, B, C, D 1 20");
}

#[tokio::test]
async fn the_quickest_sits_if_nobody_is_right_and_then_gives_way_to_others() {
    let mut room = Room::planned(&[HOT_SEAT; 2], &[], &["Ana", "Bo"]).await;
    let (_, wrong) = room.begin().await;
    room.answer(&[wrong, wrong]).await;
    assert!(room.screen.text(".reveal").contains("Nobody got it"));
    let (right, _) = room.ask().await;
    assert_eq!(room.screen.text(".stakes bdi"), "Ana");

    room.phones[0].send(json!({"chair": {"choose": right}})).await;
    room.next().await;
    room.next().await;
    room.ask().await;
    room.phones[0].send(json!({"chair": "walk_away"})).await;
    room.settle().await;
    assert!(room.screen.text(".reveal").contains("The contestant walks away"));
    room.next().await;
    room.next().await;
    assert_eq!(room.page("results").await.text("#prizes bdi"), "Ana|tea");

    let (right, _) = room.begin().await;
    room.answer(&[right, right]).await;
    assert!(room.screen.text(".reveal").contains("Bo takes the hot seat"));
}

#[tokio::test]
async fn anyone_in_a_large_room_can_be_seated_and_rung() {
    let names: Vec<_> = (0..45).map(|number| format!("P{number}")).collect();
    let mut room =
        Room::planned(&[HOT_SEAT], &[], &Vec::from_iter(names.iter().map(|n| &**n))).await;
    room.next().await;
    assert!(room.page("players?search=P44").await.has("#seat-44 [name=chair]"));
    room.post("players", &[("seat", "44"), ("chair", "true")]).await;
    room.ask().await;
    assert_eq!(room.phones[44].frame().texts("#friends [name=move]").len(), 44);
}

#[tokio::test]
async fn opening_a_room_keeps_its_plan() {
    let server = Server::start().await;
    let (host, path) = (server.browser(), format!("/host/plans/{}", Uuid::now_v7()));
    let mut room = Room::open(server, host, &path, &plan(&[HOT_SEAT], &[])).await;
    assert!(room.host.get(&path).await.text("textarea").contains("a day off"));
}

#[tokio::test]
async fn a_remote_keeps_its_key_when_it_searches_the_players() {
    let mut room = Room::quiz(&[], &["Ana"]).await;
    let link = room.post("links", &[]).await.attributes("#link", "value").remove(0);
    let key = link.split_once("key=").unwrap().1;
    let roster = room.server.browser().get(&format!("{}/players?key={key}", room.path)).await;
    assert_eq!(roster.attributes("[role=search] [name=key]", "value"), [key]);
}
