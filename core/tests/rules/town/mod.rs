//! The town: each mechanism against a control in a small town, the shipped one at length, and
//! what a player feels of it.

mod hamlet;
mod in_play;
mod long_run;
mod paper;
mod payback;
mod power;
mod repairs;
mod reserve;
mod saves;
mod strikes;
mod supply;
