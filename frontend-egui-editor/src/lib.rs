//! The Callout editor: egui panels over `callout-content`. It is a library only so that the
//! program and its benchmark can share it, and nothing here is stable.
//!
//! Views and dialogs only read, and queue commands that the editor carries out at the end of the
//! frame. Every check and figure comes from `callout-content` or the core, on another thread.

mod analysis;
mod command;
mod currency;
mod desk;
mod dialog;
mod editor;
mod form;
mod inspector;
mod links;
mod menu;
mod notice;
mod problems;
mod project;
mod recent;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod view;
mod widget;
mod work;

#[doc(hidden)]
pub use editor::Editor;
