//go:build !unix

package client

// isOwnSocket relies on the daemon's socket lying in a folder that only its user may write to.
func isOwnSocket(path, _ string) bool { return path != "" }
