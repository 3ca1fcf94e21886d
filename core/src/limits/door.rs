//! The capacities of door nights.
