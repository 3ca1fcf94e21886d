//! The campaign, and the tools that check, audit and compile content.
