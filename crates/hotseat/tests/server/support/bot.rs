use hotseat::{language::Language, model::built_in::Pack};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

/// A player of the JSON API.
#[derive(Clone)]
pub struct Bot {
    pub url: String,
    pub token: String,
    client: Client,
}

pub async fn call(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

/// Looks the play's question up in its pack.
pub fn right_option(play: &Value) -> usize {
    let asked = &play["view"]["question"];
    let pack = Pack::of(Language::from_tag(play["language"].as_str().unwrap()).unwrap());
    let question = pack.questions().iter().find(|question| asked["text"] == question.text).unwrap();
    let options = asked["options"].as_array().unwrap();
    options
        .iter()
        .position(|option| *option == question.options()[question.right_option()])
        .unwrap()
}

impl Bot {
    pub async fn new(url: &str, name: &str) -> Self {
        let client = Client::new();
        let request = client.post(format!("{url}/api/players")).json(&json!({"name": name}));
        let (status, player) = call(request).await;
        assert_eq!((status, &player["name"]), (201, &json!(name)));
        Self { url: url.to_owned(), token: player["token"].as_str().unwrap().to_owned(), client }
    }

    /// The same player, at another server.
    pub fn at(&self, url: &str) -> Self {
        Self { url: url.to_owned(), ..self.clone() }
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        call(self.client.get(format!("{}/api{path}", self.url)).bearer_auth(&self.token)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        let request = self.client.post(format!("{}/api{path}", self.url));
        call(request.bearer_auth(&self.token).json(&body)).await
    }

    pub async fn start_in(&self, game: &str, language: &str) -> Value {
        let (status, play) = self.post("/plays", json!({"game": game, "language": language})).await;
        assert_eq!(status, 201, "{play}");
        play
    }

    pub async fn start(&self, game: &str) -> Value {
        self.start_in(game, "en").await
    }

    pub async fn reload(&self, play: &Value) -> Value {
        self.get(&format!("/plays/{}", play["id"].as_str().unwrap())).await.1
    }

    pub async fn attempt(&self, play: &Value, action: Value) -> (u16, Value) {
        let path = format!("/plays/{}/moves", play["id"].as_str().unwrap());
        self.post(&path, json!({"seq": play["seq"], "move": action})).await
    }

    pub async fn make(&self, play: &Value, action: Value) -> Value {
        let (status, play) = self.attempt(play, action).await;
        assert_eq!(status, 200, "{play}");
        play
    }

    pub async fn answer_rightly(&self, play: &Value) -> Value {
        self.make(play, json!({"answer": right_option(play)})).await
    }

    pub async fn answer_wrongly(&self, play: &Value) -> Value {
        self.make(play, json!({"answer": (right_option(play) + 1) % 4})).await
    }

    /// Answers this many of Millionaire's questions, and opens the next.
    pub async fn climb(&self, mut play: Value, rungs: usize) -> Value {
        for _ in 0..rungs {
            play = self.make(&self.answer_rightly(&play).await, json!("next")).await;
        }
        play
    }

    /// Plays a Millionaire, and walks away from this rung.
    pub async fn bank(&self, rung: usize) -> Value {
        let play = self.climb(self.start("millionaire").await, rung).await;
        self.make(&play, json!("walk_away")).await
    }
}
