//! What the compiler's code calls without being asked: copies, fills, division and panics.

mod panic;

// The compiler's own versions run from flash a word at a time, and divide in software. Drawing is
// mostly fills and copies, so these move four words at a time from RAM, and use the chip's divider.
core::arch::global_asm!(include_str!("memory.s"), options(raw));
core::arch::global_asm!(include_str!("multiply.s"), options(raw));
core::arch::global_asm!(include_str!("divide.s"), options(raw));
