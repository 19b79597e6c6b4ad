// Package testseed gives the property tests of any package that imports it their seed: 1, so that a run repeats, or
// ISODROP_SEED. CI picks a new one for each run, and prints it.
package testseed

import (
	"cmp"
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	if err := flag.Set("rapid.seed", cmp.Or(os.Getenv("ISODROP_SEED"), "1")); err != nil {
		panic("ISODROP_SEED is not a whole number: " + err.Error())
	}
}

// CheckWithFixed is [rapid.Check] with so many more cases that are the same in every run. It is for a test that also
// asserts that its cases reached something, which some seeds would not.
func CheckWithFixed(t *testing.T, fixed int, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
	cases := rapid.Custom(func(t *rapid.T) bool {
		property(t)
		return true
	})
	for i := range fixed {
		cases.Example(i)
	}
}
