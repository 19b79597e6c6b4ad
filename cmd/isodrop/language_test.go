package main

import (
	"testing"

	"isodrop/arcade/data/config"
)

func TestCommandsPrintTheSameInEveryLanguage(t *testing.T) {
	dir := t.TempDir()
	name, _ := savedGame(t, dir)
	languages := config.Describe("language").Choices
	if len(languages) < 3 {
		t.Fatalf("the languages are %q", languages)
	}
	for _, args := range [][]string{{"scores"}, {"scores", "--json"}, {"replay", "list"}, {"replay", "verify", name}, {"books"}} {
		english := command(dir, "", append(args, "--set", "language=en")...)
		english.expect(t, 0)
		for _, code := range languages {
			if got := command(dir, "", append(args, "--set", "language="+code)...); got != english {
				t.Errorf("%q in %s prints %+v, want %+v", args, code, got, english)
			}
		}
	}
}
