//! Names, PINs, links to another device, and deleting everything.

use crate::support::{Server, quiz};

#[tokio::test]
async fn switching_to_a_name_that_owns_packs_takes_its_pin_by_every_road() {
    let server = Server::start().await;
    let mut device = server.named("Teacher").await;
    let pack = device.import(quiz(3)).await.path;
    let teacher = device.get("/players").await.attributes("[name=forget]", "value").remove(0);
    assert!(
        device.post("/players", &[("name", "Pupil")]).await.texts("#notice")[0]
            .contains("First set a PIN")
    );
    assert_eq!(device.post("/players/me", &[("do", "pin"), ("pin", "12")]).await.status, 422);
    device.post("/players/me", &[("do", "pin"), ("pin", "0412")]).await;
    device.post("/players", &[("name", "Pupil")]).await;

    assert_eq!(device.start("sixty", "teacher").await.status, 422);
    for form in [
        &[("name", "Teacher")][..],
        &[("choose", &teacher)],
        &[("choose", &teacher), ("pin", "412")],
        &[("forget", &teacher)],
    ] {
        assert_eq!(device.post("/players", form).await.status, 422, "{form:?}");
    }
    let pupil = device.get("/players").await.attributes("[name=forget]", "value").remove(0);
    assert_eq!(
        device.post("/players", &[("forget", &pupil)]).await.texts(".who"),
        ["Who is playing?"]
    );
    assert_eq!(device.get(&pack).await.status, 404);

    device.post("/players", &[("choose", &teacher), ("pin", "0412")]).await;
    assert_eq!(device.get(&pack).await.status, 200);
}

#[tokio::test]
async fn five_wrong_pins_mean_a_wait() {
    let server = Server::start().await;
    let mut device = server.named("Teacher").await;
    let teacher = device.get("/players").await.attributes("[name=forget]", "value").remove(0);
    device.post("/players/me", &[("do", "pin"), ("pin", "0412")]).await;
    device.post("/players", &[("name", "Pupil")]).await;
    for (pin, wait, status) in
        [("1", 0, 422); 5].into_iter().chain([("0412", 599_000, 429), ("0412", 1_000, 200)])
    {
        server.pass_ms(wait);
        assert_eq!(
            device.post("/players", &[("choose", &teacher), ("pin", pin)]).await.status,
            status
        );
    }
}

#[tokio::test]
async fn a_link_carries_a_player_to_another_device_until_it_is_replaced() {
    let server = Server::start().await;
    let mut laptop = server.named("Ана").await;
    let pack = laptop.import(quiz(3)).await;
    assert!(pack.texts(".callout")[0].contains("Make your own link"));
    let link = laptop.post("/players/me", &[("do", "link")]).await.link();
    assert_eq!(laptop.get(&pack.path).await.texts(".callout"), [""; 0]);

    let mut phone = server.browser();
    assert_eq!(phone.get(&link).await.texts("h1"), ["Ана"]);
    assert_eq!(phone.get(&pack.path).await.status, 404, "opening the link only asks");
    phone.post(&link, &[]).await;
    assert_eq!(phone.get(&pack.path).await.status, 200);
    laptop.post("/players/me", &[("do", "link")]).await;
    assert_eq!(server.browser().post(&link, &[]).await.status, 404);
}

#[tokio::test]
async fn a_qr_code_is_shown_only_for_a_link_that_a_phone_could_follow() {
    let alone = Server::start().await;
    let proxied = alone.another(Some("https://quiz.example")).await;
    for (server, codes, start) in
        [(&alone, 0, &*alone.url), (&proxied, 1, "https://quiz.example/carry/")]
    {
        let page = server.named("Ана").await.post("/players/me", &[("do", "link")]).await;
        assert_eq!(page.texts(".qr").len(), codes);
        assert!(page.attributes("#link", "value")[0].starts_with(start));
    }
}

#[tokio::test]
async fn deleting_everything_leaves_no_row_of_the_player() {
    let server = Server::start().await;
    let (mut leaver, mut stayer) = (server.named("Ана").await, server.named("Li").await);
    let pack = leaver.import(quiz(15)).await.path;
    for (browser, start) in [
        (&mut leaver, pack.replace("/packs/", "/games/millionaire?pack=")),
        (&mut stayer, "/games/millionaire".into()),
    ] {
        let game = browser.post(&start, &[]).await;
        browser
            .post(&format!("{}/reports", game.path), &[("number", "1"), ("reason", "unclear")])
            .await;
        browser.play(&game, "\"walk_away\"").await;
    }
    leaver.post("/games/sixty", &[]).await;
    leaver.post("/players/me", &[("do", "link")]).await;
    let id = leaver.get("/players/me").await.attributes("[name=player]", "value").remove(0);
    assert_eq!(
        leaver.post("/players/me", &[("do", "delete"), ("player", &id)]).await.texts(".names li"),
        [""; 0]
    );
    server.app.purge().await.unwrap();

    let left = "SELECT COUNT(*) FROM players UNION ALL SELECT COUNT(*) FROM plays UNION ALL SELECT COUNT(*) FROM reports
                UNION ALL SELECT COUNT(*) FROM seen UNION ALL SELECT COUNT(*) FROM packs UNION ALL SELECT COUNT(*) FROM items
                UNION ALL SELECT COUNT(*) FROM secrets UNION ALL SELECT COUNT(*) FROM tallies";
    assert_eq!(server.database.query::<i64>(left).await, [1, 1, 1, 1, 0, 0, 0, 6]);
}

#[tokio::test]
async fn deleting_one_of_two_names_leads_to_the_other() {
    let server = Server::start().await;
    for (pin, in_the_header) in [("", "Mum"), ("0412", "Who is playing?")] {
        let mut device = server.named("Mum").await;
        device.post("/players/me", &[("do", "pin"), ("pin", pin)]).await;
        device.post("/players", &[("name", "Kid")]).await;
        let kid = device.get("/players/me").await.attributes("[name=player]", "value").remove(0);
        for _ in 0..2 {
            let names = device.post("/players/me", &[("do", "delete"), ("player", &kid)]).await;
            assert_eq!(names.texts(".names strong bdi"), ["Mum"]);
        }
        let start = device.get("/games/sixty").await;
        assert_eq!(start.texts(".who"), [in_the_header]);
        assert!(start.has("#start a[href^='/players?back=']"));
    }
}

#[tokio::test]
async fn two_names_alike_are_told_apart_until_one_is_renamed() {
    let server = Server::start().await;
    let mut laptop = server.named("Ана").await;
    server.pass_ms(90 * 60_000);
    let mut phone = server.browser();
    let game = phone.start("millionaire", "ана").await;
    phone.play(&game, r#""walk_away""#).await;
    laptop.post(&phone.post("/players/me", &[("do", "link")]).await.link(), &[]).await;
    assert_eq!(
        laptop.get("/players").await.texts(".namesake"),
        ["Added on 6 January 2027, 12:00 · 0 games", "Added on 6 January 2027, 13:30 · 1 game"]
    );
    assert_eq!(laptop.post("/players", &[("name", "Ана")]).await.texts(".who"), ["ана"]);

    for typed in ["АНА", &"я".repeat(25)] {
        let refused = laptop.post("/players/me", &[("do", "rename"), ("name", typed)]).await;
        assert!(refused.status == 422 && refused.has("#rename #notice"));
        assert_eq!(refused.attributes("#name", "value"), [typed]);
    }
    let renamed = laptop.post("/players/me", &[("do", "rename"), ("name", "Ана К.")]).await;
    assert_eq!(renamed.texts(".who, h1"), ["Ана К.", "Ана К."]);
    assert!(!laptop.get("/players").await.has(".namesake"));
    assert_eq!(phone.get("/records/millionaire").await.texts(".board bdi"), ["Ана К."]);
}

#[tokio::test]
async fn a_pin_can_be_removed() {
    let server = Server::start().await;
    let mut device = server.named("Mum").await;
    let locked = device.post("/players/me", &[("do", "pin"), ("pin", "0412")]).await;
    let open = device.post("/players/me", &[("do", "remove_pin")]).await;
    assert!(locked.has("[value=remove_pin]") && !open.has("[value=remove_pin]"));
    device.post("/players", &[("name", "Kid")]).await;
    assert_eq!(device.post("/players", &[("name", "Mum")]).await.texts(".who"), ["Mum"]);
}
