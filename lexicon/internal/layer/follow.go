package layer

import (
	"maps"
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
	refresh func()
}

// Follow calls refresh whenever this process publishes in one of the folders, until stop is called.
func Follow(folders []string, refresh func()) (stop func()) {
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

// Announce refreshes the folder's followers.
func Announce(folder string) {
	followers.Lock()
	all := slices.Collect(maps.Keys(followers.all))
	followers.Unlock()
	for _, f := range all {
		if slices.Contains(f.folders, folder) {
			f.refresh()
		}
	}
}
