//go:build unix

package client

import (
	"io/fs"
	"os"
	"syscall"
)

// isOwnSocket accepts a socket of this user or of the store's owner. It keeps words from anyone
// else who has taken over the path in a stale record.
func isOwnSocket(path, folder string) bool {
	socket, err := os.Stat(path)
	if err != nil || socket.Mode().Type() != fs.ModeSocket {
		return false
	}
	store, err := os.Stat(folder)
	return err == nil && (owner(socket) == os.Geteuid() || owner(socket) == owner(store))
}

func owner(file fs.FileInfo) int { return int(file.Sys().(*syscall.Stat_t).Uid) }
