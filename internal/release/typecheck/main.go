// Typecheck checks the programs and all that they import for each os/arch given, in a tenth of a build's time.
package main

import (
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	for _, target := range os.Args[1:] {
		system, processor, _ := strings.Cut(target, "/")
		config := &packages.Config{
			// Asking for every package's syntax keeps Go from compiling any.
			Mode: packages.NeedTypes | packages.NeedSyntax | packages.NeedImports | packages.NeedDeps,
			Env:  append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"),
		}
		programs, err := packages.Load(config, "./cmd/lexctl", "./cmd/lexd")
		if err != nil {
			log.Fatalf("%s: %v", target, err)
		}
		if packages.PrintErrors(programs) > 0 || len(programs) == 0 {
			log.Fatalf("%s does not compile", target)
		}
	}
}
