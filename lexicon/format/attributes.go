package format

import "github.com/lexd-project/lexd/lexicon"

const attributeComment = "comment"

func setAttribute(p *lexicon.Pronunciation, name, value string) {
	if p.Attributes == nil {
		p.Attributes = map[string]string{}
	}
	p.Attributes[name] = value
}

// sharedAttribute returns a map of one attribute. Formats that repeat a few values on every line save much by it.
func (r *reader) sharedAttribute(name, value string) map[string]string {
	attributes := r.shared[[2]string{name, value}]
	if attributes == nil {
		if r.shared == nil || len(r.shared) > mostInMaps {
			r.shared = map[[2]string]map[string]string{}
		}
		attributes = map[string]string{name: value}
		r.shared[[2]string{name, value}] = attributes
	}
	return attributes
}
