package format

import "strings"

// noRole stands in gruut's role field when there is none.
const noRole = "_"

// gruut is "word ROLE phones". Nothing tells a role from a phone, so it is never recognised.
func gruut() *codec {
	return &codec{
		name: "gruut", description: "gruut: a word, its role or _, and phones",
		read: func(r *reader) error { return r.readPlain(dialect{roles: true}) },
	}
}

func looksLikeGruut(lines []sampleLine) bool {
	return most(lines, func(line string) bool {
		_, rest := cutField(line)
		role, phones := cutField(rest)
		return phones != "" && (role == noRole || strings.HasPrefix(role, "gruut:"))
	})
}
