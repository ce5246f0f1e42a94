//! A start by a double-click, with nobody there to read an address and type it in.

use std::{
    io::{self, Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use super::{Failure, finish_output};
use crate::{
    locale::{Locale, t},
    web::Reach,
};

/// How long to wait for a connection. Windows takes two seconds to admit that nobody is listening.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(250);
const REPLY_TIMEOUT: Duration = Duration::from_secs(2);
/// How every page's title ends, well within its first bytes.
const SIGNATURE: &str = "· Hotseat</title>";
const FIRST_BYTES: u64 = 4096;

/// Whether a Hotseat answers at our address. Binding wouldn't tell: Windows and macOS give the
/// loopback's port to a second server while the first has it on every address.
pub(super) fn is_running(reach: &Reach) -> bool {
    let mut reply = Vec::new();
    let mut ask = |address: SocketAddr| {
        let mut stream = TcpStream::connect_timeout(&address, CONNECT_TIMEOUT)?;
        stream.set_read_timeout(Some(REPLY_TIMEOUT))?;
        stream.write_all(format!("GET / HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes())?;
        stream.take(FIRST_BYTES).read_to_end(&mut reply)
    };
    let address = reach.own_address();
    address.port() != 0
        && ask(address).is_ok()
        && String::from_utf8_lossy(&reply).contains(SIGNATURE)
}

pub(super) fn show_running(reach: &Reach, locale: Locale) -> Result<(), Failure> {
    show(reach);
    let running = t!(locale, "cli-already-running", url = reach.for_the_operator());
    finish_output(writeln!(io::stdout(), "{running}"))
}

pub(super) fn show(reach: &Reach) {
    // With no browser, the printed address is still there.
    _ = open::that_detached(reach.for_the_operator());
}

/// Windows closes a program's window as it exits, and the reason for a failure with it.
pub(super) fn keep_window_open(locale: Locale) {
    if cfg!(windows) {
        eprintln!("{}", t!(locale, "cli-press-enter"));
        _ = io::stdin().read_line(&mut String::new());
    }
}
