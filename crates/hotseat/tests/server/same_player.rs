//! A form acts on the player whom its page shows, or not at all.

use reqwest::Method;
use uuid::Uuid;

use crate::support::{Server, quiz};

#[tokio::test]
async fn no_form_or_upload_acts_on_a_player_who_was_chosen_in_another_tab() {
    let server = Server::start().await;
    let mut device = server.named("Mum").await;
    let game = device.post("/games/millionaire", &[]).await.path;
    let page = device.get("/players/me").await;
    device.post("/players", &[("name", "Kid")]).await;
    let id = Uuid::new_v4().to_string();
    for (method, path, form) in [
        (Method::POST, "/players/me", &[("do", "pin"), ("pin", "0412")][..]),
        (Method::POST, "/players/me", &[("do", "link")]),
        (Method::POST, "/players/me", &[("do", "rename"), ("name", "Mother")]),
        (Method::POST, "/games/sixty", &[]),
        (Method::POST, "/today", &[]),
        (Method::POST, "/practice", &[]),
        (Method::POST, &game, &[("seq", "0"), ("move", r#""walk_away""#)]),
        (Method::POST, "/packs", &[("id", &id)]),
        (Method::POST, "/host", &[("room", &id), ("show", "night")]),
        (Method::PUT, "/uploads", &[("file", &quiz(1))]),
    ] {
        let refusal = device.send_from(&page, method, path, form).await;
        assert_eq!(refusal.status, 409, "{path}");
        assert_eq!(refusal.texts("main .button"), ["Switch back to Mum", "Go on as Kid"]);
    }
    let stored = "SELECT COUNT(*) FROM players WHERE pin_hash IS NOT NULL OR name = 'Mother'
                  UNION ALL SELECT COUNT(*) FROM secrets WHERE player IS NOT NULL
                  UNION ALL SELECT COUNT(*) FROM plays UNION ALL SELECT COUNT(*) FROM moves
                  UNION ALL SELECT COUNT(*) FROM packs UNION ALL SELECT COUNT(*) FROM rooms";
    assert_eq!(server.database.query::<i64>(stored).await, [0, 0, 1, 0, 0, 0]);
}

#[tokio::test]
async fn the_refusal_leads_back_to_the_page_as_its_player() {
    let server = Server::start().await;
    let mut device = server.named("Mum").await;
    let game = device.post("/games/millionaire", &[]).await;
    device.post("/players", &[("name", "Kid")]).await;
    let form = [("seq", "0"), ("move", r#""walk_away""#)];
    let refusal = device.send_from(&game, Method::POST, &game.path, &form).await;
    assert_eq!(refusal.attributes("#go-on", "href"), ["/"], "the game is not Kid's to open");

    let mum = refusal.attributes("[name=choose]", "value").remove(0);
    assert_eq!(device.press(&refusal, "main form", &[("choose", &mum)]).await.path, game.path);
    assert_eq!(device.send_from(&game, Method::POST, &game.path, &form).await.status, 200);
}

#[tokio::test]
async fn a_name_that_has_left_the_device_is_neither_told_nor_offered() {
    let server = Server::start().await;
    let mut device = server.named("Mum").await;
    let page = device.get("/games/sixty").await;
    device.post("/players", &[("forget", &page.attributes("#screen", "data-player")[0])]).await;
    let refusal = device.send_from(&page, Method::POST, "/games/sixty", &[]).await;
    assert!(refusal.status == 409 && !refusal.source.contains("Mum"));
    assert_eq!(refusal.attributes("main .button", "href"), ["/games/sixty"]);
}

#[tokio::test]
async fn a_form_that_is_for_anyone_is_taken_from_any_page() {
    let server = Server::start().await;
    let mut device = server.named("Mum").await;
    let page = device.get("/players").await;
    for (path, form) in [
        ("/players", ("name", "Kid")),
        ("/players", ("name", "Kid")),
        ("/settings/language", ("interface", "mk")),
    ] {
        assert_eq!(
            device.send_from(&page, Method::POST, path, &[form]).await.texts(".who"),
            ["Kid"]
        );
    }
}
