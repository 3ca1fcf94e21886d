#![no_main]
callout_fuzz::target!(Picture);
