package store

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"
	"github.com/cockroachdb/pebble/v2"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/fallback/segment"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/internal/layer"
)

var freeze = flag.Bool("freeze", false, "write the test data for a new format version")

// frozenName holds what a release wrote. Once that release is out, the file must never change or go.
var frozenName = fmt.Sprintf("testdata/format-%d.zip", compact.Version)

func entriesOf(t *testing.T, lex *lexicon.Lexicon) []byte {
	entries, _, err := lex.Contents()
	must(t, err)
	data, err := json.Marshal(entries)
	must(t, err)
	return data
}

func writeFrozen(t *testing.T) {
	network, _, err := lexicon.Train(t.Context(), harmony().Entries, fallback.TrainOptions{Quick: true})
	must(t, err)
	root := t.TempDir()
	fill(t, filepath.Join(root, "store"), network)
	lex := reader(t, filepath.Join(root, "store"))
	content := imageOf(t, root)
	maps.Copy(content, compiledFiles(t, lex, false))
	content["segment.model"], content["entries.json"] = segmentingModel(t, segment.TrainOptions{Network: true}), entriesOf(t, lex)
	delete(content, "./")
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		file, err := w.Create(name)
		must(t, err)
		_, err = file.Write(content[name])
		must(t, err)
	}
	must(t, w.Close())
	must(t, os.WriteFile(frozenName, archive.Bytes(), 0o666))
}

func thaw(t testing.TB, name string) *disk {
	archive, err := zip.OpenReader(name)
	must(t, err)
	defer archive.Close()
	return newDisk(t, imageIn(t, archive))
}

func TestFilesOfEveryVersionStillOpen(t *testing.T) {
	if *freeze {
		writeFrozen(t)
	}
	for version := 1; version <= compact.Version; version++ {
		d := thaw(t, fmt.Sprintf("testdata/format-%d.zip", version))
		entries, err := os.ReadFile(filepath.Join(d.root, "entries.json"))
		must(t, err)
		for _, name := range []string{"store", "whole.lex", "lean.lex", "small.lex"} {
			t.Run(fmt.Sprint(version, " ", name), func(t *testing.T) { readFrozen(t, reader(t, filepath.Join(d.root, name)), entries) })
		}
		writeToFrozen(t, d)
		model, err := segment.Open(filepath.Join(d.root, "segment.model"))
		must(t, err)
		split, err := model.Split("aplikkra")
		must(t, errors.Join(err, model.Close()))
		same(t, strings.Join(split.Pieces, "-"), "ap-lik-kra")
	}
}

func readFrozen(t *testing.T, lex *lexicon.Lexicon, entries []byte) {
	var want []lexicon.Entry
	must(t, json.Unmarshal(entries, &want))
	var got []lexicon.Entry
	if must(t, json.Unmarshal(entriesOf(t, lex), &got)); !reflect.DeepEqual(got, want) || len(got) < 250 || lex.Language() != "eo" {
		t.Errorf("got %d entries in %q, which are not the %d that were written", len(got), lex.Language(), len(want))
	}
	for _, method := range []fallback.Method{fallback.Auto, fallback.Joint, fallback.IGTree, fallback.IB1IG} {
		if result, err := lex.With(lexicon.Options{Fallback: method}).Pronounce("oprakso"); !errors.Is(err, fallback.ErrLeftOut) {
			must(t, err)
			same(t, result.String(), "o p r a k s o")
		}
	}
}

func writeToFrozen(t *testing.T, d *disk) {
	folder := filepath.Join(d.root, "store")
	must(t, Check(folder, Options{files: d}))
	s := open(t, folder, Options{files: d})
	importAll(t, s, dictionary("pilo p i l o", "ako a k o"))
	must(t, s.Put(parse("zomo s o m o"), PutOptions{}))
	must(t, s.Check())
	// The puts stay first, the tombstones outlast the import, and only the network knows the harmony.
	for word, want := range map[string]string{
		"salo": "s a l l o/dictionary", "ako": "a k k o/dictionary", "pilo": "/guess",
		"aplikkra": "a p l e k k r a/guess", "aplikkro": "a p l i k k r o/guess",
	} {
		if got := say(t, s.Lexicon(), word); !strings.HasSuffix(got, want) {
			t.Errorf("%s is %s, want %s", word, got, want)
		}
	}
}

func TestANewerStoreIsRefusedByNameAndLeftAlone(t *testing.T) {
	for part, makeNewer := range map[string]func(*Store){
		layer.OverlayName: func(s *Store) {
			header := s.state.Bytes()[:compact.OverlayHeaderSize-8]
			header[8]++
			must(t, s.writeOverlay(binary.LittleEndian.AppendUint64(header, xxhash.Sum64(header)), 0))
		},
		pebbleFolder: func(s *Store) {
			newer := fmt.Appendf(nil, `{"sections":{},"version":%d}`, compact.Version+1)
			must(t, s.db.pebble.Set([]byte{prefixState}, newer, pebble.Sync))
		},
	} {
		s := open(t, t.TempDir(), Options{})
		makeNewer(s)
		must(t, s.Close())
		folder, before := s.Folder(), imageOf(t, s.Folder())
		_, err := Open(folder, Options{})
		errs := []error{err, Check(folder, Options{}), Repair(folder, Options{})}
		if _, err := lexicon.Open(folder); part == layer.OverlayName {
			errs = append(errs, err, Backup(folder, t.TempDir()))
		}
		for i, err := range errs {
			if !errors.Is(err, compact.ErrVersion) || errors.Is(err, lexicon.ErrDamaged) || !strings.Contains(err.Error(), fmt.Sprint("version ", compact.Version+1)) {
				t.Errorf("a newer %s, attempt %d: %v", part, i, err)
			}
		}
		if !reflect.DeepEqual(imageOf(t, folder), before) {
			t.Errorf("a store with a newer %s was changed", part)
		}
	}
}
