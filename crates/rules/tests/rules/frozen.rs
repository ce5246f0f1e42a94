//! Shows that the released rules played, which every later version must fold to the same points and
//! prizes. The files in `tests/frozen` were written by commit 0885ec1, and are never changed. The
//! first line of each is a script. Each other is an event, and how the show stood after it.

use std::fs;

use hotseat_rules::shows::{Command, Event, Script, Show, rounds::hot_seat::ChairMove};
use serde_json::{Value, json};

use crate::room::Room;

fn standing(room: &Room, was_taken: bool) -> Value {
    let (show, results) = (&room.show, room.results());
    let players = results.standings().map(|(number, seat)| json!([number, seat.rank, seat.score]));
    let teams = results.team_standings().into_iter();
    let teams = teams.map(|row| json!([row.team, row.rank, format!("{:.3}", row.mean)]));
    let prizes = room.prizes();
    json!({
        "taken": was_taken,
        "turn": show.turn(),
        "screen": room.screen(),
        "due": show.due(),
        "players": Vec::from_iter(players),
        "teams": Vec::from_iter(teams),
        "prizes": prizes,
    })
}

fn read(name: &str) -> (Script, String) {
    let path = format!("{}/tests/frozen/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(path).unwrap();
    let (script, log) = text.split_once('\n').unwrap();
    (Script::from_json(script).unwrap(), log.to_owned())
}

fn replay(name: &str) -> Room {
    let (script, log) = read(name);
    let mut room = Room { show: Show::new(script), now: 0 };
    for (line, text) in (2..).zip(log.lines()) {
        let (event, expected): (Event, Value) = serde_json::from_str(text).unwrap();
        room.now = event.0;
        let was_taken = room.show.apply(event).is_ok();
        assert_eq!(standing(&room, was_taken), expected, "{name}, line {line}");
    }
    room
}

#[test]
fn finished_shows_keep_their_turns_points_and_prizes_after_every_event() {
    for name in ["night", "night-ended-early", "hot-seat", "hot-seat-ended-early", "duel"] {
        let Room { show, now } = replay(name);
        // Its stored results open as they were, with no log.
        let stored = serde_json::to_string(&show.finished().unwrap()).unwrap();
        let opened = Show::from_finished(read(name).0, serde_json::from_str(&stored).unwrap());
        let [opened, show] = [opened, show].map(|show| Room { show, now });
        assert_eq!(standing(&opened, true), standing(&show, true), "{name}");
        assert_eq!(opened.steps(), show.steps(), "{name}");
    }
}

#[test]
fn shows_that_stopped_in_mid_round_play_on_to_the_podium() {
    for name in ["night-in-mid-round", "hot-seat-in-mid-round", "duel-in-mid-round"] {
        let mut room = replay(name);
        assert!(room.status().is_open, "{name}");
        let before = room.scores();
        for _ in 0..200 {
            _ = room.attempt(Command::Chair(ChairMove::WalkAway));
            _ = room.attempt(Command::Next);
        }
        assert!(room.show.is_over(), "{name}");
        // The answers that were in when it stopped have counted.
        assert!(room.scores().iter().sum::<i32>() > before.iter().sum(), "{name}");
    }
}
