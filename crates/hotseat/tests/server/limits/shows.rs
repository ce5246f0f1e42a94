use hotseat::{
    limits::PLANS_A_HOST,
    model::plan::{LONGEST_PRIZE, MOST_QUESTIONS_A_ROUND, MOST_ROUNDS},
};
use uuid::Uuid;

use super::{Capped, assert_refused, assert_taken};
use crate::{
    rooms::{
        room::{Fields, plan},
        socket::Socket,
    },
    support::{Browser, Page},
};

/// Sends the planner's form with some of its fields changed, and opens the room.
async fn open(host: &mut Browser, id: &str, rounds: Fields<'_>, changes: Fields<'_>) -> Page {
    let mut form = plan(rounds, &[]);
    form.extend([("teams", "0"), ("room", id)]);
    for field in &mut form {
        *field = *changes.iter().find(|(name, _)| *name == field.0).unwrap_or(field);
    }
    host.post(&format!("/host/plans/{id}"), &form).await
}

#[tokio::test]
async fn a_show_has_at_most_so_many_rounds_and_questions() {
    let capped = Capped::start().await;
    let (mut host, bot) = (capped.browser(), capped.bot().await);
    host.get("/host").await;
    for more in [0, 1] {
        let id = Uuid::new_v4().to_string();
        let mut rounds = vec![("code", "en"); MOST_ROUNDS + more];
        rounds[0].0 = "questions";
        let too_many = (MOST_QUESTIONS_A_ROUND + 1).to_string();
        assert_eq!(open(&mut host, &id, &rounds, &[("count", &too_many)]).await.status, 422);
        let count = MOST_QUESTIONS_A_ROUND.to_string();
        assert_taken(&open(&mut host, &id, &rounds, &[("count", &count)]).await);
        let mut remote = Socket::open(&host, &format!("/rooms/{id}"), "remote").await;
        for _ in ["the round", "its first question"] {
            remote.send("next".into()).await;
        }
        let (_, room) = bot.get(&format!("/rooms/{id}")).await;
        assert_eq!(room["rounds"], MOST_ROUNDS);
        assert_eq!(room["question"]["of"], MOST_QUESTIONS_A_ROUND);
    }
}

#[tokio::test]
async fn prizes_teams_and_plans() {
    let capped = Capped::start().await;
    let mut host = capped.browser();
    host.get("/host").await;
    let prizes = |count, length| format!("{}\n", "я".repeat(length)).repeat(count);
    for (field, fits, is_past) in [
        ("prizes", prizes(3, 1), prizes(2, 1)),
        ("prizes", prizes(15, 1), prizes(16, 1)),
        ("prizes", prizes(15, LONGEST_PRIZE), prizes(15, LONGEST_PRIZE + 1)),
        ("teams", "6".into(), "7".into()),
    ] {
        let (id, rounds) = (Uuid::new_v4().to_string(), [("millionaire", "en")]);
        assert_eq!(open(&mut host, &id, &rounds, &[(field, &is_past)]).await.status, 422);
        assert_taken(&open(&mut host, &id, &rounds, &[(field, &fits)]).await);
    }
    let mut host = capped.browser();
    host.get("/host").await;
    let form = plan(&[("questions", "en")], &[]);
    let mut save = async || host.post(&format!("/host/plans/{}", Uuid::new_v4()), &form).await;
    for _ in 0..PLANS_A_HOST {
        assert_eq!(save().await.status, 200);
    }
    assert_refused(&save().await, "100 plans");
}
