//! Door nights: their content source, the bots that work them, and the audit.

mod audit;
mod bot;
mod schema;

pub use audit::{AUDIT_SEEDS, RULES_VERSION, Receipt, audit, fingerprint, sample};
pub use bot::{Bot, Style, play};
pub(crate) use schema::SECTIONS;
