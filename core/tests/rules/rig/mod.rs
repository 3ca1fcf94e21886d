//! Sail nights: each mechanism against a control, then the audit, saves and the shipped content.

mod audit;
mod campaign;
mod duties;
mod failure;
mod fixture;
mod garden;
mod loads;
mod rigging;
mod saves;
mod work;
