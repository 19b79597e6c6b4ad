package online

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"isodrop/arcade/link"
)

func TestAGameStartedOnLoopbackKeepsToIt(t *testing.T) {
	for _, c := range []struct {
		flags        Network
		relay, later string
		want         string // the addresses to host, to join and to browse
	}{
		{Network{}, "relay.example", "relay.example", "[ relay.example] [ relay.example] []"},
		{Network{Listen: "127.0.0.1:9"}, "relay.example", "relay.example", "[127.0.0.1:9 ] [127.0.0.1:9 ] [127.0.0.1:9]"},
		{Network{At: "[::1]:9", Listen: ":7"}, "", "", "[[::1]:9 ] [[::1]:9 ] [[::1]:9]"},
		{Network{}, "localhost:9", "localhost:9", "[ localhost:9] [ localhost:9] [localhost]"},
		{Network{}, "localhost:9", "relay.example", "[localhost ] [localhost ] [localhost]"},
	} {
		relay := c.relay
		n := newNetwork(&c.flags, func() string { return relay })
		relay = c.later
		host := n.hostOptions("")
		join, err := n.joinOptions(link.Code{}, "")
		if got := fmt.Sprint([]string{host.Listen, host.Relay}, []string{join.At, join.Relay}, []string{n.browseAt()}); got != c.want || err != nil {
			t.Errorf("%+v uses %s, %v", c, got, err)
		}
	}

	n := newNetwork(&Network{At: "127.0.0.1:9"}, func() string { return "" })
	n.At = "192.0.2.7"
	if _, err := n.joinOptions(link.Code{}, ""); !errors.Is(err, errLoopbackOnly) {
		t.Errorf("an address that was typed later gives %v", err)
	}
}

func TestAVersionThatCannotPlayIsToldWhoMustUpdate(t *testing.T) {
	o := &Online{network: newNetwork(nil, func() string { return "" })}
	for mismatch, want := range map[link.VersionError]string{
		{WeAreOlder: true}: "Update yours", {}: "Ask the other player to update",
		{Relay: true, WeAreOlder: true}: "Update Isodrop", {Relay: true}: "update isodrop-relay",
	} {
		if got := o.explain(fmt.Errorf("joining: %w", &mismatch)).advice; !strings.Contains(got, want) {
			t.Errorf("%+v is told %q", mismatch, got)
		}
	}
	if got := o.explain(link.ErrNoRoom).advice; !strings.Contains(got, "We run no public server") {
		t.Errorf("a code with no relay is told %q", got)
	}
}

func TestACodeIsFoundInAMessageButNoWordPassesForOne(t *testing.T) {
	for message, want := range map[string]bool{
		" k7qm 3xwd 9htb\r\n": true, "join me: `K7QM-3XWD-9HTB`!": true, "the sweethearted player": false, "": false,
	} {
		if code, found := findCode(message); found != want || found && code.String() != "K7QM-3XWD-9HTB" {
			t.Errorf("%q gives %v, %v", message, code, found)
		}
	}
}

func FuzzFindCode(f *testing.F) {
	f.Add("join me: K7QM-3XWD-9HTB!")
	f.Fuzz(func(t *testing.T, message string) {
		if code, found := findCode(message); found {
			if again, _ := findCode(code.String()); again != code {
				t.Fatalf("%q gives %v, which reads as %v", message, code, again)
			}
		}
	})
}

func TestAFailureQuotesTheSystemsReason(t *testing.T) {
	err := fmt.Errorf("%w: %w", link.ErrNoNetwork, os.NewSyscallError("bind", os.ErrPermission))
	if got := new(Online).explain(err).advice; !strings.HasSuffix(got, "(permission was refused)") {
		t.Error(got)
	}
}

func TestEveryWayThatALinkEndsHasWordsOfItsOwn(t *testing.T) {
	for _, err := range []error{link.ErrLeft, link.ErrLost, link.ErrTooSlow, link.ErrProtocol} {
		if why := new(Online).explain(fmt.Errorf("joining: %w", err)); strings.Contains(why.advice, err.Error()) {
			t.Errorf("%v is told as %q", err, why.advice)
		}
	}
}
