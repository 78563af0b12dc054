package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/cockroachdb/pebble/v2/vfs"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/lexicon/internal/layer"
)

const unfinishedSuffix = ".unfinished"

// publishedHeader returns what readers see, or the zero header when they can see nothing.
func (s *Store) publishedHeader() (compact.OverlayHeader, error) {
	file, err := os.Open(filepath.Join(s.folder, layer.OverlayName))
	if err != nil {
		return compact.OverlayHeader{}, err
	}
	defer file.Close()
	return compact.ReadOverlayHeader(file)
}

// republish brings the published files up to what Pebble holds.
func (s *Store) republish() (err error) {
	if s.base, err = s.openBase(); err != nil {
		if err := s.restoreBase(); err != nil {
			return err
		}
		if s.base, err = s.openBase(); err != nil {
			return err
		}
	}
	log, err := s.db.log(0)
	if err != nil {
		return err
	}
	header, overlay := overlayOf(s.state, log)
	if header != s.state.OverlayHeader {
		return fmt.Errorf("%w: its database holds %d edits, not %d", compact.ErrDamaged, header.Edits, s.state.Edits)
	}
	if published, _ := os.ReadFile(filepath.Join(s.folder, layer.OverlayName)); !bytes.Equal(published, overlay) {
		return s.replaceOverlay(overlay)
	}
	return s.openOverlay()
}

func (s *Store) openBase() (*layer.Layer, error) {
	base, err := layer.Open(filepath.Join(s.folder, layer.FileName(s.state.Generation)))
	if err != nil {
		return nil, err
	}
	if err = base.Compact.Verify(); err == nil && base.Compact.Checksum() != s.state.Base {
		err = fmt.Errorf("%w: %s is not the file that the store published", compact.ErrDamaged, base.Compact.Name())
	}
	if err != nil {
		base.Release()
		return nil, err
	}
	return base, nil
}

// restoreBase writes the compiled file again from Pebble, and keeps the damaged one aside.
func (s *Store) restoreBase() error {
	sections, err := s.db.sections(s.state.Sections)
	if err != nil {
		return err
	}
	name := layer.FileName(s.state.Generation)
	path := filepath.Join(s.folder, name)
	if err := s.files.Rename(path, path+".damaged"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return s.writeFile(name, func(w io.Writer) error { return compact.Write(w, sections) })
}

func overlayOf(st state, log [][]byte) (compact.OverlayHeader, []byte) {
	header := compact.OverlayHeader{Generation: st.Generation, Base: st.Base}
	var edits []byte
	for _, edit := range log {
		edits = header.AppendEdit(edits, edit)
	}
	return header, append(header.Bytes(), edits...)
}

func (s *Store) replaceOverlay(content []byte) error {
	// Windows cannot replace a file that is open.
	if overlay := s.overlay; overlay != nil {
		s.overlay = nil
		if err := overlay.Close(); err != nil {
			return err
		}
	}
	err := s.writeFile(layer.OverlayName, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
	if err != nil {
		return err
	}
	layer.Announce(s.folder)
	return s.openOverlay()
}

func (s *Store) openOverlay() error {
	overlay, err := s.files.OpenReadWrite(filepath.Join(s.folder, layer.OverlayName), vfs.WriteCategoryUnspecified)
	if err != nil {
		return err
	}
	s.overlay = overlay
	s.removeLeftovers()
	return nil
}

// appendOverlay syncs the edit before the header that commits it.
func (s *Store) appendOverlay(framed []byte, header compact.OverlayHeader) error {
	if err := s.writeOverlay(framed, int64(compact.OverlayHeaderSize+s.state.Length)); err != nil {
		return err
	}
	return s.writeOverlay(header.Bytes(), 0)
}

func (s *Store) writeOverlay(data []byte, offset int64) error {
	if _, err := s.overlay.WriteAt(data, offset); err != nil {
		return err
	}
	return s.overlay.SyncData()
}

// removeLeftovers drops other generations and unfinished files. What a reader still holds open on
// Windows stays until the next time.
func (s *Store) removeLeftovers() {
	names, _ := s.files.List(s.folder)
	for _, name := range names {
		isGeneration, _ := filepath.Match(layer.FilePattern, name)
		if isGeneration && name != layer.FileName(s.state.Generation) || strings.HasSuffix(name, unfinishedSuffix) {
			_ = s.files.Remove(filepath.Join(s.folder, name))
		}
	}
}

// writeFile gives a file in the store its name only once it is whole and on disk.
func (s *Store) writeFile(name string, write func(io.Writer) error) error {
	path := filepath.Join(s.folder, name)
	file, err := s.files.Create(path+unfinishedSuffix, vfs.WriteCategoryUnspecified)
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = s.rename(path+unfinishedSuffix, path)
	}
	if err != nil {
		_ = s.files.Remove(path + unfinishedSuffix)
		return err
	}
	return syncFolder(s.files, s.folder)
}

func syncFolder(files vfs.FS, path string) error {
	folder, err := files.OpenDir(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// rename outwaits a reader on Windows, which has the overlay open only for a moment.
func (s *Store) rename(from, to string) error {
	err := s.files.Rename(from, to)
	for try := 0; try < 8 && errors.Is(err, fs.ErrPermission); try++ {
		time.Sleep(time.Millisecond << try)
		err = s.files.Rename(from, to)
	}
	return err
}
