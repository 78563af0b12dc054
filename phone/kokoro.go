package phone

// appendKokoro writes the American English of Kokoro, with the flaps and weak vowels that its voices were trained on.
func (w word) appendKokoro(dst []byte) []byte {
	for i, s := range w {
		text := spellings[s.sound].kokoro
		switch {
		case s.sound == cT && w.flaps(i):
			text = "ɾ"
		case s.sound.in(1<<ax|1<<ih) && w.isInflection(i):
			text = "ᵻ"
		case s.sound == ax && w.is(i-1, obstruent) && w.isSyllabic(i):
			text = "ᵊ"
		}
		dst = appendMarked(dst, s.level, text)
	}
	return dst
}

// isSyllabic says whether the schwa at i all but vanishes into the l or n after it.
func (w word) isSyllabic(i int) bool {
	if w.is(i+2, vowels) || w.vowelBefore(i) < 0 {
		return false
	}
	return w.is(i+1, 1<<cL) || w.is(i+1, 1<<cN) && w.is(i-1, 1<<cT|1<<cD|1<<cS|1<<cZ) && w.is(i-2, vowels|1<<cR)
}

// flaps says whether the t at i is a flap: after a vowel or r, and before an unstressed vowel, but not as in button.
func (w word) flaps(i int) bool {
	return w.is(i-1, vowels|1<<cR) && w.at(i+1).level == Unstressed && !w.endsLikeButton(i)
}

func (w word) endsLikeButton(i int) bool {
	return w.is(i+1, 1<<ax) && w.is(i+2, 1<<cN) && !w.at(i+3).stressed()
}

// isInflection says whether the weak vowel at i is that of the ending -ed or -es.
func (w word) isInflection(i int) bool {
	return i+2 == len(w) && w[i].level == Unstressed && w.vowelBefore(i) >= 0 &&
		(w.is(i+1, 1<<cD) && w.is(i-1, 1<<cT|1<<cD) || w.is(i+1, 1<<cZ) && w.is(i-1, sibilants))
}

// appendMarked writes a phone after its IPA stress mark, if it has one, and a space.
func appendMarked(dst []byte, level Level, text string) []byte {
	switch level {
	case Primary:
		dst = append(dst, primaryMark...)
	case Secondary:
		dst = append(dst, secondaryMark...)
	}
	// A loop beats a call to copy for two or three bytes.
	for i := range len(text) {
		dst = append(dst, text[i])
	}
	return append(dst, ' ')
}
