package compact

// A table is three sections: records sorted by key, an open-addressed xxhash index of their
// offsets, and the offset of every 64th record for ordered seeks. The bits of a slot that the
// offset does not need hold part of the hash, so a miss rarely reads a record.

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"sort"

	"github.com/cespare/xxhash/v2"
)

const (
	recordsSuffix = ".records"
	slotsSuffix   = ".slots"
	stepsSuffix   = ".steps"
	stepLength    = 64
	maxRecords    = 1<<31 - 1
)

// TableBuilder collects a table's records. The zero value is ready to use.
type TableBuilder struct {
	records []byte
	offsets []uint32
	hashes  []uint64
	lastKey string
}

// Add appends a record. Keys must arrive in rising order.
func (b *TableBuilder) Add(key string, value []byte) error {
	if len(b.offsets) > 0 && key <= b.lastKey {
		return fmt.Errorf("key %q does not follow %q", key, b.lastKey)
	}
	b.offsets = append(b.offsets, uint32(len(b.records)))
	b.hashes = append(b.hashes, xxhash.Sum64String(key))
	b.records = AppendField(AppendField(b.records, key), value)
	b.lastKey = key
	if len(b.records) > maxRecords {
		return errors.New("the entries take more than the limit of 2 GiB")
	}
	return nil
}

// Sections returns the table's sections, whose names start with name.
func (b *TableBuilder) Sections(name string) []Section {
	count := len(b.offsets)*3/2 + 1
	slots, mask := make([]byte, 4*count), offsetMask(len(b.records))
	var steps []byte
	for i, hash := range b.hashes {
		slot := firstSlot(hash, count)
		for binary.LittleEndian.Uint32(slots[4*slot:]) != 0 {
			slot = (slot + 1) % count
		}
		binary.LittleEndian.PutUint32(slots[4*slot:], uint32(hash)&^mask|(b.offsets[i]+1))
		if i%stepLength == 0 {
			steps = binary.LittleEndian.AppendUint32(steps, b.offsets[i])
		}
	}
	return []Section{{name + slotsSuffix, slots}, {name + recordsSuffix, b.records}, {name + stepsSuffix, steps}}
}

func offsetMask(recordsSize int) uint32 { return 1<<bits.Len(uint(recordsSize)) - 1 }

func firstSlot(hash uint64, count int) int { return int(hash >> 32 * uint64(count) >> 32) }

// Table maps keys to values. It verifies only the blocks that it reads.
type Table struct {
	file                  *File
	slots, records, steps span
	mask                  uint32
}

// Table opens the named table.
func (f *File) Table(name string) (*Table, error) {
	slots, slotsErr := f.find(name + slotsSuffix)
	records, recordsErr := f.find(name + recordsSuffix)
	steps, stepsErr := f.find(name + stepsSuffix)
	if err := errors.Join(slotsErr, recordsErr, stepsErr); err != nil {
		return nil, err
	}
	if records.size > maxRecords || slots.start%4 != 0 {
		return nil, f.damaged("table %q is misshapen", name)
	}
	return &Table{file: f, slots: slots, records: records, steps: steps, mask: offsetMask(records.size)}, nil
}

// Empty reports whether the table has no record.
func (t *Table) Empty() bool { return t.records.size == 0 }

// Get returns the key's value, which is valid until the file is closed, or nil.
func (t *Table) Get(key string) ([]byte, error) {
	hash, count, file := xxhash.Sum64String(key), t.slots.size/4, t.file
	slot := firstSlot(hash, count)
	for range count {
		at := t.slots.start + 4*slot
		if !file.verified[at>>blockShift].Load() {
			if err := file.verifyBlock(at >> blockShift); err != nil {
				return nil, err
			}
		}
		content := binary.LittleEndian.Uint32(file.body[at:])
		if content == 0 {
			break
		}
		if (content^uint32(hash))&^t.mask == 0 {
			found, value, _, err := t.record(int(content&t.mask) - 1)
			if err != nil || string(found) == key {
				return value, err
			}
		}
		if slot++; slot == count {
			slot = 0
		}
	}
	return nil, nil
}

// record reads lengths before it verifies them; the verified stretch always covers those bytes.
func (t *Table) record(offset int) (key, value []byte, next int, err error) {
	if offset < 0 || offset >= t.records.size {
		return nil, nil, 0, t.file.damaged("a word lies outside its table")
	}
	start := t.records.start + offset
	data := t.file.body[start : t.records.start+t.records.size]
	key, rest, keyOK := CutField(data)
	value, rest, valueOK := CutField(rest)
	if !keyOK || !valueOK {
		return nil, nil, 0, t.file.damaged("a word runs past its table")
	}
	size := len(data) - len(rest)
	if first := start >> blockShift; first != (start+size)>>blockShift || !t.file.verified[first].Load() {
		if err := t.file.verify(start, size); err != nil {
			return nil, nil, 0, err
		}
	}
	return key, value, offset + size, nil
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
	err := t.file.verify(t.steps.start, t.steps.size)
	if err != nil {
		return nil, err
	}
	offset := func(step int) int { return int(binary.LittleEndian.Uint32(t.file.body[t.steps.start+4*step:])) }
	after := sort.Search(t.steps.size/4, func(step int) bool {
		key, _, _, stepErr := t.record(offset(step))
		err = errors.Join(err, stepErr)
		return string(key) > from
	})
	cursor := &Cursor{table: t}
	if after > 0 {
		cursor.next = offset(after - 1)
	}
	for err == nil {
		if err = cursor.Next(); !cursor.Valid || string(cursor.Key) >= from {
			break
		}
	}
	return cursor, err
}

// Next moves to the following record.
func (c *Cursor) Next() (err error) {
	if c.Valid = c.next != c.table.records.size; c.Valid {
		c.Key, c.Value, c.next, err = c.table.record(c.next)
		c.Valid = err == nil
	}
	return err
}
