//go:build e2e && linux

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	leftHalf  = image.Rect(0, 0, screenSize.X/2, screenSize.Y)
	rightHalf = image.Rect(screenSize.X/2, 0, screenSize.X, screenSize.Y)
	dropKeys  = map[int]string{1: "space", 2: "Return"}
)

// startVersus returns when the first pieces are falling.
func (d *desktop) startVersus(args ...string) *game {
	d.t.Helper()
	g := d.start(append([]string{"--mode", "versus"}, args...)...)
	g.await(screen("play"))
	return g
}

// loseRound has a seat drop its pieces until it tops out, and checks the verdict.
func (g *game) loseRound(seat int, drop func()) {
	g.t.Helper()
	if round := g.repeatUntil(event{Event: "round"}, drop); round.Winner != 3-seat {
		g.t.Fatalf("seat %d topped out, and the round went to %d", seat, round.Winner)
	}
}

func (g *game) loseRoundByKeys(seat int) {
	g.t.Helper()
	g.loseRound(seat, func() { g.tap(dropKeys[seat]) })
}

func (g *game) wantMatchWonBy(seat int) {
	g.t.Helper()
	if match := g.await(event{Event: "match"}); match.Winner != seat {
		g.t.Fatalf("the match went to %d, want %d", match.Winner, seat)
	}
}

// awaitDrop returns a seat's next lock, which a hard drop must have made.
func (g *game) awaitDrop(seat int) event {
	g.t.Helper()
	const soonerThanGravity = 10 * time.Second
	asked := time.Now()
	locked := g.await(lock(seat))
	if time.Since(asked) > soonerThanGravity {
		g.t.Fatalf("no hard drop came, and the piece fell by itself: %+v", locked)
	}
	return locked
}

func leftmost(e event) int {
	return slices.MinFunc(e.Cells, func(a, b [2]int) int { return a[0] - b[0] })[0]
}

// wantApart checks that both seats' next piece is the same one, locked so many columns apart.
func (g *game) wantApart(columns int) {
	g.t.Helper()
	first, second := g.awaitDrop(1), g.awaitDrop(2)
	if first.Piece != second.Piece || leftmost(second)-leftmost(first) != columns {
		g.t.Fatalf("seat 1 locked %+v and seat 2 %+v, want one piece %d columns apart", first, second, columns)
	}
}

func TestSeveralPeoplePlayAMatchOnOneKeyboard(t *testing.T) {
	d := newDesktop(t)
	sound := d.recordSound()
	g := d.start("--fullscreen")
	g.await(screen("title"))
	g.tap("Return", "space")
	g.await(screen("countdown"))
	g.await(screen("play"))

	g.tap("a", "a", "space", "Right", "Return")
	g.wantApart(3)
	g.tap("w", "space", "Up", "Return")
	g.wantApart(0)
	g.tap("e", "q", "space", "slash", "period", "Return")
	g.wantApart(0)
	g.loseRoundByKeys(1)

	g.await(screen("play"))
	for range 6 {
		g.tap("Return")
		g.awaitDrop(2)
	}
	g.waitUntil("a stack on the right board and none on the left", func() bool {
		picture := g.screenshot()
		return vividPixels(picture, rightHalf) > vividPixels(picture, leftHalf)+2000
	})
	g.loseRoundByKeys(2)
	for range 2 {
		g.await(screen("play"))
		g.loseRoundByKeys(2)
	}
	g.wantMatchWonBy(1)
	g.await(screen("results"))
	g.tapUntil(screen("countdown"), "space")

	sound.wantAudibleAndUnclipped()
	if said := g.stderr(); strings.Contains(said, "isodrop:") {
		t.Errorf("the game complained: %s", said)
	}
}

// With this seed and board the first piece is an I that clears everything, which is a large attack.
var attackAtOnce = []string{"--seed", "11", "--set", "rules.board.width=4", "--set", "rules.garbage_delay_ms=0"}

func TestAClearSendsGarbageToTheOtherBoard(t *testing.T) {
	g := newDesktop(t).startVersus(attackAtOnce...)
	g.tap("space")
	attack := g.await(event{Event: "attack", Seat: 1})
	// Upright, the other I clears nothing, and so cancels nothing.
	g.tap("Up", "Return")
	if risen := g.await(event{Event: "garbage", Seat: 2}); risen.Rows == 0 || risen.Rows > attack.Rows {
		t.Errorf("%d rows were sent and %d rose", attack.Rows, risen.Rows)
	}
}

func TestKeysKeepTheirPlacesAndChangeTheirLabelsOnAZERTY(t *testing.T) {
	// These are the X keycodes of the keys that a US keyboard calls A and D.
	const usA, usD = "38", "40"
	g := newDesktop(t).start("--set", "video.effects=off")
	// The server gives the test keyboard its own layout at its first key.
	g.tap("Return")
	g.await(screen("ready"))
	before := g.settledScreenshot()
	g.run("setxkbmap", "fr")
	g.waitUntil("new labels on the first player's keys", func() bool { return changedPixels(before, g.screenshot(), leftHalf) > 20 })

	g.tap("Return")
	g.await(screen("play"))
	g.tap(usA, usA, usA, usD, "space", "Return")
	g.wantApart(2)
}

func TestLosingFocusPausesAndAHeldKeyDropsNothing(t *testing.T) {
	g := newDesktop(t).startVersus()
	window := g.windowID()
	g.xdotool("windowminimize", window)
	g.await(screen("pause"))

	g.xdotool("windowactivate", "--sync", window)
	g.tap("Escape")
	g.await(screen("countdown"))
	g.xdotool("keydown", "space")
	g.await(screen("play"))
	g.tap("Return")
	g.awaitDrop(2)
	if locks := g.all(lock(1)); len(locks) > 0 {
		t.Errorf("a key held through the countdown dropped %+v", locks)
	}
}
