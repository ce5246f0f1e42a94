//! A pack is its maker's alone.

use serde_json::json;
use uuid::Uuid;

use crate::{
    editor::png,
    support::{Browser, Server, quiz},
};

/// Tries every address that reads or changes the pack, and expects none to be there.
async fn is_kept_out(stranger: &mut Browser, pack: &str) {
    for path in [
        "/preview",
        "/preview/row?place=row%202",
        "/questions/1",
        "/deleted",
        "/export/json",
        "/export/csv",
    ] {
        let page = stranger.get(&format!("{pack}{path}")).await;
        assert!(page.status == 404 && !page.source.contains("Question 0"), "{path}");
    }
    let form = [
        ("delete", "1"),
        ("shared", "true"),
        ("text", "Mine?"),
        ("title", "Mine"),
        ("language", "en"),
    ];
    for path in ["", "/deleted", "/preview", "/preview/row?place=row%202", "/questions/1"] {
        assert_eq!(stranger.post(&format!("{pack}{path}"), &form).await.status, 404, "{path}");
    }
    assert_eq!(stranger.put(&format!("{pack}/pictures"), png(9)).await.status, 404);
}

#[tokio::test]
async fn no_other_player_no_one_signed_out_and_not_the_administrator_can_read_play_or_change_a_pack()
 {
    let server = Server::start().await;
    let mut teacher = server.named("Ана").await;
    let pack = teacher.import(quiz(15)).await;
    let waiting = teacher.put("/uploads", quiz(1)).await.path;
    let id = pack.path.trim_start_matches("/packs/");
    for mut stranger in [server.named("Ана").await, server.browser(), server.administrator().await]
    {
        is_kept_out(&mut stranger, &pack.path).await;
        is_kept_out(&mut stranger, waiting.trim_end_matches("/preview")).await;
        for path in [
            pack.path.clone(),
            format!("/games/sixty?pack={id}"),
            format!("/records/sixty?pack={id}"),
        ] {
            assert_eq!(stranger.get(&path).await.status, 404, "{path}");
        }
        assert_eq!(
            stranger.post(&format!("/games/sixty?pack={id}"), &[("name", "Li")]).await.status,
            404
        );
        assert_ne!(stranger.post("/packs", &[("id", id)]).await.status, 200);
        assert!(!stranger.get("/packs").await.source.contains(id));
    }
    let bot = server.bot("bot").await;
    assert_eq!(bot.post("/plays", json!({"game": "sixty", "pack": id})).await.0, 404);
    assert_eq!(bot.get("/packs").await.1["packs"].as_array().unwrap().len(), 3);
    assert_eq!(teacher.get(&pack.path).await.texts(".sheet"), pack.texts(".sheet"));
}

#[tokio::test]
async fn a_link_lets_others_play_on_the_packs_own_board_until_it_is_revoked() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.named("Ана").await, server.named("Li").await);
    let pack = teacher.import(quiz(15)).await.path;
    let link = teacher.post(&pack, &[("shared", "true")]).await.link();
    let page = pupil.get(&link).await;
    assert!(!page.source.contains("Question 0") && !page.source.contains(&pack[7..]));
    is_kept_out(&mut pupil, &link).await;
    is_kept_out(&mut pupil, &pack).await;

    let start = page.attributes(".pack-games form", "action").remove(0);
    let game = pupil.post(&start, &[]).await;
    pupil.play(&game, "\"walk_away\"").await;
    assert_eq!(
        teacher
            .get(&pack.replace("/packs/", "/records/millionaire?pack="))
            .await
            .texts(".board bdi"),
        ["Li"]
    );
    assert_eq!(teacher.get("/records/millionaire").await.texts(".board bdi"), [""; 0]);

    teacher.post(&pack, &[("shared", "false")]).await;
    assert_ne!(teacher.post(&pack, &[("shared", "true")]).await.link(), link);
    assert_eq!((pupil.get(&link).await.status, pupil.post(&start, &[]).await.status), (404, 404));
}

/// Opens a room of one question from this pack, and says where that led.
async fn host(browser: &mut Browser, pack: &str) -> String {
    let room = Uuid::new_v4().to_string();
    let plan = [
        ("title", "Test"),
        ("game", "questions"),
        ("from", pack),
        ("level", "0"),
        ("count", "1"),
        ("prizes", ""),
        ("room", &room),
    ];
    browser.post(&format!("/host/plans/{room}"), &plan).await.path
}

#[tokio::test]
async fn only_its_maker_hosts_a_pack_and_only_the_trusted_host_at_all() {
    let server = Server::start().await;
    let (mut teacher, mut pupil) = (server.named("Ана").await, server.named("Li").await);
    let pack = teacher.import(quiz(3)).await.path;
    let link = teacher.post(&pack, &[("shared", "true")]).await.link();
    assert!(!pupil.get(&link).await.source.contains("/host/plans/"));
    for key in [&pack[7..], link.rsplit('/').next().unwrap()] {
        assert!(host(&mut pupil, key).await.starts_with("/host/plans/"), "{key}");
    }
    assert!(host(&mut teacher, &pack[7..]).await.ends_with("/screen"));

    assert!(host(&mut pupil, "en").await.ends_with("/screen"));
    server.administrator().await.post("/admin/players", &[("restricted", "true")]).await;
    assert!(host(&mut pupil, "en").await.starts_with("/host/plans/"));
}

#[tokio::test]
async fn the_administrator_publishes_a_players_pack_only_while_it_is_shared() {
    let server = Server::start().await;
    let (mut teacher, mut administrator) =
        (server.named("Ана").await, server.administrator().await);
    let pack = teacher.import(quiz(3)).await.path;
    let mut anyone = server.browser();
    for (shared, status) in [("false", 404), ("true", 200), ("false", 404)] {
        teacher.post(&pack, &[("shared", shared)]).await;
        administrator.post("/admin/packs", &[("publish", &pack[7..])]).await;
        assert_eq!(anyone.get(&pack).await.status, status);
        assert_eq!(anyone.get("/packs").await.source.contains(&pack), status == 200);
        is_kept_out(&mut anyone, &pack).await;
    }
}

#[tokio::test]
async fn only_the_administrator_reaches_the_administrators_pages() {
    let server = Server::start().await;
    let own_pack = server.administrator().await.import(quiz(3)).await.path;
    let mut player = server.named("Ана").await;
    let id = player.get("/players").await.attributes("[name=forget]", "value").remove(0);
    // A player's cookie, or their own link, is no key to these.
    let link = player.post("/players/me", &[("do", "link")]).await.link();
    let token = link.trim_start_matches("/carry/");
    player
        .cookies
        .insert("hotseat_administrator".into(), ("hotseat_administrator", token.to_owned()).into());
    for mut stranger in [player, server.browser()] {
        for section in ["reports", "packs", "players", &format!("players/{id}"), "words", "themes"]
        {
            let path = format!("/admin/{section}");
            assert!(stranger.get(&path).await.path.starts_with("/admin?back="));
            assert_eq!(stranger.post(&path, &[("recover", "true")]).await.status, 403);
        }
        assert_eq!(stranger.put("/admin/words", "word").await.status, 403);
        assert_eq!(stranger.put("/admin/themes", "x").await.status, 403);
        assert_eq!(
            stranger
                .post(&format!("/admin/setup/{token}"), &[("password", "12345678")])
                .await
                .status,
            404
        );
        is_kept_out(&mut stranger, &own_pack).await;
    }
}
