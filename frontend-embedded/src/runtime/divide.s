@ 32-bit division on the RP2040's divider, which takes eight cycles. There is one divider and its
@ state is not saved, so no interrupt handler may divide.
.section .ram_text.divide, "ax", %progbits
.balign 4

@ r0 = dividend and then quotient, r1 = divisor and then remainder
.macro divide quotient, both, operands
.global \quotient, \both
.type \quotient, %function
.type \both, %function
.thumb_func
\quotient:
.thumb_func
\both:
    movs r2, #0xd0          @ SIO
    lsls r2, #24
    str r0, [r2, #\operands]
    str r1, [r2, #\operands + 4]
.rept 4
    b 1f                    @ two cycles
1:
.endr
    ldr r1, [r2, #0x74]     @ DIV_REMAINDER
    ldr r0, [r2, #0x70]     @ DIV_QUOTIENT
    bx lr
.endm

divide __aeabi_uidiv, __aeabi_uidivmod, 0x60    @ DIV_UDIVIDEND
divide __aeabi_idiv, __aeabi_idivmod, 0x68      @ DIV_SDIVIDEND
