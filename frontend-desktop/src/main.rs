//! Callout on the desktop.

fn main() {}
