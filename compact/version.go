package compact

import "fmt"

// Version is the format version that this package reads and writes.
const Version = 1

// lastVersion tells a later release's number from garbage.
const lastVersion = 1<<16 - 1

// CheckVersion refuses a format version other than Version.
func CheckVersion(found uint64) error {
	switch {
	case found == Version:
		return nil
	case found == 0 || found > lastVersion:
		return fmt.Errorf("%w: no release has the format version %d", ErrDamaged, found)
	}
	return fmt.Errorf("%w %d: a newer lexd wrote it, and this one reads version %d", ErrVersion, found, Version)
}
