package config

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/assets"
)

// What a kiosk must not lose by accident.
var (
	priceAndPIN = []string{"kiosk.coins_per_play", "kiosk.pin"}
	guardKeys   = append([]string{kioskEnabledKey}, priceAndPIN...)
)

func (f *File) sets(key string) bool { return f.says(key).Value != Default(key) }

// guards reports whether the file makes a kiosk, or gives it a price or a PIN.
func (f *File) guards() bool { return slices.ContainsFunc(guardKeys, f.sets) }

func (f *File) isBlank() bool { return len(f.values) == 0 }

const waysOut = `put it back, or for a desktop game write "kiosk.enabled: false" in it and leave out --kiosk`

// mishap says what accident has made this file out of a kiosk's good one, or nil if the difference is an edit.
func (f *File) mishap(good *File) *mistake.Mistake {
	switch {
	case f.isBlank():
		return mistake.New("the kiosk's config has no settings in it", waysOut)
	case f.isStartOf(good), f.stopsBeforeGuardOf(good):
		return mistake.New("the kiosk's config is cut short", "put it back, or if that is meant, write the missing settings with the values that you want")
	case f.hasNULs && slices.ContainsFunc(schema().Keys, func(key string) bool { return good.says(key).InFile && !f.says(key).InFile }):
		return mistake.New("the kiosk's config has NUL bytes in place of some settings", waysOut)
	case f.isFreshCopyOver(good):
		return mistake.New("the kiosk's config has been replaced by the defaults", "write your settings in it, or if that is meant, add a comment to it")
	case good.guards() && !slices.ContainsFunc(slices.Collect(maps.Keys(f.values)), isKioskKey):
		return mistake.New("the kiosk's config has lost all its kiosk settings", waysOut)
	}
	return nil
}

func isKioskKey(key string) bool { return strings.HasPrefix(key, "kiosk.") }

// isFreshCopyOver finds the defaults written over a file with a price or a PIN. To set just one value back is an edit.
func (f *File) isFreshCopyOver(good *File) bool {
	changed := slices.DeleteFunc(slices.Collect(maps.Keys(good.values)), func(key string) bool { return !good.sets(key) || key == kioskEnabledKey })
	return string(f.data) == assets.DefaultConfig && slices.ContainsFunc(priceAndPIN, good.sets) &&
		(len(changed) > 1 || len(good.values) < len(f.values))
}

// lostGuards warns of a price or a PIN that went with its line, which may not be meant.
func (s *Settings) lostGuards() (warnings []string) {
	for _, key := range priceAndPIN {
		if s.lastGood != nil && s.lastGood.sets(key) && !s.file.says(key).InFile && s.Get(key) == Default(key) {
			warnings = append(warnings, "the config file no longer sets "+key+", so the kiosk runs without it")
		}
	}
	return warnings
}

func (f *File) isStartOf(good *File) bool {
	return bytes.HasPrefix(good.data, bytes.TrimRight(f.data, "\x00")) && !maps.Equal(f.values, good.values)
}

// stopsBeforeGuardOf finds an edit that was only half saved: the file ends before the place of the price or the PIN.
// Whoever has changed one of the kiosk's own settings is taken at their word.
func (f *File) stopsBeforeGuardOf(good *File) bool {
	reached := 0
	for key := range f.values {
		if isKioskKey(key) && f.says(key) != good.says(key) && !f.isCutValueOf(good, key) {
			return false
		}
		reached = max(reached, good.lines[key])
	}
	return slices.ContainsFunc(guardKeys, func(key string) bool {
		return good.sets(key) && (!f.says(key).InFile && good.lines[key] > reached || f.isCutValueOf(good, key))
	})
}

func (f *File) isCutValueOf(good *File, key string) bool {
	now, then := f.says(key).Value, good.says(key).Value
	return f.endsWithin(key) && now != "" && now != then && strings.HasPrefix(then, now)
}

// passedOver says why a kiosk's file is not the one that was found.
func passedOver(path string) error {
	cause := "the kiosk's config is gone"
	if isRegular(path) {
		cause = `the kiosk's config is blank, unreadable or without its line "isodrop: 1"`
	}
	return errorIn(path, mistake.New(cause, waysOut))
}
