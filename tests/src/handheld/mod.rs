//! Runs the firmware's UF2 on an emulated RP2040 with a panel, buttons and flash.
//!
//! The emulator itself is the JavaScript in `tests/emulator/`, built on rp2040js. This starts it,
//! decodes what it reports, and plays the same game on the host to know what to expect.

pub mod figures;
pub mod fixtures;
pub mod moments;

mod bench;
mod emulation;
mod firmware;
mod profile;
mod twin;
mod walk;

pub use bench::Bench;
pub use emulation::{Emulation, Measurement, Report};
pub use firmware::{Board, Firmware};
pub use profile::{Cost, costs_by_function};
pub use twin::Twin;
pub use walk::Walk;
