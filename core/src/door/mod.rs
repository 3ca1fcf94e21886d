//! Door nights.
