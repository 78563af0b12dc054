package phone

// A voice trained on espeak-ng's American English expects its flaps, glottal stops, length marks and weak vowels.
// These rules were worked out from what the program prints for words outside the 10,000 commonest.

import "sync"

var espeakRules = sync.OnceValue(func() *ruleSet {
	return compileRules(espeakPhones, espeakMarks, func(s spelling) string { return s.espeak })
})

const espeakPhones = `
// A t is a glottal stop before a syllabic n, and a flap before other weak vowels.
T > ʔ / VOWEL1|VOWEL2|R _ AH0 N #|Z|D|L
AH0 > ∅ / VOWEL1|VOWEL2|R T _ N #|Z|D|L
N > n̩ / VOWEL1|VOWEL2|R T AH0 _ #|Z|D|L
T > t / _ AH0|IH0 N
T > t / VOWEL0 _ IH0 V
T > ɾ / VOWEL|R _ VOWEL0
T > ɾ / VOWEL _ IY2|OW2 #
N > ŋ / _ K|G

// Around r.
ER0 > ɚ ɹ / _ VOWEL
ER > ɚ ɹ / VOWEL1 CONS _ VOWEL
ER12 > ɜː ɹ / _ VOWEL
ER0 > ɜː / # V|B _ CONS
ER0 > ɜː / B _ G
R > ɹ ɹ / UH _ VOWEL
R > ɚ / AY|AW _ CONS|#
IY > ɪ / _ R
UW > ʊ / _ R
AO > ɔː / W|HH _ R
AO > ɔː / _ R M|N #|Z|D
AO > oː / [VOWEL] CONS _ R
AO > oː / P|B|T|D _ R
AO > oː / _ R #|Z|S|D
EH > æ / P|L|K _ R AH0
IH > iə / _ R AH0 #
IH > iə / _ R IY0 ER0

// Short o.
AO > ɑː / _ G
AO > ɔ / _ F|NG
AO > ɔ / R|L _ S
AO > ɔ / _ L T
AA > ɔ / # W _ L|N
AA > ɔ / _ NG
AA0 > ə / CONS _ M|N CONS [VOWEL1] [VOWEL]
AA0|AA2 > ə / [VOWEL] _ #
AA0 > æ / _ CONS VOWEL
OW0 > ə / P R _ CONS
OW0 > ə / _ L [VOWEL1]
AE2 > ə / [VOWEL] M|L _ N #|D
OW0 > ə / _ CONS [VOWEL2] [#]

// The vowel of -ed, -es, -ity, -ify, -inate and the like is between ɪ and ə.
AH0|IH0 > ᵻ / [VOWEL] T|D _ D #|L|N
AH0|IH0 > ᵻ / [VOWEL] SIB _ Z #
AH0|IH0 > ᵻ / [VOWEL] CONS _ T IY0|IY2
AH0|IH0 > ᵻ / [VOWEL] CONS _ F AY
AH0|IH0 > ᵻ / [VOWEL] CONS _ CONS EY T
AH0|IH0 > ᵻ / [VOWEL] CONS _ N|Z EY SH

// So is that of re-, de- and be-.
IY0 > iː / # R _ [VOWEL0]
AH0|IH0|IY > ᵻ / # R _ CONS [VOWEL1]
AH0|IH0|IY0 > ᵻ / # R _ CONS
AH0|IH0|IY0 > ᵻ / # B _ CONS [VOWEL1]
AH0|IH0|IY0 > ᵻ / # D _ B|D|F|G|K|L|M|N|P|R [VOWEL1]

// At the start of a word: un-, a-, ex-, en-.
AH0 > ʌ / # _ N CONS
AH0 > ɐ / # _
AH0 > ɐ / # AH|IH N _ [VOWEL1]
AH0 > ɐ / # D IH S _ [VOWEL1]
AE0 > ɐ / # _ D|K|B [VOWEL1]
IH0 > ɛ / # _ K|G S|Z
IH0 > ɛ / # _ N G|K|JH|R|L
IH0 > ɛ / # _ M|N CONS AY
IH0 > ᵻ / # _ L

// A schwa that is mostly spelled i or e.
AH0 > ɪ / [VOWEL] _ S T
AH0 > ə / VOWEL _
AH0 > ʊ / Y _ L VOWEL
AH0 > ∅ / IH0 K _ L IY0 #
AH0 > ∅ / CONS _ L IH0 NG
AH0 > ɪ / _ JH|V #
AH0 > ɪ / [VOWEL1] _ JH|D AH0
AH0 > ɪ / P L _ M|N
AH0 > ɪ / [VOWEL] _ [VOWEL0] [VOWEL1]
AH0 > ə / _ T IH0|AO V|R
AH0 > ɪ / [VOWEL1] _ T
AH0 > ɪ / [VOWEL] _ K AH0|Y
AH0 > ɪ / [VOWEL] _ CONS EY SH

// Unstressed i is short.
Y > i / L _ AH0
Y > i / [VOWEL] VOWEL N _ AH0 #
IY0 > iː / K R _ VOWEL12
IY0 > ɪ / _ VOWEL12|OW0
IY0 > ɪ / _ AH0 L|T
IY0 > ɪ / _ CONS [VOWEL2]
IY0 > ɪ / P R _ CONS
IY0 > i
IY2 > i / [VOWEL] _ #|Z
IY > i / _ AH0 #|Z
IY > i / VOWEL CONS _ AH0
`

const espeakMarks = `
// Secondary stress gives way beside the primary.
VOWEL2 > ∅ / [VOWEL1] _
VOWEL2 > ∅ / [#] _ [VOWEL1]
VOWEL2 > ∅ / _ [VOWEL2] [VOWEL0]
VOWEL2 > ∅ / _ [VOWEL1] [VOWEL0]
IY2 > ∅ / [VOWEL0] _ #
// It is added to a full vowel that has weak ones around it.
IH0 > ˌ / [VOWEL0] _ V
AH0|IH0 > ˌ / [VOWEL0] CONS _ S T #|S
OW0 > ˌ / [VOWEL0] _ #|Z
AA0|AE0|AO0|EH0|EY0|IH0|IY0|OW0|UW0|AY0 > ˌ / [#] _ [VOWEL0] [VOWEL1]
// Of two primary stresses, the second usually stays.
VOWEL1 > ˌ / # _ [VOWEL0] [VOWEL1]
IY1 > ˌ / _ [VOWEL1]
VOWEL1 > ˌ / _ [VOWEL1] [VOWEL1]
`
