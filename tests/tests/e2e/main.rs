//! Tests across crates and of the real binaries, in one program so that they are linked once.

mod app;
mod desktop;
mod desktop_display;
mod door;
mod layering;
mod sail_night;
mod town;
