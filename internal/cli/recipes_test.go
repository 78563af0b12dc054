package cli

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/internal/englishtest"
	"github.com/lexd-project/lexd/internal/testdir"
)

// TestRecipesEndInSound runs the page's own commands. TestMain has put lexctl on the path.
func TestRecipesEndInSound(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testdir.Root(), "docs", "recipes.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, engine := range []string{"flite", "Festival"} {
		t.Run(engine, func(t *testing.T) {
			testdir.Program(t, strings.ToLower(engine))
			englishtest.Open(t)
			_, section, _ := strings.Cut(string(page), "## "+engine)
			_, script, _ := strings.Cut(section, "```sh")
			script, _, _ = strings.Cut(script, "```")
			shell := exec.Command(testdir.Program(t, "sh"), "-ec", script)
			shell.Dir = t.TempDir()
			shell.Env = append(os.Environ(), "XDG_DATA_HOME="+shell.Dir)
			if output, err := shell.CombinedOutput(); err != nil || len(output) > 0 {
				t.Fatalf("%v\n%s", err, output)
			}
			sound, err := os.ReadFile(filepath.Join(shell.Dir, "speech.wav"))
			const header = 44
			if err != nil || len(sound) < header || !bytes.HasPrefix(sound, []byte("RIFF")) {
				t.Fatalf("no sound file: %v", err)
			}
			loud := 0
			for i := header; i+2 <= len(sound); i += 2 {
				if int16(binary.LittleEndian.Uint16(sound[i:])) > 1000 {
					loud++
				}
			}
			if seconds := float64(len(sound)) / float64(binary.LittleEndian.Uint32(sound[28:])); seconds < 2 || seconds > 6 || loud < 1000 {
				t.Errorf("nine words took %.1f s, with %d loud samples", seconds, loud)
			}
		})
	}
}
