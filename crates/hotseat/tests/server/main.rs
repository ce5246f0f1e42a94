//! Tests through HTTP, against a real database: SQLite, or the PostgreSQL server that
//! `HOTSEAT_TEST_DATABASE` names.
#![allow(clippy::unwrap_used)]

mod accounts;
mod administration;
mod allowance;
mod amending;
mod api;
mod backups;
mod boards;
mod connections;
mod data_folder;
mod dealing;
mod desktop;
mod editor;
mod fixture;
mod games;
mod greeting;
mod guards;
mod imports;
mod limits;
mod locales;
mod monitoring;
mod network;
mod nodes;
mod openapi;
mod pack_commands;
mod packs;
mod pagers;
mod pages;
mod postgres;
mod privacy;
mod process;
mod proxies;
mod puzzles;
mod returns;
mod rooms;
mod same_player;
mod screens;
mod solve;
mod stopping;
mod storage;
mod subjects;
mod support;
mod themes;
mod upgrades;
mod words;
