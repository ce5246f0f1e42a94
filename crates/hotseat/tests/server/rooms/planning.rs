//! Plans that can't be run, and what the planner says of them.

use hotseat_rules::shows::rounds::RoundDeal;
use uuid::Uuid;

use super::{
    room::{Room, changed, plan, script},
    socket::Frame,
};
use crate::support::{Browser, Server, quiz};

fn planner() -> String {
    format!("/host/plans/{}", Uuid::now_v7())
}

async fn maker_of(server: &Server, questions: usize) -> (Browser, String) {
    let mut maker = server.named("Ана").await;
    let pack = maker.import(quiz(questions)).await.path["/packs/".len()..].to_owned();
    (maker, pack)
}

#[tokio::test]
async fn saving_or_opening_a_faulty_plan_names_the_round_and_the_field_and_keeps_what_was_typed() {
    let server = Server::start().await;
    let (mut host, pack) = maker_of(&server, 19).await;
    let long = "я".repeat(81);
    let second = |game| [("code", "en"), (game, &*pack)];
    let (asked, hot_seat, yes_no) = (second("questions"), second("millionaire"), second("yes-no"));
    for (form, field, said) in [
        (plan(&[], &[]), None, "A show needs from 1 to 20 rounds."),
        (changed(&asked, "title", &long), Some("title"), "A title has 1 to 80 characters."),
        (changed(&asked, "count", "30"), Some("count"), "Round 2, “How many questions”: Only 19 "),
        (changed(&asked, "count", "0"), Some("count"), "Round 2, “How many questions”: A round"),
        (changed(&hot_seat, "prizes", "a\nb"), Some("prizes"), "Round 2, “Your own prizes”: "),
        (plan(&yes_no, &[]), Some("from"), "Round 2, “Pack or language”: This game needs 10"),
        (plan(&[("word", "xx")], &[]), Some("from"), "Round 1, “Pack or language”: This pack"),
    ] {
        let room = Uuid::new_v4().to_string();
        for button in [&[][..], &[("room", &*room)]] {
            let page = host.post(&planner(), &[&form[..], button].concat()).await;
            assert_eq!(page.status, 422, "{said}");
            assert!(page.text("#trouble").starts_with(said), "{}", page.text("#trouble"));
            assert_eq!(page.attributes("[aria-invalid]", "name"), Vec::from_iter(field));
            let typed =
                |name| form.iter().filter(move |field| field.0 == name).map(|field| field.1);
            for name in ["title", "count"] {
                let shown = page.attributes(&format!("[name={name}]"), "value");
                assert_eq!(shown, Vec::from_iter(typed(name)));
            }
            assert_eq!(page.texts("[name=prizes]"), Vec::from_iter(typed("prizes")));
        }
    }
    for table in ["plans", "rooms", "seen"] {
        let count = format!("SELECT COUNT(*) FROM {table}");
        assert_eq!(server.database.query::<i64>(&count).await, [0], "{table}");
    }
}

#[tokio::test]
async fn a_saved_plan_that_no_longer_runs_opens_in_the_planner_and_is_mended_there() {
    let server = Server::start().await;
    let (mut host, pack) = maker_of(&server, 3).await;
    let (id, room) = (Uuid::now_v7().to_string(), Uuid::new_v4().to_string());
    let rounds = [("questions", &*pack)];
    host.post(&format!("/host/plans/{id}"), &plan(&rounds, &[])).await;
    let hide = [("pack", &*pack), ("question", "1"), ("hidden", "true")];
    server.administrator().await.post("/admin/reports", &hide).await;

    let page = host.post("/host", &[("show", &id), ("room", &room)]).await;
    assert!(page.text("#trouble").starts_with("Round 1, “How many questions”: Only 2 questions"));
    let address = page.attributes("form[data-draft]", "action").remove(0);
    let seeded = host.get(&format!("{}?pack={pack}", planner())).await;
    assert_eq!(seeded.attributes("[name=count]", "value"), ["2"]);
    let room = Room::open(server, host, &address, &changed(&rounds, "count", "2")).await;
    assert_eq!(room.tasks.len(), 2);
    assert_eq!(room.server.database.query::<i64>("SELECT COUNT(*) FROM plans").await, [1]);
}

#[tokio::test]
async fn a_field_that_the_rounds_game_hides_stops_nothing() {
    let server = Server::start().await;
    for form in
        [changed(&[("code", "en")], "count", "500"), changed(&[("questions", "en")], "prizes", "a")]
    {
        assert_eq!(server.browser().post(&planner(), &form).await.path, "/host");
    }
}

#[tokio::test]
async fn a_mixed_round_leaves_a_later_round_the_questions_that_it_needs() {
    let server = Server::start().await;
    let (host, pack) = maker_of(&server, 30).await;
    let round = |level, count| {
        [
            ("game", "questions"),
            ("from", &*pack),
            ("level", level),
            ("count", count),
            ("prizes", ""),
        ]
    };
    let form = [&[("title", "Friday")][..], &round("0", "20"), &round("1", "10")].concat();
    let script = Room::open(server, host, &planner(), &form).await.script;
    let counts: Vec<_> =
        script.rounds.iter().map(|round| round.deal.question_ids().len()).collect();
    assert_eq!(counts, [20, 10]);
}

#[tokio::test]
async fn only_a_star_before_or_after_a_prize_makes_it_safe() {
    let server = Server::start().await;
    let room = Uuid::new_v4().to_string();
    let mut form =
        changed(&[("millionaire", "en")], "prizes", "* tea\nA night in a 5* hotel\ncake *");
    form.push(("room", &room));
    server.browser().post(&planner(), &form).await;
    let RoundDeal::HotSeat(deal) = &script(&server).await.rounds[0].deal else {
        panic!("no prizes")
    };
    let prizes: Vec<_> = deal.prizes.iter().map(|prize| (&*prize.text, prize.safe)).collect();
    assert_eq!(prizes, [("tea", true), ("A night in a 5* hotel", false), ("cake", true)]);
}

#[tokio::test]
async fn every_past_show_is_on_one_of_the_pages() {
    let server = Server::start().await;
    let mut host = server.browser();
    let mut opened = Vec::new();
    for _ in 0..21 {
        server.pass_ms(1_000);
        opened.insert(0, format!("{}/results", host.open_quiz(Uuid::new_v4()).await));
    }
    let first = host.get("/host").await;
    let second = host.get(&first.attributes(".pager a", "href")[0]).await;
    let listed = [first, second].map(|page| page.attributes("#past a.grow", "href"));
    assert_eq!(listed.concat(), opened);
}
