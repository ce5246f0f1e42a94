//! The limits on what people may store or try.

use std::{net::IpAddr, ops::RangeInclusive, time::Duration};

use fluent_bundle::FluentArgs;
use hotseat_formats as formats;
use hotseat_rules::{
    games::{MOST_KEEPS, millionaire::RUNGS, tiles::MOST_SLIDES},
    shows::MOST_TEAMS,
};
use hotseat_solvers::{code, number};

use crate::model::{name::LONGEST_NAME, plan};

pub const MB: usize = 1_000_000;

/// The most names on one device: enough for a computer that several classes share.
pub const NAMES_ON_A_DEVICE: usize = 200;
pub const LONGEST_TITLE: usize = 80;
pub const PIN_LENGTH: RangeInclusive<usize> = 4..=32;
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;
/// How many wrong PINs for one player, or wrong passwords from one address, before a wait.
pub const ATTEMPTS: u32 = 5;
pub const WAIT_AFTER_ATTEMPTS: Duration = Duration::from_mins(10);

#[derive(Clone, Copy)]
pub struct Quota {
    pub questions_a_pack: usize,
    /// The most bytes in a pack. Less than a file may have, so that whatever was exported can be imported again.
    pub pack_bytes: usize,
    pub file_bytes: usize,
}

pub const ADMINISTRATOR: Quota = Quota {
    questions_a_pack: formats::MOST_QUESTIONS,
    pack_bytes: 150 * MB,
    file_bytes: formats::MOST_BYTES,
};
/// A player's quota, whose `pack_bytes` are for all their packs together.
pub const PLAYER: Quota =
    Quota { questions_a_pack: 10_000, pack_bytes: 25 * MB, file_bytes: 40 * MB };
pub const PACKS_A_PLAYER: usize = 200;
pub const BYTES_OF_ALL_PLAYERS: usize = 2_000 * MB;

pub const PLANS_A_HOST: usize = 100;
/// How many wrong room codes one address may try, with no wait between any two. A large hall's slips must fit.
pub const WRONG_ROOM_CODES: u32 = 300;
/// How soon after a show last moved a command with no turn may move it on.
pub const DOUBLE_PRESS_MS: u64 = 1_000;

pub const PICTURE_BYTES: usize = formats::MOST_UPLOAD_BYTES;
/// The largest file of words or of themes.
pub const LIST_BYTES: usize = MB;
pub const WORDS_A_LANGUAGE: usize = 20_000;
/// The most reported words kept for a language. A newer report pushes out the oldest.
pub const REPORTED_WORDS_A_LANGUAGE: usize = 1_000;
pub const THEMES: usize = 200;

/// How many megabytes one address may store a day. See [`crate::allowance`].
pub const STORED_MB_A_DAY: u32 = 1_000;

pub const HEADER_BYTES: usize = 32 * 1024;
/// The largest body: twice the longest question in Cyrillic, as a form sends it. Files have limits of their own.
pub const BODY_BYTES: usize = 64 * 1024;
pub const LONGEST_REQUEST: Duration = Duration::from_secs(30);
pub const LONGEST_FILE_REQUEST: Duration = Duration::from_mins(20);
/// How long a connection may be idle: longer than the minute for which proxies keep an idle connection.
pub const LONGEST_IDLE: Duration = Duration::from_secs(75);
const LEAST_BYTES_A_SECOND: u64 = 10_000;
/// The most connections, not counting rooms' sockets. Both are fewer where the system allows too few open files.
pub const CONNECTIONS: usize = 5_000;
pub const SOCKETS: usize = 120_000;
/// The most uploads and exports at once. More must wait.
pub const TRANSFERS: usize = 16;
pub const TRANSFERS_AN_ADDRESS: usize = 6;
pub const LONGEST_WAIT_FOR_A_TRANSFER: Duration = Duration::from_mins(1);
pub const LONGEST_DRAIN: Duration = Duration::from_secs(5);

/// How long a client may take over a file or a response.
pub fn time_to_transfer(bytes: u64) -> Duration {
    LONGEST_FILE_REQUEST.min(LONGEST_IDLE + Duration::from_secs(bytes / LEAST_BYTES_A_SECOND))
}

/// The limits, as arguments for the messages of errors.
pub fn for_messages() -> FluentArgs<'static> {
    FluentArgs::from_iter([
        ("longest_name", LONGEST_NAME),
        ("most_names", NAMES_ON_A_DEVICE),
        ("longest_expression", number::MAX_LENGTH),
        ("deepest", number::MAX_DEPTH),
        ("code_places", code::PLACES),
        ("code_symbols", code::SYMBOLS.into()),
        ("shortest_word", hotseat_words::MIN_WORD_LETTERS),
        ("most_keeps", MOST_KEEPS),
        ("most_slides", MOST_SLIDES),
        ("longest_title", LONGEST_TITLE),
        ("shortest_pin", *PIN_LENGTH.start()),
        ("longest_pin", *PIN_LENGTH.end()),
        ("shortest_password", *PASSWORD_LENGTH.start()),
        ("longest_password", *PASSWORD_LENGTH.end()),
        ("wait_minutes", WAIT_AFTER_ATTEMPTS.as_secs() as usize / 60),
        ("player_questions", PLAYER.questions_a_pack),
        ("player_mb", PLAYER.pack_bytes / MB),
        ("player_file_mb", PLAYER.file_bytes / MB),
        ("player_packs", PACKS_A_PLAYER),
        ("admin_questions", ADMINISTRATOR.questions_a_pack),
        ("admin_mb", ADMINISTRATOR.pack_bytes / MB),
        ("admin_file_mb", ADMINISTRATOR.file_bytes / MB),
        ("picture_mb", PICTURE_BYTES / MB),
        ("list_mb", LIST_BYTES / MB),
        ("most_words", WORDS_A_LANGUAGE),
        ("longest_text", formats::MOST_TEXT_CHARS),
        ("most_options", formats::MOST_OPTIONS),
        ("longest_option", formats::MOST_OPTION_CHARS),
        ("longest_subject", formats::MOST_SUBJECT_CHARS),
        ("longest_explanation", formats::MOST_EXPLANATION_CHARS),
        ("megapixels", formats::MOST_UPLOAD_PIXELS as usize / MB),
        ("most_plans", PLANS_A_HOST),
        ("most_rounds", plan::MOST_ROUNDS),
        ("most_in_round", plan::MOST_QUESTIONS_A_ROUND),
        ("most_teams", MOST_TEAMS.into()),
        ("fewest_prizes", plan::FEWEST_PRIZES),
        ("most_prizes", RUNGS),
        ("longest_prize", plan::LONGEST_PRIZE),
        ("most_themes", THEMES),
    ])
}

/// The network that limits count an address under, since one IPv6 household has a whole /64.
pub(crate) fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() & !u128::from(u64::MAX)).into()),
        address => address,
    }
}
