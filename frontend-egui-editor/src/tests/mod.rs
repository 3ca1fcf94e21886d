//! The editor as a designer uses it: widgets are found by their labels, and clicked and typed in.

mod art;
mod designer;
mod files;
mod places;
mod playing;
mod pool;
mod story;
mod tutorial;
mod typing;
mod views;
mod words;
