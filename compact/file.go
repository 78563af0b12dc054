// Package compact holds the immutable file that lexicon readers map into memory: named
// sections, checksummed in blocks, and the tables and arrays that are read from them in place.
//
// docs/file-format.md describes the bytes.
package compact

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/blevesearch/mmap-go"
	"github.com/cespare/xxhash/v2"
)

// Version is the format version that this package reads and writes.
const Version = 1

const (
	magic      = "LEXD\r\n\x1a\n"
	headerSize = 32
	nameSize   = 32
	entrySize  = nameSize + 16
	blockShift = 15
	blockSize  = 1 << blockShift
	alignment  = 64
)

var (
	// ErrDamaged marks bytes that fail their checksum or contradict themselves.
	ErrDamaged = errors.New("damaged")
	// ErrNotLexicon marks a file of another kind.
	ErrNotLexicon = errors.New("not a compiled lexicon")
	// ErrVersion marks a format that this release cannot read.
	ErrVersion = errors.New("unsupported format version")
	// ErrNoSection marks a request for a section that the file was written without.
	ErrNoSection = errors.New("no such section")
)

// File is an open compact file. It is safe for concurrent use, except for Close.
type File struct {
	name      string
	mapping   mmap.MMap
	body      []byte
	checksum  uint64
	checksums []byte
	verified  []atomic.Bool
	names     []string
	sections  map[string]span
	inflated  map[string]func() ([]byte, error)
}

// span is a stretch of the body that may not have been verified yet.
type span struct{ start, size int }

// Open maps the file at path and verifies its directory. Blocks are verified on first use.
func Open(path string) (*File, error) {
	handle, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	info, err := handle.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, fmt.Errorf("%s: %w", path, ErrNotLexicon)
	}
	mapping, err := mmap.Map(handle, mmap.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("map %s: %w", path, err)
	}
	file, err := OpenBytes(path, mapping)
	if err != nil {
		return nil, errors.Join(err, mapping.Unmap())
	}
	file.mapping = mapping
	return file, nil
}

// OpenBytes reads a file in place. The data must not change afterwards. Errors mention name.
func OpenBytes(name string, data []byte) (*File, error) {
	file := &File{name: name, sections: map[string]span{}, inflated: map[string]func() ([]byte, error){}}
	if err := file.readDirectory(data); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

func (f *File) readDirectory(data []byte) error {
	if !bytes.HasPrefix(data, []byte(magic)) {
		return ErrNotLexicon
	}
	if len(data) < headerSize {
		return fmt.Errorf("%w: the header is cut short", ErrDamaged)
	}
	if err := CheckVersion(uint64(binary.LittleEndian.Uint32(data[8:]))); err != nil {
		return err
	}
	count := uint64(binary.LittleEndian.Uint32(data[24:]))
	bodySize := binary.LittleEndian.Uint64(data[16:])
	if bodySize > uint64(len(data)) || bodyStart(count, bodySize)+bodySize != uint64(len(data)) {
		return fmt.Errorf("%w: its length of %d bytes is not the length in its header", ErrDamaged, len(data))
	}
	head := data[:bodyStart(count, bodySize)]
	f.checksum = binary.LittleEndian.Uint64(head[len(head)-8:])
	if xxhash.Sum64(head[:len(head)-8]) != f.checksum {
		return fmt.Errorf("%w: the directory fails its checksum", ErrDamaged)
	}
	f.body = data[len(head):]
	f.checksums = head[headerSize+count*entrySize:]
	f.verified = make([]atomic.Bool, blockCount(bodySize))
	for i := range count {
		entry := head[headerSize+i*entrySize:]
		name := string(bytes.TrimRight(entry[:nameSize], "\x00"))
		start, size := binary.LittleEndian.Uint64(entry[nameSize:]), binary.LittleEndian.Uint64(entry[nameSize+8:])
		deflated := start&deflatedFlag != 0
		if start &^= deflatedFlag; start > bodySize || size > bodySize-start {
			return fmt.Errorf("%w: section %q lies outside the file", ErrDamaged, name)
		}
		f.names = append(f.names, name)
		section := span{int(start), int(size)}
		f.sections[name] = section
		if deflated {
			f.inflated[name] = sync.OnceValues(func() ([]byte, error) { return f.inflate(name, section) })
		}
	}
	return nil
}

// CheckVersion refuses a format version other than Version.
func CheckVersion(found uint64) error {
	if found == Version {
		return nil
	}
	return fmt.Errorf("%w %d: this release of lexd reads version %d", ErrVersion, found, Version)
}

func blockCount(bodySize uint64) uint64 { return (bodySize + blockSize - 1) / blockSize }

func bodyStart(sections, bodySize uint64) uint64 {
	return roundUp(headerSize+sections*entrySize+8*blockCount(bodySize)+8, alignment)
}

func roundUp[T int | uint64](n, unit T) T { return (n + unit - 1) / unit * unit }

// Name returns the path or name that the file was opened with.
func (f *File) Name() string { return f.name }

// Checksum identifies the file's whole content.
func (f *File) Checksum() uint64 { return f.checksum }

// Sections returns the names of the sections in file order.
func (f *File) Sections() []string { return f.names }

// Has reports whether the file holds the named section.
func (f *File) Has(name string) bool {
	_, ok := f.sections[name]
	return ok
}

// Size returns the named section's length in the file, or 0 when it is absent.
func (f *File) Size(name string) int { return f.sections[name].size }

// Section verifies the named section and returns it. The bytes are read-only and valid until Close.
func (f *File) Section(name string) ([]byte, error) {
	if inflated := f.inflated[name]; inflated != nil {
		return inflated()
	}
	section, err := f.find(name)
	if err != nil {
		return nil, err
	}
	return f.read(section)
}

func (f *File) read(section span) ([]byte, error) {
	if err := f.verify(section.start, section.size); err != nil {
		return nil, err
	}
	end := section.start + section.size
	return f.body[section.start:end:end], nil
}

func (f *File) find(name string) (span, error) {
	section, ok := f.sections[name]
	if !ok {
		return span{}, fmt.Errorf("%s: %w: %s", f.name, ErrNoSection, name)
	}
	return section, nil
}

// Verify checks every block of the file.
func (f *File) Verify() error { return f.verify(0, len(f.body)) }

// isVerified is a quick test for a stretch within one block.
func (f *File) isVerified(start, size int) bool {
	return start>>blockShift == (start+size-1)>>blockShift && f.verified[start>>blockShift].Load()
}

func (f *File) verify(start, size int) error {
	for block := start >> blockShift; block<<blockShift < start+size; block++ {
		if !f.verified[block].Load() {
			if err := f.verifyBlock(block); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *File) verifyBlock(block int) error {
	start := block << blockShift
	found := xxhash.Sum64(f.body[start:min(start+blockSize, len(f.body))])
	if want := binary.LittleEndian.Uint64(f.checksums[8*block:]); found != want {
		return f.damaged("block %d has checksum %016x, not %016x", block, found, want)
	}
	f.verified[block].Store(true)
	return nil
}

func (f *File) damaged(format string, args ...any) error {
	return fmt.Errorf("%s: %w: %s", f.name, ErrDamaged, fmt.Sprintf(format, args...))
}

// Close releases the mapping. Nothing that was read from the file may be used afterwards.
func (f *File) Close() error {
	if f.mapping == nil {
		return nil
	}
	return f.mapping.Unmap()
}
