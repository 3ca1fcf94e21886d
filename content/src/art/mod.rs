//! A campaign's own looks.

pub(crate) mod schema;

pub(crate) use schema::SECTIONS;
