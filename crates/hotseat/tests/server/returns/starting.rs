//! Which game a button starts or goes on with.

use super::finish_five;
use crate::support::Server;

#[tokio::test]
async fn an_unfinished_game_of_picked_subjects_is_continued_from_home_and_from_its_start() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let game = ana.post("/games/millionaire-pure", &[("subject", "space")]).await;
    assert!(ana.get("/").await.attributes(".hero a", "href").contains(&game.path));

    let start = ana.get("/games/millionaire-pure").await;
    let said = "An unfinished game, begun on 6 January at 12:00 · Earth and space";
    assert_eq!(start.texts("#start .muted, #start button"), [said, "Continue"]);
    assert!(!start.has("#start [name=subject]"));
    let id = start.attributes("#start button", "value").remove(0);
    assert_eq!(ana.press(&start, "#start", &[("resume", &id)]).await.path, game.path);
}

#[tokio::test]
async fn new_game_deals_one_game_however_often_it_is_sent_and_keeps_the_unfinished_one() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let old = ana.post("/games/millionaire-pure", &[]).await.path;
    let start = ana.get("/games/millionaire-pure").await;
    let new = ana.press(&start, "#another", &[]).await.path;
    assert_ne!(new, old);
    assert_eq!(ana.press(&start, "#another", &[]).await.path, new);
    let offered = ana.get("/games/millionaire-pure").await.attributes("[name=resume]", "value");
    assert_eq!(offered, [&new["/plays/".len()..], &old["/plays/".len()..]]);
}

#[tokio::test]
async fn new_game_after_the_daily_is_a_new_set_in_the_dailys_language() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let old = ana.post("/games/five?pack=mk", &[]).await;
    let daily = ana.post("/today?language=mk", &[]).await;
    let result = finish_five(&mut ana, daily).await;
    let new = ana.press(&result, ".summary form", &[]).await;
    assert!(new.has("#menu-title") && new.path != old.path);
    assert_eq!(ana.get("/games/five?pack=mk").await.attributes("[name=resume]", "value").len(), 2);
}

#[tokio::test]
async fn a_game_is_in_the_language_of_the_page_that_led_to_it() {
    let server = Server::start().await;
    let mut ana = server.named("Ана").await;
    let mut page = ana.get("/records/millionaire?language=ru").await;
    for link in [".card .actions a", "#start .actions a", ".card .actions a"] {
        page = ana.get(&page.attributes(link, "href")[0]).await;
    }
    assert_eq!(page.texts("main [aria-pressed=true]"), ["Русский"]);
    let game = ana.press(&page, "#start", &[]).await;
    assert_eq!(game.attributes(".question", "lang"), ["ru"]);
    ana.play(&game, r#""walk_away""#).await;
    let result = ana.get(&format!("{}/result", game.path)).await;
    assert_eq!(
        ana.press(&result, ".summary form", &[]).await.attributes(".question", "lang"),
        ["ru"]
    );

    let changed = ana.press(&page, "main form.field", &[("questions", "mk")]).await;
    assert_eq!(changed.texts("main [aria-pressed=true]"), ["Македонски"]);
}
