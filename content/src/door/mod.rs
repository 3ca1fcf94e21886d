//! Door nights.

/// Its sections of content source.
pub(crate) const SECTIONS: &[crate::schema::Section] = &[];
