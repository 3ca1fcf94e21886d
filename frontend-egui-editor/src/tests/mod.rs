//! The editor as a designer uses it: widgets are found by their labels, and clicked and typed in.

mod art;
mod designer;
mod files;
mod pool;
mod typing;
mod views;
