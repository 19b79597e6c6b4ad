// Package link connects two machines: it finds the room, proves the code, and carries encrypted datagrams and messages.
//
// Host, Join, KnockAt and Browse take time, so call them from a goroutine. No method of a Room, a Knock or a Conn ever
// waits, and all may be called from any goroutine.
//
// When an address in the options is a loopback address, nothing is bound or sent anywhere else. Tests must give one.
package link

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"isodrop/arcade/link/wire"
)

// The UDP ports of addresses that name none.
const (
	DefaultPort      = wire.RoomPort
	DefaultRelayPort = 27462
)

// maxWatchers is how many may watch in one room. One guest may play.
const maxWatchers = 8

// maxName is the most bytes of a name that are carried.
const maxName = wire.MaxName

// Role is what a guest's code lets it do.
type Role uint8

// The roles.
const (
	Player Role = iota
	Watcher
)

// cleanName keeps a name's printable characters, as far as they fit.
func cleanName(name string) string {
	var clean strings.Builder
	for _, r := range name {
		if r == utf8.RuneError || !unicode.IsGraphic(r) {
			continue
		}
		if clean.Len()+utf8.RuneLen(r) > maxName {
			break
		}
		clean.WriteRune(r)
	}
	return strings.TrimSpace(clean.String())
}
