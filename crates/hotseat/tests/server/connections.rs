//! Slow, idle and numerous connections.

use std::time::Duration;

use futures_util::StreamExt;
use hotseat::{limits, web};
use serde_json::json;
use tokio::{io::AsyncWriteExt, net::TcpSocket, time};
use tokio_tungstenite::client_async;

use crate::{
    rooms::{room::Room, socket::Frame},
    support::{Page, Raw, Server, quiz},
};

const HEALTH: &str = "GET /health HTTP/1.1\r\n\r\n";
/// Leaves room for the real time that a test takes on a busy machine.
const NEARLY: f32 = 0.6;

/// Connections keep the runtime's time, not the games'.
async fn pass(server: &Server, time: Duration) {
    // So that the server has taken up whatever came before.
    assert_eq!(server.browser().get("/ready").await.status, 200);
    server.app.rooms.poll().await;
    time::pause();
    time::advance(time).await;
    time::resume();
    assert_eq!(server.browser().get("/health").await.status, 200);
}

#[tokio::test]
async fn a_connection_that_is_idle_or_dribbles_its_headers_is_closed() {
    let server = Server::start().await;
    let mut silent = Raw::open(&server.url, "").await;
    let mut dribbling = Raw::open(&server.url, "GET /health HTTP/1.1\r\n").await;
    let mut used = Raw::open(&server.url, "").await;
    for _ in 0..3 {
        pass(&server, limits::LONGEST_IDLE.mul_f32(NEARLY)).await;
        dribbling.send("More: headers\r\n").await;
        used.send(HEALTH).await;
        assert_eq!(used.status().await, Some(200));
    }
    assert_eq!((silent.drain().await, dribbling.drain().await), (0, 0));
    pass(&server, limits::LONGEST_IDLE).await;
    assert_eq!(used.status().await, None);
}

#[tokio::test]
async fn a_body_may_be_slow_but_not_endless() {
    let server = Server::start().await;
    let body = r#"{"name": "Ana"}"#;
    for (share, status) in [(NEARLY, 201), (1.01, 408)] {
        let mut request =
            Raw::awaited(&server.url, "POST /api/players", "Accept: */*", body.len()).await;
        pass(&server, limits::LONGEST_REQUEST.mul_f32(share)).await;
        request.send(body).await;
        assert_eq!(request.status().await, Some(status));
    }
}

#[tokio::test]
async fn a_connection_whose_responses_are_not_read_is_closed() {
    let server = Server::start().await;
    let mut browser = server.browser();
    let script = browser.get("/").await.attributes("script", "src").remove(0);
    let (size, times) = (browser.get(&script).await.bytes.len(), 50);
    let requests = format!("GET {script} HTTP/1.1\r\n\r\n").repeat(times);
    let mut deaf = Raw::open(&narrow(&server), &requests).await;
    assert_eq!(deaf.status().await, Some(200));
    for _ in 0..3 {
        pass(&server, limits::time_to_transfer(size as u64)).await;
    }
    assert!(deaf.drain().await < size * times / 2);
}

/// Another address of the same server, whose connections can send little before they must wait.
fn narrow(server: &Server) -> String {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_send_buffer_size(4096).unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let reach = web::Reach::new(socket.local_addr().unwrap(), None);
    let (url, router) = (reach.own(), web::router(server.app.clone(), reach));
    tokio::spawn(web::serve(socket.listen(16).unwrap(), router, std::future::pending()));
    url
}

#[tokio::test]
async fn a_socket_that_takes_no_data_for_ten_seconds_is_dropped() {
    for (seconds, is_kept) in [(2, true), (11, false)] {
        let mut room = Room::quiz(&[], &[]).await;
        let url = narrow(&room.server);
        let address = format!("{}{}/socket?role=screen", url.replacen("http", "ws", 1), room.path);
        let (mut deaf, _) = client_async(address, Raw::open(&url, "").await.0).await.unwrap();
        for _ in 0..40 {
            room.remote.send(json!({"lock": false})).await;
        }
        pass(&room.server, Duration::from_secs(seconds)).await;
        room.next().await;
        let (last, mut caught_up) = (room.screen.frame().field("seq"), false);
        while !caught_up && let Some(Ok(frame)) = deaf.next().await {
            caught_up = Page { source: frame.to_string(), ..Page::default() }.field("seq") == last;
        }
        assert_eq!(caught_up, is_kept, "after {seconds} s");
    }
}

#[tokio::test]
async fn files_take_turns_and_a_stalled_one_loses_its_turn() {
    let server = Server::start().await;
    let mut maker = server.named("Ana").await;
    let (cookies, file) = (format!("Cookie: {}", maker.cookie_header()), quiz(15));
    let mut stalled = Vec::new();
    // Announcing a large file earns no more time.
    for length in
        [file.len()].into_iter().chain([20 * limits::MB; limits::TRANSFERS_AN_ADDRESS - 1])
    {
        stalled.push(Raw::awaited(&server.url, "PUT /uploads", &cookies, length).await);
    }
    let mut refused = Raw::announce(&server.url, "PUT /uploads", &cookies, file.len()).await;
    pass(&server, limits::LONGEST_WAIT_FOR_A_TRANSFER).await;
    assert_eq!(refused.status().await, Some(429));

    let mut patient = Raw::announce(&server.url, "PUT /uploads", &cookies, file.len()).await;
    stalled[0].send(&file).await;
    assert_eq!(stalled[0].status().await, Some(303));
    assert_eq!(patient.status().await, Some(100));
    pass(&server, limits::time_to_transfer(file.len() as u64)).await;
    assert_eq!(stalled[1].status().await, Some(408));
    assert_eq!(maker.import(file).await.status, 200);
}

#[tokio::test]
async fn a_refused_file_can_be_sent_to_its_end_so_that_the_reason_arrives() {
    let server = Server::start().await;
    let file = vec![b'x'; 20 * limits::MB];
    let head = format!("PUT /uploads HTTP/1.1\r\nContent-Length: {}\r\n\r\n", file.len());
    let mut nameless = Raw::open(&server.url, &head).await;
    nameless.0.write_all(&file).await.unwrap();
    assert_eq!(nameless.status().await, Some(422));
}

#[cfg(unix)]
mod with_few_files {
    use uuid::Uuid;

    use super::*;
    use crate::{
        process::{Running, hotseat_within},
        rooms::socket::Socket,
        support::{Bot, Browser, Database},
    };

    #[tokio::test]
    async fn idle_connections_give_way_to_a_player() {
        let database = Database::new().await;
        let server = Running::with(&mut hotseat_within(&["-n 128"]), &database);
        let mut idle = Vec::new();
        for _ in 0..130 {
            idle.push(Raw::open(&server.url, "GET / HTTP/1.1\r\n").await);
        }
        Bot::new(&server.url, "Ana").await.bank(1).await;
        assert_eq!(idle[0].drain().await, 0);
    }

    #[tokio::test]
    async fn busy_connections_give_way_too() {
        let database = Database::new().await;
        let server = Running::with(&mut hotseat_within(&["-n 128"]), &database);
        let mut busy = Vec::new();
        for _ in 0..64 {
            busy.push(Raw::open(&server.url, "").await);
        }
        let keep_busy = async {
            loop {
                for connection in &mut busy {
                    connection.send(HEALTH).await;
                    connection.status().await;
                }
                tokio::task::yield_now().await;
            }
        };
        let mut newcomer = Raw::open(&server.url, HEALTH).await;
        tokio::select! {
            status = newcomer.status() => assert_eq!(status, Some(200)),
            () = keep_busy => {}
        }
    }

    #[tokio::test]
    async fn sockets_leave_room_for_the_pages() {
        let database = Database::new().await;
        let server = Running::with(&mut hotseat_within(&["-n 128"]), &database);
        let mut host = Browser::new(&server.url);
        let room = host.open_quiz(Uuid::new_v4()).await;
        let mut screens = Vec::new();
        // Of 128 files, 64 are for connections, and an eighth of those for pages alone.
        for _ in 0..56 {
            screens.push(Socket::open(&host, &room, "screen").await);
        }
        assert_eq!(Socket::refusal(&host, &room, "screen").await, Some(503));
        Bot::new(&server.url, "Ana").await.bank(1).await;
        let mut last = screens.pop().unwrap();
        last.write("nonsense").await;
        last.expect_drop().await;
        assert_eq!(Socket::refusal(&host, &room, "screen").await, None);
    }
}
