//! The two loops that touch every pixel: finding rows that changed, and turning palette indices
//! into the panel's colours. Rows are handled as words of four pixels.

use core::arch::naked_asm;

use callout_screens::internal::engine::palette::{COLORS, Palette};

/// A digest of a row, whose length is a multiple of 80 pixels.
pub(super) fn digest(row: &[u32]) -> u32 {
    assert!(!row.is_empty() && row.len().is_multiple_of(20));
    let row = row.as_ptr_range();
    // SAFETY: the length was just checked.
    unsafe { digest_words(row.start, row.end) }
}

/// Under a cycle and a half a pixel. Two multiplies a word keep a change in one pixel from being
/// cancelled by a change in a neighbour, which would leave a stale row on the panel.
#[unsafe(naked)]
#[unsafe(link_section = ".ram_text.digest")]
unsafe extern "C" fn digest_words(from: *const u32, end: *const u32) -> u32 {
    naked_asm!(
        "    push {{r4-r7, lr}}",
        "    ldr r2, =0x9e3779b1",
        "    movs r3, #0",
        "1:",
        ".rept 5",
        "    ldm r0!, {{r4-r7}}",
        ".irp word, r4, r5, r6, r7",
        "    eors r3, \\word",
        "    muls r3, r2",
        "    rev r3, r3",
        "    muls r3, r2",
        ".endr",
        ".endr",
        "    cmp r0, r1",
        "    bne 1b",
        "    movs r0, r3",
        "    pop {{r4-r7, pc}}",
        ".ltorg",
    );
}

/// The three bytes that the panel takes for each pair of colours, in the order of sending.
pub(super) struct PairTable([[u32; COLORS]; COLORS]);

impl PairTable {
    pub(super) const EMPTY: Self = Self([[0; COLORS]; COLORS]);

    #[inline(never)]
    pub(super) fn fill(&mut self, palette: &Palette) {
        let as_second = palette.rgb444().map(|color| (u32::from(color) << 8).swap_bytes());
        for (pairs, &color) in self.0.iter_mut().zip(palette.rgb444()) {
            let as_first = (u32::from(color) << 20).swap_bytes();
            for (pairs, &[a, b, c, d]) in
                pairs.as_chunks_mut().0.iter_mut().zip(as_second.as_chunks().0)
            {
                *pairs = [as_first | a, as_first | b, as_first | c, as_first | d];
            }
        }
    }

    /// Writes the colours of `indices` to the start of `colors`, and returns the words written.
    pub(super) fn expand(&self, indices: &[u32], colors: &mut [u32]) -> usize {
        let words = indices.len() / 2 * 3;
        assert!(words > 0 && words <= colors.len() && indices.len().is_multiple_of(4));
        let indices = indices.as_ptr_range();
        // SAFETY: the lengths were just checked, and no index can reach outside the table.
        unsafe { expand(indices.start, colors.as_mut_ptr(), indices.end, self) };
        words
    }
}

/// Under five cycles a pixel; the compiler runs out of registers and takes about twice that.
///
/// A pair is loaded as `first + 256 × second`. Multiplying by `2²⁶ + 2¹²` leaves the two six-bit
/// indices side by side in the top twelve bits, with two clear bits below: a word offset.
#[unsafe(naked)]
#[unsafe(link_section = ".ram_text.expand")]
unsafe extern "C" fn expand(from: *const u32, to: *mut u32, end: *const u32, table: &PairTable) {
    naked_asm!(
        ".macro pair register, offset",
        "    ldrh \\register, [r0, #\\offset]",
        "    muls \\register, r2",
        "    lsrs \\register, #18",
        "    ldr \\register, [r3, \\register]",
        ".endm",
        "    push {{r4-r7, lr}}",
        "    mov r12, r2",
        "    ldr r2, =(1 << 26) + (1 << 12)",
        "1:",
        ".irp at, 0, 8",
        "    pair r4, \\at",
        "    pair r5, (\\at+2)",
        "    pair r6, (\\at+4)",
        "    lsls r7, r5, #24",
        "    orrs r4, r7",
        "    lsrs r5, #8",
        "    lsls r7, r6, #16",
        "    orrs r5, r7",
        "    lsrs r6, #16",
        "    pair r7, (\\at+6)",
        "    lsls r7, #8",
        "    orrs r6, r7",
        "    stm r1!, {{r4-r6}}",
        ".endr",
        "    adds r0, #16",
        "    cmp r0, r12",
        "    bne 1b",
        "    pop {{r4-r7, pc}}",
        ".ltorg",
        ".purgem pair",
    );
}
