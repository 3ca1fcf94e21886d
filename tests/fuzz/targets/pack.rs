#![no_main]
callout_fuzz::target!(Pack);
