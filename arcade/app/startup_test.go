package app

import (
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/data/config"
	"isodrop/engine/bot/seat"
)

func TestOnlyAKioskFallsBackToTheLastGoodConfig(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "config.yaml")
	want(t, "error", os.WriteFile(path, []byte("rules: {first_to: 7}"), 0o600), nil)
	bootIn(t, dir, Options{}, "kiosk.enabled=true").powerOff()

	want(t, "error", os.WriteFile(path, []byte("rules: {first_too: 2}"), 0o600), nil)
	if _, err := Start(config.Options{File: path, DataDir: dir}); err == nil {
		t.Error("a desktop took a bad config")
	}
	c := bootIn(t, dir, Options{}, "kiosk.enabled=true")
	want(t, "first to", c.cfg().Rules.FirstTo, 7)
	wantText(t, c.awaitProblem(), "first_too")
}

// folder is a data folder with a config file in it.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T, text string) folder { return folder{t, t.TempDir()}.write(text) }

func (f folder) write(text string) folder {
	f.Helper()
	want(f, "error", os.WriteFile(filepath.Join(f.dir, "config.yaml"), []byte(text), 0o600), nil)
	return f
}

func (f folder) boot() *cabinet { return bootIn(f.T, f.dir, Options{}) }

func (c *cabinet) wantSetting(key, value string) *cabinet {
	c.t.Helper()
	want(c.t, key, c.prefs.Get(key), value)
	return c
}

const p1Left, p2Left = "players.p1.keys.left", "players.p2.keys.left"

func (c *cabinet) bindLeft(key string) *cabinet {
	c.t.Helper()
	return c.choose("Options", "Controls", "Move left").tap(key)
}

func TestABindingOutlastsEveryOtherRun(t *testing.T) {
	const own = "isodrop: 1\nplayers.p1.keys.left: [Z]\n"
	f := newFolder(t, own)
	c := f.boot().bindLeft("J").reboot(p2Left+"=J").wantSetting(p1Left, "Z")
	wantText(t, c.awaitProblem(), "not used in this run")
	c.powerOff()
	f.write("").boot().wantSetting(p1Left, "J").powerOff()

	other, err := Start(config.Options{File: configIn(newFolder(t, p1Left+": X").dir), DataDir: f.dir})
	want(t, "error", err, nil)
	want(t, "under another file", other.Settings.Get(p1Left), "X")
	want(t, "error", other.Store.Close(), nil)

	f.write(own).boot().wantSetting(p1Left, "J").powerOff()
	f.write(p1Left+": K\n").boot().wantSetting(p1Left, "K").powerOff()
	f.write(own).boot().wantSetting(p1Left, "Z")
}

func TestSwappingSidesSavesNoFlag(t *testing.T) {
	level := seat.CPU(9)
	c := bootIn(t, t.TempDir(), Options{Seats: [2]*seat.Spec{nil, &level}}, "players.p1.attack_percent=200", "players.p1.seat=cpu:2", "players.p2.name=Ana")
	c.choose("Vs computer", "Swap sides").wantSetting("players.p2.attack_percent", "200").wantSetting("players.p1.name", "Ana")
	want(t, "names", c.names(), [2]string{"Cinder", "Loam"})
	want(t, "saved after one swap", len(c.store.Menu()), 0)
	c.choose("Swap sides").wantSetting("players.p1.attack_percent", "200")
	want(t, "saved after two", len(c.store.Menu()), 0)

	c.tap("Escape").choose("Vs computer", "Set-up", "Played by").reboot().wantSetting("players.p1.seat", "cpu:3").wantSetting("players.p2.seat", "human")
}

func TestSwappingKeysSavesNoFlag(t *testing.T) {
	c := boot(t, p1Left+"=K").bindLeft("Left").on("clash").choose("Swap").wantSetting(p2Left, "K")
	c.reboot().wantSetting(p1Left, "Left").wantSetting(p2Left, "A")
}

func TestAKeyThatOnlyAFlagHasFreedIsStillAskedAbout(t *testing.T) {
	c := boot(t, p2Left+"=K").bindLeft("Left").on("clash").choose("Swap").wantSetting(p2Left, "K")
	c.reboot().wantSetting(p1Left, "Left").wantSetting(p2Left, "A")
}

func TestALayoutAsksBeforeReplacingMaskedKeys(t *testing.T) {
	c := boot(t).bindLeft("J").reboot(p1Left+"=A").choose("Options", "Controls", "Layout")
	want(t, "question", c.see().dialog != nil, true)
	c.reboot().wantSetting(p1Left, "J")
}

func TestAPaidKioskStaysPaid(t *testing.T) {
	f := newFolder(t, "isodrop: 1\nkiosk:\n  enabled: true\n  coins_per_play: 1\n  pin: 4711\n")
	c := f.boot()
	c.prefs.Set("kiosk.coins_per_play", "2")
	c.prefs.Watch(t.Context(), &c.inbox)
	f.write("")
	wantText(t, c.awaitProblem(), "has no settings in it")
	c.wantSetting("kiosk.pin", "4711").reboot("kiosk.enabled=false").wantSetting("kiosk.pin", "").powerOff()

	c = f.boot().wantSetting("kiosk.enabled", "true").wantSetting("kiosk.coins_per_play", "2").wantSetting("kiosk.pin", "4711")
	wantText(t, c.awaitProblem(), "Running on the last good config")
	c.powerOff()

	f.write("kiosk.enabled: false\n").boot().on("title").powerOff()
	f.write("").boot().wantSetting("kiosk.enabled", "false")
}
