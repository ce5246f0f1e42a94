//! A seat goes to a new phone.

use hotseat_rules::shows::{Act, ClaimState, Command, Ignored, Options, Seat, Viewer};
use serde_json::json;

use super::quiz;
use crate::room::{READING, RIGHT, Room};

fn claim(room: &mut Room, key: u64, name: &str) -> Result<(), Ignored> {
    room.act(Act::Claim { key, name: name.into() })
}

#[test]
fn the_host_hands_a_seat_with_its_points_to_the_phone_that_asks_even_in_a_locked_room() {
    let mut room = quiz(Options::default(), 2);
    room.wait(READING);
    [0, 1].into_iter().for_each(|seat| room.answer(seat, RIGHT));
    room.command(Command::Lock(true));
    assert_eq!(claim(&mut room, 7, "nobody"), Err(Ignored::NoSuchName));
    for key in [8, 7, 7] {
        claim(&mut room, key, "P1").unwrap();
    }
    assert_eq!((room.show.seat_of(7).ok(), room.show.claim_of(7).unwrap().number), (None, 2));

    room.command(Command::HandOver { claim: 1, granted: false });
    assert_eq!(room.show.claim_of(8).unwrap().state, ClaimState::Refused);
    assert_eq!(room.attempt(Command::HandOver { claim: 1, granted: true }), Err(Ignored::Stale));
    room.command(Command::HandOver { claim: 2, granted: true });
    assert_eq!([1, 7, 8].map(|key| room.show.seat_of(key).ok()), [None, Some(Seat(1)), None]);
    assert_eq!(room.view(Viewer::Host).next_claim(), None);

    room.next();
    room.wait(READING);
    assert_eq!(room.send(1, json!({"answer": RIGHT})), Err(Ignored::NoSeat));
    [0, 7].into_iter().for_each(|key| room.answer(key, RIGHT));
    assert_eq!(room.scores(), [40, 40]);
}

#[test]
fn a_claim_lapses_when_its_seat_is_removed_or_its_phone_joins_under_another_name() {
    let mut room = quiz(Options::default(), 2);
    claim(&mut room, 7, "p0").unwrap();
    claim(&mut room, 8, "p1").unwrap();
    room.command(Command::Remove(Seat(0)));
    room.join(8, "new").unwrap();
    assert_eq!(
        (room.view(Viewer::Host).next_claim(), room.show.claim_of(7).unwrap().state),
        (None, ClaimState::Refused)
    );
}
