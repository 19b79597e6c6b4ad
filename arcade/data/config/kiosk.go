package config

import (
	"cmp"
	"maps"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/saved"
)

// LoadOrLastGood is [Load] for a run that may be a kiosk, which has nobody to repair its config. A kiosk keeps its
// last good config when the new one is missing, has a mistake, or would take away its price, its PIN or kiosk mode.
// With no good one it is out of order. [Settings.Fault] says why. A desktop gets what Load gives.
func LoadOrLastGood(options Options, kept saved.Configs, choices saved.Choices) (*Settings, error) {
	seen := options.readDisk()
	flags, err := parseFlags(options.Flags)
	if err != nil {
		return nil, err
	}
	s, fault := load(options, seen)
	good, wasKiosk := findLastGood(options, seen.path, kept)
	asked, flagged := flags[kioskEnabledKey]
	if asked == "false" || !flagged && !wasKiosk && !document.AsksForKiosk(seen.data) {
		return s, fault
	}

	switch {
	case fault != nil:
	case good != nil:
		fault = refusal(options, s.file, good, choices, flagged || !wasKiosk)
	case seen.path == "":
		fault = cmp.Or(append(options.Overlooked(), nil)...)
	}
	if fault == nil {
		return s, nil
	}
	if good != nil && !flagged {
		good.values[kioskEnabledKey] = "true"
	}
	if good != nil {
		s, err = stack(options, seen, good)
	}
	if good == nil || err != nil {
		if s, err = stack(options, seen, bareKiosk(seen)); err != nil {
			return nil, fault
		}
		s.outOfOrder = true
	}
	s.fault = fault
	return s, nil
}

// bareKiosk stands in while a kiosk is out of order. It knows a cabinet, whose buttons must not pass for coins.
func bareKiosk(seen diskFile) *File {
	values := map[string]string{kioskEnabledKey: "true"}
	if document.AsksForCabinet(seen.data) {
		values["kiosk.controls"] = "cabinet"
	}
	return &File{path: seen.path, values: values}
}

// Fault returns what is wrong with the config file while a kiosk does without it, and otherwise nil.
func (s *Settings) Fault() error { return s.fault }

// OutOfOrder reports whether a kiosk has no good config at all. It must not be played until a reload gives it one.
func (s *Settings) OutOfOrder() bool { return s.outOfOrder }

// NoteFault replaces the reason for being out of order, after an edit that has not mended the file.
func (s *Settings) NoteFault(fault error) {
	if s.outOfOrder {
		s.fault = fault
	}
}

// refusal returns why a kiosk that has a good config must not take a new one, or nil.
// staysKiosk means that kiosk mode does not depend on the file.
func refusal(options Options, next, good *File, choices saved.Choices, staysKiosk bool) error {
	const putBack = "put it back, or to end the kiosk write \"kiosk: {unlock: true}\" in it"
	switch {
	case next.path == "" || options.prefers(good.path, next.path):
		return cmp.Or(append(options.Overlooked(), errorIn(cmp.Or(good.path, fileName),
			mistake.New("the kiosk's config is missing, or has lost its line \"isodrop: 1\"", putBack)))...)
	case len(next.values) == 0:
		return errorIn(next.path, mistake.New("the kiosk's config has no settings in it", putBack))
	case next.sets(unlockKey):
		return nil
	}
	before, after := Settings{file: good}, Settings{file: next}
	before.SetChoices(choices)
	after.SetChoices(choices)
	was, now := &before.config.Kiosk, &after.config.Kiosk
	const unlock = "if that is meant, add \"unlock: true\" under kiosk"
	var problem *mistake.Mistake
	switch {
	case was.CoinsPerPlay > 0 && now.CoinsPerPlay == 0:
		problem = mistake.New("this would take away the kiosk's price", unlock).OnLine(next.lines[priceKey])
	case before.hasOwnPIN() && !after.hasOwnPIN():
		problem = mistake.New("this would take away the kiosk's PIN", unlock).OnLine(next.lines[pinKey])
	case was.Enabled && !now.Enabled && !staysKiosk:
		problem = mistake.New("this would turn the kiosk into a desktop game", unlock).OnLine(next.lines[kioskEnabledKey])
	default:
		return nil
	}
	return errorIn(next.path, problem)
}

// findLastGood returns the stored copy that bears on a run, or nil, and whether it makes a kiosk without --kiosk.
func findLastGood(options Options, found string, kept saved.Configs) (good *File, isKiosk bool) {
	for _, path := range options.Candidates() {
		if own, ok := kept.Kiosks[placeOf(path)]; ok {
			return parseCopy(path, own.Bytes), own.Enabled
		}
		if path == found {
			break
		}
	}
	// The spare is for a kiosk that is started in the wrong folder. One with no path may be a copy of any file.
	spare := parseCopy(cmp.Or(found, kept.Path), kept.Bytes)
	if !spare.locksKiosk() || found != "" && kept.Path != "" {
		return nil, false
	}
	return spare, kept.Path == "" && spare.sets(kioskEnabledKey)
}

// LastGood returns the stored configs brought up to date with the file in force.
// Only a kiosk, or a file that unlocks one, replaces a copy.
func (s *Settings) LastGood(kept saved.Configs) saved.Configs {
	f := s.file
	if s.fault != nil || f.place == "" || len(f.values) == 0 || !s.kiosk && !f.sets(unlockKey) {
		return kept
	}
	kiosks := map[string]saved.KioskConfig{}
	maps.Copy(kiosks, kept.Kiosks)
	kiosks[f.place] = saved.KioskConfig{Bytes: f.data, Enabled: f.sets(kioskEnabledKey)}
	kept.Kiosks = kiosks
	if kept.Path == "" || kept.Path == f.place || !parseCopy("", kept.Bytes).locksKiosk() {
		kept.Bytes, kept.Path = f.data, f.place
	}
	return kept
}

// locksKiosk reports whether there is a file, and it gives a price, a PIN or kiosk mode.
func (f *File) locksKiosk() bool {
	return f != nil && (f.sets(priceKey) || f.sets(pinKey) || f.sets(kioskEnabledKey))
}
