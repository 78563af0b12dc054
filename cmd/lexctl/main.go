// Command lexctl pronounces words, and imports, edits and evaluates pronunciation lexicons.
package main

import (
	"os"

	"github.com/lexd-project/lexd/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
