package compact

import (
	"errors"
	"sync"

	"github.com/blevesearch/mmap-go"
	"github.com/cespare/xxhash/v2"
)

// OpenCache is Open for a file that can be made again. The first block that fails its checksum calls
// remake for the file's bytes, and each such block is then mended in this process's own memory.
func OpenCache(path string, remake func() ([]byte, error)) (*File, error) {
	file, err := open(path, mmap.COPY)
	if err != nil {
		return nil, err
	}
	// The seal lies in the last block, which therefore must never change.
	if err := file.Guard(func() error { return file.verify(max(len(file.body)-1, 0), min(len(file.body), 1)) }); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	file.remade = sync.OnceValues(remake)
	return file, nil
}

// mend reports whether it could put the right bytes into a block.
func (f *File) mend(block int) bool {
	if f.remade == nil || !f.Intact() {
		return false
	}
	data, err := f.remade()
	if err != nil || len(data) != len(f.mapping) {
		return false
	}
	right := blockOf(data[len(data)-len(f.body):], block)
	// Another release may have learned other models from the same input.
	if xxhash.Sum64(right) != f.blockChecksum(block) {
		return false
	}
	copy(blockOf(f.body, block), right)
	return true
}
