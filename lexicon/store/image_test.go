package store

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"testing"
)

const sectorSize = 512

// node is a file or, with names, a folder.
type node struct {
	synced []byte
	writes []sector

	names, syncedNames map[string]*node
	// A change is atomic. It maps a name that it removes to nil.
	changes []map[string]*node
}

type sector struct {
	offset int
	data   []byte
}

func newFolder() *node { return &node{names: map[string]*node{}, syncedNames: map[string]*node{}} }

func (n *node) change(names map[string]*node) {
	maps.Copy(n.names, names)
	n.changes = append(n.changes, names)
}

func (n *node) write(offset int, data []byte) {
	for len(data) > 0 {
		size := min(len(data), sectorSize-offset%sectorSize)
		n.writes = append(n.writes, sector{offset, slices.Clone(data[:size])})
		offset, data = offset+size, data[size:]
	}
}

// after returns what the node holds once the chosen writes and changes have reached the disk.
func (n *node) after(reaches func() bool) ([]byte, map[string]*node) {
	data, names := slices.Clone(n.synced), maps.Clone(n.syncedNames)
	for _, w := range n.writes {
		if reaches() {
			data = append(data, make([]byte, max(0, w.offset+len(w.data)-len(data)))...)
			copy(data[w.offset:], w.data)
		}
	}
	for _, change := range n.changes {
		if reaches() {
			maps.Copy(names, change)
		}
	}
	return data, names
}

func (n *node) sync() {
	n.synced, n.syncedNames = n.after(func() bool { return true })
	n.writes, n.changes = nil, nil
}

// image maps each path to a file's bytes. A folder's path ends in a slash.
type image map[string][]byte

func (i image) add(path string, n *node, reaches func() bool) {
	data, names := n.after(reaches)
	if names == nil {
		i[path] = data
		return
	}
	i[path+"/"] = nil
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if names[name] != nil {
			i.add(path+"/"+name, names[name], reaches)
		}
	}
}

func imageOf(t testing.TB, root string) image { return imageIn(t, os.DirFS(root)) }

func imageIn(t testing.TB, files fs.FS) image {
	content := image{}
	must(t, fs.WalkDir(files, ".", func(path string, e fs.DirEntry, err error) error {
		if err == nil && e.IsDir() {
			content[path+"/"] = nil
		} else if err == nil {
			content[path], err = fs.ReadFile(files, path)
		}
		return err
	}))
	return content
}
