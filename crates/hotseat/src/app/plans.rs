//! The plans that hosts have saved.

use super::{App, Error, Host, packs::tidy_title};
use crate::{
    error_code::ErrorCode,
    limits,
    model::{
        id::{PlanId, RoomId},
        plan::{Fault, Plan},
    },
};

impl App {
    /// The host's saved plans, newest first.
    pub(crate) async fn plans(&self, host: &Host) -> Result<Vec<(PlanId, Plan)>, Error> {
        Ok(self.store.plans(&host.owners()).await?)
    }

    pub(crate) async fn plan(&self, host: &Host, id: PlanId) -> Result<Option<Plan>, Error> {
        Ok(self
            .plans(host)
            .await?
            .into_iter()
            .find_map(|(saved, plan)| (saved == id).then_some(plan)))
    }

    /// Opens a room, and keeps the plan as it now stands. Having too many plans stops no show.
    pub(crate) async fn open_planned(
        &self,
        host: &Host,
        room: RoomId,
        plan: &Plan,
        kept_as: Option<PlanId>,
    ) -> Result<(), Error> {
        self.open_room(host, room, plan).await?;
        let Some(id) = kept_as else { return Ok(()) };
        match self.store_plan(host, id, plan).await {
            Err(Error::TooLarge(_)) => Ok(()),
            saved => saved,
        }
    }

    /// Saves a plan, but only one that could be run now, so that its faults don't wait for the night.
    pub(crate) async fn save_plan(
        &self,
        host: &Host,
        id: PlanId,
        plan: &Plan,
    ) -> Result<(), Error> {
        if !self.is_trusted(host.actor).await? {
            return Err(Error::Refused(ErrorCode::NotTrusted));
        }
        title_of(plan)?;
        self.deal_plan(host.actor, plan).await?;
        self.store_plan(host, id, plan).await
    }

    async fn store_plan(&self, host: &Host, id: PlanId, plan: &Plan) -> Result<(), Error> {
        let title = title_of(plan)?;
        let saved = self.plans(host).await?;
        if saved.iter().filter(|(other, _)| *other != id).count() >= limits::PLANS_A_HOST {
            return Err(Error::TooLarge(ErrorCode::TooManyPlans));
        }
        Ok(self.store.save_plan(id, &host.owners(), &Plan { title, ..plan.clone() }).await?)
    }

    pub(crate) async fn delete_plan(&self, host: &Host, id: PlanId) -> Result<(), Error> {
        Ok(self.store.delete_plan(id, &host.owners()).await?)
    }
}

pub(super) fn title_of(plan: &Plan) -> Result<String, Fault> {
    tidy_title(&plan.title).map_err(|_| Fault::Title)
}
