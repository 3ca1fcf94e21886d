/* Code that runs from RAM. A miss in the 16 KiB flash cache costs 56 cycles for 8 bytes, and one
   frame touches several times that much code and art, so the inner loops live here instead.
   Start-up copies this section along with .data. `cargo xtask emulate --profile` shows which
   functions wait for flash.

   A symbol spells each name in its path after that name's length, and a closure's symbol holds
   its function's. Write one pattern to a line: build.rs makes the link fail for any that matches
   nothing, as after a rename. */
SECTIONS {
  .ram_text : ALIGN(4) {
    *(.ram_text*)
    *(.text.DMA_IRQ_0)
    *(.text.TIMER_IRQ_1)
    *(.text.*callout_handheld*5panel*)
    *(.text.*callout_screens*3gfx*)
    *(.text.*callout_screens*4text4draw*)
    *(.text.*callout_screens*4text4font*)
    *(.text.*callout_screens*4text*wrap*)
    *(.text.*callout_screens*5words3out*)
    *(.text.*callout_screens*6engine5wordsNt*)
    *(.text.*callout_screens*4text*Truncating*)
    *(.text.*callout_screens*6motion*)
    *(.text.*callout_screens*3rig4sail*)
    *(.text.*callout_screens*3rig4yard5brush*)
    *(.text.*callout_screens*3rig4yard6camera*)
    *(.text.*callout_screens*3rig4yard5fence*)
    *(.text.*11StormScreen4draw*)
    *(.text.*callout_screens*3rig4yard7foliage*)
    *(.text.*callout_screens*3rig4yard7figures*6rigger*)
    *(.text.*callout_screens*3rig4yard6thrown*6thrown*)
    *(.text.*7Diorama4draw*)
    *(.text.*7Diorama11draw_rigger*)
    *(.text.*7Tempest5slant*)
    *(.text.*7Reading3bar*)
    *(.text.*7Machine5frame*)
    *(.text.*callout_screens*4town3map*7Painter4town*)
    *(.text.*callout_screens*2ui7widgets8draw_tip*)
    *(.text.*callout_screens*2ui7widgets5paper*)
    *(.text.*callout_screens*2ui7widgets6shadow*)
    *(.text.*callout_screens*2ui5hints*)
    *(.text.*6Wiring10draw_hints*)
    *(.text.*6Wiring5hints*)
    *(.text.*callout_screens*5words7message*)
    *(.text.*callout_screens*5words6number*)
    *(.text.*callout_core*3rig4view*4View6corner*)
    *(.text.*SliceIndex*)
    *(.text.*int_sqrt*)
    *(.text.*3str4iter*Char*)
    *(.text.*4wire4read*6Reader5plain*)
    *(.text.*4wire4read*6Reader*signed*)
    *(.text.*4wire4read*6Reader4text*)
    *(.text.*4wire4read*6Reader4byte*)
    *(.text.*4wire4read*6Reader4flag*)
    *(.text.*4wire4read*6Reader3key*)
    *(.text.*postcard*flavors*pop*)
    *(.text.*postcard*varint*)
    *(.text.*8converts9from_utf8*)
    *(.text.*4Pack4find*)
    *(.text.*callout_core*3rng*)
    *(.text.*4pack9offset_of*)
    *(.rodata.*callout_screens*3rig4sail*RECIPROCALS*)
    . = ALIGN(4);
  } > RAM AT > FLASH
} INSERT AFTER .data;
