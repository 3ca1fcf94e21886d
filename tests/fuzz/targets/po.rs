#![no_main]
callout_fuzz::target!(Po);
