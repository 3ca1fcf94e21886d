/* Code that runs from RAM. A miss in the 16 KiB flash cache costs 56 cycles for 8 bytes, and one
   frame touches several times that much code and art, so the inner loops live here instead.
   Start-up copies this section along with .data. `cargo xtask emulate --profile` shows which
   functions wait for flash. */
SECTIONS {
  .ram_text : ALIGN(4) {
    *(.ram_text .ram_text.*)
    *(.text.*callout_handheld*panel*scanout* .text.*callout_handheld*panel*pixels*)
    *(.text.DMA_IRQ_0 .text.TIMER_IRQ_1)
    *(.text.*callout_screens*3gfx* .text.*callout_screens*4text4draw* .text.*callout_screens*4text4font*)
    *(.text.*callout_screens*3rig4sail* .text.*callout_screens*3rig4yard5brush*)
    *(.text.*callout_screens*3rig4yard6camera* .text.*callout_screens*6motion*)
    *(.text.*callout_screens*3rig5storm7weather* .text.*StormScreen4draw*closure*)
    *(.text.*callout_screens*3rig4yard5fence* .text.*callout_handheld*5Panel4show*)
    *(.text.*callout_screens*text*wrap*)
    *(.text.*SliceIndex* .text.*next_code_point* .text.*int_sqrt* .text.*3str4iter*Char*)
    *(.text.*postcard*flavors*pop* .text.*postcard*varint*)
    *(.rodata.*callout_screens*3rig4sail*RECIPROCALS*)
    . = ALIGN(4);
  } > RAM AT > FLASH
} INSERT AFTER .data;
