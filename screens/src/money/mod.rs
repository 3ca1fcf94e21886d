//! The paperwork: job sheet, invoice, ledger and the certificate for a new rank.

mod desk;
mod form;
mod invoice;
mod job_sheet;
mod ledger;
mod promotion;
mod stamp;

pub(crate) use invoice::Invoice;
pub(crate) use job_sheet::JobSheet;
pub(crate) use ledger::Ledger;
pub(crate) use promotion::Promotion;
