package phone

import "strings"

// Detect names the alphabet of an inventory of phones, or returns the unknown one.
func Detect(phones []string) Alphabet {
	var upper, lower, ipa, total int
	for _, phone := range phones {
		bare, _ := Stress(phone)
		total++
		switch {
		case isVowelName(bare) || strings.Contains(" B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH ", " "+strings.ToUpper(bare)+" "):
			if bare[0] < 'a' {
				upper++
			} else {
				lower++
			}
		case strings.ContainsFunc(phone, func(r rune) bool { return r > 0x7f }):
			ipa++
		}
	}
	switch {
	case total == 0:
		return ""
	case upper*10 >= total*8:
		return ARPAbet
	case ipa > 0:
		return IPA
	case lower*10 >= total*9:
		return Festival
	}
	return ""
}
