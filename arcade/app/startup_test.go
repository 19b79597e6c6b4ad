package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/assets"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

func TestOnlyAKioskFallsBackToTheLastGoodConfig(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "config.yaml")
	apptest.Want(t, "error", os.WriteFile(path, []byte("rules: {first_to: 7}"), 0o600), nil)
	apptest.BootIn(t, dir, app.Options{}, "kiosk.enabled=true").PowerOff()

	apptest.Want(t, "error", os.WriteFile(path, []byte("rules: {first_too: 2}"), 0o600), nil)
	if _, err := app.Start(config.Options{File: path, DataDir: dir}); err == nil {
		t.Error("a desktop took a bad config")
	}
	c := apptest.BootIn(t, dir, app.Options{}, "kiosk.enabled=true")
	apptest.Want(t, "first to", c.Config().Rules.FirstTo, 7)
	apptest.WantText(t, c.AwaitProblem(), "first_too")
}

// folder is a data folder with a config file in it.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T, text string) folder { return folder{t, t.TempDir()}.write(text) }

func (f folder) write(text string) folder {
	f.Helper()
	apptest.Want(f, "error", os.WriteFile(filepath.Join(f.dir, "config.yaml"), []byte(text), 0o600), nil)
	return f
}

func (f folder) boot() *apptest.Game { return apptest.BootIn(f.T, f.dir, app.Options{}) }

const p1Left, p2Left = "players.p1.keys.left", "players.p2.keys.left"

func bindLeft(c *apptest.Game, key string) *apptest.Game {
	c.T.Helper()
	return c.Choose("Options", "Controls", "Move left").Tap(key)
}

func TestABindingOutlastsEveryOtherRun(t *testing.T) {
	const own = "isodrop: 1\nplayers.p1.keys.left: [Z]\n"
	f := newFolder(t, own)
	c := bindLeft(f.boot(), "J").Reboot(p2Left+"=J").WantSetting(p1Left, "Z")
	apptest.WantText(t, c.AwaitProblem(), "not used in this run")
	c.PowerOff()
	f.write("").boot().WantSetting(p1Left, "J").PowerOff()

	other, err := app.Start(config.Options{File: apptest.ConfigIn(newFolder(t, p1Left+": X").dir), DataDir: f.dir})
	apptest.Want(t, "error", err, nil)
	apptest.Want(t, "under another file", other.Settings.Get(p1Left), "X")
	apptest.Want(t, "error", other.Store.Close(), nil)

	f.write(own).boot().WantSetting(p1Left, "J").PowerOff()
	f.write(p1Left+": K\n").boot().WantSetting(p1Left, "K").PowerOff()
	f.write(own).boot().WantSetting(p1Left, "J")
}

func TestSwappingSidesSavesNoFlag(t *testing.T) {
	level := seat.CPU(9)
	c := apptest.BootIn(t, t.TempDir(), app.Options{Seats: [engine.MaxSeats]*seat.Spec{nil, &level}}, "players.p1.attack_percent=200", "players.p1.seat=cpu:2", "players.p2.name=Ana")
	c.Choose("Vs computer", "Swap sides").WantSetting("players.p2.attack_percent", "200").WantSetting("players.p1.name", "Ana")
	apptest.Want(t, "names", c.Names(), [2]string{"Cinder", "Loam"})
	apptest.Want(t, "saved after one swap", len(c.Store.Menu()), 0)
	c.Choose("Swap sides").WantSetting("players.p1.attack_percent", "200")
	apptest.Want(t, "saved after two", len(c.Store.Menu()), 0)

	c.Tap("Escape").Choose("Vs computer", "Set-up", "Played by").Reboot().WantSetting("players.p1.seat", "cpu:3").WantSetting("players.p2.seat", "human")
}

func TestSwappingKeysSavesNoFlag(t *testing.T) {
	c := bindLeft(apptest.Boot(t, p1Left+"=K"), "Left").On("clash").Choose("Swap").WantSetting(p2Left, "K")
	c.Reboot().WantSetting(p1Left, "Left").WantSetting(p2Left, "A")
}

func TestAKeyThatOnlyAFlagHasFreedIsStillAskedAbout(t *testing.T) {
	c := bindLeft(apptest.Boot(t, p2Left+"=K"), "Left").On("clash").Choose("Swap").WantSetting(p2Left, "K")
	c.Reboot().WantSetting(p1Left, "Left").WantSetting(p2Left, "A")
}

func TestALayoutAsksBeforeReplacingMaskedKeys(t *testing.T) {
	c := bindLeft(apptest.Boot(t), "J").Reboot(p1Left+"=A").Choose("Options", "Controls", "Layout")
	apptest.Want(t, "question", c.See().Dialog != nil, true)
	c.Reboot().WantSetting(p1Left, "J")
}

func TestAPaidKioskStaysPaid(t *testing.T) {
	f := newFolder(t, "isodrop: 1\nkiosk:\n  enabled: true\n  coins_per_play: 1\n  pin: 4711\n")
	c := f.boot()
	c.Prefs.Set("kiosk.coins_per_play", "2")
	c.Prefs.Watch(t.Context(), c.Inbox)
	f.write("")
	apptest.WantText(t, c.AwaitProblem(), "has no settings in it")
	c.WantSetting("kiosk.pin", "4711").Reboot("kiosk.enabled=false").WantSetting("kiosk.pin", "").PowerOff()

	c = f.boot().WantSetting("kiosk.enabled", "true").WantSetting("kiosk.coins_per_play", "2").WantSetting("kiosk.pin", "4711")
	apptest.WantText(t, c.AwaitProblem(), "Running on the last good config")
	c.PowerOff()

	f.write("kiosk.unlock: true\n").boot().On("title").PowerOff()
	f.write("").boot().WantSetting("kiosk.enabled", "false")
}

func TestAKioskIsOutOfOrderUntilItsFirstConfigIsMended(t *testing.T) {
	const paid = "isodrop: 1\nkiosk:\n  enabled: true\n  coins_per_play: 1\n"
	f := newFolder(t, paid+"  venu: Bar\n")
	c := f.boot().On("outoforder").Tap("1", "Return", "F2", "Escape", "6").Wait(60 * ui.Second).On("outoforder")
	apptest.WantText(t, c.See().Dialog.Message, "did you mean venue")
	c.Prefs.Watch(t.Context(), c.Inbox)
	f.write(paid)
	for deadline := time.Now().Add(10 * time.Second); c.Prefs.Settings.OutOfOrder() && time.Now().Before(deadline); c.Wait(1) {
		time.Sleep(10 * time.Millisecond)
	}
	pin := c.Wait(1).On("title").Tap("F2").On("pin").Config().Kiosk.PIN
	apptest.Want(t, "credits for the coin that went in meanwhile", c.Store.Books().Credits, 1)
	apptest.Want(t, "the PIN after a restart", c.Reboot().Config().Kiosk.PIN, pin)
}

func TestAConfigThatHoldsAPINIsItsOwnersAlone(t *testing.T) {
	for text, mode := range map[string]os.FileMode{"kiosk.pin: '4711'": 0o600, "kiosk: {enabled: true, PIN: 4711": 0o600, assets.DefaultConfig: 0o644} {
		f := newFolder(t, text)
		apptest.Want(t, "error", os.Chmod(apptest.ConfigIn(f.dir), 0o644), nil)
		f.boot().PowerOff()
		info, err := os.Stat(apptest.ConfigIn(f.dir))
		apptest.Want(t, "error", err, nil)
		apptest.Want(t, "mode", info.Mode(), mode)
	}
}

func TestTheOperatorWhoSetsTheFirstPriceIsToldThePIN(t *testing.T) {
	c := newFolder(t, "kiosk.enabled: true").boot().Tap("F2").MoveTo("Coins a play").Tap("Right").On("newpin")
	pin := c.Config().Kiosk.PIN
	apptest.WantText(t, c.See().Dialog.Message, "PIN "+pin+".")
	apptest.Want(t, "the PIN after a restart", c.Reboot().Tap("F2").On("pin").Config().Kiosk.PIN, pin)
}
