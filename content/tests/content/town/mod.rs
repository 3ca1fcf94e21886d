//! The town: each mechanism against a control in a small town, then the shipped one at length.

mod hamlet;
mod long_run;
mod power;
mod repairs;
mod saves;
mod strikes;
mod supply;
