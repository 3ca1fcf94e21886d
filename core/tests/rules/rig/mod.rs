//! Sail nights: each mechanism against a control, then the audit, saves and the shipped content.

mod aids;
mod audit;
mod campaign;
mod duties;
mod failure;
mod fixture;
mod forms;
mod garden;
mod loads;
mod rigging;
mod saves;
mod threats;
mod work;
