@ The low 64 bits of a product. The processor gives only 32, so the low words multiply by halves.
.section .ram_text.multiply, "ax", %progbits
.balign 4

@ r1:r0 = r1:r0 * r3:r2
.global __aeabi_lmul
.type __aeabi_lmul, %function
.thumb_func
__aeabi_lmul:
    muls r1, r2
    muls r3, r0
    adds r1, r3
    mov r12, r4
    lsrs r3, r0, #16
    lsrs r4, r2, #16
    muls r4, r3
    adds r1, r4
    uxth r4, r2
    muls r3, r4
    uxth r0, r0
    lsrs r2, #16
    muls r2, r0
    muls r0, r4
    @ r3 and r2 are the two middle terms, each worth 65,536.
.irp middle, r3, r2
    lsls r4, \middle, #16
    lsrs \middle, #16
    adds r0, r4
    adcs r1, \middle
.endr
    mov r4, r12
    bx lr
