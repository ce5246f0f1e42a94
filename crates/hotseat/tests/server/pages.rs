use hotseat::{language::Language, locale::Locale, model::built_in::Pack};
use hotseat_rules::Kind;

use crate::support::Server;

const WALK_AWAY: &str = "\"walk_away\"";

/// A debug build panics on a missing message, so a page that comes at all is whole.
#[tokio::test]
async fn every_page_comes_in_every_language() {
    let server = Server::start().await;
    for locale in Locale::all() {
        let mut browser = server.browser();
        browser.language = locale.tag();
        let mut paths =
            ["/", "/players", "/players/me", "/packs", "/admin", "/settings", "/credits"]
                .map(String::from)
                .to_vec();
        for game in Kind::ALL.map(Kind::name) {
            let play = browser.start(game, "Ана").await.path;
            server.pass_ms(31 * 86_400_000);
            paths.extend(["games", "rules", "records"].map(|section| format!("/{section}/{game}")));
            paths.extend([format!("{play}/result"), play]);
        }
        for path in paths {
            let page = browser.get(&path).await;
            assert_eq!((page.status, page.texts("h1").len()), (200, 1), "{path}");
            assert_eq!(page.attributes("html", "lang"), [locale.tag()]);
        }
    }
}

#[tokio::test]
async fn the_licences_of_what_is_embedded_come_with_it() {
    let server = Server::start().await;
    let notices = server.browser().get("/credits/notices").await.source;
    for name in ["Kevin Atkinson", "Lebedev", "dictionary-mk", "Rubik Project Authors"] {
        assert!(notices.contains(name), "{name}");
    }
}

#[tokio::test]
async fn the_browsers_language_picks_the_first_one() {
    let server = Server::start().await;
    for (accepted, picked) in
        [("mk-MK,en;q=0.8", "mk"), ("qaa,en;q=0.5,RU;q=0.7", "ru"), ("qaa", "en"), (";;,q=", "en")]
    {
        let mut browser = server.browser();
        browser.language = accepted;
        let page = browser.start("sixty", "Ана").await;
        assert_eq!(page.attributes("html, .question", "lang"), [picked; 2]);
    }
}

#[tokio::test]
async fn a_name_is_shown_as_typed() {
    let server = Server::start().await;
    let name = r#"<b>"Ана"</b>"#;
    let mut browser = server.browser();
    let page = browser.start("millionaire", name).await;
    browser.play(&page, WALK_AWAY).await;
    for path in ["/", "/records", "/players", "/games/sixty", &page.path] {
        let page = browser.get(path).await;
        assert!(page.texts("main bdi").contains(&name.to_owned()), "{path}");
        assert!(!page.source.contains(name), "{path}");
    }
}

#[tokio::test]
async fn an_open_questions_page_is_the_same_whichever_option_is_right() {
    let server = Server::start().await;
    for game in ["millionaire", "millionaire-pure", "sixty"] {
        let page = server.browser().start(game, "Ана").await;
        assert_eq!(page.attributes(".option", "class"), ["option"; 4]);
        let asked = &page.texts(".question")[0];
        let text = &page.texts("body")[0];
        for question in Pack::of(Language::default()).questions() {
            assert_eq!(text.contains(&question.text), question.text == *asked);
            assert!(!text.contains(question.explanation.as_ref().unwrap()));
        }
    }
}

#[tokio::test]
async fn starting_again_resumes_the_unfinished_game() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let first = browser.start("millionaire", "Ана").await;
    assert_eq!(browser.post("/games/millionaire", &[]).await.path, first.path);
    assert_eq!(browser.get(&format!("{}/result", first.path)).await.path, first.path);
    server.pass_ms(30_000);
    assert_ne!(browser.post("/games/millionaire", &[]).await.path, first.path);
}

#[tokio::test]
async fn a_repeated_or_refused_move_just_shows_how_things_stand() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let page = browser.start("millionaire", "Ана").await;
    let fifty = r#"{"lifeline":"fifty"}"#;
    let once = browser.play(&page, fifty).await;
    assert_eq!(browser.play(&page, fifty).await.source, once.source);
    let refused = browser.play(&once, fifty).await;
    assert_eq!(refused.texts("[role=alert]"), ["You have already used that lifeline."]);
}

#[tokio::test]
async fn typing_someone_elses_name_does_not_make_you_them() {
    let server = Server::start().await;
    let (mut owner, mut namesake) = (server.browser(), server.browser());
    let page = owner.start("millionaire", "Ана").await;
    assert_ne!(namesake.start("millionaire", "Ана").await.path, page.path);

    let id = owner.get("/players").await.attributes("[name=forget]", "value").remove(0);
    namesake.post("/players", &[("choose", &id)]).await;
    namesake.post("/players", &[("forget", &id)]).await;
    for mut stranger in [namesake, server.browser()] {
        assert_eq!(stranger.get(&page.path).await.status, 404);
        assert_eq!(stranger.play(&page, WALK_AWAY).await.status, 404);
    }
    assert_eq!(owner.get(&page.path).await.source, page.source);
}

#[tokio::test]
async fn names_on_one_device_have_their_own_records_and_can_be_forgotten() {
    let server = Server::start().await;
    let mut browser = server.browser();
    for name in ["Ана", "Li", "ана"] {
        let page = browser.start("millionaire", name).await;
        browser.play(&page, WALK_AWAY).await;
    }
    let records = browser.get("/records").await;
    assert_eq!(records.texts(".board bdi"), ["Ана", "Li"]);
    assert_eq!(records.texts(".you bdi"), ["Ана"]);

    let ids = browser.get("/players").await.attributes("[name=forget]", "value");
    assert_eq!(browser.post("/players", &[("forget", &ids[0])]).await.texts(".who"), ["Li"]);
    browser.post("/players", &[("forget", &ids[1])]).await;
    assert!(browser.cookies.is_empty());
    assert_eq!(browser.get("/records").await.texts(".board bdi"), ["Ана", "Li"]);
}

#[tokio::test]
async fn each_rules_page_takes_its_figures_from_the_rules() {
    let server = Server::start().await;
    let mut browser = server.browser();
    browser.post("/settings/language", &[("questions", "ru")]).await;
    let figures: [(_, &[_]); Kind::ALL.len()] = [
        (
            "millionaire",
            &[
                "Answer 15 questions to win 3,000,000",
                "5,000 or 100,000",
                "30 seconds a question",
                "adds 10 points",
                "after 12 seconds, it adds 28",
                "90%",
                "70%",
                "50%",
                "at least 75%",
                "one time in 4",
            ],
        ),
        ("millionaire-pure", &["win 3,000,000", "waits 30 days"]),
        (
            "sixty",
            &["60 seconds for up to 60", "1, 3 or 5 points", "until 6 seconds", "at least 2"],
        ),
        ("five", &["up to 100 points", "out of 500", "waits 30 days"]),
        ("word", &["90 seconds", "from 10 letters", "100, less 10", "at least 7", "has 2 seconds"]),
        ("number", &["120 seconds", "scores 100, and anything else nothing", "has 2 seconds"]),
        ("number-tv", &["120 seconds", "within 5 scores 70", "within 10 scores 50"]),
        (
            "code",
            &[
                "row of 4",
                "from 6 symbols",
                "6 tries and 90 seconds",
                "Within 4 tries it scores 100; on the next, 80; on the last, 60",
            ],
        ),
        ("tiles", &["from 1 to 9", "180 seconds", "scores 100", "at least 14 moves"]),
        ("tiles-4x4", &["from 1 to 16", "360 seconds"]),
        ("tiles-5x5", &["from 1 to 25", "720 seconds"]),
        ("yes-no", &["70 seconds for 10 statements", "adds 10 points", "top 15"]),
    ];
    for (game, figures) in figures {
        let rules = browser.get(&format!("/rules/{game}")).await.texts("main").remove(0);
        for figure in figures {
            assert!(rules.contains(figure), "{game}: {figure}");
        }
    }
}

#[tokio::test]
async fn a_first_pages_script_and_style_are_under_thirty_kilobytes_on_plain_http() {
    let server = Server::start().await;
    let home = server.browser().get("/").await;
    let mut bytes = 0;
    for path in
        [home.attributes("script", "src"), home.attributes("[rel=stylesheet]", "href")].concat()
    {
        let request = reqwest::Client::new().get(format!("{}{path}", server.url));
        bytes += request
            .header("accept-encoding", "gzip")
            .send()
            .await
            .unwrap()
            .bytes()
            .await
            .unwrap()
            .len();
    }
    assert!((10_000..30_000).contains(&bytes), "{bytes}");
}
