//! Whole shows: the hot seat, the duel, and each ready-made one in each language.

use super::room::{Task, tasks};
use hotseat::locale::Locale;
use hotseat_rules::shows::MOST_DUELLISTS;
use serde_json::json;
use uuid::Uuid;

use super::{
    room::{Room, plan},
    socket::{Frame, Socket},
};
use crate::support::{Browser, Server};

#[tokio::test]
async fn the_fastest_takes_the_chair_the_room_is_the_audience_and_a_friends_phone_rings() {
    let mut room =
        Room::planned(&[("millionaire", "en")], &[], &["Ana", "Bo", "Cy", "Di", "Ed"]).await;
    let (right, wrong) = room.begin().await;
    room.phones[0].answer(wrong).await;
    room.phones[4].answer(right).await;
    room.server.pass_ms(500);
    room.phones[1].answer(right).await;
    room.next().await;
    assert!(room.screen.text("#reveal-0").contains("Ed"));

    let (right, wrong) = room.ask().await;
    assert_ne!(room.phones[0].attempt(json!({"chair": "walk_away"})).await, "");
    assert_eq!(room.screen.text("#ladder .prize"), "tea|cake|a day off");
    assert_eq!(room.screen.text("#ladder .safe .prize"), "cake");
    assert!(!room.screen.has("#clock") && !room.phones[4].has("#clock"));
    room.phones[4].send(json!({"chair": "audience"})).await;
    room.answer(&[right, wrong, right, right]).await;
    let shares = room.screen.frame().texts("#votes .share");
    assert_eq!([&shares[right], &shares[wrong]], ["75%", "25%"]);
    room.phones[4].send(json!({"chair": {"choose": right}})).await;
    room.phones[4].send(json!({"chair": "final"})).await;
    room.next().await;

    let (right, _) = room.ask().await;
    room.phones[4].send(json!({"chair": {"friend": 2}})).await;
    room.settle().await;
    let rings: Vec<_> =
        room.phones.iter().map(|phone| phone.frame().data("cue").unwrap() == "ring").collect();
    assert_eq!(rings, [false, false, true, false, false]);
    room.phones[2].answer(right).await;
    room.settle().await;
    assert!(room.screen.text("#studio").contains("Cy"));
    room.phones[4].send(json!({"chair": "walk_away"})).await;
    room.next().await;
    assert_eq!(room.screen.text("#farewell .prize"), "tea");
}

#[tokio::test]
async fn a_hot_seat_runs_with_no_phones_and_a_miss_keeps_the_safe_prize() {
    let mut room = Room::planned(&[("millionaire", "en")], &[], &[]).await;
    room.next().await;
    for knows in [true, true, false] {
        let (right, wrong) = room.ask().await;
        room.stage.send(json!({"chair": {"choose": if knows { right } else { wrong }}})).await;
        room.stage.send(json!({"chair": "final"})).await;
        room.next().await;
    }
    room.next().await;
    assert_eq!(room.screen.text("#farewell .prize"), "cake");
}

/// Returns its path, and its two phones.
async fn duel(server: &Server, locale: &'static str) -> (String, Vec<Socket>) {
    let (id, mut phones) = (Uuid::new_v4().to_string(), Vec::new());
    let path = format!("/rooms/{id}");
    let door = server.browser().post("/host", &[("room", &id), ("show", "duel")]).await;
    assert!(door.path == path && door.has("#door"));
    for name in ["Ana", "Bo"] {
        let mut browser = server.browser();
        browser.language = locale;
        browser.post(&path, &[("name", name)]).await;
        phones.push(Socket::open(&browser, &path, "phone").await);
    }
    (path, phones)
}

/// Passes time until the phone's page has this on it, and its socket too.
async fn wait_for(server: &Server, path: &str, phone: &mut Socket, selector: &str) {
    for _ in 0..30 {
        if phone.browser.get(path).await.has(selector) {
            phone.until(|frame| frame.has(selector)).await;
            return;
        }
        server.pass_ms(600_000);
        server.app.rooms.poll().await;
    }
    panic!("never came to {selector}");
}

#[tokio::test]
async fn a_duel_runs_by_itself_and_offers_a_rematch_in_every_language() {
    for locale in Locale::all() {
        let server = Server::start().await;
        let (path, mut phones) = duel(&server, locale.tag()).await;
        let rematch = format!("{path}/rematch");
        phones[1].send(json!("start")).await;
        phones[0].send(json!("start")).await;
        assert_eq!(phones[0].browser.post(&rematch, &[]).await.status, 422);

        wait_for(&server, &path, &mut phones[0], "#rack").await;
        phones[1].until(|frame| frame.has("#rack")).await;
        assert_eq!(phones[0].text("#rack"), phones[1].text("#rack"));
        let script = super::room::script(&server).await;
        let Task::Puzzle(hotseat_rules::Deal::Word(deal)) = &tasks(&script)[0] else {
            panic!("not a word")
        };
        phones[1].send(json!({"word": deal.best[0]})).await;
        phones[0].until(|frame| frame.text("#finishers .done bdi") == "Bo").await;
        assert!(!phones[0].has(".answers"));
        let mut letters = deal.letters.iter().map(char::to_string);
        let no_word =
            letters.find(|letter| deal.words.split(' ').all(|word| word != letter)).unwrap();
        phones[0].send(json!({"word": no_word})).await;
        for phone in &mut phones {
            let frame = phone.until(|frame| frame.has(".answers")).await;
            assert_eq!(frame.text(".answers bdi"), "Bo|Ana");
            let words = format!("{}|{no_word}", deal.best[0]).to_uppercase();
            assert_eq!(frame.text(".answers .answer"), words);
            assert_eq!(frame.text(".answers strong"), "+100|+0");
        }
        wait_for(&server, &path, &mut phones[0], "#podium").await;
        assert_eq!(phones[0].text("#podium li"), "Bo 1 100");

        assert_eq!(server.browser().post(&rematch, &[]).await.status, 422);
        let first = phones[0].browser.post(&rematch, &[]).await;
        let second = phones[1].browser.post(&rematch, &[]).await;
        assert!(first.path == second.path && first.path != path);
        assert_eq!(second.text("[id^=seat-]"), "Bo|Ana");
    }
}

#[tokio::test]
async fn a_duel_has_no_host_and_only_so_many_seats() {
    let server = Server::start().await;
    let (path, phones) = duel(&server, "en").await;
    assert_eq!(Socket::refusal(&phones[0].browser, &path, "remote").await, Some(404));
    for seat in 2..=MOST_DUELLISTS {
        let page = server.browser().post(&path, &[("name", &format!("Rival {seat}"))]).await;
        assert_eq!(page.source.contains("This room is full."), seat == MOST_DUELLISTS);
    }
}

fn speaking(server: &Server, locale: Locale) -> Browser {
    let mut browser = server.browser();
    browser.language = locale.tag();
    browser
}

/// A missing message panics, which closes the socket or fails the page.
#[tokio::test]
async fn every_screen_of_a_show_is_drawn_in_every_language() {
    let rounds = ["questions", "word", "number", "code", "tiles", "yes-no", "millionaire"];
    for locale in Locale::all() {
        let server = Server::start().await;
        let (host, planner) =
            (speaking(&server, locale), format!("/host/plans/{}", Uuid::now_v7()));
        let rounds = rounds.map(|game| (game, locale.language().code()));
        let mut room = Room::open(server, host, &planner, &plan(&rounds, &[("teams", "6")])).await;
        room.join("Ана").await;
        room.join("Bo").await;
        let mut lifelines = vec![json!({"friend": 1}), json!("audience"), json!("fifty")];
        while !room.screen.has("#podium") {
            room.next().await;
            if !room.is_open() {
                continue;
            }
            room.server.pass_ms(10_000);
            match room.task().clone() {
                Task::Puzzle(..) => room.run_out().await,
                Task::Question(question) => {
                    room.answer(&[question.right_option(), (question.right_option() + 1) % 2]).await
                }
                Task::Rung(question) => {
                    room.phones[1].answer(question.right_option()).await;
                    room.command(json!({"chair": lifelines.pop()})).await;
                    room.phones[1].attempt(json!({"answer": question.right_option()})).await;
                    room.command(json!({"chair": {"choose": question.right_option()}})).await;
                    room.command(json!({"chair": "final"})).await;
                }
            }
        }
        assert!(lifelines.is_empty());
        for page in ["screen", "remote", "players", "links", "results"] {
            assert_eq!(room.page(page).await.attributes("html", "lang"), [locale.tag()], "{page}");
        }
        for file in ["results/csv", "results/xlsx"] {
            assert_eq!(room.page(file).await.status, 200, "{file}");
        }
        for path in [&*planner, "/host", "/join?code=1", &room.path] {
            assert_eq!(
                room.host.get(path).await.attributes("html", "lang"),
                [locale.tag()],
                "{path}"
            );
        }
    }
}

#[tokio::test]
async fn each_ready_made_show_opens_in_every_language() {
    for locale in Locale::all() {
        for (show, steps) in [("night", 20), ("hot-seat", 3 * 16)] {
            let server = Server::start().await;
            let host = speaking(&server, locale);
            let mut room = Room::open(server, host, "/host", &[("show", show)]).await;
            room.begin().await;
            assert_eq!(room.tasks.len(), steps);
            assert_eq!(
                room.screen.frame().attributes("[id^=question-]", "lang"),
                [locale.language().code()]
            );
        }
    }
}
