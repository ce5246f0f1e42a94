//! Nothing gives an answer away before its reveal.

use super::room::Task;
use hotseat_rules::Deal;
use maud::html;
use serde_json::{Value, json};

use super::{
    room::Room,
    socket::{Frame, Socket},
};
use crate::support::{Page, Server};

/// What only a verdict or a solution is drawn with.
const TELLING: &str = ".right, .wrong, .added, #answer, .answers, #chart, .explanation, .spelled:not(:empty), .code, .steps, .replays, .recaps";

/// The texts of a step that must wait for its reveal, as they would be in a frame.
fn secrets(task: &Task) -> Vec<String> {
    let texts: Vec<String> = match task {
        Task::Question(question) | Task::Rung(question) => {
            question.explanation.iter().cloned().collect()
        }
        Task::Puzzle(Deal::Word(deal)) => deal.best.clone(),
        Task::Puzzle(Deal::YesNo(deal)) => {
            deal.statements.iter().filter_map(|statement| statement.explanation.clone()).collect()
        }
        Task::Puzzle(..) => Vec::new(),
    };
    texts.iter().map(|text| html! { (text) }.into_string()).collect()
}

fn tells(frame: &Page, secrets: &[String]) -> bool {
    frame.has(TELLING) || secrets.iter().any(|secret| frame.source.contains(secret))
}

/// Those that must not know, with the remote if the host plays.
fn audience(room: &Room) -> Vec<&Socket> {
    let remote = Some(&room.remote).filter(|_| room.script.options.host_plays);
    room.phones.iter().chain([&room.screen, &room.stage]).chain(remote).collect()
}

/// Checks every frame so far: none has this step's secrets, and none of this step has a verdict.
fn assert_kept(room: &Room) {
    let (step, secrets) = (room.screen.frame().field("step"), secrets(room.task()));
    for socket in audience(room) {
        assert_eq!(socket.frame().field("step"), step);
        for frame in &socket.frames {
            let is_told = match frame.field("step") == step {
                true => tells(frame, &secrets),
                // A word is short enough to be in an earlier question by chance.
                false => secrets
                    .iter()
                    .any(|secret| secret.contains(' ') && frame.source.contains(secret)),
            };
            assert!(!is_told, "{}", frame.source);
        }
    }
}

/// Shows that the check would have seen a leak.
fn assert_revealed(room: &Room) {
    let secrets = secrets(room.task());
    for socket in audience(room) {
        assert!(tells(socket.frame(), &secrets), "{}", socket.frame().source);
    }
}

/// Waits for the screens that count answers, whose frames come later than the phones'.
async fn counted(room: &mut Room, done: usize) {
    for socket in [&mut room.screen, &mut room.stage] {
        socket.until(|frame| frame.text("#answered").starts_with(&format!("{done} of"))).await;
    }
}

/// A move that ends the puzzle, or for Yes or no answers its first statement.
fn some_move(task: &Task) -> Value {
    match task {
        Task::Puzzle(Deal::Word(deal)) => json!({"word": deal.best[0]}),
        Task::Puzzle(Deal::Tiles(deal)) => json!({"slide": deal.solution}),
        Task::Puzzle(Deal::YesNo(deal)) => json!({"answer": deal.statements[0].is_true()}),
        _ => json!("give_up"),
    }
}

#[tokio::test]
async fn no_frame_tells_a_questions_answer_before_its_reveal() {
    for options in [&[][..], &[("host_plays", "true")]] {
        let mut room = Room::quiz(options, &["Ana", "Bo", "Cy"]).await;
        room.next().await;
        for _ in 0..3 {
            let before = room.scores();
            let (right, wrong) = room.ask().await;
            room.answer(&[right, wrong]).await;
            counted(&mut room, 2).await;
            for command in [json!({"pause": true}), json!({"pause": false}), json!({"lock": false})]
            {
                room.command(command).await;
            }
            assert_kept(&room);
            assert_eq!(room.scores(), before);
            assert_eq!(room.remote.has("#answer"), options.is_empty());
            room.next().await;
            assert_revealed(&room);
        }
    }
}

#[tokio::test]
async fn no_frame_tells_a_puzzles_solution_before_its_reveal() {
    // In Cyrillic, so that no solution is a word of the markup.
    let rounds = ["word", "number", "code", "tiles", "yes-no"].map(|game| (game, "mk"));
    let mut room = Room::planned(&rounds, &[("host_plays", "true")], &["Ana", "Bo"]).await;
    for _ in rounds {
        room.next().await;
        room.next().await;
        let (before, action) = (room.scores(), some_move(room.task()));
        room.phones[0].send(action).await;
        room.command(json!({"lock": false})).await;
        assert_kept(&room);
        assert_eq!(room.scores(), before);
        room.run_out().await;
        assert_revealed(&room);
        room.next().await;
    }
    assert_eq!(room.scores(), [210, 0]);
}

#[tokio::test]
async fn the_contestants_choice_waits_for_the_rooms_answers_and_its_verdict_for_the_reveal() {
    let mut room =
        Room::planned(&[("millionaire", "en")], &[("host_plays", "true")], &["Ana", "Bo"]).await;
    let (right, wrong) = room.begin().await;
    room.phones[0].answer(right).await;
    assert_kept(&room);
    room.phones[1].answer(wrong).await;
    let (right, wrong) = room.ask().await;
    room.phones[0].send(json!({"chair": {"choose": right}})).await;
    room.phones[0].send(json!({"chair": "final"})).await;
    room.settle().await;
    for socket in &audience(&room)[1..] {
        assert!(!socket.has("[id^=option-][aria-current]"), "{}", socket.frame().source);
    }
    room.phones[1].answer(wrong).await;
    room.settle().await;
    assert!(room.screen.has(&format!("#option-1-{right}[aria-current]")));
    assert_kept(&room);
    room.next().await;
    assert_revealed(&room);
}

fn change_secrets(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(change_secrets),
        Value::Object(fields) => {
            for (name, field) in fields {
                match (name.as_str(), &mut *field) {
                    ("answer", Value::Bool(answer)) => *answer = !*answer,
                    ("answer", Value::Number(answer)) => {
                        *field = json!(u8::from(answer.as_u64() == Some(0)))
                    }
                    ("explanation" | "words", _) => *field = json!("other"),
                    ("best", Value::Array(_)) => *field = json!(["other"]),
                    ("secret", Value::Array(code)) => {
                        code[0] = json!(code[0].as_u64().unwrap() % 6 + 1)
                    }
                    ("solution", Value::Array(slides)) => slides.truncate(1),
                    _ => change_secrets(field),
                }
            }
        }
        _ => {}
    }
}

async fn first_frames(room: &Room, server: &Server) -> Vec<String> {
    let phones = room.phones.iter().map(|phone| (&phone.browser, "phone"));
    let mut frames = Vec::new();
    for (browser, role) in
        phones.chain(["screen", "stage", "remote"].map(|role| (&room.host, role)))
    {
        let socket = Socket::open(&browser.at(&server.url), &room.path, role).await;
        frames.push(socket.frame().source.clone());
    }
    frames
}

/// Finds a leak whatever its markup: a second server folds the same log over other answers.
#[tokio::test]
async fn an_open_step_is_drawn_the_same_whatever_its_answer_is() {
    for game in ["questions", "millionaire", "word", "code", "tiles", "yes-no"] {
        let mut room =
            Room::planned(&[(game, "mk")], &[("host_plays", "true")], &["Ana", "Bo"]).await;
        room.next().await;
        if game == "millionaire" {
            room.command(json!({"seat": 1})).await;
        }
        room.next().await;
        room.server.pass_ms(10_000);
        let action = match room.task() {
            Task::Puzzle(..) => some_move(room.task()),
            _ => json!({"answer": room.question().right_option()}),
        };
        room.phones[0].send(action).await;

        let mut script = json!(room.script);
        change_secrets(&mut script);
        assert_ne!(script, json!(room.script), "{game}");
        let text = script.to_string().replace('\'', "''");
        let update = format!("UPDATE room_scripts SET script = '{text}' RETURNING script");
        room.server.database.query::<String>(update.leak()).await;
        let twin = room.server.another(None).await;
        assert_eq!(
            first_frames(&room, &room.server).await,
            first_frames(&room, &twin).await,
            "{game}"
        );
    }
}
