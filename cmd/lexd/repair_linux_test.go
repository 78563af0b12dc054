package main

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

func TestAServedStoreIsRepairedWhileReadsGoOn(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.do(u.putting())
	d := start(t, "-l", u.folder)
	repair := func(part string) {
		d.want(t, http.MethodGet, "/v1/entries/kat2", "", 200, `"put"`)
		expect(t, u.lexctl("check"), 1, part+": damaged")
		expect(t, u.lexctl("check", "--repair"), 0, "Repaired")
		u.do(u.putting())
		u.holds("a repair", u.words)
	}
	for _, part := range []string{"overlay", "pebble"} {
		must(t, os.RemoveAll(filepath.Join(u.folder, part)))
		repair(part)
	}
	must(t, errors.Join(d.Process.Signal(os.Interrupt), d.Wait(), os.RemoveAll(filepath.Join(u.folder, "pebble"))))
	d = start(t, "-l", u.folder)
	repair("pebble")
}
