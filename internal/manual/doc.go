// Package manual holds the tests that run the README and the docs as a user would.
package manual
