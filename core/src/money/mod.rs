//! Pay, costs and the books.

mod account;
mod economy;
mod invoice;
mod ledger;
mod pay;
mod reputation;
mod work;

pub use account::Account;
pub use economy::{Difficulty, Economy, Premiums, Scale};
pub use invoice::{Invoice, Line};
pub use ledger::{Entry, Ledger, WeekTotal};
pub use pay::{Pay, Rates};
pub use reputation::{Opinion, Stars};
pub(crate) use work::Work;
