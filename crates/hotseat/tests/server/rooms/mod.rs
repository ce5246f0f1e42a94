//! Live rooms, over real sockets.

mod answering;
mod api;
mod clocks;
mod dealing;
mod duels;
mod evening;
mod guards;
mod hosting;
mod joining;
mod leaks;
mod links;
mod log;
mod nodes;
mod planning;
mod recovery;
mod results;
pub mod room;
mod seats;
mod shows;
mod slow_links;
pub mod socket;
mod turns;
