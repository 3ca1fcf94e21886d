//! Tests across crates and of the real binaries, in one program so that they are linked once.

mod app;
mod art;
#[cfg(target_os = "linux")]
mod desktop;
mod door;
mod formats;
mod layering;
mod sail_night;
mod town;
