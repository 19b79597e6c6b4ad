package config

import (
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/parse"
	"isodrop/arcade/data/config/internal/words"
	"isodrop/arcade/data/handling"
	catalogue "isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/input"
)

// Kind is the sort of value that a setting takes.
type Kind uint8

// The kinds, and how their values are written.
const (
	Switch   Kind = iota + 1 // "true" or "false"
	Number                   // a whole number from Min to Max, or one of Choices
	Fraction                 // from "0" to "1"
	Choice                   // one of Choices
	Text                     // a name, a path, a colour or a PIN
	Controls                 // as by [FormatControls]
)

// Description tells a menu which values a setting takes.
type Description struct {
	Kind     Kind
	Min, Max int
	Choices  []string
}

// Describe returns the range or the choices of a key. Its Kind is zero if there is no such key.
func Describe(key string) Description {
	return schema().descriptions[key]
}

// PlayerKey returns the key of a setting of a seat, such as players.p1.das_ms.
func PlayerKey(seat engine.Seat, name string) string {
	return playerPrefix + strconv.Itoa(int(seat)+1) + "." + name
}

// BindingKey returns the key of a button's controls, such as players.p1.keys.left.
func BindingKey(seat engine.Seat, family input.Family, button engine.Button) string {
	return PlayerKey(seat, [input.Families]string{"keys", "pad", "stick"}[family]+"."+button.String())
}

// FormatControls returns a list of controls as the value of a setting, such as "A, Left Shift".
func FormatControls(list ...input.Control) string { return parse.FormatControls(list...) }

// ControlsIn is the reverse of [FormatControls]. A value that it cannot have made has none.
func ControlsIn(value string) []input.Control {
	list, _ := parse.Controls(value, parse.AnyControl)
	return list
}

const (
	duelSeats       = 2 // the seats that are never empty, and that a kiosk has
	formatVersion   = 1
	backgroundKey   = "video.background"
	skinKey         = "video.skin"
	logoKey         = "kiosk.logo"
	venueKey        = "kiosk.venue"
	messageKey      = "kiosk.message"
	kioskEnabledKey = "kiosk.enabled"
	priceKey        = "kiosk.coins_per_play"
	pinKey          = "kiosk.pin"
	unlockKey       = "kiosk.unlock"
	emptySeat       = "none"
	presetWord      = "preset"
)

func settingsOf(c *Config) []setting {
	all := []setting{{key: document.VersionKey, Description: Description{Kind: Number, Min: 1, Max: formatVersion}, store: func(string) {}}}
	all[0].clean = func(text string) (string, *mistake.Mistake) { return parse.Version(text, formatVersion) }
	all = append(all, languageChoice(&c.Language))
	all = append(all, ruleSettings(&c.Rules)...)
	for seat := range engine.BySeat(c.Players[:]) {
		all = append(all, playerSettings(seat, &c.Players[seat])...)
	}
	return slices.Concat(all, videoSettings(&c.Video), audioSettings(&c.Audio), []setting{text("online.relay", &c.Online.Relay, parse.Address)}, kioskSettings(c))
}

func ruleSettings(r *Rules) []setting {
	override := func(name string, to *int, low, high int) setting {
		return numberOrWord("rules."+name, to, low, high, presetWord, fromPreset)
	}
	return []setting{
		choice("rules.preset", &r.Preset, engine.PresetModern, engine.PresetClassic),
		number("rules.first_to", &r.FirstTo, 1, engine.MaxFirstTo),
		number("rules.start_level", &r.StartLevel, 1, engine.MaxStartLevel),
		onOff("rules.items", &r.Items),
		onOff("rules.even_it_up", &r.EvenItUp),
		onOff("rules.auto_handicap", &r.AutoHandicap),
		sprintLines(&r.SprintLines),
		onOff(SprintPausesKey, &r.SprintPauses),
		number("rules.board.width", &r.Width, engine.MinWidth, engine.MaxWidth),
		number("rules.board.height", &r.Height, engine.MinHeight, engine.MaxHeight),
		number("rules.board.drop_zone", &r.DropZone, engine.MinDropZone, engine.MaxDropZone),
		override("previews", &r.previews, 0, engine.MaxPreviews),
		numberedChoice("rules.hold", &r.hold, fromPreset, 1, presetWord, "false", "true"),
		override("lock_delay_ms", &r.lockDelayMillis, 0, 5000),
		override("lock_resets", &r.lockResets, 0, 1000),
		override("clear_delay_ms", &r.clearDelayMillis, 0, 5000),
		override("garbage_delay_ms", &r.garbageDelayMillis, 0, 20000),
		override("garbage_per_lock", &r.garbagePerLock, 1, engine.MaxRise),
		override("sudden_death_seconds", &r.suddenDeathSeconds, 0, 3600),
		override("seconds_per_level", &r.secondsPerLevel, 0, 3600),
	}
}

// The keys that shape a sprint.
const (
	SprintLinesKey  = "rules.sprint_lines"
	SprintPausesKey = "rules.sprint_pauses"
)

func sprintLines(to *int) setting {
	var lengths []string
	for _, lines := range engine.SprintLengths {
		lengths = append(lengths, strconv.Itoa(lines))
	}
	s := choice(SprintLinesKey, nil, lengths...)
	s.store = func(clean string) { *to, _ = strconv.Atoi(clean) }
	return s
}

// handlingTime asks for exact repeats only where they matter, so that older releases can play all other replays.
func handlingTime(key string, h *engine.Player, row *handling.Setting) setting {
	digits := number(key, row.Field(h), row.Min, row.Max)
	s := digits
	s.store = func(clean string) {
		digits.store(clean)
		h.ExactRepeat = h.RepeatsBetweenTicks()
	}
	return s
}

func playerSettings(seat engine.Seat, p *Player) []setting {
	h := &p.Handling
	all := []setting{
		text(PlayerKey(seat, "name"), &p.Name, parse.Name),
		seatChoice(seat, &p.Seat),
	}
	for _, row := range handling.Settings {
		key := PlayerKey(seat, row.Key)
		if row.ZeroWord == "" {
			all = append(all, handlingTime(key, h, &row))
		} else {
			all = append(all, numberOrWord(key, row.Field(h), row.Min, row.Max, row.ZeroWord, 0))
		}
	}
	for _, row := range handling.Switches {
		all = append(all, onOff(PlayerKey(seat, row.Key), row.Field(h)))
	}
	all = append(all,
		number(PlayerKey(seat, "attack_percent"), &h.AttackPercent, engine.MinAttackPercent, engine.MaxAttackPercent),
		onOff(PlayerKey(seat, "needs_help"), &p.NeedsHelp),
		number(PlayerKey(seat, "assist"), &h.Assist, 0, engine.MaxAssist),
		onOff(PlayerKey(seat, "ghost"), &p.Ghost),
		onOff(PlayerKey(seat, "hint"), &h.Hint),
		onOff(PlayerKey(seat, "rumble"), &p.Rumble),
		onOff(PlayerKey(seat, "swap_confirm"), &p.SwapConfirm),
	)
	for family := range input.Family(input.Families) {
		for button := range engine.Button(engine.Buttons) {
			all = append(all, controls(BindingKey(seat, family, button), &p.Bindings[family][button], parse.PlayerControl(family)))
		}
	}
	return all
}

func videoSettings(v *Video) []setting {
	return []setting{
		onOff("video.fullscreen", &v.Fullscreen),
		number("video.display", &v.Display, 1, 16),
		onOff("video.vsync", &v.VSync),
		choice("video.renderer", &v.Renderer, "auto", "software", "gpu"),
		numberedChoice("video.rotation", &v.Rotation, 0, 90, "0", "90", "180", "270"),
		number("video.overscan_percent", &v.OverscanPercent, 0, 15),
		choice("video.view", &v.View, "isometric", "flat"),
		choice("video.theme", &v.Theme, "midnight", "classic", "contrast"),
		choice("video.effects", &v.Effects, "full", "reduced", "off"),
		choice("video.text_size", &v.TextSize, "normal", "large"),
		onOff("video.rates", &v.Rates),
		colour(backgroundKey, &v.Background),
		text(skinKey, &v.Skin, parse.Path),
		choice("video.skin_layout", &v.SkinLayout, "auto", "isodrop", "jstris", "tetrio"),
		fraction("video.opacity.well", &v.Opacity.Well),
		fraction("video.opacity.drop", &v.Opacity.Drop),
		fraction("video.opacity.piece", &v.Opacity.Piece),
	}
}

func kioskSettings(c *Config) []setting {
	k := &c.Kiosk
	return []setting{
		onOff(kioskEnabledKey, &k.Enabled),
		choice("kiosk.controls", &k.Controls, "keyboard", "cabinet"),
		number(priceKey, &k.CoinsPerPlay, 0, 9),
		number("kiosk.credits_per_coin", &k.CreditsPerCoin, 1, 9),
		text("kiosk.coin_value", &k.CoinValue, parse.Money),
		text("kiosk.hours", &k.Hours, parse.Hours("always")),
		text("kiosk.free_hours", &k.FreeHours, parse.Hours("never")),
		text(venueKey, &k.Venue, parse.Name),
		text(logoKey, &k.Logo, parse.Path),
		text(messageKey, &k.Message, parse.Name),
		number("kiosk.idle_seconds", &k.IdleSeconds, 1, 3600),
		number("kiosk.attract_volume", &k.AttractVolume, 0, 100),
		text(pinKey, &k.PIN, parse.PIN),
		onOff(unlockKey, &k.Unlock),
		number("kiosk.sides", &k.Sides, 2, engine.MaxSeats),
		coinSwitches(k),
		controls("kiosk.start1", &k.Start[0], parse.AnyControl),
		controls("kiosk.start2", &k.Start[1], parse.AnyControl),
		controls("kiosk.service", &k.Service, parse.AnyControl),
		extraStart(c, 2),
		extraStart(c, 3),
	}
}

func languageChoice(to *string) setting {
	s := choice("language", to, append([]string{"auto"}, catalogue.Codes()...)...)
	s.clean = func(text string) (string, *mistake.Mistake) { return parse.Language(text, s.Choices) }
	return s
}

// coinSwitches comes after kiosk.controls, on which "auto" depends: a factory I-PAC sends 5 for Start with a button.
func coinSwitches(k *Kiosk) setting {
	return autoControls("kiosk.coin", &k.Coin, func() string { return map[string]string{"keyboard": "5, 6", "cabinet": "6"}[k.Controls] })
}

// StartKey is the setting of a side's Start on a kiosk.
func StartKey(side engine.Seat) string { return "kiosk.start" + strconv.Itoa(int(side)+1) }

// extraStart comes after the other controls, since "auto" is MAME's key only where that has no other job.
func extraStart(c *Config, side engine.Seat) setting {
	k := &c.Kiosk
	return autoControls(StartKey(side), &k.Start[side], func() string {
		taken := slices.Concat(k.Coin, k.Service, slices.Concat(k.Start[:side]...))
		for _, player := range c.Players {
			for button := range engine.Button(engine.Buttons) {
				taken = append(taken, player.Controls(input.Keyboard, button)...)
			}
		}
		key := input.Key1 + input.Control(side)
		if k.Controls != "cabinet" || slices.Contains(taken, key) {
			return ""
		}
		return FormatControls(key)
	})
}

// autoControls is a list of controls that may be "auto".
func autoControls(key string, to *[]input.Control, automatic func() string) setting {
	const auto = "auto"
	listed := controls(key, to, parse.AnyControl)
	s := listed
	s.clean = func(text string) (string, *mistake.Mistake) {
		if words.Fold(text) == auto {
			return auto, nil
		}
		return listed.clean(text)
	}
	s.store = func(clean string) {
		if clean == auto {
			clean = automatic()
		}
		listed.store(clean)
	}
	return s
}

// seatChoice has no tbp:COMMAND, because a file that is merely found in the working folder must not start programs.
func seatChoice(seat engine.Seat, to *string) setting {
	seats := []string{"human"}
	for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
		seats = append(seats, "cpu:"+strconv.Itoa(level))
	}
	strongest := seats[len(seats)-1]
	if seat >= duelSeats {
		seats = append(seats, emptySeat)
	}
	s := choice(PlayerKey(seat, "seat"), to, seats...)
	s.clean = func(text string) (string, *mistake.Mistake) {
		if seat, ok := words.Match(text, seats); ok {
			return seat, nil
		}
		if strings.HasPrefix(words.Fold(text), "tbp") {
			return "", mistake.BadValue(text, "settings never start programs, so seat an outside bot with --p1 or --p2")
		}
		return "", mistake.BadValue(text, "use human, or %s to %s", seats[1], strongest)
	}
	return s
}
