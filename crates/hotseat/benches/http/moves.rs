//! Durable moves, as a share of the rate at which the same server answers `/health`.

use std::{collections::HashMap, sync::LazyLock, time::Instant};

use futures_util::future::join_all;
use hotseat::{language::Language, model::built_in::Pack};
use serde_json::Value;

use crate::{client::Client, new_folder, server::Server};

const ROUNDS: usize = 3;
const CONNECTIONS: usize = 64;
const HEALTH_CHECKS_EACH: usize = 3_000;
const GAMES_EACH: usize = 16;
const MOVES_A_GAME: usize = 29;

/// Each question's language and text, and its right option.
static ANSWERS: LazyLock<HashMap<(&str, &str), &str>> = LazyLock::new(|| {
    let of = |language: Language| {
        let questions = Pack::of(language).questions().iter();
        questions.map(move |q| ((language.code(), &*q.text), &*q.options()[q.right_option()]))
    };
    Language::all().flat_map(of).collect()
});

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Api,
    Page,
}

struct Game {
    identity: String,
    path: String,
    right: usize,
}

/// The rates are taken in turn, and each is the median of its rounds.
pub async fn measure() {
    let folder = new_folder();
    let server = Server::start(folder.path());
    let mut rates = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        rates[0].push(health_a_second(&server.address).await);
        rates[1].push(moves_a_second(&server.address, Face::Api).await);
        rates[2].push(moves_a_second(&server.address, Face::Page).await);
    }
    let rates = rates.map(|mut rates| *rates.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
    println!("\n| Request | A second | Of `/health` |\n|---|---|---|");
    for (name, rate) in ["`/health`", "A move by the API", "A move by a page"].iter().zip(rates) {
        println!("| {name} | {rate:.0} | 1/{:.1} |", rates[0] / rate);
    }
}

async fn health_a_second(address: &str) -> f64 {
    let clients = join_all((0..CONNECTIONS).map(|_| Client::connect(address))).await;
    let began = Instant::now();
    join_all(clients.into_iter().map(async |mut client| {
        for _ in 0..HEALTH_CHECKS_EACH {
            client.get("/health").await;
        }
    }))
    .await;
    (CONNECTIONS * HEALTH_CHECKS_EACH) as f64 / began.elapsed().as_secs_f64()
}

/// Wins whole games of Pure Millionaire, whose deals can wait while the others are started.
async fn moves_a_second(address: &str, face: Face) -> f64 {
    let tables = join_all((0..CONNECTIONS).map(async |_| {
        let mut client = Client::connect(address).await;
        let mut games = Vec::new();
        for _ in 0..GAMES_EACH {
            games.push(start(&mut client, face).await);
        }
        (client, games)
    }))
    .await;
    let began = Instant::now();
    join_all(tables.into_iter().map(async |(mut client, games)| {
        for game in games {
            win(&mut client, face, game).await;
        }
    }))
    .await;
    (CONNECTIONS * GAMES_EACH * MOVES_A_GAME) as f64 / began.elapsed().as_secs_f64()
}

pub async fn sign_up(client: &mut Client) {
    let player: Value =
        serde_json::from_str(client.post("/api/players", r#"{"name":"Bench"}"#).await).unwrap();
    client.identity = format!("Authorization: Bearer {}\r\n", player["token"].as_str().unwrap());
}

async fn start(client: &mut Client, face: Face) -> Game {
    client.identity.clear();
    let (path, right) = match face {
        Face::Api => {
            sign_up(client).await;
            let play = client.post("/api/plays", r#"{"game":"millionaire-pure"}"#).await;
            (
                format!("/api/plays/{}/moves", between(play, r#""id":""#, "\"")),
                right_option(play, face),
            )
        }
        Face::Page => {
            client.post("/games/millionaire-pure", "name=Bench").await;
            let path = client.location.clone();
            let right = right_option(client.get(&path).await, face);
            (path, right)
        }
    };
    Game { identity: client.identity.clone(), path, right }
}

async fn win(client: &mut Client, face: Face, Game { identity, path, mut right }: Game) {
    client.identity = identity;
    for seq in 0..MOVES_A_GAME {
        let action =
            if seq % 2 == 0 { format!("{{\"answer\":{right}}}") } else { "\"next\"".into() };
        let body = match face {
            Face::Api => format!("{{\"seq\":{seq},\"move\":{action}}}"),
            Face::Page => format!("seq={seq}&move={action}"),
        };
        let reply = client.post(&path, &body).await;
        if seq % 2 == 1 {
            right = right_option(reply, face);
        } else if seq + 1 == MOVES_A_GAME {
            assert!(reply.contains("\"won\"") || reply.contains("Congratulations"));
        }
    }
}

fn right_option(reply: &str, face: Face) -> usize {
    if face == Face::Api {
        return right_in(&serde_json::from_str::<Value>(reply).unwrap()["view"]["question"], "en");
    }
    let plain = |html: &str| html.replace("&quot;", "\"").replace("&amp;", "&");
    let text = plain(between(reply, "data-focus><span>", "<"));
    let mut options = reply.split("class=\"text\"").skip(1);
    options.position(|rest| plain(between(rest, ">", "<")) == ANSWERS[&("en", &*text)]).unwrap()
}

/// For a question as the API gives it.
pub fn right_in(question: &Value, language: &str) -> usize {
    let right = ANSWERS[&(language, question["text"].as_str().unwrap())];
    question["options"].as_array().unwrap().iter().position(|option| option == right).unwrap()
}

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split_once(end)).unwrap().0
}
