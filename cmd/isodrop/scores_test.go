package main

import (
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/data/store"
	"isodrop/engine"
)

func TestScoresFailsUnlessItHasThemAll(t *testing.T) {
	dir := t.TempDir()
	data := store.Open(dir)
	data.AddScore(store.Table{Mode: engine.Versus}, store.Entry{Value: 2, Lines: 1})
	mustDo(t, data.Close())
	command(dir, "", "scores").expect(t, 0, "1 line ")

	file := filepath.Join(dir, store.ScoresFile)
	mustDo(t, os.WriteFile(filepath.Join(dir, store.BooksFile), nil, 0o600), os.Truncate(file, 40))
	command(dir, "", "scores", "--json").expect(t, 0, `"value":2`, "scores.json: it is damaged, but all")

	mustDo(t, os.Remove(file+".bak"))
	for text, cause := range map[string]string{"{": "damaged", `{"version": 2}`: "newer"} {
		mustDo(t, os.WriteFile(file, []byte(text), 0o600))
		for _, args := range [][]string{{"scores"}, {"scores", "--json"}} {
			got := command(dir, "", args...)
			if got.expect(t, exitFailed, cause); got.stdout != "" {
				t.Errorf("it printed %q", got.stdout)
			}
		}
	}
}
