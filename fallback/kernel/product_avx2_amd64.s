#include "go_asm.h"
#include "textflag.h"

DATA ones<>+0(SB)/8, $0x0001000100010001
DATA ones<>+8(SB)/8, $0x0001000100010001
DATA ones<>+16(SB)/8, $0x0001000100010001
DATA ones<>+24(SB)/8, $0x0001000100010001
GLOBL ones<>(SB), RODATA|NOPTR, $32

// AVX2 multiplies unsigned bytes by signed ones, and adds them in pairs in 16 bits. Moving each
// weight's sign to the activation keeps those sums in range, so the result is exact.
#define PRODUCT(weights, magnitudes, sum) \
	VPSIGNB weights, Y2, Y3; VPMADDUBSW Y3, magnitudes, Y3; VPMADDWD ones<>(SB), Y3, Y3; VPADDD Y3, sum, sum

#define ROW(group, s0, s1) VPBROADCASTD group, Y2; PRODUCT((BX), Y0, s0); PRODUCT(32(BX), Y1, s1)

#define EACH_ROW(DO) DO(Y4, Y5); DO(Y6, Y7); DO(Y8, Y9); DO(Y10, Y11); DO(Y12, Y13); DO(Y14, Y15)

#define CLEAR(s0, s1) VPXOR s0, s0, s0; VPXOR s1, s1, s1

#define DEQUANTISE(s0, s1) VCVTDQ2PS s0, s0; VCVTDQ2PS s1, s1; VMULPS (SI), s0, s0; VMULPS 32(SI), s1, s1

#define STORE(s0, s1) VMOVUPS s0, (DI); VMOVUPS s1, 32(DI); ADDQ R8, DI; DECQ CX; JZ done

#define ADD_AND_STORE(s0, s1) VADDPS (DI), s0, s0; VADDPS 32(DI), s1, s1; STORE(s0, s1)

// func byteTileAVX2(t *tile)
TEXT ·byteTileAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	MOVQ tile_left(AX), SI
	MOVQ tile_rowStride(AX), R8
	MOVQ tile_panel(AX), BX
	MOVQ tile_groups(AX), CX
	LEAQ (R8)(R8*2), DX
	ADDQ SI, DX
	EACH_ROW(CLEAR)

group:
	VPABSB (BX), Y0
	VPABSB 32(BX), Y1
	ROW((SI), Y4, Y5)
	ROW((SI)(R8*1), Y6, Y7)
	ROW((SI)(R8*2), Y8, Y9)
	ROW((DX), Y10, Y11)
	ROW((DX)(R8*1), Y12, Y13)
	ROW((DX)(R8*2), Y14, Y15)
	ADDQ   $256, BX
	ADDQ   $4, SI
	ADDQ   $4, DX
	DECQ   CX
	JNZ    group

	MOVQ tile_scales(AX), SI
	MOVQ tile_out(AX), DI
	MOVQ tile_outStride(AX), R8
	MOVQ tile_rows(AX), CX
	EACH_ROW(DEQUANTISE)
	CMPB tile_add(AX), $0
	JNE  add
	EACH_ROW(STORE)

add:
	EACH_ROW(ADD_AND_STORE)

done:
	VZEROUPPER
	RET
