package format

import "strings"

// ipaDict is "word⇥/ipa/, /ipa/", with the phones run together.
func ipaDict() *codec {
	return &codec{
		name: "ipa-dict", description: "a word, a tab and unspaced IPA between slashes", otherNames: []string{"ipadict"},
		read: func(r *reader) error { return r.readPlain(dialect{}) },
	}
}

func isIPADict(line string) bool {
	_, rest, _ := strings.Cut(line, "\t")
	return isSlashed(trim(rest)) && trim(rest)[0] == '/'
}
