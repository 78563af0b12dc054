package compact

// Two things get past the checksums. A mapped file may be cut short or overwritten after its blocks
// were verified, and a file may be malformed behind its checksums, since models are read in place
// without a pass to validate them. Both show as a panic or as a changed byte, and end as ErrDamaged.

import (
	"encoding/binary"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// seal is the two places that show any cut, and any copy of another file over this one.
type seal struct {
	checksum *[8]byte
	// end is the last byte that is not zero, since a cut turns the rest of its page to zeros.
	end     *byte
	endByte byte
}

func sealOf(head, data []byte) seal {
	end := len(data) - 1
	for data[end] == 0 && end > len(head) && (end-len(head))%blockSize != 0 {
		end--
	}
	return seal{(*[8]byte)(head[len(head)-8:]), &data[end], data[end]}
}

// Intact reports whether the file still is the one that was opened. It reads the mapping, so it
// belongs at the end of what Guard or Blame protects.
func (f *File) Intact() bool {
	return binary.LittleEndian.Uint64(f.seal.checksum[:]) == f.checksum && *f.seal.end == f.seal.endByte
}

func (f *File) changed() (changed bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() { changed = recover() != nil || changed }()
	return !f.Intact()
}

// Guard runs a function that reads the file on this goroutine.
func (f *File) Guard(read func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = Blame(fault, f)
		}
	}()
	if err = read(); !f.Intact() {
		return Blame(nil, f)
	}
	return err
}

// Blame names the damage behind a recovered fault or, given nil, behind a file that is not Intact.
// A panic that is not the runtime's own goes on.
func Blame(fault any, files ...*File) error {
	failed, ok := fault.(runtime.Error)
	if !ok && fault != nil {
		panic(fault)
	}
	var names []string
	for _, f := range files {
		if f.changed() {
			return f.damaged("it was cut short or overwritten while in use")
		}
		names = append(names, f.name)
	}
	if fault == nil {
		return fmt.Errorf("%s: %w: it was being overwritten while in use", strings.Join(names, " or "), ErrDamaged)
	}
	return fmt.Errorf("%s: %w: it contradicts itself, or the disk cannot read it: %w", strings.Join(names, " or "), ErrDamaged, failed)
}
