//! The capacities of the town.
