use hotseat::{language::Language, model::built_in::Pack};
use hotseat_solvers::{number, tiles};
use serde_json::{Value, from_value, json};

use crate::support::{Bot, Server};

/// The best move that the view allows. The code's is only a guess.
pub fn best_move(game: &str, view: &Value) -> Value {
    let pack = Pack::of(Language::from_tag("mk").unwrap());
    let field = |name: &str| view[name].clone();
    match game.split('-').next().unwrap() {
        "word" => {
            let letters: Vec<String> = from_value(field("letters")).unwrap();
            json!({"word": pack.dictionary.longest(&letters.concat())})
        }
        "number" => {
            let tiles: Vec<u32> = from_value(field("tiles")).unwrap();
            let solution = number::solve(from_value(field("target")).unwrap(), &tiles).unwrap();
            json!({"expression": solution.expression})
        }
        "tiles" => json!({"slide": tiles::solution(&from_value(field("board")).unwrap()).unwrap()}),
        "yes" => {
            let statement = pack.statements().iter().find(|s| view["statement"] == s.text).unwrap();
            json!({"answer": statement.is_true()})
        }
        _ => json!({"guess": [1, 1, 2, 2]}),
    }
}

async fn five_board(bot: &Bot) -> Value {
    bot.get("/boards/five?language=mk").await.1["you"]["score"].clone()
}

#[tokio::test]
async fn each_puzzle_is_solved_from_its_view_and_has_its_own_board() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    for game in ["word", "number", "number-tv", "tiles", "tiles-4x4", "tiles-5x5", "yes-no"] {
        let board = format!("/boards/{game}?language=mk");
        assert_eq!(bot.get(&board).await.1["rows"], json!([]));
        let mut play = bot.start_in(game, "mk").await;
        assert_eq!(play["view"]["ending"], json!(null));
        server.pass_ms(7_900);
        while play["outcome"].is_null() {
            play = bot.make(&play, best_move(game, &play["view"])).await;
        }
        let row = json!({"rank": 1, "name": "Ана", "score": 100, "seconds": 7});
        assert_eq!(bot.get(&board).await.1["you"], row, "{game}");
    }
}

#[tokio::test]
async fn a_bad_move_is_refused_with_its_reason_and_the_game_goes_on() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    for (game, action, code) in [
        ("word", json!({"word": "w"}), "not_on_rack"),
        ("number", json!({"expression": "+"}), "expression_malformed"),
        ("number", json!({"expression": "(".repeat(5_000)}), "expression_too_long"),
        ("number", json!({"expression": "1000"}), "not_a_tile"),
        ("code", json!({"guess": [0, 1, 2, 3]}), "not_a_code"),
        ("tiles", json!({"slide": [77]}), "impossible_slide"),
        ("yes-no", json!({"answer": 1}), "unknown_move"),
        ("five", json!({"word": "а"}), "no_puzzle_open"),
    ] {
        let play = bot.start_in(game, "mk").await;
        let (status, reply) = bot.attempt(&play, action).await;
        assert_eq!((status, &reply["error"]["code"]), (422, &json!(code)));
        assert_eq!(bot.reload(&play).await, play);
    }
}

#[tokio::test]
async fn the_five_enter_the_records_after_the_fifth_and_never_when_dropped() {
    let server = Server::start().await;
    let bot = server.bot("Ана").await;
    let dropped = bot.make(&bot.start_in("five", "mk").await, json!("abandon")).await;
    assert_eq!(dropped["outcome"]["dropped"], true);

    let mut play = bot.start_in("five", "mk").await;
    for (index, game) in [(3, "tiles"), (0, "word"), (4, "yes-no"), (1, "number")] {
        play = bot.make(&play, json!({"open": game})).await;
        while play["view"]["puzzles"][index]["outcome"].is_null() {
            play = bot.make(&play, best_move(game, &play["view"]["puzzles"][index]["view"])).await;
        }
    }
    bot.make(&play, json!({"open": "code"})).await;
    assert_eq!(five_board(&bot).await, json!(null));
    server.pass_ms(95_000);
    server.app.sweep().await.unwrap();
    assert_eq!(five_board(&bot).await, 400);
    assert_eq!(server.database.query::<i64>("SELECT COUNT(*) FROM seen").await, [10]);
}

#[tokio::test]
async fn a_near_miss_that_scores_nothing_is_not_called_wide() {
    let server = Server::start().await;
    let mut browser = server.named("Ана").await;
    let mut headline = async |miss: fn(u32, &[u32]) -> Option<String>| loop {
        let page = browser.post("/games/number", &[]).await;
        let numbers = page.texts("#target, #rack .tile:not(.sign)");
        let numbers: Vec<u32> = numbers.iter().map(|number| number.parse().unwrap()).collect();
        match miss(numbers[0], &numbers[1..]) {
            Some(text) => {
                break browser.play(&page, &json!({"expression": text}).to_string()).await;
            }
            None => browser.play(&page, r#""give_up""#).await,
        };
    };
    let one_over = |target, tiles: &[u32]| {
        let solution = number::solve(target + 1, tiles).ok()?;
        (solution.value == target + 1).then_some(solution.expression)
    };
    assert!(headline(one_over).await.source.contains("Close, but not exact"));
    assert!(
        headline(|_, tiles| Some(tiles[0].to_string())).await.source.contains("Wide of the target")
    );
}
