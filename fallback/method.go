package fallback

import (
	"fmt"
	"slices"
	"strings"
)

// Method is a way to guess.
type Method uint8

// The methods. Auto is the most accurate one that the model has, and None declines to guess.
const (
	Auto Method = iota
	Joint
	IGTree
	IB1IG
	None
)

var methodNames = []string{"auto", "joint", "igtree", "ib1ig", "none"}

// Methods lists the names that ParseMethod accepts.
func Methods() []string { return slices.Clone(methodNames) }

// ParseMethod returns the method with this name, in any case.
func ParseMethod(name string) (Method, error) {
	i := slices.Index(methodNames, strings.ToLower(name))
	if i < 0 {
		return Auto, fmt.Errorf("unknown fallback %q: choose one of %s", name, strings.Join(methodNames, ", "))
	}
	return Method(i), nil
}

func (m Method) String() string {
	if int(m) < len(methodNames) {
		return methodNames[m]
	}
	return fmt.Sprintf("method %d", m)
}
