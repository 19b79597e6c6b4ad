package config

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"isodrop/arcade/data/saved"
	"isodrop/assets"
)

const (
	kioskFlag   = "kiosk.enabled=true"
	paidConfig  = "isodrop: 1\nrules:\n  first_to: 1\nkiosk:\n  coins_per_play: 2\n  pin: 47110\n"
	enabledLine = "  enabled: true\n"
)

// cabinet is one way to set up a paid kiosk.
type cabinet struct {
	*machine
	path, named, text string
	flags             []string
}

func (c cabinet) start() *Settings { c.Helper(); return c.run(c.named, c.flags...) }

func (c cabinet) wantPaid(s *Settings, what string) {
	c.Helper()
	if k := s.Config().Kiosk; !k.Enabled || k.CoinsPerPlay != 2 || k.PIN != "47110" {
		c.Errorf("after %q the kiosk is %+v", what, k)
	}
}

// everyCabinet tries each place of the file with each way to switch the kiosk on. The kiosk has run once.
func everyCabinet(t *testing.T, test func(c cabinet)) {
	for _, where := range []string{"working folder", "user's folder", "named"} {
		for _, how := range []string{"flag", "file"} {
			t.Run(where+", by "+how, func(t *testing.T) {
				c := cabinet{machine: newMachine(t), path: fileName, text: paidConfig, flags: []string{kioskFlag}}
				switch where {
				case "working folder":
					c.write(c.users, "audio.music: 1\n") // which must not be taken in its place
				case "user's folder":
					c.path = c.users
				case "named":
					c.path, c.named = "etc/k.yaml", "etc/k.yaml"
				}
				if how == "file" {
					c.text, c.flags = strings.Replace(paidConfig, "kiosk:\n", "kiosk:\n"+enabledLine, 1), nil
				}
				c.write(c.path, c.text)
				c.wantPaid(c.start(), "the first start")
				test(c)
			})
		}
	}
}

func accidentsTo(text string) []string {
	return []string{
		gone, "", " \n\t\n", "# nothing\n", "\xff\xfe", "kiosk:\n", "rules: [", strings.Repeat("\x00", 4096),
		strings.Replace(text, "  coins_per_play: 2", strings.Repeat("\x00", 19), 1), text[:5], text[:11], text[:len(text)-3],
		assets.DefaultConfig, assets.DefaultConfig + "\n", strings.ReplaceAll(assets.DefaultConfig, "\n", "\r\n"), "# mine\n" + assets.DefaultConfig,
		strings.Replace(assets.DefaultConfig, "enabled: false", "enabled: true", 1), strings.Replace(text, "47110", "none", 1),
	}
}

func TestAKioskStartsOnItsLastGoodConfigAfterAnAccident(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		before := c.configs
		for _, text := range accidentsTo(c.text) {
			c.write(c.path, text)
			s := c.start()
			if c.wantPaid(s, text); s.Fault() == nil || !reflect.DeepEqual(c.configs, before) {
				c.Fatalf("after %q the fault is %v, and the copies are %q", text, s.Fault(), c.configs.Bytes)
			}
		}
		c.write(c.path, c.text)
		if err := c.start().Fault(); err != nil {
			c.Error(err)
		}
	})
}

func TestARunningKioskRefusesAnAccident(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		s := c.start()
		w := s.Watch()
		for _, text := range accidentsTo(c.text) {
			if c.edit(s, w, c.path, text) == nil {
				c.Fatalf("%q was taken without a word", text)
			}
			c.wantPaid(s, text)
			if err := c.edit(s, w, c.path, c.text); err != nil {
				c.Fatal(err)
			}
		}
	})
}

func TestNoOtherRunReplacesAKiosksConfigOrItsOperatorsChoices(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		c.choose(c.start(), priceKey, "3")
		c.choose(c.start(), "kiosk.pin", "9999")
		home, _ := os.Getwd()
		c.write("other.yaml", assets.DefaultConfig)
		c.run("other.yaml")
		c.run("other.yaml", kioskFlag)
		for _, text := range []string{c.text, "isodrop: 1\n", ""} {
			c.write(c.path, text)
			c.run(c.named, "kiosk.enabled=false")
		}
		c.Chdir(c.TempDir())
		c.run("")
		c.Chdir(home)

		if string(c.configs.Bytes) != c.text {
			c.Errorf("the copy is %q", c.configs.Bytes)
		}
		for _, text := range []string{"", gone, c.text} {
			c.write(c.path, text)
			wantValues(c.T, c.start(), map[string]string{kioskEnabledKey: "true", "rules.first_to": "1", priceKey: "3", "kiosk.pin": "9999"})
		}
	})
}

func TestAKioskStartedFromTheWrongFolderStillCharges(t *testing.T) {
	c := cabinet{machine: newMachine(t), flags: []string{kioskFlag}}
	for _, price := range []string{"play: 1", "play: 2"} {
		c.write(fileName, strings.Replace(paidConfig, "play: 2", price, 1)+enabledLine)
		c.start()
	}
	t.Chdir(t.TempDir())
	s := c.start()
	c.wantPaid(s, "moving")
	wantMistake(t, s.Fault(), 0, "is missing")
	if c.run("").Config().Kiosk.Enabled {
		t.Error("a desktop game from another folder is a kiosk")
	}
}

func TestOnlyAnUnlockedFileTakesAwayThePriceOrThePIN(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		before := c.configs
		for _, edit := range []struct {
			old, new, key, want string
			locked              bool
		}{
			{"play: 2", "play: 0", priceKey, "0", true},
			{"  coins_per_play: 2\n", "", priceKey, "0", true},
			{"47110", `""`, pinKey, "", true},
			{"47110", "none", pinKey, "none", true},
			{"47110", "4711", pinKey, "4711", false},
			{"play: 2", "play: 1", priceKey, "1", false},
			{"rules:\n  first_to: 1\n", "", "rules.first_to", "3", false},
		} {
			c.configs = before
			c.write(c.path, c.text)
			running, text := c.start(), strings.Replace(c.text, edit.old, edit.new, 1)
			watcher := running.Watch()
			if edit.locked {
				wantMistake(c.T, c.edit(running, watcher, c.path, text), mustLoad(c, text).file.lines[edit.key], "take away", "unlock: true")
				c.wantPaid(running, text)
				c.wantPaid(c.start(), text)
				text += "  unlock: true\n"
			}
			if err := c.edit(running, watcher, c.path, text); err != nil {
				c.Error(err)
			}
			c.want(running, edit.key, edit.want)
			c.configs = before
			c.want(c.start(), edit.key, edit.want)
			c.write(c.path, gone)
			c.want(c.start(), edit.key, edit.want)
		}
	})
}

func TestOnlyAnUnlockedFileEndsKioskMode(t *testing.T) {
	c := cabinet{machine: newMachine(t)}
	c.write(fileName, paidConfig+enabledLine)
	c.start()
	c.write(fileName, paidConfig+"  enabled: false\n")
	wantMistake(t, c.start().Fault(), 7, "desktop game", "unlock")
	for _, text := range []string{"isodrop: 1\nkiosk.unlock: true\n", assets.DefaultConfig, gone} {
		c.write(fileName, text)
		if s := c.start(); s.Config().Kiosk.Enabled || s.Fault() != nil {
			t.Errorf("%.30q makes a kiosk: %v", text, s.Fault())
		}
	}
}

func TestAKioskWithNoGoodConfigIsOutOfOrderUntilItIsMended(t *testing.T) {
	for _, first := range []struct{ path, text, flag string }{
		{fileName, paidConfig + "  venu: x\n", kioskFlag},
		{fileName, paidConfig + enabledLine + "rules: [", "audio.mute=no"},
		{fileName, paidConfig + "\tEnabled: Yes\r\n", "audio.mute=no"},
		{fileName, "isodrop: 1\nkiosk: {enabled: true, coins_per_play: 20}", "audio.mute=no"},
		{fileName, "kiosk.coins_per_play: 2\n", kioskFlag},
		{"config.yaml.txt", paidConfig, kioskFlag},
	} {
		c := cabinet{machine: newMachine(t), flags: []string{first.flag}}
		c.configs.Bytes = []byte("audio.music: 1\n") // a desktop's is no good copy
		c.write(first.path, first.text)
		c.start()
		s := c.start()
		if !s.OutOfOrder() || !s.Config().Kiosk.Enabled || s.Fault() == nil {
			t.Fatalf("%q starts, with the fault %v", first.text, s.Fault())
		}
		w := s.Watch()
		for _, text := range []string{"isodrop: 1\nrules: [", "", gone} {
			if _ = c.edit(s, w, fileName, text); !s.OutOfOrder() {
				t.Fatalf("%q mends %q", text, first.text)
			}
		}
		if err := c.edit(s, w, fileName, paidConfig+enabledLine); err != nil || s.OutOfOrder() || s.Fault() != nil {
			t.Fatal(err, s.Fault())
		}
		c.wantPaid(s, "mending")
	}
}

func TestACopyThatThisReleaseWouldRefuseStillCharges(t *testing.T) {
	wide, _ := utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewEncoder().String(paidConfig + "  venue: Café\n")
	bare, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(paidConfig + "  venue: Café\n")
	for _, text := range []string{paidConfig + "  venue: Café #1\n", paidConfig + "  venue: Caf\xe9\n", paidConfig + "  venue: Café\n\x00\x00", wide, bare} {
		c := cabinet{machine: newMachine(t), flags: []string{kioskFlag}}
		c.write(fileName, text)
		c.configs.Kiosks = map[string]saved.KioskConfig{placeOf(fileName): {Bytes: []byte(text)}}
		c.wantPaid(c.start(), text)
		c.want(c.start(), venueKey, "Café")
	}
}

func TestAPriceWithNoPINMakesOneThatLasts(t *testing.T) {
	c := cabinet{machine: newMachine(t), flags: []string{kioskFlag}}
	pinUnder := func(settings string) string {
		c.write(fileName, "isodrop: 1\nkiosk: {"+settings+"}")
		return c.start().Config().Kiosk.PIN
	}
	if free, optedOut := pinUnder(""), pinUnder("coins_per_play: 1, pin: none"); free != "" || optedOut != "" || c.choices.PIN != "" {
		t.Errorf("the PINs are %q, %q and %q", free, optedOut, c.choices.PIN)
	}
	made := pinUnder("coins_per_play: 1")
	c.choose(c.start(), priceKey, "0")
	if again := pinUnder("coins_per_play: 1"); len(made) != 6 || again != made {
		t.Errorf("the PIN %q became %q", made, again)
	}
	if optedOut, own := pinUnder("coins_per_play: 2, pin: none"), pinUnder("coins_per_play: 2, pin: 0012"); optedOut != "" || own != "0012" {
		t.Errorf("the PINs are %q and %q", optedOut, own)
	}
}

func TestACopyStoredWithoutItsPathGuardsAKiosk(t *testing.T) {
	c := cabinet{machine: newMachine(t)}
	c.configs = saved.Configs{Bytes: []byte(paidConfig + enabledLine)}
	for _, text := range []string{gone, "", paidConfig, assets.DefaultConfig} {
		c.write(fileName, text)
		c.wantPaid(c.start(), text)
	}
	if c.configs.Path != "" || string(c.configs.Bytes) != paidConfig+enabledLine {
		t.Errorf("the copy is %q, of %q", c.configs.Bytes, c.configs.Path)
	}
	for _, text := range []string{"isodrop: 1\nkiosk.unlock: true\n", gone} {
		if c.write(fileName, text); c.start().Config().Kiosk.Enabled {
			t.Errorf("%q makes a kiosk", text)
		}
	}
}

func TestOnlyAKioskGetsAStandIn(t *testing.T) {
	m := newMachine(t)
	m.write("a.yaml", paidConfig)
	m.run("a.yaml", kioskFlag)
	m.write("a.yaml", "rules: [")
	m.want(m.run("a.yaml", kioskFlag), priceKey, "2")
	for _, flags := range [][]string{nil, {kioskFlag, "rules.first_to=0"}, {kioskFlag, p1Left + "=5"}} {
		if _, err := LoadOrLastGood(Options{File: "a.yaml", Flags: flags}, m.configs, m.choices); err == nil {
			t.Errorf("it starts with %q", flags)
		}
	}
}
