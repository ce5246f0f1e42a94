//! A load balancer at its plainest: each connection goes to the next node, frozen or not.

use std::net::SocketAddr;

use anyhow::Result;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
    task::JoinHandle,
};

pub struct Proxy {
    pub address: SocketAddr,
    /// The nodes' addresses. A node that ends is taken out first, since another program may be given its port.
    nodes: watch::Sender<Vec<SocketAddr>>,
    accepting: JoinHandle<()>,
}

impl Proxy {
    pub fn start() -> Result<Self> {
        let listener = hotseat::web::listen(([127, 0, 0, 1], 0).into())?;
        let address = listener.local_addr()?;
        let (nodes, current) = watch::channel(Vec::new());
        Ok(Self { address, nodes, accepting: tokio::spawn(accept(listener, current)) })
    }

    pub fn add(&self, node: SocketAddr) {
        self.nodes.send_modify(|nodes| nodes.push(node));
    }

    pub fn remove(&self, node: SocketAddr) {
        self.nodes.send_modify(|nodes| nodes.retain(|&other| other != node));
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.accepting.abort();
    }
}

async fn accept(mut listener: TcpListener, nodes: watch::Receiver<Vec<SocketAddr>>) {
    for turn in 0_usize.. {
        let (mut client, _) = axum::serve::Listener::accept(&mut listener).await;
        let nodes = nodes.borrow();
        let Some(node) = turn.checked_rem(nodes.len()).map(|index| nodes[index]) else { continue };
        tokio::spawn(async move {
            let mut node = TcpStream::connect(node).await?;
            client.set_nodelay(true).and(node.set_nodelay(true))?;
            copy_bidirectional(&mut client, &mut node).await
        });
    }
}
