package config

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"isodrop/arcade/data/saved"
	"isodrop/assets"
)

const (
	kioskFlag   = "kiosk.enabled=true"
	paidConfig  = "isodrop: 1\nrules:\n  first_to: 1\nkiosk:\n  coins_per_play: 2\n  pin: 47110\n"
	priceKey    = "kiosk.coins_per_play"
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

func mishapsOf(text string) []string {
	return []string{
		gone, "", " \n\t\n", "# nothing\n", "\xff\xfe", "kiosk:\n", "rules: [", strings.Repeat("\x00", 4096),
		strings.Replace(text, "  coins_per_play: 2", strings.Repeat("\x00", 19), 1), text[:5], text[:11], text[:len(text)-2],
		assets.DefaultConfig,
	}
}

func TestEveryCutOfAKiosksConfigIsNoticed(t *testing.T) {
	const text = paidConfig + "audio:\n  music: 45\n"
	good := mustLoad(t, text).file
	cuts := []string{text[len(paidConfig):]} // its start is lost
	for n := range len(text) - 1 {
		cuts = append(cuts, text[:n], text[:n]+strings.Repeat("\x00", len(text)-n))
	}
	for n := range len(paidConfig) - 1 { // while an edit was being saved
		cuts = append(cuts, strings.Replace(paidConfig, "first_to: 1", "first_to: 7", 1)[:n])
	}
	for _, cut := range cuts {
		if f, err := parseFile("c.yaml", []byte(cut)); err == nil && f.mishap(good) == nil {
			t.Errorf("%q passes", cut)
		}
	}
}

func TestAKioskStartsOnItsLastGoodConfigAfterAMishap(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		before := c.configs
		for _, text := range mishapsOf(c.text) {
			c.write(c.path, text)
			s := c.start()
			if c.wantPaid(s, text); s.StandIn() == nil || !reflect.DeepEqual(c.configs, before) {
				c.Fatalf("after %q the fault is %v, and the copies are %q", text, s.StandIn(), c.configs.Bytes)
			}
		}
		c.write(c.path, c.text)
		if err := c.start().StandIn(); err != nil {
			c.Error(err)
		}
	})
}

func TestARunningKioskRefusesAMishap(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		s := c.start()
		w := s.Watch()
		for _, text := range mishapsOf(c.text) {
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
			c.run(c.named)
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
	wantMistake(t, s.StandIn(), 0, "not found from this folder")
	if c.run("").Config().Kiosk.Enabled {
		t.Error("a desktop game from another folder is a kiosk")
	}
}

func TestAnOwnersEditIsObeyed(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		for _, edit := range [][4]string{
			{"play: 2", "play: 0", priceKey, "0"},
			{"  coins_per_play: 2\n", "", priceKey, "0"},
			{"47110", `""`, "kiosk.pin", ""},
			{"47110", "4711", "kiosk.pin", "4711"},
			{"play: 2\n  pin: 47110", "play: 0", "kiosk.pin", ""},
			{"rules:\n  first_to: 1\n", "", "rules.first_to", "3"},
		} {
			c.write(c.path, c.text)
			running := c.start()
			before := c.configs
			if err := c.edit(running, running.Watch(), c.path, strings.Replace(c.text, edit[0], edit[1], 1)); err != nil {
				c.Error(err)
			}
			c.want(running, edit[2], edit[3])
			c.configs = before
			c.want(c.start(), edit[2], edit[3])
			c.write(c.path, gone)
			c.want(c.start(), edit[2], edit[3])
		}
	})
}

func TestAPriceSetBackInAFullFileIsAnEdit(t *testing.T) {
	c := cabinet{machine: newMachine(t), flags: []string{kioskFlag}}
	for _, price := range []string{"1", "0"} {
		c.write(fileName, strings.Replace(assets.DefaultConfig, "coins_per_play: 0", "coins_per_play: "+price, 1))
		c.want(c.start(), priceKey, price)
	}
}

func TestAPriceThatGoesWithItsLineIsReportedUnlessTheOperatorChoseOne(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		without := strings.Replace(c.text, "play: 2", "play:", 1)
		c.write(c.path, without)
		if c.start(); !strings.Contains(c.warnings, "no longer sets "+priceKey) {
			c.Errorf("the warnings are %q", c.warnings)
		}
		c.write(c.path, c.text)
		c.choose(c.start(), priceKey, "3")
		c.write(c.path, without)
		if c.want(c.start(), priceKey, "3"); c.warnings != "" {
			c.Error(c.warnings)
		}
	})
}

func TestTheOwnerCanTurnAKioskBackIntoADesktopGame(t *testing.T) {
	everyCabinet(t, func(c cabinet) {
		for _, text := range []string{"isodrop: 1\nkiosk.enabled: false\n", assets.DefaultConfig, ""} {
			c.write(c.path, text)
			if s := c.run(c.named); s.Config().Kiosk.Enabled || s.StandIn() != nil {
				c.Errorf("%.30q makes a kiosk: %v", text, s.StandIn())
			}
		}
		c.wantPaid(c.run(c.named, kioskFlag), "--kiosk on a blank file")
	})
}

func TestACopyStoredWithoutItsPathGuardsAKiosk(t *testing.T) {
	c := cabinet{machine: newMachine(t)}
	c.configs = saved.Configs{Bytes: []byte(paidConfig + enabledLine)}
	c.write("other.yaml", "audio.music: 1\n")
	c.run("other.yaml")
	c.run("other.yaml", kioskFlag)
	c.write("other.yaml", "")
	c.run("other.yaml", kioskFlag)
	for _, text := range []string{gone, "", paidConfig} {
		c.write(fileName, text)
		c.wantPaid(c.start(), text)
	}
	if c.configs.Path != "" || string(c.configs.Bytes) != paidConfig+enabledLine {
		t.Errorf("the copy is %q, of %q", c.configs.Bytes, c.configs.Path)
	}
	for _, text := range []string{"isodrop: 1\nkiosk.enabled: false\n", gone} {
		if c.write(fileName, text); c.start().Config().Kiosk.Enabled {
			t.Errorf("%q makes a kiosk", text)
		}
	}
}

func TestOnlyAKioskGetsAStandIn(t *testing.T) {
	m := newMachine(t)
	m.write("a.yaml", "rules: [")
	if s := m.run("a.yaml", kioskFlag); s.StandIn() == nil || s.Bytes() != nil {
		t.Errorf("a first start runs on %q", s.Bytes())
	}
	m.write("a.yaml", paidConfig)
	m.run("a.yaml")
	m.write("a.yaml", "rules: [")
	m.want(m.run("a.yaml", kioskFlag), priceKey, "2")
	for _, flags := range [][]string{nil, {kioskFlag, "rules.first_to=0"}, {kioskFlag, p1Left + "=5"}} {
		if _, err := LoadOrLastGood(Options{File: "a.yaml", Flags: flags}, m.configs); err == nil {
			t.Errorf("it starts with %q", flags)
		}
	}
}
