//! Deals that were made before the administrator blocked a word or hid a question. A puzzle or a game
//! whose clock has started is left as it is.

use hotseat_rules::{Deal, Entry, Kind, QuestionId};
use serde_json::Value;

use super::{App, Error, Position};
use crate::model::{id::PlayerId, source::Source};

impl App {
    /// The deal as it may be played now.
    pub(super) async fn amended(
        &self,
        player: PlayerId,
        kind: Kind,
        source: &Source,
        mut deal: Deal,
    ) -> Result<Deal, Error> {
        if kind.needs().words {
            deal.amend_words(&self.store.amendments(source.language).await?)?;
        }
        self.replace_hidden(Some(player), kind, source, &mut deal, &[]).await?;
        Ok(deal)
    }

    /// Replaces hidden questions, and says whether there were any. The `recent` ones are the last to take a place.
    pub(super) async fn replace_hidden(
        &self,
        player: Option<PlayerId>,
        kind: Kind,
        source: &Source,
        deal: &mut Deal,
        recent: &[QuestionId],
    ) -> Result<bool, Error> {
        if !kind.asks_questions() {
            return Ok(false);
        }
        let dealt = deal.question_ids();
        let hidden = self.store.hidden(&source.pack_name()).await?;
        if dealt.iter().all(|id| !hidden.contains(id)) {
            return Ok(false);
        }
        let spares = self.deal(player, kind, source, &[&dealt, recent].concat()).await?;
        deal.replace_hidden(&hidden, &spares)?;
        Ok(true)
    }

    /// Makes a move. A set may wait for weeks, so a puzzle that the move opens is amended first.
    pub(super) async fn play_amended(
        &self,
        position: &mut Position,
        seq: u32,
        action: Value,
    ) -> Result<Entry, Error> {
        if let Some((kind, dealt)) = position.play.opened_by(&action) {
            match self.amended(position.player, kind, &position.source, dealt.clone()).await {
                Ok(deal) if deal != *dealt => {
                    return Ok(position.play.open_redealt(seq, action, deal, position.elapsed)?);
                }
                // A pack with nothing to spare must not keep the set from being finished.
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(position.play.play(seq, action, position.elapsed)?)
    }
}
