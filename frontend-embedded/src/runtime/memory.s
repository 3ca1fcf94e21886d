@ Copies and fills, as the Arm run-time ABI names them. The 4 and 8 forms are given aligned pointers.
.section .ram_text.memory, "ax", %progbits
.balign 4

.macro entries names:vararg
.irp name, \names
.global \name
.type \name, %function
.thumb_func
\name:
.endr
.endm

@ r0 = to, r1 = from, r2 = bytes
entries __aeabi_memcpy
    cmp r2, #12
    blo .Lcopy_bytes
    movs r3, r0
    eors r3, r1
    lsls r3, #30
    bne .Lcopy_bytes
1:  lsls r3, r0, #30
    beq .Lcopy_aligned
    ldrb r3, [r1]
    strb r3, [r0]
    adds r0, #1
    adds r1, #1
    subs r2, #1
    b 1b
entries __aeabi_memcpy4, __aeabi_memcpy8
.Lcopy_aligned:
    subs r2, #16
    blo 2f
    push {r4-r6}
1:  ldm r1!, {r3-r6}
    stm r0!, {r3-r6}
    subs r2, #16
    bhs 1b
    pop {r4-r6}
2:  adds r2, #12
    bcc 2f
1:  ldm r1!, {r3}
    stm r0!, {r3}
    subs r2, #4
    bhs 1b
2:  adds r2, #4
.Lcopy_bytes:
.rept 4
    subs r2, #1
    blo 1f
    ldrb r3, [r1, r2]
    strb r3, [r0, r2]
.endr
    b .Lcopy_bytes
1:  bx lr

@ r0 = to, r1 = bytes, r2 = value
entries __aeabi_memclr, __aeabi_memclr4, __aeabi_memclr8
    movs r2, #0
entries __aeabi_memset, __aeabi_memset4, __aeabi_memset8
    cmp r1, #4
    blo .Lfill_tail
    uxtb r2, r2
    ldr r3, =0x01010101
    muls r2, r3
    lsrs r3, r0, #1
    bcc 1f
    strb r2, [r0]
    adds r0, #1
    subs r1, #1
1:  lsrs r3, r0, #2
    bcc 1f
    strh r2, [r0]
    adds r0, #2
    subs r1, #2
1:  movs r3, r2
    subs r1, #32
    blo 2f
1:
.rept 4
    stm r0!, {r2, r3}
.endr
    subs r1, #32
    bhs 1b
    @ The low five bits of r1 still count what is left. Each shift puts one in C and the next in N.
2:  lsls r1, #28
    bcc 1f
    stm r0!, {r2, r3}
    stm r0!, {r2, r3}
1:  bpl 1f
    stm r0!, {r2, r3}
1:  lsls r1, #2
    bcc 1f
    stm r0!, {r2}
1:  lsrs r1, #30
.Lfill_tail:
.rept 3
    subs r1, #1
    blo 1f
    strb r2, [r0, r1]
.endr
1:  bx lr
.ltorg
