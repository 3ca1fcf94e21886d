//! Every screen and sound of Callout.
#![no_std]

pub mod sound;
