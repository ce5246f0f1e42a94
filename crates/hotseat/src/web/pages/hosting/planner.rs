//! Planning a show round by round. The plan lives in the form until it is saved or started.

use std::sync::Arc;

use axum::{
    extract::{Path, Query, State},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use serde::Deserialize;

use super::{
    plan_form::PlanForm,
    plan_screen::{Origin, Planner},
};
use crate::{
    address,
    app::{App, Error},
    model::{
        id::{PackId, PlanId},
        plan::{MOST_QUESTIONS_A_ROUND, MOST_ROUNDS, Plan, PlannedRound, RoundKind},
    },
    web::{extract::guest::Guest, problem::Problem},
};

#[derive(Deserialize)]
pub(super) struct Seed {
    /// The pack to begin a new plan from, with one round.
    pack: Option<PackId>,
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    guest: Guest,
    Path(id): Path<PlanId>,
    Query(seed): Query<Seed>,
) -> Result<Response, Problem> {
    let visitor = &guest.visitor;
    let saved = app.plan(&guest.host(), id).await?;
    let plan = match (saved, seed.pack) {
        (Some(plan), _) => plan,
        (None, Some(pack)) => one_round(&app, &guest, pack).await?,
        (None, None) => Plan::evening(visitor.locale, visitor.language()),
    };
    let planner = Planner { id, pack: seed.pack, plan: &plan, origin: Origin::Server };
    planner.page(&app, &guest, None).await
}

/// A show of all of a pack's questions, or as many as a round takes.
async fn one_round(app: &App, guest: &Guest, pack: PackId) -> Result<Plan, Error> {
    let actor = guest.visitor.actor();
    let pack = app.playable_pack(actor, pack.into()).await?;
    let round = PlannedRound {
        pack: pack.id.to_string(),
        ..PlannedRound::new(RoundKind::Questions, pack.language)
    };
    let count = app.questions_on_offer(actor, &round).await?.clamp(1, MOST_QUESTIONS_A_ROUND);
    let rounds = vec![PlannedRound { count, ..round }];
    Ok(Plan { title: pack.title, options: Default::default(), rounds })
}

pub(super) async fn change(
    State(app): State<Arc<App>>,
    guest: Guest,
    Path(id): Path<PlanId>,
    Query(seed): Query<Seed>,
    Form(form): Form<PlanForm>,
) -> Result<Response, Problem> {
    let mut plan = form.plan().ok_or(Problem::BAD_REQUEST)?;
    let host = guest.host();
    let rounds = plan.rounds.len();
    let done = match form {
        PlanForm { restored: true, .. } => Ok(None),
        PlanForm { add: true, .. } => {
            // Like the last, so that a second contestant's prizes need no typing.
            let like_the_last = plan.rounds.last().cloned();
            plan.rounds.push(like_the_last.unwrap_or_else(|| {
                PlannedRound::new(RoundKind::Questions, guest.visitor.language())
            }));
            plan.rounds.truncate(MOST_ROUNDS);
            Ok(None)
        }
        PlanForm { up: Some(index @ 1..), .. } if index < rounds => {
            plan.rounds.swap(index - 1, index);
            Ok(None)
        }
        PlanForm { remove: Some(index), .. } if index < rounds => {
            plan.rounds.remove(index);
            Ok(None)
        }
        PlanForm { delete: true, .. } => {
            app.delete_plan(&host, id).await.map(|()| Some(address::Host.to_string()))
        }
        PlanForm { room: Some(room), .. } => {
            // One round of a pack is planned again in a tap, and would only crowd the list.
            let kept_as = (seed.pack.is_none() || rounds > 1).then_some(id);
            app.open_planned(&host, room, &plan, kept_as)
                .await
                .map(|()| Some(address::BigScreen(room).to_string()))
        }
        _ => app.save_plan(&host, id, &plan).await.map(|()| Some(address::Host.to_string())),
    };
    let refusal = match done {
        Ok(Some(next)) => return Ok((guest.cookie(), Redirect::to(&next)).into_response()),
        Ok(None) => None,
        Err(error @ Error::Store(_)) => return Err(error.into()),
        Err(error) => Some(error),
    };
    let origin = if form.restored { Origin::Draft } else { Origin::Form };
    Planner { id, pack: seed.pack, plan: &plan, origin }.page(&app, &guest, refusal).await
}
