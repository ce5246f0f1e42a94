//! The plans that hosts have saved.

use super::{Owners, Store, StoreError, sql::sql};
use crate::model::{id::PlanId, plan::Plan};

impl Store {
    pub(crate) async fn plans(&self, of: &Owners) -> Result<Vec<(PlanId, Plan)>, StoreError> {
        let text = "SELECT id, plan FROM plans WHERE owner IN ($1, $2) ORDER BY id DESC";
        let rows: Vec<(PlanId, String)> = self.all(sql!(text, &*of.first, &*of.guest)).await?;
        rows.into_iter().map(|(id, json)| Ok((id, serde_json::from_str(&json)?))).collect()
    }

    /// Saves a plan. One that was the browser's becomes the player's. Somebody else's is left alone.
    pub(crate) async fn save_plan(
        &self,
        id: PlanId,
        of: &Owners,
        plan: &Plan,
    ) -> Result<(), StoreError> {
        let text = "INSERT INTO plans (id, owner, plan) VALUES ($1, $2, $4)
                    ON CONFLICT (id) DO UPDATE SET owner = $2, plan = $4 WHERE plans.owner IN ($2, $3)";
        self.change([sql!(text, id, &*of.first, &*of.guest, serde_json::to_string(plan)?)]).await
    }

    pub(crate) async fn delete_plan(&self, id: PlanId, of: &Owners) -> Result<(), StoreError> {
        let text = "DELETE FROM plans WHERE id = $1 AND owner IN ($2, $3)";
        self.change([sql!(text, id, &*of.first, &*of.guest)]).await
    }
}
