//! Which questions a pack gives to a game or a show, and the order of their options.

use std::collections::HashSet;

use crate::rooms::room::Task;
use hotseat_rules::{Level, Question};
use uuid::Uuid;

use crate::{
    rooms::room::{Fields, Room, changed, plan},
    support::{Browser, Server, quiz},
};

/// A server with a player who has imported this file, and the pack's id.
async fn with_pack(file: impl Into<Vec<u8>>) -> (Server, Browser, String) {
    let server = Server::start().await;
    let mut maker = server.named("Ана").await;
    let pack = maker.import(file).await.path.split('/').nth(2).unwrap().to_owned();
    (server, maker, pack)
}

async fn open(server: Server, host: Browser, form: Fields<'_>) -> Room {
    Room::open(server, host, &format!("/host/plans/{}", Uuid::now_v7()), form).await
}

fn questions(room: &Room) -> Vec<Question> {
    let asked = room.tasks.iter().map(|task| match task {
        Task::Question(question) | Task::Rung(question) => question,
        Task::Puzzle(..) => panic!("a puzzle has no question"),
    });
    asked.cloned().collect()
}

fn different(questions: &[Question]) -> usize {
    questions.iter().map(|question| question.id).collect::<HashSet<_>>().len()
}

#[tokio::test]
async fn a_round_keeps_to_its_subject_and_its_level() {
    let (server, host, pack) = with_pack(quiz(60)).await;
    let own = format!("{pack} Subject 1");
    let round = |from, level| {
        [("game", "questions"), ("from", from), ("level", level), ("count", "8"), ("prizes", "")]
    };
    let form = [&[("title", "Friday")][..], &round("ru space", "3"), &round(&own, "2")].concat();
    let asked = questions(&open(server, host, &form).await);
    let kinds: Vec<_> = asked.iter().map(|question| (&*question.subject, question.level)).collect();
    assert_eq!(kinds, [[("space", Level::Hard); 8], [("Subject 1", Level::Medium); 8]].concat());
}

#[tokio::test]
async fn no_question_comes_twice_in_one_show_and_the_options_are_shuffled() {
    let (server, host, pack) = with_pack(quiz(45)).await;
    let mut rounds = [("questions", &*pack); 14];
    rounds[3].0 = "millionaire";
    let asked = questions(&open(server, host, &plan(&rounds, &[])).await);
    assert_eq!((asked.len(), different(&asked)), (43, 43));
    assert!(asked.iter().all(|question| question.options()[question.right_option()] == "right"));
    // The file has every right option second.
    assert!(asked[13..].iter().any(|question| question.right_option() != 1));
}

#[tokio::test]
async fn no_statement_comes_twice_in_one_show() {
    let room = Room::planned(&[("yes-no", "en"); 12], &[], &[]).await;
    let ids: HashSet<_> =
        room.script.rounds.iter().flat_map(|round| round.deal.question_ids()).collect();
    assert_eq!(ids.len(), 120);
}

#[tokio::test]
async fn a_hosts_next_show_has_the_questions_that_the_last_one_left() {
    let (server, host, pack) = with_pack(quiz(24)).await;
    let rounds = [("questions", &*pack); 4];
    let form = plan(&rounds, &[]);
    let first = open(server, host, &form).await;
    let mut asked = questions(&first);
    first.server.pass_ms(1_000);
    asked.extend(questions(&open(first.server, first.host, &form).await));
    assert_eq!(different(&asked), 24);
}

#[tokio::test]
async fn options_that_refer_to_each_other_keep_their_order() {
    let options = ["Oak", "Ash", "Elm", "Fir", "Yew", "All of the above"];
    let file = format!("Question,A,B,C,D,E,F,Correct\nWhich are trees?,{},F\n", options.join(","));
    let (server, mut maker, pack) = with_pack(file).await;
    let alone = maker.post(&format!("/games/sixty?pack={pack}"), &[]).await;
    assert_eq!(alone.texts(".option .text"), options);
    let room = open(server, maker, &changed(&[("questions", &pack)], "count", "1")).await;
    assert_eq!(questions(&room)[0].options(), options);
}

#[tokio::test]
async fn a_pack_with_an_empty_level_plays_where_it_can_and_says_what_it_lacks() {
    let file: String = quiz(15).split_inclusive('\n').filter(|row| !row.contains(",3,")).collect();
    let (server, mut maker, pack) = with_pack(file).await;
    let lacks = maker.get(&format!("/packs/{pack}")).await.texts(".pack-games p");
    assert_eq!(lacks[0], "Millionaire needs 5 more level 3 questions with four options.");
    assert!(maker.post(&format!("/games/sixty?pack={pack}"), &[]).await.has(".question"));
    assert_eq!(questions(&open(server, maker, &plan(&[("questions", &pack)], &[])).await).len(), 3);
}
