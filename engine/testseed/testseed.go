// Package testseed gives the property tests of any package that imports it their seed: 1, so that a run repeats, or
// ISODROP_SEED. CI picks a new one for each run, and prints it.
package testseed

import (
	"cmp"
	"flag"
	"os"

	_ "pgregory.net/rapid" // declares the flag
)

func init() {
	if err := flag.Set("rapid.seed", cmp.Or(os.Getenv("ISODROP_SEED"), "1")); err != nil {
		panic("ISODROP_SEED is not a whole number: " + err.Error())
	}
}
