//! What a plan is dealt.

use uuid::Uuid;

use super::room::{Room, plan};
use crate::support::Server;

#[tokio::test]
async fn a_large_pack_that_is_ordered_by_level_fills_a_hot_seat() {
    let server = Server::start().await;
    let mut host = server.named("Ана").await;
    let rows = (0..9_300).map(|n| format!("{n}?,a,b,c,d,B\n")).collect::<String>();
    let pack = host.import(format!("Question,A,B,C,D,Correct\n{rows}")).await.path;
    while host.get(&pack).await.has("[data-wake]") {}
    let rounds = [("millionaire", &pack["/packs/".len()..])];
    let path = format!("/host/plans/{}", Uuid::now_v7());
    let room = Room::open(server, host, &path, &plan(&rounds, &[])).await;
    assert_eq!(room.tasks.len(), 4);
}

#[tokio::test]
async fn a_form_sent_twice_uses_up_one_shows_questions() {
    let server = Server::start().await;
    let (mut host, room) = (server.named("Ана").await, Uuid::new_v4().to_string());
    let options = [("room", &*room)];
    let form = plan(&[("questions", "en")], &options);
    for _ in 0..2 {
        host.post(&format!("/host/plans/{}", Uuid::nil()), &form).await;
    }
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM seen").await, [3]);
}
