//! What holds for any log of a show's events. The modules take the parts of a show one by one.

mod answers;
mod claims;
mod clock;
mod duel;
mod flow;
mod puzzles;
mod results;
mod seats;
mod turns;

use hotseat_rules::{
    Kind,
    shows::{
        Act, Command, Event, Ignored, MOST_ADJUSTMENTS, Options, Seat, Show, Status, Step, Viewer,
        rounds::hot_seat::{ChairMove, MOST_CHOICES},
    },
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::json;

use crate::room::{Room, hot_seat, puzzle, questions, script};

fn quiz(options: Options, players: usize) -> Room {
    Room::playing(options, vec![questions(2), questions(1)], players)
}

#[test]
fn what_a_host_or_a_contestant_can_repeat_has_an_end_and_the_show_still_goes_on() {
    let mut room = Room::playing(Options::default(), vec![hot_seat()], 1);
    let choose = |option| json!({"chair": {"choose": option}});
    (0..MOST_CHOICES).for_each(|made| room.send(0, choose(made % 2)).unwrap());
    assert_eq!(room.send(0, choose(2)), Err(Ignored::TooManyChanges));
    room.send(0, json!({"chair": "final"})).unwrap();

    let accept = Act::Host { turn: 0, command: Command::Accept("nobody's word".into()) };
    assert_eq!(room.act(accept), Err(Ignored::Stale));
    (0..MOST_ADJUSTMENTS).for_each(|made| room.command(Command::Lock(made % 2 == 0)));
    let lock = Act::Host { turn: 0, command: Command::Lock(true) };
    assert_eq!(room.act(lock), Err(Ignored::TooManyChanges));
    room.command(Command::End);
    assert!(room.show.is_over());
}

fn any_act() -> impl Strategy<Value = (u64, u32, Act)> {
    let chair = prop_oneof![
        (0..5usize).prop_map(ChairMove::Choose),
        prop::option::of((0..6usize).prop_map(Seat)).prop_map(ChairMove::Friend),
        select(vec![ChairMove::Final, ChairMove::Fifty, ChairMove::Audience, ChairMove::WalkAway]),
    ];
    let command = prop_oneof![
        8 => Just(Command::Next),
        3 => chair.clone().prop_map(Command::Chair),
        1 => any::<bool>().prop_map(Command::Pause),
        1 => select(vec![Command::Skip, Command::MoreTime, Command::Accept("a".into())]),
        1 => (0..6usize).prop_flat_map(|seat| select(vec![Command::Remove(Seat(seat)), Command::Seat(Seat(seat))])),
        1 => (1..4usize, any::<bool>()).prop_map(|(claim, granted)| Command::HandOver { claim, granted }),
        1 => (0..12usize, any::<bool>()).prop_map(|(step, void)| Command::Void { step: Step(step), void }),
    ];
    let action = prop_oneof![
        3 => (0..5).prop_map(|option| json!({"answer": option})),
        2 => chair.prop_map(|action| json!({"chair": action})),
        1 => select(vec![json!("give_up"), json!({"answer": true}), json!({"guess": [1, 1, 2, 2]}), json!(null)]),
    ];
    let act = prop_oneof![
        1 => (0..5u64, "[ab]{1,2}").prop_map(|(key, name)| Act::Join { key, name, team: None }),
        3 => command.prop_map(|command| Act::Host { turn: 0, command }),
        5 => (0..5u64, action).prop_map(|(key, action)| Act::Play(key, Step(0), 0, action)),
        1 => select(vec![Act::Due { turn: 0 }, Act::Reopen { turn: 0, since: Some(0) }, Act::Watching]),
        1 => (0..8u64, "[ab]").prop_map(|(key, name)| Act::Claim { key, name }),
    ];
    (0..4_000u64, prop::bool::weighted(0.1).prop_map(u32::from), act)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..ProptestConfig::default() })]

    /// A batch whose commit was in doubt is stored again, so this is what makes retrying safe.
    #[test]
    fn any_log_folds_an_ignored_event_changes_nothing_and_no_event_counts_twice(first in 0..5usize, acts in prop::collection::vec(any_act(), 0..150)) {
        let mut rounds = vec![hot_seat(), puzzle(Kind::YesNo), questions(2), puzzle(Kind::Word), turns::round()];
        rounds.rotate_left(first);
        let mut room = Room { show: Show::new(script(Options { teams: 2, ..Options::default() }, rounds)), now: 0 };
        for (wait, behind, mut act) in acts {
            room.now += wait;
            let current = room.show.turn().saturating_sub(behind);
            match &mut act {
                Act::Host { turn, .. } | Act::Due { turn } | Act::Reopen { turn, .. } => *turn = current,
                Act::Play(key, step, seq, _) => {
                    *step = room.show.step();
                    let board = room.show.seat_of(*key).ok().and_then(|seat| room.puzzle(seat.0));
                    let in_turn = room.show.seat_of(*key).ok().and_then(|seat| turns::seq(&room, seat.0));
                    *seq = board.map(|(seq, ..)| seq).or(in_turn).unwrap_or(current);
                }
                _ => {}
            }
            let (before, event) = (room.show.clone(), Event(room.now, act));
            let stored: Event = serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap();
            let (judged, applied) = (room.show.judge(&event), room.show.apply(event));
            prop_assert_eq!(judged.map(drop), applied);
            if applied.is_err() {
                prop_assert_eq!(&room.show, &before);
            }
            if judged == Ok(false) {
                prop_assert_eq!((room.results(), room.show.turn()), (before.results(), before.turn()));
            }
            for (seat, player) in room.results().standings() {
                let points = room.results().steps().map(|result| room.results().points(result.step, seat));
                prop_assert_eq!(player.score, points.sum::<i32>());
            }
            let seen = |room: &Room| {
                let phones = (0..room.scores().len()).map(|seat| room.own(seat)).collect::<Vec<_>>();
                let status = Status { turn: 0, revision: 0, ..room.status() };
                (room.view(Viewer::Host).scene(), status, room.results().clone(), phones)
            };
            let once = seen(&room);
            _ = room.show.apply(stored);
            prop_assert_eq!(once, seen(&room));
        }
    }
}
