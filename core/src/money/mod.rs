//! Pay, costs and the books.

mod economy;
mod invoice;
mod ledger;
mod pay;
mod reputation;

pub use economy::{Difficulty, Economy, Premiums, Scale};
pub(crate) use invoice::Work;
pub use invoice::{Account, Invoice, Line};
pub use ledger::{Entry, Ledger, WeekTotal};
pub use pay::{Pay, Rates};
pub use reputation::{Opinion, Stars};
