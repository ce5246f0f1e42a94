//! The host's commands, options and plans.

use super::room::Task;
use hotseat_rules::Deal;
use serde_json::json;
use uuid::Uuid;

use super::{
    room::{Room, plan},
    socket::{Frame, Socket},
};
use crate::support::{Server, quiz};

#[tokio::test]
async fn a_room_has_a_code_of_six_digits_which_the_home_page_takes() {
    let room = Room::quiz(&[], &[]).await;
    let code = room.code().await;
    assert!(code.len() == 6 && code.chars().all(|digit| digit.is_ascii_digit()), "{code}");
    for socket in [&room.screen, &room.remote] {
        assert_eq!(socket.text(".room-code").replace(' ', ""), code);
    }
    let mut guest = room.server.browser();
    let home = guest.get("/").await;
    let (action, field) =
        (home.attributes(".code-form", "action"), home.attributes(".code-form input", "name"));
    assert_eq!(guest.get(&format!("{}?{}={code}", action[0], field[0])).await.path, room.path);
}

#[tokio::test]
async fn a_host_plays_along_and_still_runs_the_show() {
    let mut room = Room::quiz(&[("host_plays", "true")], &["Ana"]).await;
    let link = room.remote.frame().attributes(".more [target=_blank]", "href").remove(0);
    assert!(room.host.get(&link).await.has("#door"));
    room.host.post(&link, &[("name", "Host")]).await;
    room.phones.push(Socket::open(&room.host, &room.path, "phone").await);
    room.remote = Socket::open(&room.host, &room.path, "remote").await;
    let (right, wrong) = room.begin().await;
    assert!(!room.remote.has("#answer"));
    room.answer(&[wrong, right]).await;
    assert_eq!(room.scores(), [0, 20]);
}

#[tokio::test]
async fn the_remote_has_a_button_to_give_each_player_the_chair() {
    let mut room = Room::planned(&[("millionaire", "en")], &[], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, wrong]).await;
    assert_eq!(room.remote.text("#pick h2 bdi"), "Ana");
    assert_eq!(room.remote.text("#pick button"), "Ana|Bo");
    let button = room.remote.frame().attributes("#pick button", "value").remove(1);
    room.command(button.parse().unwrap()).await;
    room.ask().await;
    let in_chair: Vec<_> = room.phones.iter().map(|phone| phone.has(".lifelines")).collect();
    assert_eq!(in_chair, [false, true]);
    assert!(!room.remote.has("#pick"));
}

#[tokio::test]
async fn voiding_a_question_recomputes_the_scores_and_can_be_undone() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, wrong]).await;
    let (right, wrong) = room.ask().await;
    room.answer(&[wrong, right]).await;
    room.command(json!({"void": {"step": 1, "void": true}})).await;
    assert_eq!(room.scores(), [20, 0]);
    assert!(room.phones[1].text("#reveal-1").contains("Doesn’t count"));
    room.post("results", &[("unvoid", "1")]).await;
    room.post("results", &[("void", "0")]).await;
    assert_eq!(room.scores(), [0, 20]);
}

#[tokio::test]
async fn the_host_accepts_a_word_that_the_dictionary_refused() {
    let mut room = Room::planned(&[("word", "en")], &[], &["Ana", "Bo"]).await;
    room.next().await;
    room.next().await;
    let Task::Puzzle(Deal::Word(deal)) = room.task() else { panic!("not a word") };
    let turned = |by| {
        let mut letters: Vec<_> = deal.best[0].chars().collect();
        letters.rotate_left(by);
        String::from_iter(letters)
    };
    let word =
        (1..6).map(turned).find(|word| deal.words.split(' ').all(|known| known != word)).unwrap();
    room.phones[0].send(json!({"word": word})).await;
    room.phones[1].send(json!("give_up")).await;
    room.settle().await;
    assert_eq!((room.scores(), room.remote.text("#refused button")), (vec![0, 0], word));
    let button = room.remote.frame().attributes("#refused button", "value").remove(0);
    room.command(button.parse().unwrap()).await;
    assert_eq!(room.scores(), [100, 0]);
    assert!(!room.remote.has("#refused"));
}

#[tokio::test]
async fn a_renamed_player_keeps_the_score_and_frees_the_name() {
    let mut room = Room::quiz(&[], &["Rude", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.answer(&[right, wrong]).await;
    for name in ["bo", ""] {
        assert_eq!(room.post("players", &[("seat", "0"), ("name", name)]).await.status, 422);
        assert_ne!(room.remote.attempt(json!({"rename": {"seat": 0, "name": name}})).await, "");
    }
    room.post("players", &[("seat", "0"), ("name", "Ana")]).await;
    assert_eq!((&*room.phones[0].text("h1"), room.phones[0].score()), ("Ana", 20));
    assert!(room.knock(&[("name", "Rude")]).await.1.has("#room"));
}

#[tokio::test]
async fn a_pause_stops_the_clock_more_time_adds_to_it_and_a_skipped_question_scores_nothing() {
    let mut room = Room::quiz(&[], &["Ana", "Bo"]).await;
    let (right, _) = room.begin().await;
    room.command(json!({"pause": true})).await;
    room.pass_ms(900_000).await;
    assert_eq!(room.phones[0].text("#state"), "Paused");
    assert!(!room.phones[0].has(".option:not([disabled])"));
    room.command(json!({"pause": false})).await;
    assert_eq!(room.phones[0].frame().data("time-left").unwrap(), "20000");
    room.command(json!("more_time")).await;
    assert_eq!(room.phones[0].frame().data("time-left").unwrap(), "35000");
    room.answer(&[right]).await;
    room.command(json!("skip")).await;
    assert!(room.phones[0].has("#question-1"));
    room.next().await;
    assert_eq!(room.scores(), [0, 0]);
}

#[tokio::test]
async fn an_automatic_show_needs_one_click() {
    let mut room =
        Room::planned(&[("questions", "en"), ("code", "en")], &[("automatic", "true")], &["Ana"])
            .await;
    room.next().await;
    for _ in 0..20 {
        room.pass_ms(600_000).await;
    }
    for shown in ["#question-0", "#reveal-2", "#standings", "#intro-2", ".answers", "#podium"] {
        assert!(room.screen.frames.iter().any(|frame| frame.has(shown)), "{shown}");
    }
}

#[tokio::test]
async fn a_plan_is_saved_for_its_host_alone_and_used_again() {
    let server = Server::start().await;
    let (mut host, mut other, id) =
        (server.browser(), server.browser(), Uuid::now_v7().to_string());
    let planner = format!("/host/plans/{id}");
    let form = plan(&[("questions", "ru"), ("tiles", "en")], &[("teams", "3"), ("pace", "long")]);
    assert_eq!(host.post(&planner, &form).await.text(&format!("a[href='{planner}']")), "Friday");

    other.post(&planner, &plan(&[("code", "en")], &[])).await;
    other.post(&planner, &[("delete", "true")]).await;
    assert_eq!(
        other.post("/host", &[("room", &Uuid::new_v4().to_string()), ("show", &id)]).await.status,
        404
    );
    assert_eq!(
        host.get(&planner).await.attributes("[name=from] [selected]", "value"),
        ["ru", "en"]
    );

    let first = Room::open(server, host, "/host", &[("show", &id)]).await;
    first.server.pass_ms(1_000);
    let mut second = Room::open(first.server, first.host, "/host", &[("show", &id)]).await;
    assert_eq!((second.tasks.len(), second.script.options.teams), (4, 3));
    assert_eq!(second.script.rounds.len(), first.script.rounds.len());
    assert_ne!(second.tasks, first.tasks);
    assert!(
        !second
            .host
            .post(&planner, &[("delete", "true")])
            .await
            .has(&format!("a[href='{planner}']"))
    );
}

#[tokio::test]
async fn a_form_sent_twice_opens_one_room_and_a_bad_plan_none() {
    let server = Server::start().await;
    let (mut host, id) = (server.browser(), Uuid::new_v4().to_string());
    let planner = format!("/host/plans/{}", Uuid::now_v7());
    for (rounds, teams) in [
        (&[][..], "0"),
        (&[("questions", "en")], "1"),
        (&[("questions", "en nonsense")], "0"),
        (&[("word", "xx")], "0"),
    ] {
        let page = host.post(&planner, &plan(rounds, &[("teams", teams), ("room", &id)])).await;
        assert!(page.status == 422 && page.has("#notice"), "{rounds:?}");
    }
    for _ in 0..2 {
        assert!(host.post("/host", &[("room", &id), ("show", "night")]).await.has("#next"));
    }
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM rooms").await, [1]);
}

#[tokio::test]
async fn a_private_pack_is_hosted_by_its_maker_alone() {
    let server = Server::start().await;
    let mut maker = server.named("Ana").await;
    let pack = maker.import(quiz(3)).await.path.split('/').nth(2).unwrap().to_owned();
    let (planner, rounds) = (format!("/host/plans/{}", Uuid::now_v7()), [("questions", &*pack)]);
    let room = Uuid::new_v4().to_string();
    assert_eq!(
        server.browser().post(&planner, &plan(&rounds, &[("room", &room)])).await.status,
        422
    );
    let mut room = Room::open(server, maker, &planner, &plan(&rounds, &[])).await;
    room.begin().await;
    assert_eq!(room.screen.text("#question-0"), "Question 0?");
}

#[tokio::test]
async fn a_plan_with_no_title_is_neither_saved_nor_dealt() {
    let server = Server::start().await;
    let (mut host, room) = (server.named("Ana").await, Uuid::new_v4().to_string());
    let planner = format!("/host/plans/{}", Uuid::now_v7());
    for button in [&[][..], &[("room", &*room)]] {
        let mut form = plan(&[("questions", "en")], button);
        form.retain(|&(name, _)| name != "title");
        assert_eq!(host.post(&planner, &form).await.status, 422);
    }
    for count in ["SELECT COUNT(*) FROM plans", "SELECT COUNT(*) FROM seen"] {
        assert_eq!(server.database.query::<i64>(count).await, [0], "{count}");
    }
}
