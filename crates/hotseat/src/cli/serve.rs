//! `hotseat serve`.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use clap::builder::BoolishValueParser;
use jiff::tz::TimeZone;

use super::{Failure, backup, desktop, failure, greeting, log, signals::stop_requested, storage};
use crate::{
    app::App,
    clock::Clock,
    limits,
    locale::{Locale, t},
    web::{self, Proxy, PublicUrl, Reach},
};

const DEFAULT_PORT: u16 = 8080;

#[derive(clap::Args)]
pub(super) struct Address {
    /// The address to serve on [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR:PORT", env = "HOTSEAT_LISTEN")]
    listen: Option<SocketAddr>,
    /// Let other devices on the local network in, on the port of --listen
    #[arg(long, env = "HOTSEAT_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// The address that players use, when a proxy stands in front: https://quiz.example.org
    #[arg(long, value_name = "URL", env = "HOTSEAT_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Believe X-Forwarded-For from these addresses or networks: 127.0.0.1,10.0.0.0/8
    #[arg(long, value_name = "CIDR", env = "HOTSEAT_TRUSTED_PROXY", value_delimiter = ',')]
    trusted_proxy: Vec<Proxy>,
}

impl Address {
    pub(super) fn reach(self) -> Reach {
        let listen = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into());
        let ip = if self.lan { Ipv4Addr::UNSPECIFIED.into() } else { listen.ip() };
        let mut reach = Reach::new(SocketAddr::new(ip, listen.port()), self.public_url);
        reach.proxies = self.trusted_proxy;
        reach
    }

    /// Whether nobody said where to serve. Whoever does gets that, whatever the administrator opened earlier.
    fn is_default(&self) -> bool {
        self.listen.is_none() && !self.lan && self.public_url.is_none()
    }
}

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    address: Address,
    /// Where the records' days and weeks turn, such as Europe/Skopje [default: this computer's]
    #[arg(long, value_name = "ZONE", env = "HOTSEAT_TIME_ZONE", value_parser = TimeZone::get)]
    time_zone: Option<TimeZone>,
    /// Serve Prometheus metrics at /metrics on this address, which should be a private one
    #[arg(long, value_name = "ADDR:PORT", env = "HOTSEAT_METRICS")]
    metrics: Option<SocketAddr>,
    /// The megabytes that visitors from one address may store in a day
    #[arg(
        long,
        value_name = "MB",
        env = "HOTSEAT_ALLOWANCE",
        default_value_t = limits::STORED_MB_A_DAY,
        value_parser = clap::value_parser!(u32).range(1..)
    )]
    allowance: u32,
    /// When told to stop, go on serving this long with /ready failing, for a load balancer to notice
    #[arg(long, value_name = "SECONDS", env = "HOTSEAT_DRAIN_DELAY", default_value_t = 0)]
    drain_delay: u16,
    /// Back a PostgreSQL database up to this folder before upgrading it for a new version
    #[arg(long, value_name = "DIR", env = "HOTSEAT_UPGRADE_BACKUPS")]
    upgrade_backups: Option<PathBuf>,
    #[command(flatten)]
    storage: storage::Options,
}

/// How long closing waits for the last writes, if the database is away.
const LONGEST_CLOSING: Duration = Duration::from_secs(3);

pub(super) fn run(options: Options, on_desktop: bool, locale: Locale) -> Result<(), Failure> {
    let runtime = tokio::runtime::Runtime::new().map_err(|error| error.to_string())?;
    let served = runtime.block_on(serve(options, on_desktop, locale));
    // Dropping it would wait for any large file that is still being read.
    runtime.shutdown_background();
    served
}

async fn serve(options: Options, on_desktop: bool, locale: Locale) -> Result<(), Failure> {
    log::start();
    let may_reopen = options.address.is_default();
    let mut reach = options.address.reach();
    if on_desktop && desktop::is_running(&reach) {
        return desktop::show_running(&reach, locale);
    }
    let listener = web::listen(reach.listening)
        .map_err(|error| cannot_listen(reach.listening, &error, locale))?;
    reach.listening = listener.local_addr().unwrap_or(reach.listening);
    let location = options.storage.location(locale)?;
    if let Some(folder) = &options.upgrade_backups {
        backup::before_upgrade(&location, folder, locale).await?;
    }
    let store = storage::open(&location, locale).await?;
    let system_zone = || TimeZone::try_system().ok().filter(|zone| !zone.is_unknown());
    let time_zone = options.time_zone.or_else(system_zone);
    let app = App::new(store.clone(), Clock::system(), time_zone.clone().unwrap_or(TimeZone::UTC));
    app.allowances.set_mb_a_day(options.allowance);
    let mut listeners = vec![listener];
    reach.look_around();
    if may_reopen {
        let earlier = app.opened_lately().await.map_err(|error| failure(locale, &error))?;
        listeners.extend(reach.reopen(&earlier));
    }
    let requested = stop_requested();
    let stop = async {
        requested.await;
        tracing::info!("stopping");
        app.begin_leaving();
        tokio::time::sleep(Duration::from_secs(options.drain_delay.into())).await;
    };

    let mut lines = greeting::addresses(&reach, locale);
    let warning = greeting::new_address(&app, &reach, locale).await;
    lines.extend(warning.map_err(|error| failure(locale, &error))?);
    lines.extend(greeting::folder(&location, locale));
    lines.push(greeting::time_zone(time_zone.as_ref(), locale));
    if let Some(address) = options.metrics {
        lines.push(start_metrics(address, &app, locale)?);
    }
    let setup = greeting::setup(&app, &reach, locale).await;
    lines.extend(setup.map_err(|error| failure(locale, &error))?);
    // A closed terminal is no reason to stop serving.
    _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    if on_desktop {
        desktop::show(&reach);
    }
    let router = web::router(app.clone(), reach.clone());
    // What starting up has freed would otherwise stay with an idle server.
    mimalloc::collect(true);
    tokio::select! {
        () = web::serve_all(listeners, router, &app, &reach, stop) => {}
        () = app.keep_sweeping() => {}
    }
    let closing = async {
        app.finish_writing().await;
        log::end();
        store.close().await;
    };
    _ = tokio::time::timeout(LONGEST_CLOSING, closing).await;
    Ok(())
}

/// Starts serving the metrics, and returns a line for the greeting.
fn start_metrics(address: SocketAddr, app: &Arc<App>, locale: Locale) -> Result<String, Failure> {
    let listener = web::listen(address).map_err(|error| {
        t!(locale, "cli-bad-metrics", address = address.to_string(), cause = error.to_string())
    })?;
    let url = format!("http://{}/metrics", listener.local_addr().unwrap_or(address));
    tokio::spawn(web::serve_metrics(listener, app.clone()));
    Ok(t!(locale, "cli-ready-metrics", url = url))
}

fn cannot_listen(address: SocketAddr, error: &io::Error, locale: Locale) -> Failure {
    let other =
        SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(DEFAULT_PORT));
    match error.kind() {
        io::ErrorKind::AddrInUse => {
            t!(locale, "cli-port-taken", port = address.port(), other = other.to_string())
        }
        _ => {
            t!(locale, "cli-bad-address", address = address.to_string(), cause = error.to_string())
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::cli::Arguments;

    #[test]
    fn a_restart_reopens_the_network_only_if_no_option_says_where_to_serve() {
        for (line, expected) in [
            ("hotseat --data quiz", true),
            ("hotseat --listen 127.0.0.1:8080", false),
            ("hotseat --public-url https://quiz.example", false),
            ("hotseat --lan", false),
        ] {
            let address = Arguments::parse_from(line.split(' ')).serve.address;
            assert_eq!(address.is_default(), expected, "{line}");
        }
    }
}
