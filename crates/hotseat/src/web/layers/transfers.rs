//! Files on their way in or out. Each may hold megabytes for minutes, so they take turns.

use std::{
    collections::HashMap,
    net::IpAddr,
    pin::pin,
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering},
    },
};

use axum::{
    body::{Body, Bytes, to_bytes},
    extract::{Request, State},
    http::StatusCode,
    middleware::Next,
    response::Response,
};
use http_body_util::BodyExt;
use hyper::body::Frame;
use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout, timeout_at},
};

use crate::{
    error_code::ErrorCode,
    limits,
    limits::network,
    web::{Site, extract::client::Client, problem::Problem},
};

pub struct Transfers {
    all: Arc<Semaphore>,
    by_address: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
}

type Permit = [OwnedSemaphorePermit; 2];

impl Transfers {
    pub fn new() -> Arc<Self> {
        let all = Arc::new(Semaphore::new(limits::TRANSFERS));
        Arc::new(Self { all, by_address: Mutex::default() })
    }

    async fn wait_for_permit(&self, client: IpAddr) -> Result<Permit, Problem> {
        let permit = timeout(limits::LONGEST_WAIT_FOR_A_TRANSFER, self.permit(client)).await;
        let busy = || Problem::try_later(ErrorCode::FilesBusy, limits::LONGEST_WAIT_FOR_A_TRANSFER);
        permit.ok().flatten().ok_or_else(busy)
    }

    async fn permit(&self, client: IpAddr) -> Option<Permit> {
        let own = self.share_of(network(client)).acquire_owned().await.ok()?;
        Some([own, self.all.clone().acquire_owned().await.ok()?])
    }

    fn share_of(&self, network: IpAddr) -> Arc<Semaphore> {
        let mut shares = self.by_address.lock();
        shares.retain(|_, share| share.strong_count() > 0);
        shares.get(&network).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Semaphore::new(limits::TRANSFERS_AN_ADDRESS));
            shares.insert(network, Arc::downgrade(&share));
            share
        })
    }
}

/// A file being sent, which keeps its permit until the last byte has been sent.
struct Download {
    file: Bytes,
    _permit: Permit,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.file
    }
}

pub async fn download(
    State(site): State<Site>,
    Client(client): Client,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let permit = site.transfers.wait_for_permit(client).await?;
    let (head, body) = next.run(request).await.into_parts();
    let file = to_bytes(body, usize::MAX).await.map_err(|_| Problem::UNAVAILABLE)?;
    Ok(Response::from_parts(
        head,
        Body::from(Bytes::from_owner(Download { file, _permit: permit })),
    ))
}

/// Runs an upload. Its time grows with what has arrived: going by what is announced would let silence hold a permit.
pub async fn upload(
    State(site): State<Site>,
    Client(client): Client,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let _permit = site.transfers.wait_for_permit(client).await?;
    let began = Instant::now();
    let received = Arc::new(AtomicU64::new(0));
    let counter = received.clone();
    let count = move |frame: &Frame<Bytes>| {
        counter.fetch_add(frame.data_ref().map_or(0, Bytes::len) as u64, Ordering::Relaxed);
    };
    let mut handling = pin!(next.run(request.map(|body| Body::new(body.inspect_frame(count)))));
    let deadline = || began + limits::time_to_transfer(received.load(Ordering::Relaxed));
    while Instant::now() < deadline() {
        if let Ok(response) = timeout_at(deadline(), &mut handling).await {
            return Ok(response);
        }
    }
    Err(Problem::new(StatusCode::REQUEST_TIMEOUT, ErrorCode::TooSlow))
}
