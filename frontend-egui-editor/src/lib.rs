//! The Callout editor: egui panels over `callout-content`.
//!
//! Views and dialogs only read, and queue commands that [`Editor`] carries out at the end of the
//! frame. Every check and figure comes from `callout-content` or the core, on another thread.

mod analysis;
mod command;
mod desk;
mod dialog;
mod editor;
mod form;
mod inspector;
mod menu;
mod problems;
mod project;
mod recent;
mod theme;
mod view;
mod widget;
mod work;

pub use editor::Editor;
