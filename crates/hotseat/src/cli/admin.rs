//! `hotseat admin`.

use std::io::{self, Write};

use super::{Failure, finish_output, serve, storage};
use crate::locale::Locale;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a new one-time link that sets the administrator's password. Earlier links stop working
    Reset {
        #[command(flatten)]
        address: serve::Address,
        #[command(flatten)]
        storage: storage::Options,
    },
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(
    Command::Reset { address, storage }: Command,
    locale: Locale,
) -> Result<(), Failure> {
    let path = storage.change(locale, async |app| app.replace_setup_links().await).await?;
    finish_output(writeln!(io::stdout(), "{}{path}", address.reach().for_the_operator()))
}
