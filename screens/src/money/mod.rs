//! The paperwork: job sheet, invoice, ledger and the certificate for a new rank.

mod desk;
mod form;
mod invoice;
mod job_sheet;
mod ledger;
mod marks;
mod promotion;

pub(crate) use desk::draw_planks;
pub(crate) use invoice::Invoice;
pub(crate) use job_sheet::JobSheet;
pub(crate) use ledger::Ledger;
pub(crate) use marks::{standing_pips, stars};
pub(crate) use promotion::Promotion;
