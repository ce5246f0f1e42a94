mod lapsed_sign_in;
mod reports;

use hotseat::{language::Language, locale::Locale, model::built_in::Pack};
use serde_json::{Value, from_value, json};

use crate::{
    process::run,
    support::{Browser, PASSWORD, Server, quiz},
};

/// The page of the newest player of this name.
async fn player_page(administrator: &mut Browser, name: &str) -> String {
    administrator
        .get(&format!("/admin/players?search={name}"))
        .await
        .attributes(".rows a", "href")
        .remove(0)
}

#[tokio::test]
async fn a_setup_link_works_once_and_a_new_password_signs_everyone_out() {
    let server = Server::start().await;
    let mut old = server.administrator().await;
    let (link, spare) =
        (server.app.setup_link().await.unwrap(), server.app.setup_link().await.unwrap());
    let mut new = server.browser();
    assert_eq!(new.post(&link, &[("password", "short")]).await.status, 422);
    assert_eq!(new.post(&link, &[("password", "another one")]).await.path, "/admin/reports");
    for used in [link, spare] {
        assert_eq!(server.browser().post(&used, &[("password", "a third one")]).await.status, 404);
    }
    assert!(old.get("/admin/packs").await.path.starts_with("/admin?back="));
    assert_eq!(old.post("/admin", &[("password", PASSWORD)]).await.status, 422);
    let stored = server.database.query::<String>("SELECT value FROM settings").await;
    assert!(stored[0].starts_with("$argon2id$"));
}

#[tokio::test]
async fn sign_in_is_rate_limited_on_every_server_and_ends_after_twelve_hours_or_on_signing_out() {
    let server = Server::start().await;
    let mut first = server.administrator().await;
    let cookies = first.cookies.clone();
    first.post("/admin/sign-out", &[]).await;
    first.cookies = cookies;
    assert!(first.get("/admin/packs").await.path.starts_with("/admin?back="));

    for _ in 0..5 {
        assert_eq!(first.post("/admin", &[("password", "a guess")]).await.status, 422);
    }
    let mut second = server.another(None).await.browser();
    assert_eq!(second.post("/admin", &[("password", PASSWORD)]).await.status, 429);
    server.pass_ms(600_000);
    assert_eq!(second.post("/admin", &[("password", PASSWORD)]).await.path, "/admin/reports");
    server.pass_ms(12 * 3_600_000);
    assert!(second.get("/admin/packs").await.path.starts_with("/admin?back="));
}

#[tokio::test]
async fn admin_reset_lifts_the_lock_out_and_so_does_a_new_password() {
    let server = Server::start().await;
    server.administrator().await;
    let mut browser = server.browser();
    for by_command in [true, false] {
        for status in [422, 422, 422, 422, 422, 429] {
            assert_eq!(browser.post("/admin", &[("password", "a guess")]).await.status, status);
        }
        if by_command {
            assert_eq!(run(&["admin", "reset"], &server.database.arguments()).0, 0);
        } else {
            server.administrator().await;
        }
        assert_eq!(browser.post("/admin", &[("password", PASSWORD)]).await.path, "/admin/reports");
    }
}

#[tokio::test]
async fn every_page_of_the_administrator_comes_in_every_language() {
    let server = Server::start().await;
    server.bot("bot").await.bank(1).await;
    let mut administrator = server.administrator().await;
    let pack = administrator.import(quiz(3)).await.path;
    let preview = administrator.put("/uploads", quiz(3)).await.path;
    let player = player_page(&mut administrator, "bot").await;
    for locale in Locale::all() {
        administrator.language = locale.tag();
        let sections = ["reports", "packs", "players", "words", "themes"]
            .map(|section| format!("/admin/{section}"));
        for path in sections.iter().chain([
            &player,
            &pack,
            &preview,
            &format!("{pack}/questions/1"),
            &format!("{pack}/deleted"),
        ]) {
            assert_eq!(administrator.get(path).await.status, 200, "{path}");
        }
    }
}

#[tokio::test]
async fn a_recovery_link_gives_a_player_their_packs_back_once() {
    let server = Server::start().await;
    let pack = server.named("Ана").await.import(quiz(3)).await.path;
    let mut administrator = server.administrator().await;
    let page = player_page(&mut administrator, "аНА").await;
    let link = administrator.post(&page, &[("recover", "true")]).await.link();
    let mut new_browser = server.browser();
    // A write that fails must not use the link up.
    server.database.query::<i64>("CREATE UNIQUE INDEX one_device ON credentials (player)").await;
    assert_eq!(new_browser.post(&link, &[]).await.status, 500);
    server.database.query::<i64>("DROP INDEX one_device").await;
    new_browser.post(&link, &[]).await;
    assert_eq!(new_browser.get(&pack).await.status, 200);
    assert_eq!(server.browser().post(&link, &[]).await.status, 404);
}

#[tokio::test]
async fn a_reported_question_is_seen_hidden_and_then_never_dealt() {
    let server = Server::start().await;
    let mut administrator = server.administrator().await;
    let mut teacher = server.named("Ана").await;
    let private = teacher.import(quiz(1)).await.path;
    let mut asked = Vec::new();
    for start in ["/games/millionaire".to_owned(), private.replace("/packs/", "/games/sixty?pack=")]
    {
        let game = teacher.post(&start, &[]).await;
        teacher
            .post(&format!("{}/reports", game.path), &[("number", "1"), ("reason", "wrong_answer")])
            .await;
        asked.push(game.texts(".question").remove(0));
    }
    let reports = administrator.get("/admin/reports").await;
    assert_eq!(reports.texts(".asked"), asked[..1], "a private pack's reports go to its maker");
    assert_eq!(teacher.get(&private).await.texts(".about .asked"), asked[1..]);

    let id = reports.attributes("[name=question]", "value").remove(0);
    administrator
        .post(&reports.path, &[("pack", "en"), ("question", &id), ("hidden", "true")])
        .await;
    let questions = Pack::of(Language::default()).questions();
    let subject = &questions.iter().find(|question| question.text == asked[0]).unwrap().subject;
    let bot = server.bot("bot").await;
    for _ in questions
        .iter()
        .filter(|question| question.subject == *subject && question.level.index() == 0)
    {
        let play =
            bot.post("/plays", json!({"game": "millionaire", "subjects": [subject]})).await.1;
        assert_ne!(bot.make(&play, json!("walk_away")).await["view"]["question"]["text"], asked[0]);
    }
}

#[tokio::test]
async fn a_removed_result_gives_way_to_the_next_best_and_a_removed_name_stays_off() {
    let server = Server::start().await;
    let (cheat, honest) = (server.bot("cheat").await, server.bot("honest").await);
    cheat.bank(1).await;
    honest.bank(2).await;
    let best = cheat.bank(3).await["id"].as_str().unwrap().to_owned();
    let mut administrator = server.administrator().await;
    let page = player_page(&mut administrator, "cheat").await;
    for (change, expected) in [
        (("remove", &*best), json!([["honest", 200], ["cheat", 100]])),
        (("restore", &best), json!([["cheat", 300], ["honest", 200]])),
        (("listed", "false"), json!([["honest", 200]])),
        (("listed", "true"), json!([["cheat", 300], ["honest", 200]])),
    ] {
        administrator.post(&page, &[change]).await;
        cheat.bank(0).await;
        let (_, board) = honest.get("/boards/millionaire?period=today").await;
        let rows = board["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| json!([row["name"], row["winnings"]]));
        assert_eq!(Value::from_iter(rows), expected, "{change:?}");
    }
}

#[tokio::test]
async fn making_packs_can_be_kept_to_chosen_people() {
    let server = Server::start().await;
    let (mut teacher, mut administrator) =
        (server.named("Ана").await, server.administrator().await);
    administrator.post("/admin/players", &[("restricted", "true")]).await;
    assert_eq!(teacher.put("/uploads", quiz(1)).await.status, 422);
    assert_eq!(
        teacher.post("/packs", &[("id", &uuid::Uuid::new_v4().to_string())]).await.status,
        422
    );
    let page = player_page(&mut administrator, "Ана").await;
    administrator.post(&page, &[("trusted", "true")]).await;
    assert_eq!(teacher.import(quiz(1)).await.status, 200);
}

#[tokio::test]
async fn added_words_count_and_blocked_ones_do_not() {
    let server = Server::start().await;
    let mut administrator = server.administrator().await;
    let dictionary = Pack::of(Language::from_tag("mk").unwrap()).dictionary;
    let pairs = || {
        dictionary
            .alphabet()
            .iter()
            .flat_map(|a| dictionary.alphabet().iter().map(move |b| format!("{a}{b}")))
    };
    let file = pairs().collect::<Vec<_>>().join("\r\n").to_uppercase() + "\r\nlatin, я";
    let bot = server.bot("bot").await;
    for (blocked, counts) in [(false, true), (true, false)] {
        let page = administrator
            .put(&format!("/admin/words?language=mk&blocked={blocked}"), file.clone())
            .await;
        assert!(page.texts("#notice")[0].ends_with("(2): latin, я"));
        for _ in 0..10 {
            let play = bot.start_in("word", "mk").await;
            let letters: Vec<String> = from_value(play["view"]["letters"].clone()).unwrap();
            let ending =
                &bot.make(&play, json!({"word": letters[..2].concat()})).await["view"]["ending"];
            assert_eq!(ending["in_dictionary"], counts);
        }
    }
    let page = administrator.post("/admin/words?language=mk", &[("forget", "аа")]).await;
    assert_eq!(page.texts("h3"), ["Added: 0", "Blocked: 960"]);
}

#[tokio::test]
async fn a_file_of_themes_is_loaded_for_everyone_and_a_pale_one_is_nudged() {
    let server = Server::start().await;
    let file = "\u{feff}Шума\n#10261B$#9BE28F$#0B1A12\nToo pale\n'#F2F2F2$#FFD966$#FFFFFF'\nBroken\n#12$#34$#56\n";
    let page = server.administrator().await.put("/admin/themes", file).await;
    assert!(page.source.contains("Too pale: Those colours were hard to read"));
    assert!(page.texts("#notice")[0].ends_with(": 6"));

    let mut anyone = server.browser();
    let settings = anyone.get("/settings").await;
    assert!(settings.texts(".themes bdi").contains(&"Шума".to_owned()));
    for colours in settings.attributes("[data-colours]", "value") {
        assert_eq!(
            anyone.post("/settings/theme", &[("theme", &colours)]).await.path,
            "/settings?saved=unchanged"
        );
    }
}
