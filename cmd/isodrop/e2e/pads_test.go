//go:build e2e && linux

package e2e

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

// pads works virtual pads inside the game. scripts/tools/virtualpad.c lists the commands.
type pads struct {
	t    *testing.T
	pipe *os.File
}

// allowPads must come before the game is started.
func (d *desktop) allowPads() pads {
	d.t.Helper()
	path := d.path("pads")
	must(d.t, syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	must(d.t, err)
	d.t.Cleanup(func() { must(d.t, pipe.Close()) })
	d.gameEnv = append(d.gameEnv, "LD_PRELOAD="+virtualPads, "VIRTUALPAD_FIFO="+path)
	return pads{d.t, pipe}
}

func (p pads) send(commands ...string) {
	p.t.Helper()
	_, err := p.pipe.WriteString(strings.Join(commands, "\n") + "\n")
	must(p.t, err)
}

func (p pads) tap(slot int, buttons ...string) {
	p.t.Helper()
	for _, button := range buttons {
		p.send(fmt.Sprint("press ", slot, " ", button), fmt.Sprint("release ", slot, " ", button), "wait 20")
	}
}

// join plugs a pad in and presses a button until it has the seat. That button means nothing else.
func (p pads) join(g *game, slot int, kind string, seat int) {
	p.t.Helper()
	p.send(fmt.Sprint("attach ", slot, " ", kind))
	button := map[string]string{"": "x", "raw": "11"}[kind]
	g.repeatUntil(device(seat, "joined"), func() { p.tap(slot, button) })
}

func TestSeveralPeoplePlayAMatchOnTwoPads(t *testing.T) {
	d := newDesktop(t)
	sound, p := d.recordSound(), d.allowPads()
	g := d.start("--first-to", "2", "--fullscreen")
	p.join(g, 0, "", 1)
	p.join(g, 1, "", 2)
	p.tap(0, "a")
	g.await(screen("ready"))
	p.tap(1, "a")
	g.await(screen("play"))

	p.tap(0, "dpleft", "dpleft", "y")
	p.tap(1, "dpright", "dpup")
	g.wantApart(3)
	g.waitUntil("cubes on both boards", func() bool {
		picture := g.screenshot()
		return min(vividPixels(picture, leftHalf), vividPixels(picture, rightHalf)) > 1000
	})
	g.loseRound(1, func() { p.tap(0, "y") })
	g.await(screen("play"))
	g.loseRound(1, func() { p.tap(0, "y") })
	g.wantMatchWonBy(2)
	g.await(screen("results"))
	g.repeatEvery(time.Second, screen("countdown"), func() { p.tap(1, "a") }) // any faster would be taken for mashing
	sound.wantAudibleAndUnclipped()
}

func TestAnUnpluggedPadPausesAndAnotherTakesItsSeat(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	g := d.startVersus()
	p.join(g, 0, "", 1)
	p.join(g, 1, "", 2)
	p.send("detach 0")
	g.await(device(1, "lost"))
	g.await(screen("pause"))

	p.join(g, 2, "", 1)
	p.tap(2, "start")
	g.await(screen("play"))
	p.tap(2, "dpleft", "y")
	p.tap(1, "y")
	g.wantApart(1)

	p.send("detach 1")
	g.await(device(2, "lost"))
	g.await(screen("pause"))
	g.tap("Escape")
	g.await(screen("play"))
	g.tap("Return")
	g.awaitDrop(2)
}

func TestARawStickPlaysBesideTheKeyboard(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	g := d.startVersus("--set", "players.p1.das_ms=500")
	p.join(g, 0, "raw", 1)
	p.send("axis 0 0 4000", "axis 0 0 0") // drift
	p.send("axis 0 0 -24000", "axis 0 0 0", "hat 0 8", "hat 0 0")
	p.tap(0, "2")
	first := g.awaitDrop(1)
	g.tap("Return")
	if second := g.awaitDrop(2); leftmost(second)-leftmost(first) != 2 {
		t.Errorf("a tilt and a hat to the left locked %v, and no move %v", first.Cells, second.Cells)
	}
}

func TestIncomingGarbageRumblesThePad(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	g := d.startVersus(attackAtOnce...)
	p.join(g, 0, "", 1)
	p.join(g, 1, "", 2)
	p.tap(0, "y")
	g.waitUntil("the second pad to rumble", func() bool { return strings.Contains(g.stderr(), "virtualpad: rumble 1 ") })
}

func TestOnePadSeenAsTwoTakesOneSeatAndMovesOnce(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	g := d.startVersus("--set", "players.p1.das_ms=500")
	tapBoth := func(button string) {
		p.send("press 0 "+button, "press 1 "+button, "release 0 "+button, "release 1 "+button, "wait 60")
	}
	p.send("attach 0 sony", "attach 1", "wait 200")
	g.repeatUntil(device(1, "joined"), func() { tapBoth("x") })
	tapBoth("dpleft")
	tapBoth("y")
	first := g.awaitDrop(1)
	g.tap("Return")
	if second := g.awaitDrop(2); leftmost(second)-leftmost(first) != 1 || len(g.all(device(2, "joined"))) > 0 {
		t.Errorf("one move left locked %v, and none %v; the devices were %+v", first.Cells, second.Cells, g.all(event{Event: "device"}))
	}
}

func TestAStickThatComesBackFirstGetsItsOwnSeat(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	g := d.startVersus()
	p.join(g, 0, "", 1)
	p.join(g, 1, "raw", 2)
	p.send("detach 0", "detach 1")
	g.await(device(2, "lost"))
	p.join(g, 2, "raw", 2)
	p.join(g, 3, "", 1)
}

func TestACabinetTakesEveryButtonOfAMappedEncoder(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	g := d.startCabinet("--set", "kiosk.coins_per_play=1", "--set", "kiosk.coin=Button 8,Pad Back", "--set", "kiosk.service=Button 12")
	p.send("attach 0 encoder")
	g.repeatUntil(device(1, "joined"), func() { p.tap(0, "10") })
	p.tap(0, "7", "8")
	g.waitUntil("two coins", func() bool { return len(g.all(event{Event: "credit"})) == 3 })
	p.tap(0, "9")
	g.await(screen("ready"))
	g.repeatUntil(screen("play"), func() { p.tap(0, "0") })
	p.send("axis 0 1 -32768", "axis 0 1 0") // up, which the mapping makes a hard drop
	p.tap(0, "11")
	g.await(screen("operator"))
	if locks := g.all(lock(1)); len(locks) > 0 {
		t.Errorf("the stick pushed up dropped %+v", locks)
	}
}

// A launcher tells the game which button is which, and expects Select with Start to end it.
func TestALaunchersMappingIsObeyedAndItsChordQuits(t *testing.T) {
	d := newDesktop(t)
	p := d.allowPads()
	d.gameEnv = append(d.gameEnv, "SDL_GAMECONTROLLERCONFIG=default,Handheld,a:b0,b:b1,back:b2,start:b3,x:b11,")
	g := d.start()
	p.join(g, 0, "raw", 1)
	p.send("press 0 2", "press 0 3")
	if status := g.exitStatus(); status != 0 {
		t.Errorf("status %d", status)
	}
}
