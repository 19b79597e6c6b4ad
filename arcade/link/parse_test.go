package link

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestParseCode(t *testing.T) {
	for _, text := range []string{"ABCD-EFGH-2345", "abcdefgh2345", " abcd efgh\t2345\r\n", "AbCd–EfGh−2345\u200b", "\ufeffABCD\u00a0EFGH-2345"} {
		if code, err := ParseCode(text); err != nil || code.String() != "ABCD-EFGH-2345" {
			t.Errorf("%q: %v, %v", text, code, err)
		}
	}
	for text, cause := range map[string]string{"": "has 0", "ABCD-EFGH-234": "has 11", "ABCD-EFGH-23456": "has 13", "ABCD-EFGH-2340": "'0'", "ABCD-EFGH-234é": "'é'"} {
		if _, err := ParseCode(text); !errors.Is(err, ErrBadCode) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestNewCodesUseTheWholeAlphabetEverywhere(t *testing.T) {
	seen := map[[2]int]bool{}
	for range 800 {
		for place, letter := range newCode().letters {
			seen[[2]int{place, int(letter)}] = true
		}
	}
	if len(seen) != 12*32 {
		t.Errorf("%d pairs of a place and a letter", len(seen))
	}
}

// Releases find each other's rooms, and say which is older, only while these hold.
func TestWhatNeverChanges(t *testing.T) {
	keys := Code{"ABCDEFGH2345"}.stretch()
	if got := fmt.Sprintf("%x %x %x", keys.room, keys.seek[:4], keys.proof[:4]); got != "9fb5c8d2328f814744a9bbd2660176db 1c7ee68d 34ebf506" {
		t.Errorf("the code stretches to %s", got)
	}
	var written bytes.Buffer
	_ = greeting{version: 0x00010002, word: otherVersion, proof: proof{0xaa}, name: "Bo"}.write(&written)
	if got := hex.EncodeToString(written.Bytes()); got != "0027"+"00010002"+"06"+"aa"+strings.Repeat("00", 31)+"426f" {
		t.Errorf("the greeting is %s", got)
	}
}

func (a address) String() string {
	if a.name != "" {
		return fmt.Sprintf("%s:%d", a.name, a.port)
	}
	return fmt.Sprintf("[%s]:%d", a.ip, a.port)
}

func TestParseAddress(t *testing.T) {
	for text, want := range map[string]string{
		"192.0.2.1": "[192.0.2.1]:7", "192.0.2.1:80": "[192.0.2.1]:80", "::ffff:192.0.2.1": "[192.0.2.1]:7",
		"2001:db8::1": "[2001:db8::1]:7", "[2001:db8::1]": "[2001:db8::1]:7", "[2001:db8::1]:80": "[2001:db8::1]:80",
		"fe80::1%eth0": "[fe80::1%eth0]:7", "Ana-PC": "Ana-PC:7", "ana.example.:80": "ana.example.:80", "LocalHost:80": "[127.0.0.1]:80",
	} {
		if got, err := parseRemote(" "+text+"\n", 7); err != nil || got.String() != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"192.0.2", "192.0.2.256", "a:", "a:b", "a:0", "a:65536", ":80", "0.0.0.0", "224.0.0.1", "255.255.255.255", "[::1", "a..b", "a b",
		"udp://a:80", "2001:db8:::1",
	} {
		if err := CheckAddress(text); !errors.Is(err, ErrBadAddress) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzCode(f *testing.F) {
	f.Add("abcd-efgh 2345")
	f.Fuzz(func(t *testing.T, text string) {
		if code, err := ParseCode(text); err == nil {
			if again, err := ParseCode(code.String()); again != code || len(code.letters) != CodeLength {
				t.Fatal(code, again, err)
			}
		}
	})
}

func FuzzAddress(f *testing.F) {
	for _, text := range []string{"192.0.2.1:80", "[fe80::1%eth0]:80", "::1", "ana.example"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if a, err := parseRemote(text, 7); err == nil && a.given() {
			if again, err := parseRemote(a.String(), 8); again != a {
				t.Fatal(a, again, err)
			}
		}
	})
}

func FuzzStream(f *testing.F) {
	var stream bytes.Buffer
	_ = greeting{name: "Bo"}.write(&stream)
	f.Add(appendMessage(stream.Bytes(), []byte("hello")))
	f.Fuzz(func(t *testing.T, data []byte) {
		from := bytes.NewReader(data)
		hello, err := readGreeting(from)
		if len(hello.name) > maxName || !utf8.ValidString(hello.name) || strings.ContainsFunc(hello.name, unicode.IsControl) {
			t.Fatalf("the name is %q", hello.name)
		}
		for err == nil {
			rest := data[len(data)-from.Len():]
			var message []byte
			if message, err = readMessage(from, 64); err == nil {
				if framed := appendMessage(nil, message); len(message) > 64 || !slices.Equal(framed, rest[:len(framed)]) {
					t.Fatalf("read %x from %x", message, rest)
				}
			}
		}
	})
}
