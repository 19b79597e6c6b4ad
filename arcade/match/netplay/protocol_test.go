package netplay

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"isodrop/engine"
)

var record = flag.Bool("record", false, "record the conversation of this protocol version afresh; never for a released one")

func conversationFile() string { return fmt.Sprintf("testdata/conversation-v%d.txt", Version) }

// converse plays a short match with an attack, a greeting and a watcher. It returns a line for all that is sent.
func converse(t tester, rules engine.Rules) (w *world, lines []string) {
	w = &world{t: t, random: seeded(7)}
	w.host = w.add(testHost(rules, 7))
	link := weather{delay: 40 * time.Millisecond}
	tap := func(c *simConn, name string) {
		c.tap = func(kind string, data []byte) {
			if kind == "datagram" {
				data = hex.AppendEncode(nil, data)
			}
			lines = append(lines, name+" "+kind+" "+string(data))
		}
	}
	conn := w.connect(link, w.host.AddPlayer)
	tap(conn, "guest>host")
	tap(conn.far, "host>guest")
	w.guest = w.add(NewVisitor(conn, Visit{Me: sitter("Bo")}), conn)
	tap(w.joinWatcher(link).conns[0].far, "host>watcher")
	w.host.hands, w.guest.hands = masher(3), masher(4)
	w.start()
	w.guest.Greet(1)
	w.finish()
	return w, lines
}

func recordedConversation(t testing.TB) []string {
	t.Helper()
	file, err := os.ReadFile(conversationFile())
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(file), "\r", "")), "\n")
}

func TestTheRecordedConversationIsStillSpoken(t *testing.T) {
	rules := calmRules()
	rules.Width, rules.Height, rules.Scoring.Rows[engine.NoSpin][1] = 4, 12, 2
	if *record {
		_, lines := converse(t, rules)
		if err := os.WriteFile(conversationFile(), []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := recordedConversation(t)
	lobby := want[slices.IndexFunc(want, func(line string) bool { return strings.Contains(line, `{"lobby"`) })]
	first, err := parseMessage([]byte(strings.SplitN(lobby, " ", 3)[2]))
	if err != nil {
		t.Fatal(err)
	}
	w, got := converse(t, first.Lobby.Rules)
	for i := range max(len(got), len(want)) {
		if i == min(len(got), len(want)) || got[i] != want[i] {
			t.Fatalf("line %d of %s is not what we say: %q\nA new field must be zero, and left out of the JSON, unless its rule is in use."+
				" Otherwise raise Version, and run this test with -record.", i+1, conversationFile(), got[min(i, len(got)-1)])
		}
	}
	if !slices.ContainsFunc(w.host.log, func(e engine.Event) bool { return e.Kind == engine.EventAttack }) {
		t.Error("the conversation holds no attack")
	}
}

// leaves returns every number and flag in a value, exported or not, ready to be set.
func leaves(v reflect.Value) (all []reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, leaves(v.Field(i))...)
		}
	case reflect.Array:
		for i := range v.Len() {
			all = append(all, leaves(v.Index(i))...)
		}
	default:
		all = append(all, reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem())
	}
	return all
}

func TestTheChecksumCoversEveryFieldOfAMatch(t *testing.T) {
	m := engine.NewMatch(engine.NewSetup(engine.Modern(), 1))
	seen := map[uint64]bool{checksum(&m): true}
	for i, leaf := range leaves(reflect.ValueOf(&m).Elem()) {
		switch {
		case leaf.CanInt():
			leaf.SetInt(leaf.Int() + 1)
		case leaf.CanUint():
			leaf.SetUint(leaf.Uint() + 1)
		default:
			leaf.SetBool(!leaf.Bool())
		}
		if seen[checksum(&m)] {
			t.Fatalf("a change of field %d, a %v, goes unnoticed", i, leaf.Type())
		}
		seen[checksum(&m)] = true
	}
}

func TestAPeerThatBreaksTheProtocolIsDroppedAndNobodyWins(t *testing.T) {
	presses := func(packed ...byte) func(*world) []byte {
		return func(w *world) []byte {
			return append((&datagram{match: 1, first: w.host.match.presses[1].frames()}).appendHeader(nil), packed...)
		}
	}
	header := func(d datagram) func(*world) []byte { return func(*world) []byte { return d.appendHeader(nil) } }
	datagrams := map[string]func(*world) []byte{
		"short":             func(*world) []byte { return []byte{1} },
		"long":              presses(bytes.Repeat([]byte{1}, maxDatagram)...),
		"unknown button":    presses(edgeBit|buttonMask, 1),
		"too many edges":    presses(append(bytes.Repeat([]byte{edgeBit}, maxEdges+1), 1)...),
		"open frame":        presses(1, edgeBit),
		"too far ahead":     presses(40),
		"a gap":             header(datagram{match: 1, first: 1000}),
		"heard of too much": header(datagram{match: 1, heard: 1000}),
	}
	messages := map[string]string{
		"not JSON":          `{"sum`,
		"nothing":           `{}`,
		"two things":        `{"sum":1,"greeting":{"from":2}}`,
		"a host's message":  `{"feed":{}}`,
		"free chat":         `{"greeting":{"from":2,"number":99}}`,
		"in our name":       `{"greeting":{"from":1}}`,
		"our surrender":     `{"end":{"ending":"gave_up","quitter":0}}`,
		"our absence":       `{"end":{"ending":"abandoned","quitter":0}}`,
		"a future end":      `{"end":{"ending":"finished","frames":9999}}`,
		"a huge handicap":   `{"offer":{"seat":{"player":{"attack_percent":9999}}}}`,
		"a stray recording": `{"recording":{"part":"AAAA"}}`,
		"too long":          `{"sum":1}` + strings.Repeat(" ", maxMessage),
	}
	try := func(name string, send func(*world) error) {
		w := inPlay(t, calmRules(), weather{})
		_ = send(w)
		w.run(time.Second)
		if r := w.host.result(); !errors.Is(w.host.whyLeft(), ErrFoul) || r.Ending != Foul || w.guest.result().Winner != engine.NoSeat {
			t.Errorf("%s: the host parted with %v", name, w.host.whyLeft())
		}
	}
	for name, packet := range datagrams {
		try(name, func(w *world) error { return w.guest.conns[0].SendDatagram(packet(w)) })
	}
	for name, text := range messages {
		try(name, func(w *world) error { return w.guest.conns[0].Send([]byte(text)) })
	}
}

func TestAGuestPlaysOnlyOnTheTermsThatItAgreedTo(t *testing.T) {
	for name, alter := range map[string]func(*start){
		"handling":   func(s *start) { s.Setup.Players[1].DASMillis = 500 },
		"handicap":   func(s *start) { s.Setup.Players[0].AttackPercent = 200 },
		"rules":      func(s *start) { s.Setup.Rules.Hold = false },
		"no delay":   func(s *start) { s.Setup.Rules.GarbageDelay = 0 },
		"impossible": func(s *start) { s.Setup.Rules.Width = 99 },
		"solo":       func(s *start) { s.Setup.Rules.Solo = true },
	} {
		w := inLobby(t)
		w.guest.SetReady(true)
		s := w.host.lobby.start(1, 0)
		alter(&s)
		w.host.host.members[0].send(&message{Start: &s})
		if w.run(2 * time.Second); w.guest.match != nil || !errors.Is(w.guest.whyLeft(), ErrFoul) {
			t.Errorf("%s: the guest parted with %v", name, w.guest.whyLeft())
		}
	}
}

func TestNamesBecomeOneShortVisibleLine(t *testing.T) {
	for name, want := range map[string]string{
		" Zoë 李 ": "Zoë 李", "a\x1b[2J\n\u202eb": "a[2Jb", "{name} %s": "{name} %s", strings.Repeat("é", 999): strings.Repeat("é", maxName),
	} {
		w := inLobby(t)
		w.guest.other.send(&message{Offer: &offer{Seat: sitter(name)}})
		if w.run(2 * time.Second); w.host.Lobby().Seats[1].Name != want {
			t.Errorf("%q became %q", name, w.host.Lobby().Seats[1].Name)
		}
	}
}

// addRecorded seeds a fuzz test with the first few of each sort of thing in the recorded conversation.
func addRecorded(f *testing.F, add func(datagram bool, data []byte)) {
	f.Helper()
	count := map[string]int{}
	for _, line := range recordedConversation(f) {
		parts := strings.SplitN(line, " ", 3)
		data, err := hex.DecodeString(parts[2])
		sort := fmt.Sprint(len(data))
		if err != nil {
			data, sort = []byte(parts[2]), parts[2][:6]
		}
		if count[sort]++; count[sort] <= 2 {
			add(err == nil, data)
		}
	}
}

func FuzzMessage(f *testing.F) {
	addRecorded(f, func(_ bool, data []byte) { f.Add(data) })
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := parseMessage(data)
		if err != nil {
			return
		}
		again, _ := json.Marshal(m)
		m2, err := parseMessage(again)
		if third, _ := json.Marshal(m2); len(again) <= maxMessage && (err != nil || !bytes.Equal(again, third)) {
			t.Fatalf("%s reads back as %s, %v", again, third, err)
		}
	})
}

func FuzzDatagram(f *testing.F) {
	addRecorded(f, func(_ bool, data []byte) { f.Add(data) })
	f.Fuzz(func(t *testing.T, data []byte) {
		var p, again presses
		if d, err := parseDatagram(data); err != nil || p.unpack(d.presses, 0, 1000) != nil {
			return
		}
		if err := again.unpack(p.pack(nil, 0, p.frames(), maxMessage), 0, 1000); err != nil || !reflect.DeepEqual(p, again) {
			t.Fatalf("%v reads back as %v, %v", p, again, err)
		}
	})
}

// FuzzRoom slips something into each connection of a match. Whatever it is, nobody crashes, and never do both win.
func FuzzRoom(f *testing.F) {
	addRecorded(f, func(datagram bool, data []byte) {
		for to := range byte(3) {
			f.Add(to, datagram, data)
		}
	})
	f.Fuzz(func(t *testing.T, to byte, datagram bool, data []byte) {
		w := newWorld(t, calmRules(), weather{}, 1)
		w.joinWatcher(weather{})
		w.start()
		w.run(2500 * time.Millisecond)
		from := w.machines[to%3].conns[0].far
		if data = append([]byte{}, data...); datagram {
			_ = from.SendDatagram(data)
		} else {
			_ = from.Send(data)
		}
		w.run(1500 * time.Millisecond)
		if a, b := w.host.result(), w.guest.result(); a != nil && b != nil && a.Winner == 0 && b.Winner == 1 {
			t.Fatal("each side has won")
		}
	})
}
