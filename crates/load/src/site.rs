//! The pages that hosts and players go through.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use hotseat::locale::Locale;
use reqwest::{Client, ClientBuilder, Method, RequestBuilder, header, redirect::Policy};
use uuid::Uuid;

use crate::{results, socket::Socket};

/// How long a request is waited for, as in the pages' script.
const PATIENCE: Duration = Duration::from_secs(8);
const RETRY: Duration = Duration::from_millis(200);

/// A client of the server. Clones share their connections, as the visitors behind a proxy do.
#[derive(Clone)]
pub struct Site {
    address: SocketAddr,
    client: Client,
    pub locale: Locale,
    /// How many requests were sent again. With a count, one that a fault stops is resent until it gets through.
    pub resent: Option<Arc<AtomicUsize>>,
}

/// A browser, which its cookies identify.
#[derive(Clone)]
pub struct Guest {
    pub site: Site,
    cookie: String,
}

pub struct Reply {
    pub status: u16,
    pub headers: header::HeaderMap,
    pub body: Vec<u8>,
}

impl Site {
    pub fn new(address: SocketAddr) -> Result<Self> {
        Self::with(address, Client::builder())
    }

    /// A client that insists, and gives each request a connection of its own, so that a proxy deals them all out.
    pub fn for_faults(address: SocketAddr) -> Result<Self> {
        let client = Client::builder().pool_max_idle_per_host(0).timeout(PATIENCE);
        Ok(Self { resent: Some(Arc::default()), ..Self::with(address, client)? })
    }

    fn with(address: SocketAddr, client: ClientBuilder) -> Result<Self> {
        let client = client.no_proxy().redirect(Policy::none()).build()?;
        Ok(Self { address, client, locale: Locale::default(), resent: None })
    }

    pub async fn open_room(
        &self,
        room: Uuid,
        (game, questions): (&str, u32),
        pace: &str,
    ) -> Result<Guest> {
        let host = self.arrive("/host").await?;
        let plan = [
            ("room", &*room.to_string()),
            ("title", "Load"),
            ("game", game),
            ("from", "en"),
            ("level", "0"),
            ("count", &questions.to_string()),
            ("prizes", ""),
            ("pace", pace),
        ];
        host.post(&format!("/host/plans/{}", Uuid::new_v4()), &plan).await?;
        Ok(host)
    }

    /// Joins a room: loads the door, and sends its form, which is answered with the room.
    pub async fn join(&self, room: Uuid, name: &str) -> Result<Guest> {
        let path = format!("/rooms/{room}");
        let guest = self.arrive(&path).await?;
        let form = guest.request(Method::POST, &path).form(&[("name", name)]);
        self.send(form.header(header::ACCEPT_ENCODING, "gzip")).await?.expect(200)?;
        Ok(guest)
    }

    /// A browser that has a player's name.
    pub async fn named(&self, name: &str) -> Result<Guest> {
        let form = self.request(Method::POST, "/players").form(&[("name", name)]);
        Ok(self.guest(&self.send(form).await?.expect(303)?))
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("http://{}{path}", self.address));
        request.header(header::ACCEPT_LANGUAGE, self.locale.tag())
    }

    pub async fn send(&self, request: RequestBuilder) -> Result<Reply> {
        loop {
            let attempt = async {
                let response = request.try_clone().context("a streamed body")?.send().await?;
                let status = response.status().as_u16();
                let headers = response.headers().clone();
                Ok(Reply { status, headers, body: response.bytes().await?.into() })
            };
            match attempt.await {
                Err(_) | Ok(Reply { status: 503 | 507, .. }) if self.resent.is_some() => {
                    self.count_resending();
                    tokio::time::sleep(RETRY).await;
                }
                settled => return settled,
            }
        }
    }

    pub fn count_resending(&self) {
        if let Some(count) = &self.resent {
            count.fetch_add(1, Ordering::Relaxed);
        }
    }

    async fn arrive(&self, path: &str) -> Result<Guest> {
        let guest = self.guest(&self.send(self.page(path)).await?.expect(200)?);
        ensure!(guest.cookie.contains("hotseat_guest="), "no guest's cookie");
        Ok(guest)
    }

    fn guest(&self, reply: &Reply) -> Guest {
        let lines = reply.headers.get_all(header::SET_COOKIE).iter();
        let cookies: Vec<_> =
            lines.filter_map(|line| line.to_str().ok()?.split(';').next()).collect();
        Guest { site: self.clone(), cookie: cookies.join("; ") }
    }

    /// A request for a compressed page. Nothing reads it, but compressing it is part of what a browser costs.
    fn page(&self, path: &str) -> RequestBuilder {
        self.request(Method::GET, path).header(header::ACCEPT_ENCODING, "gzip")
    }
}

impl Guest {
    pub async fn connect(&self, room: Uuid, role: &str) -> Result<Socket> {
        let url = format!("ws://{}/rooms/{room}/socket?role={role}", self.site.address);
        Socket::connect(&url, &self.cookie, self.site.locale.tag()).await
    }

    pub async fn results(&self, room: Uuid) -> Result<Vec<results::Row>> {
        results::read(&self.get(&format!("/rooms/{room}/results/csv")).await?.expect(200)?.body)
    }

    pub async fn get(&self, path: &str) -> Result<Reply> {
        self.site.send(self.request(Method::GET, path)).await
    }

    /// Posts a form, and returns where it leads.
    pub async fn post(&self, path: &str, form: &[(&str, &str)]) -> Result<String> {
        let reply = self.site.send(self.request(Method::POST, path).form(form)).await?;
        reply.location().with_context(|| format!("{path} did not take its form"))
    }

    /// Uploads a file, and returns the path of its preview.
    pub async fn upload(&self, file: String) -> Result<String> {
        self.site.send(self.request(Method::PUT, "/uploads").body(file)).await?.location()
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.site.request(method, path).header(header::COOKIE, &self.cookie)
    }
}

impl Reply {
    pub fn expect(self, status: u16) -> Result<Self> {
        if self.status != status {
            bail!("the answer was {}, not {status}: {:.2000}", self.status, self.text());
        }
        Ok(self)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    pub fn json(&self) -> Result<serde_json::Value> {
        Ok(serde_json::from_slice(&self.body)?)
    }

    fn location(self) -> Result<String> {
        let headers = self.expect(303)?.headers;
        Ok(headers.get(header::LOCATION).context("no location")?.to_str()?.into())
    }
}
