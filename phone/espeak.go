package phone

func (w word) appendEspeak(dst []byte) []byte {
	for i, s := range w {
		text := spellings[s.sound].espeak
		switch {
		case s.sound == cT && w.flaps(i):
			text = "ɾ"
		case s.sound.in(1<<ax|1<<ih) && w.isInflection(i):
			text = "ᵻ"
		case s.sound == iy && !s.stressed():
			text = "i"
		}
		dst = appendMarked(dst, s.level, text)
	}
	return dst
}
