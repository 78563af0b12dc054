package entry

import "testing"

func TestTagsFallBackOnWiderNames(t *testing.T) {
	wound := Entry{Word: "wound", Pronunciations: []Pronunciation{
		{Phones: []string{"plain"}},
		{Phones: []string{"injury"}, Tag: "noun,verb"},
		{Phones: []string{"turned"}, Tag: "past"},
		{Phones: []string{"sense"}, Tag: "Clockwork"},
	}}
	for asked, want := range map[string]string{
		"NN": "injury", "NNP": "injury", "VBP": "injury", "VERB": "injury", "noun,verb": "injury",
		"VBD": "turned", "vbn": "turned", "past": "turned", "clockwork": "sense", "JJ": "", "XYZ": "", "": "",
	} {
		got := ""
		if p, ok := wound.Tagged(asked); ok {
			got = p.Phones[0]
		}
		if got != want {
			t.Errorf("tag %q chose %q, want %q", asked, got, want)
		}
	}
}
