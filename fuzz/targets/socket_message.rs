//! What phones and the host send to a room, a message to a line. A message's id says who sends it
//! and how much later, and its step and number are counted from the right ones.
#![no_main]
#![allow(dead_code)]

// By their paths, which spares instrumenting the whole server.
#[path = "../../crates/rules/tests/rules/room.rs"]
mod room;
#[path = "../../crates/hotseat/src/web/socket/message.rs"]
mod message;
#[path = "../../crates/rules/tests/rules/support.rs"]
mod support;

use std::{hint::black_box, sync::LazyLock};

use hotseat_rules::{
    Kind,
    shows::{Act, Event, Options, Seat, Show, Step, Viewer},
};

use crate::{
    room::{Room, hot_seat, puzzle, questions},
    message::Sent,
};

const PLAYERS: usize = 3;

/// Each begins with another kind of round, and has one more after it.
static SHOWS: LazyLock<Vec<Show>> = LazyLock::new(|| {
    let puzzles = [Kind::Word, Kind::Number, Kind::Code, Kind::Tiles, Kind::YesNo].map(puzzle);
    let options = Options { teams: 2, ..Options::default() };
    let rounds = puzzles.into_iter().chain([questions(2), hot_seat()]);
    rounds
        .map(|first| Room::playing(options.clone(), vec![first, questions(1)], PLAYERS).show)
        .collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let messages: Vec<_> = text.lines().filter_map(Sent::parse).collect();
    for show in SHOWS.iter().filter(|_| !messages.is_empty()) {
        let mut room = Room { show: show.clone(), now: 0 };
        for message in &messages {
            room.wait(u64::from(message.id % 100_000));
            obey(&mut room, message);
            look(&room);
        }
    }
});

fn obey(room: &mut Room, sent: &Sent) {
    let (seat, turn) = (sent.id as usize % (PLAYERS + 1), room.show.turn());
    let act = if seat < PLAYERS {
        let step = Step(room.show.step().0.wrapping_add(sent.step.0));
        let seq = room.puzzle(seat).map_or(turn, |(seq, ..)| seq).wrapping_add(sent.seq);
        Act::Play(seat as u64, step, seq, sent.action.clone())
    } else {
        let Ok(command) = serde_json::from_value(sent.action.clone()) else { return };
        Act::Host { turn: turn.wrapping_add(sent.seq), command }
    };
    // A batch that can't be read back from the log would close its room for good.
    let batch = serde_json::to_string(&(1, [Event(room.now, act)])).unwrap();
    let (_, [event]): (u32, [Event; 1]) = serde_json::from_str(&batch).unwrap();
    _ = room.show.apply(event);
}

fn look(room: &Room) {
    black_box((room.results().team_standings(), room.steps(), room.prizes()));
    let players = (0..PLAYERS).map(|seat| Viewer::Player(Seat(seat)));
    for view in players.chain([Viewer::Audience, Viewer::Stage, Viewer::Host]).map(|viewer| room.view(viewer)) {
        black_box((view.scene(), view.status(), view.topic(), view.own()));
    }
}
