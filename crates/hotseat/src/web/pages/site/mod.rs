//! The pages that are the same for everyone.

pub(super) mod credits;
pub(super) mod home;
pub(super) mod records;
pub(super) mod rules;
pub(super) mod settings;
pub(super) mod themes;

use axum::{
    Router,
    routing::{get, post},
};
use hotseat_rules::Kind;

use crate::{address, web::Site};

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route(address::Home::ROUTE, get(home::show))
        .route(address::Records::ROUTE, get(address::RecordsOf(Kind::Millionaire).redirect()))
        .route(address::RecordsOf::ROUTE, get(records::show))
        .route(address::Rules::ROUTE, get(address::RulesOf(Kind::Millionaire).redirect()))
        .route(address::RulesOf::ROUTE, get(rules::show))
        .route(address::Settings::ROUTE, get(settings::show))
        .route(address::LanguageSetting::ROUTE, post(settings::choose_language))
        .route(address::ThemeSetting::ROUTE, post(themes::choose))
        .route(address::Credits::ROUTE, get(credits::show))
        .route(address::Notices::ROUTE, get(credits::notices))
}
