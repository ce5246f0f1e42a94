//! The names to which the server answers, and the address that it gives to phones.

use std::sync::{Arc, Mutex};

use hotseat::web::{self, Adapter, Reach};
use reqwest::{Client, Method, StatusCode};

use crate::support::{Raw, Server};

/// The same data behind a listener of its own, which follows the computer's addresses.
fn beside(server: &Server, set_up: impl FnOnce(&mut Reach)) -> String {
    let listener = web::listen("127.0.0.1:0".parse().unwrap()).unwrap();
    let mut reach = Reach::new(listener.local_addr().unwrap(), None);
    set_up(&mut reach);
    let url = reach.own();
    let app = server.app.clone();
    let router = web::router(app.clone(), reach.clone());
    tokio::spawn(async move {
        web::serve_all(vec![listener], router, &app, &reach, std::future::pending()).await;
    });
    url
}

async fn ask(url: &str, method: Method, path: &str, host: &str) -> reqwest::Response {
    let request = Client::new().request(method, format!("{url}{path}"));
    request.header("host", host).send().await.unwrap()
}

#[tokio::test]
async fn only_addresses_and_names_that_no_stranger_can_have_are_answered() {
    let server = Server::start().await;
    let url = beside(&server, |reach| reach.computer_name = Some("PC7.school.example".into()));
    for (hosts, status) in [
        ("192.0.2.7:8080 [2001:db8::1]:80 localhost a.localhost laptop:8080 node_1", 200),
        ("Laptop.LOCAL. quiz.lan quiz.home.arpa quiz.internal pc7.school.example:8080", 200),
        ("other.example 127.0.0.1.example localhost.example quiz.local.example quiz.milan", 421),
        ("school.example x.pc7.school.example other.example.:8080 a/b", 421),
    ] {
        for host in hosts.split(' ') {
            assert_eq!(ask(&url, Method::GET, "/", host).await.status(), status, "{host}");
        }
    }
}

#[tokio::test]
async fn an_unknown_name_gets_the_remedy_and_nothing_else() {
    let server = Server::start().await;
    let room = server.browser().open_quiz(uuid::Uuid::new_v4()).await;
    for (method, path) in [
        (Method::GET, "/records/millionaire"),
        (Method::POST, "/admin"),
        (Method::PUT, "/uploads?name=quiz.csv"),
        (Method::POST, "/api/players"),
        (Method::GET, "/nowhere"),
    ] {
        let response = ask(&server.url, method, path, "other.example").await;
        assert_eq!(response.status(), StatusCode::MISDIRECTED_REQUEST, "{path}");
        let text = response.text().await.unwrap();
        assert!(text.contains("--public-url"), "{path}");
        assert_eq!(text.contains(r#""code":"unknown_host""#), path.starts_with("/api/"));
    }
    for (host, status) in [("other.example", 421), ("localhost", 101)] {
        let upgrade = format!(
            "GET {room}/socket?role=screen HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
             Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        assert_eq!(Raw::open(&server.url, &upgrade).await.status().await, Some(status));
    }
    for check in ["/health", "/ready"] {
        assert_eq!(ask(&server.url, Method::GET, check, "other.example").await.status(), 200);
    }
}

#[tokio::test]
async fn a_public_url_adds_its_own_name_and_no_other() {
    let server = Server::start().await.another(Some("https://quiz.example.org")).await;
    for (host, status) in [("Quiz.example.org", 200), ("node1:8080", 200), ("other.example", 421)] {
        assert_eq!(ask(&server.url, Method::GET, "/", host).await.status(), status, "{host}");
    }
}

#[tokio::test]
async fn a_players_own_link_works_whatever_address_it_was_made_for() {
    let server = Server::start().await;
    let link = server.named("Ана").await.post("/players/me", &[("do", "link")]).await.link();
    let mut phone = server.browser();
    assert!(phone.get("/games/sixty").await.has("main [href='/players/back']"));
    for wrong in ["Ана", &format!("/carry/{}", "0".repeat(link.len() - "/carry/".len()))] {
        let refused = phone.post("/players/back", &[("link", wrong)]).await;
        assert!(refused.status == 422 && refused.has("#notice"));
        assert_eq!(refused.attributes("[name=link]", "value"), [wrong]);
    }
    let old = format!(" http://192.0.2.7:8080{link}\n");
    let offer = phone.post("/players/back", &[("link", &old)]).await;
    assert_eq!(phone.post(&offer.path, &[]).await.texts(".who"), ["Ана"]);
}

#[tokio::test]
async fn only_the_administrator_shows_the_code_that_brings_a_player_back() {
    let server = Server::start().await;
    server.named("Ана").await;
    let mut phone = server.browser();
    let mut administrator = server.administrator().await;
    assert!(administrator.get("/admin/players").await.has("[href='/players/back']"));
    let list = administrator.get("/players/back").await;
    let player = &list.attributes("[name=player]", "value")[0];
    assert!(!phone.get("/players/back").await.source.contains("Ана"));
    assert_eq!(phone.post("/players/back", &[("player", player)]).await.status, 403);
    let link = administrator.post("/players/back", &[("player", player)]).await.link();
    assert_eq!(phone.post(&link, &[]).await.texts(".who"), ["Ана"]);
}

/// Only Linux has more than one loopback address to stand in for networks.
#[cfg(target_os = "linux")]
mod addresses {
    use super::*;
    use crate::{
        process::{Running, hotseat},
        rooms::socket::Socket,
        support::Browser,
    };

    /// A laptop with an idle virtual adapter, and a lobby that has been opened to the network.
    struct Laptop {
        server: Server,
        wifi: Arc<Mutex<u8>>,
        host: Browser,
        room: String,
    }

    impl Laptop {
        async fn opened() -> Self {
            let server = Server::start().await;
            let wifi = Arc::new(Mutex::new(15));
            let last = wifi.clone();
            let adapter = |name: &str, last, default_route| Adapter {
                name: name.to_owned(),
                ip: [127, 0, 0, last].into(),
                default_route,
                is_tunnel: false,
            };
            let adapters = move || {
                vec![
                    adapter("vboxnet0", 56, None),
                    adapter("wlan0", *last.lock().unwrap(), Some(600)),
                ]
            };
            let url = beside(&server, |reach| reach.adapters = Arc::new(adapters));
            let mut host = server.administrator().await.at(&url);
            let room = host.open_quiz(uuid::Uuid::new_v4()).await;
            host.post(&format!("{room}/screen"), &[]).await;
            Self { server, wifi, host, room }
        }

        fn address(&self, last: u8) -> String {
            self.host.url.replace("http://127.0.0.1", &format!("127.0.0.{last}"))
        }

        async fn answers_at(&self, last: u8) -> bool {
            reqwest::get(format!("http://{}/health", self.address(last))).await.is_ok()
        }
    }

    #[tokio::test]
    async fn an_open_lobby_follows_the_default_routes_address() {
        let laptop = Laptop::opened().await;
        let mut stage = Socket::open(&laptop.host, &laptop.room, "stage").await;
        assert_eq!(stage.text("#address"), laptop.address(15));
        assert!(stage.text("#room").contains("Android"));

        *laptop.wifi.lock().unwrap() = 16;
        stage.until(|frame| frame.texts("#address") == [laptop.address(16)]).await;
        assert!(laptop.answers_at(16).await);
    }

    #[tokio::test]
    async fn a_network_that_is_met_the_next_day_stays_closed() {
        let laptop = Laptop::opened().await;
        let mut stage = Socket::open(&laptop.host, &laptop.room, "stage").await;
        laptop.server.pass_ms(7 * 3_600_000);
        *laptop.wifi.lock().unwrap() = 16;
        stage.until(|frame| !frame.has("#address")).await;
        assert!(stage.text("#room").contains("Open to the local network"));
        assert!(!laptop.answers_at(16).await);
    }

    #[tokio::test]
    async fn the_host_picks_another_address_for_every_link() {
        let mut laptop = Laptop::opened().await;
        let picker = format!("{}/address", laptop.room);
        let lobby = laptop.host.post(&picker, &[("ip", "127.0.0.56")]).await;
        assert_eq!(lobby.texts("#address"), [laptop.address(56)]);
        assert_eq!(lobby.texts("[name=ip]"), ["127.0.0.15 · wlan0"]);
        let links = laptop.host.get(&format!("{}/links", laptop.room)).await;
        assert!(links.attributes("#link", "value")[0].contains(&laptop.address(56)));

        let lobby = laptop.host.post(&picker, &[("ip", "192.0.2.7")]).await;
        assert_eq!(lobby.texts("#address"), [laptop.address(15)]);
    }

    #[tokio::test]
    async fn the_start_warns_when_the_address_is_not_the_one_that_phones_were_given() {
        let laptop = Laptop::opened().await;
        let noted = async {
            while laptop.server.app.last_address().await.unwrap().is_none() {
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
        };
        tokio::time::timeout(std::time::Duration::from_secs(60), noted).await.unwrap();
        let mut restarted = Running::with(&mut hotseat(), &laptop.server.database);
        let lines = restarted.lines.by_ref().map(Result::unwrap);
        let greeting = String::from_iter(lines.take_while(|line| !line.contains("time zone")));
        // A computer with no network has no new address to name.
        let has_network = !(Reach::new(([127, 0, 0, 1], 0).into(), None).adapters)().is_empty();
        assert_eq!(greeting.contains("changed from 127.0.0.15 to "), has_network, "{greeting}");
        assert_eq!(greeting.contains("/players/back"), has_network);
    }
}
