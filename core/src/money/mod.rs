//! Pay, costs and the books.

mod account;
mod economy;
mod invoice;
mod ledger;
mod outcome;
mod pay;
mod reputation;

pub use account::Account;
pub use economy::{Difficulty, Economy, Premiums, Scale};
pub use invoice::{Invoice, Line};
pub use ledger::{Entry, Ledger, WeekTotal};
pub use outcome::Loss;
pub(crate) use outcome::Outcome;
pub use pay::{Pay, Rates};
pub use reputation::{Opinion, Stars};
