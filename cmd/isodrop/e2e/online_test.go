//go:build e2e && linux

package e2e

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
)

func peer(state string) event { return event{Event: "peer", State: state} }

var portsTried atomic.Int64

// freeAddress is a UDP port on loopback for one test. It is below those that the system hands out, which any other
// socket could be given before the game has opened it.
func freeAddress(t *testing.T) string {
	t.Helper()
	for range 100 {
		address := "127.0.0.1:" + strconv.Itoa(18000+(os.Getpid()*100+int(portsTried.Add(1)))%8000)
		if socket, err := net.ListenPacket("udp4", address); err == nil && socket.Close() == nil {
			return address
		}
	}
	t.Fatal("no UDP port is free on loopback")
	return ""
}

// neighbour is another machine's desktop in the same test.
func (d *desktop) neighbour() *desktop { return consoleOf(d.t).withDisplay().withManager() }

func (g *game) confirmedPlay() []event {
	return slices.DeleteFunc(g.events(), func(e event) bool {
		return !slices.Contains([]string{"lock", "attack", "garbage", "round", "match"}, e.Event)
	})
}

func (g *game) savedReplay() (file string) {
	g.t.Helper()
	g.waitUntil("a replay", func() bool {
		files, _ := filepath.Glob(g.path("data/replays/*.replay"))
		if len(files) > 0 {
			file = files[0]
		}
		return file != ""
	})
	return file
}

// playToAWinner has each side drop a piece, and the guest then top out. All must have logged and saved one match.
func playToAWinner(host, guest *game, watchers ...*game) {
	t := host.t
	t.Helper()
	host.await(screen("play"))
	guest.await(screen("play"))
	host.tap("a", "a", "space")
	guest.await(lock(1))
	guest.loseRound(2, func() { guest.tap("space") }) // on its own machine, the guest has the left board's keys
	for _, g := range append(watchers, host, guest) {
		g.wantMatchWonBy(1)
	}
	for _, g := range append(watchers, guest) {
		if !reflect.DeepEqual(g.confirmedPlay(), host.confirmedPlay()) {
			t.Errorf("the host logged %+v, and another machine %+v", host.confirmedPlay(), g.confirmedPlay())
		}
		if contents(g.savedReplay()) != contents(host.savedReplay()) {
			t.Error("the replays differ")
		}
	}
	host.run(binary, "replay", "verify", host.savedReplay())
}

func TestTwoMachinesPlayDirectlyWhileAThirdWatches(t *testing.T) {
	d, address := newDesktop(t), freeAddress(t)
	host := d.start("--host", "--listen", address, "--mode", "versus", "--first-to", "1")
	room := host.await(event{Event: "room"})
	guest := d.neighbour().start("--join", strings.ToLower(room.Code), "--at", address, "--mode", "versus")
	host.await(peer("joined"))
	watcher := d.neighbour().start("--join", room.WatchCode, "--at", address)
	watcher.await(peer("joined"))
	playToAWinner(host, guest, watcher)

	host.await(screen("results"))
	if status := guest.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("the guest's exit status is %d", status)
	}
	host.await(peer("left"))
}

func TestTwoMachinesPlayThroughTheRelay(t *testing.T) {
	d, address := newDesktop(t), freeAddress(t)
	relay := filepath.Join(t.TempDir(), "isodrop-relay")
	buildRelay(t, relay)
	spawn(t, d.command(relay, "--listen", address))
	host := d.start("--host", "--relay", address, "--mode", "versus", "--first-to", "1")
	code := host.await(event{Event: "room"}).Code
	playToAWinner(host, d.neighbour().start("--join", code, "--relay", address, "--mode", "versus"))
}

func TestAFrozenFriendIsWaitedFor(t *testing.T) {
	d, address := newDesktop(t), freeAddress(t)
	host := d.start("--host", "--listen", address, "--mode", "versus")
	guest := d.neighbour().start("--join", host.await(event{Event: "room"}).Code, "--at", address, "--mode", "versus", "--p1", "cpu:5")
	host.await(lock(2))
	must(t, guest.Process.Signal(syscall.SIGSTOP))
	host.await(peer("waiting"))
	must(t, guest.Process.Signal(syscall.SIGCONT))
	host.await(peer("back"))
	host.await(lock(2))

	host.stop(syscall.SIGTERM)
	guest.wantMatchWonBy(2)
}

func TestAJoinThatFailsExitsWithTheCause(t *testing.T) {
	d, address := newDesktop(t), freeAddress(t)
	d.start("--host", "--listen", address).await(event{Event: "room"})
	guest := d.neighbour().launch("--join", "AAAA-BBBB-CCCC", "--at", address)
	if status := guest.exitStatus(); status != 1 || !strings.Contains(guest.stderr(), "wrong code") {
		t.Errorf("exit status %d, with %q", status, guest.stderr())
	}
}

// networkSockets counts the game's sockets for IPv4 and IPv6.
func (g *game) networkSockets() (count int) {
	g.t.Helper()
	process := filepath.Join("/proc", strconv.Itoa(g.Process.Pid))
	var tables string
	for _, name := range []string{"udp", "udp6", "tcp", "tcp6"} {
		tables += contents(filepath.Join(process, "net", name))
	}
	files, err := filepath.Glob(filepath.Join(process, "fd", "*"))
	must(g.t, err)
	for _, file := range files {
		target, _ := os.Readlink(file)
		if inode, ok := strings.CutPrefix(strings.TrimSuffix(target, "]"), "socket:["); ok && slices.Contains(strings.Fields(tables), inode) {
			count++
		}
	}
	return count
}

func TestNoSocketIsOpenUntilSomeoneHosts(t *testing.T) {
	g := newDesktop(t).start("--listen", freeAddress(t), "--relay", freeAddress(t))
	g.choose("title", "Online", "Down", "Return")
	if g.await(screen("online")); g.networkSockets() != 0 {
		t.Fatal("a socket is open before anyone has asked for a room")
	}
	g.choose("online", "Host", "Down", "Return")
	if g.await(screen("lobby")); g.networkSockets() == 0 {
		t.Fatal("the room has no socket")
	}
	g.tap("Escape")
	g.waitUntil("the socket to close", func() bool { return g.networkSockets() == 0 })
}

func TestAKioskNeverGoesOnline(t *testing.T) {
	d := newDesktop(t)
	refused := d.launch("--kiosk", "--host", "--listen", freeAddress(t))
	if status := refused.exitStatus(); status != 2 || !strings.Contains(refused.stderr(), "never goes online") {
		t.Errorf("exit status %d, with %q", status, refused.stderr())
	}
	g := d.start("--kiosk", "--relay", freeAddress(t))
	if g.tapUntil(screen("countdown"), "Return"); g.networkSockets() != 0 {
		t.Error("the kiosk has a socket")
	}
}

func buildRelay(t *testing.T, file string) {
	t.Helper()
	command := exec.Command("go", "build", "-o", file, "../../isodrop-relay")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
}

func TestAFriendWhoseGameIsKilledRejoinsInOnePressAndHasLost(t *testing.T) {
	d, address := newDesktop(t), freeAddress(t)
	host, theirs := d.start("--host", "--listen", address, "--mode", "versus"), d.neighbour()
	friend := theirs.start("--join", host.await(event{Event: "room"}).Code, "--at", address, "--mode", "versus")
	friend.await(screen("play"))
	friend.tap("space")
	host.await(lock(2))
	friend.waitUntil("the way back to be saved", func() bool { return strings.Contains(contents(friend.path("data/visit.json")), "stake") })
	friend.stop(syscall.SIGKILL)

	friend = theirs.start("--at", address)
	friend.await(screen("rejoin"))
	friend.tap("Return")
	friend.await(screen("lobby"))
	host.wantMatchWonBy(1)
}
