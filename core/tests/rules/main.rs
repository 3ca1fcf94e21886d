//! The rules of each part. The content compiler is here only to turn fixtures into packs.

mod door;
mod rig;
mod town;
