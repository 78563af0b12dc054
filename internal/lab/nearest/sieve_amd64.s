#include "textflag.h"

// SPREAD fills a register with the lowest bit of DX, and shifts that bit out.
#define SPREAD(X, Y) \
	SHRQ         $1, DX; \
	SBBQ         R8, R8; \
	VMOVQ        R8, X; \
	VPBROADCASTQ X, Y

// CARRY adds IN to one bit of the counters, and leaves the carry in OUT.
#define CARRY(IN, BIT, OUT) \
	VPAND IN, BIT, OUT; \
	VPXOR IN, BIT, BIT

// func sieveAVX2(sums *counters, bitmaps [][]uint64, at, end int, start uint64) int
TEXT ·sieveAVX2(SB), NOSPLIT, $0-64
	MOVQ sums+0(FP), DI
	MOVQ bitmaps_base+8(FP), SI
	MOVQ at+32(FP), AX
	MOVQ start+48(FP), DX
	SPREAD(X8, Y8)
	SPREAD(X9, Y9)
	SPREAD(X10, Y10)
	SPREAD(X11, Y11)
	SPREAD(X12, Y12)
	SPREAD(X13, Y13)
	SUBQ $4, AX

block:
	ADDQ    $4, AX
	CMPQ    AX, end+40(FP)
	JGE     done
	VMOVDQA Y8, Y0
	VMOVDQA Y9, Y1
	VMOVDQA Y10, Y2
	VMOVDQA Y11, Y3
	VMOVDQA Y12, Y4
	VMOVDQA Y13, Y5
	MOVQ    SI, BX
	MOVQ    bitmaps_len+16(FP), CX
	TESTQ   CX, CX
	JZ      summed

bitmap:
	MOVQ    (BX), R8
	VMOVDQU (R8)(AX*8), Y6
	PREFETCHT0 512(R8)(AX*8)
	CARRY(Y6, Y0, Y7)
	CARRY(Y7, Y1, Y6)
	CARRY(Y6, Y2, Y7)
	CARRY(Y7, Y3, Y6)
	CARRY(Y6, Y4, Y7)
	VPOR    Y7, Y5, Y5
	ADDQ    $24, BX
	DECQ    CX
	JNZ     bitmap

summed:
	VPTEST  Y5, Y5
	JZ      block
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VMOVDQU Y4, 128(DI)
	VMOVDQU Y5, 160(DI)

done:
	VZEROUPPER
	MOVQ AX, ret+56(FP)
	RET
