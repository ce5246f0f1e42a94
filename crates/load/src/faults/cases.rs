//! The faults, and what must hold through each beyond the ledger.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hotseat::{app::explain, error_code::ErrorCode, locale::Locale};
use reqwest::Method;
use rustix::process::Signal;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::{sleep, sleep_until, timeout},
};

use super::{
    Size,
    cluster::Cluster,
    crowd::{Crowd, Tally},
    postgres::Shutdown,
    process::{exit, signal},
    show::Show,
    solo::Bot,
};
use crate::server::Server;

/// How long to wait past a deadline: longer than any grace with which a round closes.
const WELL_PAST: Duration = Duration::from_secs(3);
/// How long a short freeze lasts: enough for phones to give up on a node, and send their answers to the other too.
const SHORT_FREEZE: Duration = Duration::from_secs(7);
const LONGEST_DRAIN: Duration = Duration::from_secs(30);

async fn end(mut show: Show, crowd: Crowd) -> Result<Tally> {
    show.finish().await?;
    let mut tally = crowd.disperse().await?;
    tally.add_show(&show).await?;
    Ok(tally)
}

pub async fn kills(cluster: &mut Cluster, size: Size) -> Result<Tally> {
    let mut crowd = Crowd::gather(&cluster.site);
    (0..size.hosts).for_each(|_| crowd.add_host());
    (0..size.teachers).for_each(|_| crowd.add_teacher());
    for _ in 0..size.kills {
        sleep(Duration::from_millis(rand::random_range(0..3_000))).await;
        cluster.kill_node()?;
        cluster.add_node()?;
    }
    crowd.disperse().await
}

/// Kills a node in mid-question. In the second question a new node joins, and the other of the first two is killed.
pub async fn killed_node(cluster: &mut Cluster, size: Size) -> Result<Tally> {
    let mut show = Show::open(&cluster.site, size.hall, 3).await?;
    let crowd = Crowd::gather(&cluster.site);
    show.reach_mid_question().await?;
    cluster.kill_node()?;
    show.close_with_all_in().await?;

    show.reach_mid_question().await?;
    cluster.add_node()?;
    cluster.kill_node()?;
    show.close_with_all_in().await?;
    end(show, crowd).await
}

/// Freezes a node. It thaws within the first question, but only after the other node has closed the second.
pub async fn frozen_node(cluster: &mut Cluster, size: Size) -> Result<Tally> {
    let mut show =
        Show::open(&cluster.site, size.hall, 2 + usize::from(size.waits_out_clocks)).await?;
    let crowd = Crowd::gather(&cluster.site);
    show.reach_mid_question().await?;
    cluster.signal_node(Signal::STOP)?;
    sleep(SHORT_FREEZE).await;
    cluster.signal_node(Signal::CONT)?;
    show.close_with_all_in().await?;

    if size.waits_out_clocks {
        show.reach_mid_question().await?;
        cluster.signal_node(Signal::STOP)?;
        show.hold(0);
        show.closed_for_some().await;
        cluster.signal_node(Signal::CONT)?;
        show.close().await;
    }
    end(show, crowd).await
}

/// Stops the database. The player who is held back can answer after the deadline only if the round has reopened.
pub async fn database_outage(cluster: &mut Cluster, size: Size) -> Result<Tally> {
    let mut show =
        Show::open(&cluster.site, size.class, 2 + usize::from(size.waits_out_clocks)).await?;
    let crowd = Crowd::gather(&cluster.site);
    let postgres = cluster.postgres()?;
    show.reach_mid_question().await?;
    postgres.stop(Shutdown::Orderly).await?;
    postgres.start().await?;
    show.close_with_all_in().await.context("after a restart")?;

    let deadline = show.reach_mid_question().await?;
    postgres.stop(Shutdown::Crash).await?;
    sleep_until(deadline + WELL_PAST).await;
    postgres.start().await?;
    show.close_with_all_in().await.context("after an outage across the deadline")?;

    if size.waits_out_clocks {
        let deadline = show.reach_mid_question().await?;
        sleep_until(deadline - Duration::from_secs(1)).await;
        postgres.stop(Shutdown::Orderly).await?;
        postgres.start().await?;
        sleep_until(deadline + WELL_PAST).await;
        show.close_with_all_in().await.context("after a restart just before the deadline")?;
    }
    let refusal = show.hall.borrow().refusals.first().cloned();
    ensure!(refusal.is_none(), "a timely answer was refused: {refusal:?}");
    end(show, crowd).await
}

/// Fills the disk, which stays full until after the question's deadline.
pub async fn full_disk(cluster: &mut Cluster, size: Size) -> Result<Tally> {
    let mut show = Show::open(&cluster.site, size.class, 2).await?;
    let mut bot = Bot::new(&cluster.site).await?;
    let mut crowd = Crowd::gather(&cluster.site);
    crowd.add_teacher();
    show.hold(size.class / 2);
    let deadline = show.ask().await?;
    show.until(|hall| hall.answers[0] > 0).await;

    let ballast = cluster.fill_disk()?;
    bot.site.resent = None;
    for locale in Locale::all() {
        bot.site.locale = locale;
        expect_refusals(&mut bot).await?;
    }
    show.hold(0);
    sleep_until(deadline + WELL_PAST).await;
    show.until(|hall| Locale::all().all(|own| hall.refusals.iter().any(|(to, _)| *to == own)))
        .await;
    for (locale, refusal) in &show.hall.borrow().refusals {
        ensure!(*refusal == explain(*locale, ErrorCode::DiskFull), "a phone was told: {refusal}");
    }

    ballast.remove()?;
    ensure!(bot.step().await?.is_none(), "a move was refused after there was room");
    show.close_with_all_in().await?;
    let mut tally = end(show, crowd).await?;
    tally.solo += bot.audit().await?;
    Ok(tally)
}

/// Checks that a program and a browser are told of the full disk. Writes go on for as long as SQLite's log has room
/// inside its file.
async fn expect_refusals(bot: &mut Bot) -> Result<()> {
    let site = bot.site.clone();
    let message = explain(bot.site.locale, ErrorCode::DiskFull);
    let refusal = loop {
        if let Some(refusal) = bot.step().await? {
            break refusal.expect(507)?.json()?;
        }
    };
    ensure!(refusal["error"]["message"] == message, "a program was told: {refusal}");
    let page = loop {
        let page =
            site.send(site.request(Method::POST, "/players").form(&[("name", "Ana")])).await?;
        if page.status != 303 {
            break page.expect(507)?.text();
        }
    };
    ensure!(page.contains(&message), "a browser was told: {page}");
    Ok(())
}

/// Stops each node in turn in mid-question, and replaces it.
pub async fn sigterm(cluster: &mut Cluster, size: Size) -> Result<Tally> {
    let mut show = Show::open(&cluster.site, size.class, cluster.nodes() + 1).await?;
    let crowd = Crowd::gather(&cluster.site);
    for _ in 0..cluster.nodes() {
        show.reach_mid_question().await?;
        let draining = drain(cluster.take_node());
        timeout(LONGEST_DRAIN, draining).await.context("the node did not stop")??;
        cluster.add_node()?;
        show.close_with_all_in().await?;
    }
    end(show, crowd).await
}

/// Stops a node. A request that is half sent when the signal comes must be answered, and the exit be a clean one.
async fn drain(mut node: Server) -> Result<()> {
    let body = r#"{"name": "Ana"}"#;
    let head = format!(
        "POST /api/players HTTP/1.1\r\nHost: {}\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        node.address,
        body.len()
    );
    let mut stream = BufReader::new(TcpStream::connect(node.address).await?);
    let mut heard = String::new();
    stream.write_all(head.as_bytes()).await?;
    stream.read_line(&mut heard).await?;
    signal(&mut node.process, Signal::TERM)?;
    sleep(Duration::from_millis(500)).await;
    stream.write_all(body.as_bytes()).await?;
    stream.read_to_string(&mut heard).await?;
    ensure!(heard.contains("HTTP/1.1 201"), "a request under way was answered with: {heard}");
    let status = exit(&mut node.process).await?;
    ensure!(status.success(), "the node ended with {status}");
    Ok(())
}
