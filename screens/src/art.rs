//! Every sprite: `sprite pin` in a `.px` file under `art/shell/` is `art::shell::PIN`.

use crate::engine::gfx::Sprite;

include!(concat!(env!("OUT_DIR"), "/art.rs"));
