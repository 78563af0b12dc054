package compact

// A table is three sections: records grouped into buckets by the xxhash of their keys, where each
// bucket starts, and the records' offsets in key order. A lookup waits for memory about once, where
// a slot for each record would make it wait twice.

import (
	"encoding/binary"
	"errors"
	"sort"

	"github.com/cespare/xxhash/v2"
)

const (
	bucketsSuffix = ".buckets"
	recordsSuffix = ".records"
	orderSuffix   = ".order"
)

func bucketOf(hash uint64, count int) int { return int(hash >> 32 * uint64(count) >> 32) }

// Table maps keys to values. It verifies only the blocks that it reads.
type Table struct {
	file                    *File
	buckets, records, order span
}

// Table opens the named table.
func (f *File) Table(name string) (*Table, error) {
	buckets, bucketsErr := f.find(name + bucketsSuffix)
	records, recordsErr := f.find(name + recordsSuffix)
	order, orderErr := f.find(name + orderSuffix)
	if err := errors.Join(bucketsErr, recordsErr, orderErr); err != nil {
		return nil, err
	}
	if buckets.size < 8 {
		return nil, f.damaged("table %q has no bucket", name)
	}
	return &Table{file: f, buckets: buckets, records: records, order: order}, nil
}

// Empty reports whether the table has no record.
func (t *Table) Empty() bool { return t.records.size == 0 }

// Get returns the key's value, which is valid until the file is closed, or nil.
func (t *Table) Get(key string) ([]byte, error) {
	// The user's own store, which is asked first, is often empty.
	if t.Empty() {
		return nil, nil
	}
	file := t.file
	at := t.buckets.start + 4*bucketOf(xxhash.Sum64String(key), t.buckets.size/4-1)
	if !file.isVerified(at, 8) {
		if err := file.verify(at, 8); err != nil {
			return nil, err
		}
	}
	bounds := binary.LittleEndian.Uint64(file.body[at:])
	start, end := int(uint32(bounds)), int(bounds>>32)
	if start >= end || end > t.records.size {
		if start == end {
			return nil, nil
		}
		return nil, t.malformed()
	}
	if start, end = t.records.start+start, t.records.start+end; !file.isVerified(start, end-start) {
		if err := file.verify(start, end-start); err != nil {
			return nil, err
		}
	}
	for bucket := file.body[start:end]; len(bucket) > 0; {
		var found, value []byte
		// Nearly all lengths take one byte.
		if keyEnd := 1 + int(bucket[0]); keyEnd <= 0x80 && keyEnd < len(bucket) && int(bucket[keyEnd]) < min(0x80, len(bucket)-keyEnd) {
			size := keyEnd + 1 + int(bucket[keyEnd])
			found, value, bucket = bucket[1:keyEnd], bucket[keyEnd+1:size], bucket[size:]
		} else if found, value, bucket = cutRecord(bucket); value == nil {
			return nil, t.malformed()
		}
		if string(found) == key {
			return value, nil
		}
	}
	return nil, nil
}

// WarmKeys is the most keys that Warm takes.
const WarmKeys = 32

// Warm draws the keys' buckets into the processor's cache, with their waits for memory overlapping.
// The result is of no use; it only keeps the reads from being compiled away.
//
//go:noinline
func (t *Table) Warm(keys []string) (sum byte) {
	if t.Empty() {
		return 0
	}
	var places [WarmKeys]int
	for i, key := range keys {
		places[i] = t.buckets.start + 4*bucketOf(xxhash.Sum64String(key), t.buckets.size/4-1)
	}
	body, last := t.file.body, t.records.size-1
	for _, at := range places[:len(keys)] {
		// These bytes may not have been verified yet.
		bounds := binary.LittleEndian.Uint64(body[at:])
		sum += body[t.records.start+min(int(uint32(bounds)), last)] + body[t.records.start+min(int(uint32(bounds>>32-1)), last)]
	}
	return sum
}

// cutRecord gives a nil value for a record that is cut short.
func cutRecord(data []byte) (key, value, rest []byte) {
	key, rest, _ = CutField(data)
	value, rest, _ = CutField(rest)
	return key, value, rest
}

func (t *Table) malformed() error { return t.file.damaged("a word lies outside its table") }

// nth returns the record at a place in key order. It verifies a block at a time until the record is whole.
func (t *Table) nth(place int) (key, value []byte, err error) {
	at := t.order.start + 4*place
	if err := t.file.verify(at, 4); err != nil {
		return nil, nil, err
	}
	start, limit := t.records.start+int(binary.LittleEndian.Uint32(t.file.body[at:])), t.records.start+t.records.size
	for end := start; end < limit; {
		if err := t.file.verify(end, 1); err != nil {
			return nil, nil, err
		}
		end = min(roundUp(end+1, blockSize), limit)
		if key, value, _ = cutRecord(t.file.body[start:end]); value != nil {
			return key, value, nil
		}
	}
	return nil, nil, t.malformed()
}

// Cursor walks a table in key order.
type Cursor struct {
	table *Table
	next  int
	// Key and Value are the current record, while Valid holds.
	Key, Value []byte
	Valid      bool
}

// Seek returns a cursor at the first key that is not less than from.
func (t *Table) Seek(from string) (*Cursor, error) {
	var failed error
	cursor := &Cursor{table: t, next: sort.Search(t.order.size/4, func(place int) bool {
		key, _, err := t.nth(place)
		if err != nil {
			failed = err
		}
		return string(key) >= from
	})}
	if failed != nil {
		return nil, failed
	}
	return cursor, cursor.Next()
}

// Next moves to the following record.
func (c *Cursor) Next() (err error) {
	if c.Valid = c.next < c.table.order.size/4; c.Valid {
		c.Key, c.Value, err = c.table.nth(c.next)
		c.Valid, c.next = err == nil, c.next+1
	}
	return err
}
