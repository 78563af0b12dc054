package store

import (
	"io"

	"github.com/cockroachdb/pebble/v2/vfs"
)

// guardedFS keeps failed writes from Pebble, which answers some of them by ending the process.
// The goroutine that meets one fails the database and parks for good. So does any that writes
// later, which keeps a failed Pebble away from the files of a store that was opened again.
type guardedFS struct {
	vfs.FS
	db *database
}

func (db *database) guard(write func() error) error {
	if db.failure() != nil || db.must(write()) != nil {
		select {}
	}
	return nil
}

func (g guardedFS) openToWrite(open func() (vfs.File, error)) (vfs.File, error) {
	guarded := &guardedFile{db: g.db}
	return guarded, g.db.guard(func() (err error) {
		guarded.File, err = open()
		return err
	})
}

func (g guardedFS) Create(name string, category vfs.DiskWriteCategory) (vfs.File, error) {
	return g.openToWrite(func() (vfs.File, error) { return g.FS.Create(name, category) })
}

func (g guardedFS) ReuseForWrite(old, name string, category vfs.DiskWriteCategory) (vfs.File, error) {
	return g.openToWrite(func() (vfs.File, error) { return g.FS.ReuseForWrite(old, name, category) })
}

func (g guardedFS) OpenDir(name string) (vfs.File, error) {
	return g.openToWrite(func() (vfs.File, error) { return g.FS.OpenDir(name) })
}

func (g guardedFS) Rename(old, name string) error {
	return g.db.guard(func() error { return g.FS.Rename(old, name) })
}

// Remove hands its errors on, since Pebble expects some and survives them all.
func (g guardedFS) Remove(name string) error {
	var err error
	_ = g.db.guard(func() error { err = g.FS.Remove(name); return nil })
	return err
}

// Lock tells Pebble that it has its lock. The store holds one of its own, which it can release
// even after Pebble has failed.
func (guardedFS) Lock(string) (io.Closer, error) { return io.NopCloser(nil), nil }

type guardedFile struct {
	vfs.File
	db *database
}

func (f *guardedFile) Write(data []byte) (int, error) {
	return len(data), f.db.guard(func() error {
		_, err := f.File.Write(data)
		return err
	})
}

func (f *guardedFile) SyncTo(length int64) (full bool, err error) {
	err = f.db.guard(func() (err error) {
		full, err = f.File.SyncTo(length)
		return err
	})
	return full, err
}

func (f *guardedFile) Sync() error     { return f.db.guard(f.File.Sync) }
func (f *guardedFile) SyncData() error { return f.db.guard(f.File.SyncData) }
func (f *guardedFile) Close() error    { return f.db.guard(f.File.Close) }
