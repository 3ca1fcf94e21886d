//! Pay, costs and the books.

mod account;
mod economy;
mod invoice;
mod ledger;
mod pay;
mod reputation;
mod work;

pub use account::Account;
pub use economy::Difficulty;
pub use invoice::{Invoice, Line};
pub use ledger::{Entry, Ledger, WeekTotal};
pub use pay::{Pay, Rates};
pub use reputation::Stars;
pub use work::Loss;
pub(crate) use work::Work;

// For the screens and the content tools.
#[doc(hidden)]
pub use {
    economy::{Economy, Premiums, Scale},
    reputation::Opinion,
};
