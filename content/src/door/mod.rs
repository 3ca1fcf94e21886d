//! Door nights: their content source, the bots that work them, and the audit.

mod audit;
mod bot;
pub(crate) mod filing;
mod schema;

pub(crate) use audit::RULES_VERSION;
pub use audit::{AUDIT_SEEDS, Receipt};
pub use schema::AID;
pub(crate) use schema::SECTIONS;
// What only the tests use from outside.
pub use {
    audit::{audit, fingerprint, sample},
    bot::{Bot, Style, play},
};
