package wire

import (
	"bytes"
	"encoding/hex"
	"net/netip"
	"strings"
	"testing"
)

var (
	key     = []byte("key")
	session = Session{1, 2, 3, 4}
	meet    = Control{Meet, Version, Tag{0xaa}, Tag{0xbb}, session, [2]RoomName{{0xcc}, {0xdd}}, netip.MustParseAddrPort("192.0.2.1:258")}
	here    = Local{Here, Tag{0xaa}, Tag{0xbb}, true, "Ana"}
	probe   = Probe{session, Challenge{0xaa}, Challenge{0xbb}}
)

func padded(start string, size int) string { return start + strings.Repeat("0", 2*size-len(start)) }

// Other releases read these bytes.
func TestLayouts(t *testing.T) {
	head := func(kind string) string { return kind + "01" + padded("aa", 16) }
	retry, otherVersion := meet, meet
	retry.Kind, otherVersion.Kind = Retry, OtherVersion
	for want, packet := range map[string][]byte{
		"0101020304ff": AppendData(nil, session, []byte{0xff}),
		"0201020304" + padded("aa", 12) + padded("bb", 12) + "c7a83dfdb9c82b0dff5e08f1007fb71a":                                probe.Bytes(key),
		"0a" + padded("aa", 16) + padded("bb", 16) + "0103" + padded("416e61", 64):                                             here.Bytes(),
		head("16") + padded("bb", 16) + "01020304" + padded("cc", 16) + padded("dd", 16) + padded("", 10) + "ffffc00002010102": meet.Bytes(),
		head("13") + padded("bb", 16): retry.Bytes(),
		head("14"):                    otherVersion.Bytes(),
	} {
		if got := hex.EncodeToString(packet); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWhatIsWrittenIsReadAndNothingShorter(t *testing.T) {
	for packet, reads := range map[string]func([]byte) bool{
		string(meet.Bytes()):     func(p []byte) bool { got, ok := ParseControl(p); return ok && got == meet },
		string(here.Bytes()):     func(p []byte) bool { got, ok := ParseLocal(p); return ok && got == here },
		string(probe.Bytes(key)): func(p []byte) bool { got, ok := ParseProbe(p, key); return ok && got == probe },
	} {
		for length := range len(packet) + 2 {
			if reads([]byte(packet + "x")[:length]) != (length == len(packet)) {
				t.Errorf("%x at length %d", packet, length)
			}
		}
	}
}

func TestSignatures(t *testing.T) {
	if _, ok := ParseProbe(probe.Bytes(key), []byte("other")); ok {
		t.Error("a probe passes with another key")
	}
	seek := Local{Kind: Seek, Nonce: NewTag()}.Signed(key)
	sentBack := seek
	sentBack.Kind = Here
	if !seek.SignedBy(key) || seek.SignedBy([]byte("other")) || sentBack.SignedBy(key) {
		t.Error("a search passes with another key, or as its own answer")
	}
}

func FuzzPacket(f *testing.F) {
	for _, packet := range [][]byte{meet.Bytes(), here.Bytes(), probe.Bytes(key), AppendData(nil, session, key)} {
		f.Add(packet)
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		if c, ok := ParseControl(packet); ok && !bytes.HasPrefix(packet, c.Bytes()) {
			t.Errorf("%+v", c)
		}
		if l, ok := ParseLocal(packet); ok {
			if again, _ := ParseLocal(l.Bytes()); again != l || len(l.Bytes()) != len(packet) {
				t.Errorf("%+v", l)
			}
		}
		if p, ok := ParseProbe(packet, key); ok && p != probe {
			t.Errorf("%+v was never signed", p)
		}
		if s, payload, ok := Split(packet); ok && !bytes.Equal(AppendData(nil, s, payload)[1:], packet[1:]) {
			t.Errorf("%x, %x", s, payload)
		}
	})
}
