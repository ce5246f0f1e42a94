//! The server that the browser tests play against: Hotseat's own routes on a clock that stands
//! still until `POST /clock/MILLISECONDS` moves it. None of this is in the shipped binary.

use std::{
    env,
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use axum::{extract::Path, routing::post};
use hotseat::{
    app::App,
    clock::Clock,
    store::{Location, Store},
    web,
};
use jiff::{SignedDuration, Timestamp, tz::TimeZone};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let (folder, address) =
        env::args().nth(1).zip(env::args().nth(2)).ok_or("FOLDER ADDR:PORT [PASSED_MS]")?;
    let store =
        Store::open(&Location::Folder(folder.into())).await.map_err(|e| format!("{e:?}"))?;
    let noon: Timestamp = "2027-01-06T12:00Z".parse()?;
    let passed =
        Arc::new(AtomicI64::new(env::args().nth(3).map_or(Ok(0), |millis| millis.parse())?));
    let read = passed.clone();
    let clock = move || noon + SignedDuration::from_millis(read.load(Ordering::SeqCst));
    let app = App::new(store, Clock::new(clock), TimeZone::UTC);
    let waiting = app.clone();
    let advance = async move |Path(millis): Path<i64>| {
        passed.fetch_add(millis, Ordering::SeqCst);
        waiting.rooms.poll().await;
    };
    let listener = web::listen(address.parse()?)?;
    let mut reach = web::Reach::new(listener.local_addr()?, None);
    // Other loopback addresses stand in for the local networks.
    let adapter = |name: &str, last, default_route| web::Adapter {
        name: name.to_owned(),
        ip: [127, 0, 0, last].into(),
        default_route,
        is_tunnel: false,
    };
    reach.adapters =
        Arc::new(move || vec![adapter("Ethernet", 3, None), adapter("Wi-Fi", 2, Some(0))]);
    println!("{} {}", reach.own(), app.setup_link().await.map_err(|e| format!("{e:?}"))?);
    let router = web::router(app, reach).route("/clock/{millis}", post(advance));
    web::serve(listener, router, std::future::pending()).await;
    Ok(())
}
