//! The headings under which money moves.

use core::fmt;

/// What money came in or went out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Account {
    /// The callout fee.
    Fee,
    /// Extra for a constraint.
    Premium,
    /// The garden came through.
    GardenBonus,
    /// The rig broke nothing.
    UnbrokenBonus,
    /// The door drew a crowd.
    HypeBonus,
    /// Hardware, spares and fabric.
    Gear,
    /// The part of that gear that was bought ahead.
    Shed,
    /// The client's property.
    Collateral,
    /// The licensing inspector.
    Fine,
    /// Corners that let go on the last job.
    Warranty,
    /// Cash in hand for chores.
    Tips,
    /// A day's food.
    Food,
    /// A week's rent.
    Rent,
    /// Money spent in the town.
    Town,
    /// What the town has paid the player.
    Payback,
    /// Tools bought and sold.
    Market,
    /// What a tool or another rule adds to an invoice, or takes off it.
    Perk,
    /// What a tool makes the bank earn.
    Interest,
    /// What a tool or a ute costs to keep.
    Upkeep,
    /// What a reply in a scene paid or cost.
    Favour,
}

impl Account {
    /// What the books call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fee => "Callout fee",
            Self::Premium => "Premium",
            Self::GardenBonus => "Garden bonus",
            Self::UnbrokenBonus => "Nothing broken",
            Self::HypeBonus => "Hype bonus",
            Self::Gear => "Gear",
            Self::Shed => "From your shed",
            Self::Collateral => "Collateral",
            Self::Fine => "Fines",
            Self::Warranty => "Warranty",
            Self::Tips => "Tips",
            Self::Food => "Food",
            Self::Rent => "Rent",
            Self::Town => "Town",
            Self::Payback => "From the town",
            Self::Market => "Market",
            Self::Perk => "Tools at work",
            Self::Interest => "Interest",
            Self::Upkeep => "Upkeep",
            Self::Favour => "Favours",
        }
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
