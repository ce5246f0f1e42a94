//! What every screen of a room draws with, and draws alike.

use std::time::Duration;

use hotseat_rules::shows::{ShowView, Status, rounds::Topic};
use maud::{Markup, html};

use super::{Role, Window, rounds};
use crate::{
    language::Language,
    locale::{Locale, t},
    model::id::RoomId,
    store::StoredRoom,
    web::{extract::outside::Outside, pages::parts::pie},
};

/// A show at one moment, as one window may know it.
#[derive(Clone, Copy)]
pub(super) struct Now<'a> {
    pub locale: Locale,
    pub window: &'a Window,
    pub room: &'a StoredRoom,
    pub view: ShowView<'a>,
    pub status: Status,
}

impl Now<'_> {
    /// The address of another of this room's pages, for the same holder.
    pub fn link<A: std::fmt::Display>(&self, page: impl Fn(RoomId) -> A) -> String {
        format!("{}{}", page(self.room.id), self.window.key)
    }

    /// The origin for links, worked out for each frame, since the computer's address may change under an open screen.
    pub fn outside(&self) -> Option<Outside> {
        self.window.asker.as_ref().map(|asker| asker.outside())
    }

    pub fn is_stage(&self) -> bool {
        matches!(self.window.role, Role::Stage(_))
    }

    /// Whether the show has no host. Then there is no big screen either, and the phones show what it would.
    pub fn is_hostless(&self) -> bool {
        !self.view.options().has_host()
    }

    pub fn language(&self) -> Language {
        Language::from_tag(self.view.language()).unwrap_or(self.locale.language())
    }

    pub fn round_title(&self) -> String {
        self.title_of(&self.view.topic())
    }

    pub fn title_of(&self, topic: &Topic) -> String {
        rounds::billing(topic).title(self.locale)
    }

    /// Announces a round, with a line on how it is played.
    pub fn intro(&self) -> Markup {
        let (number, count) = self.status.round;
        let topic = self.view.topic();
        let billing = rounds::billing(&topic);
        html! {
            .studio.stacked.announcement id={ "intro-" (number) } {
                @if count > 1 { p.muted { (t!(self.locale, "round-number", number = number, count = count)) } }
                h2.display { bdi { (billing.title(self.locale)) } }
                p.lead { (billing.pitch(*self)) }
                @if let Some(worth) = billing.worth(*self) { p.muted { (worth) } }
            }
        }
    }

    /// Whether the clock shows. With no host to say that the show will move on, it shows between the steps too.
    pub fn is_timed(&self) -> bool {
        self.status.is_open || self.is_hostless()
    }

    pub fn clock(&self) -> Markup {
        html! {
            @if let Some((left, whole)) = self.status.clock.filter(|_| self.is_timed()) {
                @let left = (!self.status.is_paused).then(|| Duration::from_millis(left));
                (pie(self.locale, Duration::from_millis(whole), left))
            }
        }
    }
}
