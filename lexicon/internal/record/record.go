// Package record holds what one layer of a lexicon says about a word, the rules by which
// imports and edits change that, and its binary form.
package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon/entry"
)

// Record is an entry with its tombstones. Puts come first among its pronunciations.
type Record struct {
	entry.Entry
	// Deleted hides the word from imports and lower layers until a put.
	Deleted bool
	// Removed hides single pronunciations in the same way.
	Removed [][]string
}

// Group holds the records of all the spellings that share a key, sorted by spelling.
type Group struct {
	Key     string
	Records []Record
}

// Find returns the spelling's record, which it adds if needed.
func (g *Group) Find(spelling string) *Record {
	at, found := slices.BinarySearchFunc(g.Records, spelling, func(r Record, s string) int { return cmp.Compare(r.Word, s) })
	if !found {
		g.Records = slices.Insert(g.Records, at, Record{Entry: entry.Entry{Word: spelling}})
	}
	return &g.Records[at]
}

// Empty reports whether the group says nothing at all.
func (g *Group) Empty() bool {
	return !slices.ContainsFunc(g.Records, func(r Record) bool { return len(r.Pronunciations) > 0 || r.Edited() })
}

// Groups validates the entries, and sorts them into groups. Entries of one spelling are joined.
// The groups share the entries' pronunciations and never write to them.
func Groups(entries []entry.Entry) ([]Group, error) {
	type keyed struct {
		key, spelling string
		index         int
	}
	order := make([]keyed, len(entries))
	for i, e := range entries {
		e.Word = Spelling(e.Word)
		if err := e.Validate(); err != nil {
			return nil, err
		}
		order[i] = keyed{Key(e.Word), e.Word, i}
	}
	slices.SortFunc(order, func(a, b keyed) int { return cmp.Or(strings.Compare(a.key, b.key), a.index-b.index) })
	groups := make([]Group, 0, len(entries))
	for _, item := range order {
		if len(groups) == 0 || groups[len(groups)-1].Key != item.key {
			groups = append(groups, Group{Key: item.key})
		}
		r := groups[len(groups)-1].Find(item.spelling)
		r.Pronunciations = distinct(r.Pronunciations, entries[item.index].Pronunciations)
	}
	return groups, nil
}

// distinct joins lists and keeps the first of equal pronunciations.
func distinct(lists ...[]entry.Pronunciation) []entry.Pronunciation {
	var joined []entry.Pronunciation
	var seen map[identity]bool
	for _, list := range lists {
		if joined == nil && len(list) == 1 {
			joined = list[:1:1]
			continue
		}
		for _, p := range list {
			if seen == nil {
				seen = map[identity]bool{}
				for _, first := range joined {
					seen[identify(first)] = true
				}
			}
			if id := identify(p); !seen[id] {
				seen[id], joined = true, append(joined, p)
			}
		}
	}
	return joined
}

type identity struct {
	phones, tag, alias string
	spelled            bool
}

func identify(p entry.Pronunciation) identity {
	return identity{strings.Join(p.Phones, " "), p.Tag, p.Alias, p.Spelled}
}

// Puts returns the pronunciations that a user put.
func (r *Record) Puts() []entry.Pronunciation {
	return keep(r.Pronunciations, func(p entry.Pronunciation) bool { return p.Origin == entry.OriginPut })
}

// Edited reports whether a user has put or deleted anything here.
func (r *Record) Edited() bool { return r.Deleted || len(r.Removed) > 0 || len(r.Puts()) > 0 }

// keep returns the pronunciations that pass the test, and leaves the list as it is.
func keep(list []entry.Pronunciation, test func(entry.Pronunciation) bool) []entry.Pronunciation {
	var kept []entry.Pronunciation
	for _, p := range list {
		if test(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// Allowed returns the pronunciations that the record's tombstones do not hide.
func (r *Record) Allowed(list []entry.Pronunciation) []entry.Pronunciation {
	if !r.Deleted && len(r.Removed) == 0 {
		return list
	}
	return keep(list, func(p entry.Pronunciation) bool { return !r.Deleted && !r.removed(p.Phones) })
}

func (r *Record) removed(phones []string) bool {
	return slices.ContainsFunc(r.Removed, func(other []string) bool { return slices.Equal(other, phones) })
}

// Import places a file's pronunciations after the puts and before older imports.
func (r *Record) Import(list []entry.Pronunciation) {
	r.Pronunciations = distinct(r.Puts(), r.Allowed(list), r.Pronunciations)
}

// Put makes these the preferred pronunciations. With replace, the others go and stay away.
func (r *Record) Put(list []entry.Pronunciation, replace bool) {
	if replace {
		for _, old := range r.Pronunciations {
			r.Remove(old.Phones)
		}
	}
	list = slices.Clone(list)
	for i, p := range list {
		list[i].Origin = entry.OriginPut
		r.Removed = slices.DeleteFunc(r.Removed, func(phones []string) bool { return slices.Equal(phones, p.Phones) })
	}
	r.Deleted, r.Pronunciations = false, distinct(list, r.Pronunciations)
}

// Revert forgets all that a user put and deleted.
func (r *Record) Revert() {
	r.Pronunciations = keep(r.Pronunciations, func(p entry.Pronunciation) bool { return p.Origin != entry.OriginPut })
	r.Deleted, r.Removed = false, nil
}

// Delete leaves only a tombstone.
func (r *Record) Delete() { r.Pronunciations, r.Deleted = nil, true }

// Remove deletes one pronunciation, under every tag.
func (r *Record) Remove(phones []string) {
	if !r.removed(phones) {
		r.Removed = append(r.Removed, phones)
	}
	r.Pronunciations = r.Allowed(r.Pronunciations)
}
