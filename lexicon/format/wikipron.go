package format

// wikipron is a word, a tab and spaced IPA. Its files are recognised as tsv, which reads them alike.
func wikipron() *codec {
	return &codec{name: "wikipron", description: "WikiPron: a word, a tab and spaced IPA", read: readTSV}
}
