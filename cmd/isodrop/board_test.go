package main

import "testing"

func TestBoardPrintsACode(t *testing.T) {
	const code = "v115@bhzhPeAgWDABUYCA"
	command(t.TempDir(), "", "board", "https://example.invalid/?"+code, "--json").
		expect(t, 0, `{"pages":[{"comment":"abc","board":["IIII......"]}]}`)
	command(t.TempDir(), "", "board", code).expect(t, 0, "Page 1: abc\nIIII......\n")
	command(t.TempDir(), "", "board", "v115@vhAAgH", "--json").expect(t, 0, `"board":[]`)
	command(t.TempDir(), "", "board", "v110@7eAA4G").expect(t, 0, "(empty)")
	command(t.TempDir(), "", "board", "v105@7eAA4G").expect(t, exitFailed, "115")
}
