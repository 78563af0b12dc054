package layer

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// followers lets a writer's edit reach every reader in its process before the edit returns.
var followers struct {
	sync.Mutex
	all map[*follower]struct{}
}

type follower struct {
	folders []string
	refresh func() error
}

// Follow calls refresh whenever this process publishes in one of the folders, until stop is called.
func Follow(folders []string, refresh func() error) (stop func()) {
	f := &follower{folders, refresh}
	followers.Lock()
	defer followers.Unlock()
	if followers.all == nil {
		followers.all = map[*follower]struct{}{}
	}
	followers.all[f] = struct{}{}
	return func() {
		followers.Lock()
		defer followers.Unlock()
		delete(followers.all, f)
	}
}

// Announce refreshes the folder's followers. It fails when the system kept one from reading the folder.
// Their other troubles are not the writer's, and stay for their own next refresh to report.
func Announce(folder string) (err error) {
	followers.Lock()
	all := slices.Collect(maps.Keys(followers.all))
	followers.Unlock()
	for _, f := range all {
		if slices.Contains(f.folders, folder) {
			if failed, ok := errors.AsType[*fs.PathError](f.refresh()); ok && filepath.Dir(failed.Path) == folder {
				err = failed
			}
		}
	}
	return err
}
