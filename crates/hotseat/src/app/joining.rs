//! Getting into a room, and playing there.

use std::net::IpAddr;

use hotseat_rules::shows::{Act, Ignored, Millis, SeatKey, Step, Viewer};
use rand::seq::IteratorRandom;
use sha2::{Digest, Sha256};

use super::{Actor, App, Error, Host, hosting::guest_name};
use crate::{
    error_code::ErrorCode,
    language::Language,
    limits,
    limits::network,
    live::Room,
    locale::{Locale, MessageKey, key, t},
    model::{id::RoomId, name::Name, plan::Plan, token::Token},
};

/// The key of a guest's seat. A guest has another key in each room, so that logs can't be joined up.
pub fn seat_key(guest: &Token, room: RoomId) -> SeatKey {
    let digest = Sha256::new().chain_update(guest.expose()).chain_update(room.0).finalize();
    digest.iter().take(8).fold(0, |key, &byte| key << 8 | u64::from(byte))
}

/// Submits a player's move in a step. It carries their puzzle's sequence number, or else the turn.
pub async fn play_in_room(
    room: &Room,
    key: SeatKey,
    (step, seq): (Step, u32),
    action: serde_json::Value,
    made_at: Millis,
) -> Result<(), Error> {
    Ok(room.submit_made_at(made_at, Act::Play(key, step, seq, action)).await??)
}

/// Asks the host for the seat of the player with this name.
pub async fn claim_seat(room: &Room, guest: &Token, typed: &str) -> Result<(), Error> {
    let key = seat_key(guest, room.stored.id);
    let name = Name::parse(typed)?.as_str().to_owned();
    Ok(room.submit(Act::Claim { key, name }).await??)
}

impl App {
    /// Finds a room by its code. Only wrong codes count, since a whole hall shares one address. Past the limit even a
    /// right one is refused, or guessing would go on working; the QR code holds no code, and always works.
    pub(crate) async fn find_room(&self, typed: &str, from: IpAddr) -> Result<RoomId, Error> {
        let code: String = typed.chars().filter(char::is_ascii_digit).take(20).collect();
        let name = format!("code {}", network(from));
        let now = self.now();
        let most = limits::WRONG_ROOM_CODES;
        let wait = limits::WAIT_AFTER_ATTEMPTS;
        let found = self.store.room_of_code(&code).await?;
        if self.store.attempts(&name, now).await? >= most.into()
            || (found.is_none() && !self.store.count_attempt(&name, most, wait, now).await?)
        {
            return Err(Error::TooManyAttempts);
        }
        found.ok_or(Error::Refused(ErrorCode::WrongCode))
    }

    pub(crate) async fn join(
        &self,
        room: &Room,
        guest: &Token,
        (typed, team): (&str, Option<u8>),
        locale: Locale,
    ) -> Result<(), Error> {
        let key = seat_key(guest, room.stored.id);
        if !room.show().options().generated_names {
            let name = Name::parse(typed)?.as_str().to_owned();
            room.submit(Act::Join { key, name, team }).await??;
            if !room.show().options().has_host() {
                self.store.add_duellist(&guest_name(guest), room.stored.id).await?;
            }
            return Ok(());
        }
        for attempt in 0.. {
            match room
                .submit(Act::Join { key, name: generated_name(locale, attempt), team })
                .await?
            {
                Err(Ignored::NameTaken) if attempt < 8 => {}
                joined => return Ok(joined?),
            }
        }
        Err(Ignored::NameTaken.into())
    }

    /// Seats a duellist in the duel that follows this one, which the first of them to ask opens.
    pub(crate) async fn rematch(
        &self,
        room: &Room,
        guest: &Token,
        locale: Locale,
    ) -> Result<RoomId, Error> {
        let (name, language) = {
            let show = room.show();
            let seat = show.seat_of(seat_key(guest, room.stored.id))?;
            if show.options().has_host() || !show.is_over() {
                return Err(Ignored::NoSeat.into());
            }
            let language = Language::from_tag(show.view(Viewer::Audience, 0).language());
            (show.results().player(seat).name.clone(), language)
        };
        let id = RoomId(
            uuid::Builder::from_slice(&Sha256::digest(room.stored.id.0)[..16])
                .expect("16 bytes")
                .into_uuid(),
        );
        let host = Host { actor: Actor::default(), guest: guest.clone() };
        self.open_room(&host, id, &Plan::duel(locale, language.unwrap_or(locale.language())))
            .await?;
        self.join(&*self.room(id).await?, guest, (&name, None), locale).await?;
        room.submit(Act::Rematch).await??;
        Ok(id)
    }
}

/// A random name of two words. In a large room the pairs run out, and a number joins them.
fn generated_name(locale: Locale, attempt: u32) -> String {
    let pick = |key: MessageKey| {
        t!(locale, key)
            .split_whitespace()
            .choose(&mut rand::rng())
            .map(String::from)
            .unwrap_or_default()
    };
    let name = format!("{} {}", pick(key!("names-first")), pick(key!("names-second")));
    if attempt < 2 {
        name
    } else {
        format!("{name} {}", rand::random_range(2..10_u32.pow(attempt.min(4))))
    }
}
