package config

import (
	"cmp"
	"maps"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/saved"
)

// LoadOrLastGood is [Load] for a run that may be a kiosk, which has nobody to repair its config. If that has a mistake,
// or has been blanked, cut short or removed, a kiosk gets its last good one or else the defaults, and
// [Settings.StandIn] says why. A desktop gets what Load gives.
func LoadOrLastGood(options Options, kept saved.Configs) (*Settings, error) {
	seen := options.readDisk()
	flags, err := parseFlags(options.Flags)
	if err != nil {
		return nil, err
	}
	s, err := load(options, seen, seen)
	last := findLastGood(options, seen.path, kept)
	if asked, flagged := flags[kioskEnabledKey]; asked == "false" || !flagged && !last.enabled {
		return s, err
	}

	var fault error
	switch {
	case last.own && last.path != seen.path:
		fault = passedOver(last.path)
	case err != nil:
		fault = err
	default:
		fault = last.faultOf(s.file)
	}
	if fault == nil {
		if last.own {
			s.lastGood = last.file
		}
		return s, nil
	}
	standIn, err := load(options, seen, diskFile{path: cmp.Or(last.path, seen.path), data: last.data})
	if err != nil && last.file != nil && !last.file.guards() {
		standIn, err = LoadBytes(options, nil)
	}
	if err != nil {
		return nil, fault
	}
	standIn.fault = fault
	return standIn, nil
}

// StandIn returns what is wrong with the config file while another stands in for it, and otherwise nil.
func (s *Settings) StandIn() error { return s.fault }

// lastGood is the stored config that bears on a run.
type lastGood struct {
	path    string
	data    []byte
	file    *File // nil if there is none, or this release cannot read it
	own     bool  // it is a copy of a file that this run looks for
	enabled bool  // it makes a kiosk of this run, without --kiosk
}

func findLastGood(options Options, found string, kept saved.Configs) lastGood {
	last := lastGood{path: kept.Path, data: kept.Bytes}
	for _, path := range options.Candidates() {
		if kiosk, ok := kept.Kiosks[placeOf(path)]; ok {
			last = lastGood{path: path, data: kiosk.Bytes, own: true, enabled: kiosk.Enabled}
			break
		}
		if path == found {
			break
		}
	}
	if file, err := parseFile(last.path, last.data); err == nil && !file.isBlank() {
		last.file = file
		// A copy with no path may be of any file, so it is taken for this run's.
		last.enabled = last.enabled || last.path == "" && file.sets(kioskEnabledKey)
	}
	return last
}

// faultOf returns why a kiosk must not run on a file that has loaded, or nil.
func (last lastGood) faultOf(f *File) error {
	switch {
	case f.path == "" && last.file == nil:
		return nil
	case f.path == "":
		return errorIn(cmp.Or(last.path, fileName), mistake.New("the kiosk's config is not found from this folder", waysOut))
	case f.isBlank(), last.file != nil && (last.own || last.path == "" && f.isStartOf(last.file)):
		if problem := f.mishap(last.file); problem != nil {
			return errorIn(f.path, problem)
		}
	}
	return nil
}

// refuseMishap is the check of [LoadOrLastGood] for a file that is read while a kiosk runs.
func (s *Settings) refuseMishap(f *File) error {
	if !s.kiosk || s.file.isBlank() {
		return nil
	}
	for _, path := range s.options.Candidates() {
		if path == f.path {
			break
		}
		if path == s.file.path {
			return passedOver(path)
		}
	}
	return lastGood{path: s.file.path, file: s.file, own: f.path == s.file.path}.faultOf(f)
}

// LastGood returns the stored configs brought up to date with the file in force. Only a kiosk replaces a kiosk's copy,
// and only that of its own file.
func (s *Settings) LastGood(kept saved.Configs) saved.Configs {
	if s.fault != nil {
		return kept
	}
	spare, err := parseFile("", kept.Bytes)
	spareGuards := err == nil && spare.guards()
	f, enabled := s.file, s.file.sets(kioskEnabledKey)
	put := func(kiosk saved.KioskConfig) {
		kiosks := map[string]saved.KioskConfig{}
		maps.Copy(kiosks, kept.Kiosks)
		kiosks[f.place], kept.Kiosks = kiosk, kiosks
	}
	if s.kiosk {
		if f.isBlank() {
			return kept
		}
		if f.id != "" { // a pipe has another name every time
			put(saved.KioskConfig{Bytes: f.data, Enabled: enabled})
		}
		if kept.Path == f.place || f.guards() && !spareGuards || kept.Path == "" && (f.guards() || !spareGuards) {
			kept.Bytes, kept.Path = f.data, f.place
		}
		return kept
	}

	// A sound file that makes no kiosk is its owner's word: from here on, only --kiosk brings the copy back.
	switch kiosk, known := kept.Kiosks[f.place]; {
	case enabled, s.flagged(kioskEnabledKey):
	case known:
		put(saved.KioskConfig{Bytes: kiosk.Bytes})
	case kept.Path == "" && !spareGuards:
		kept.Bytes = f.data
	case kept.Path == "" && spare.sets(kioskEnabledKey) && f.says(kioskEnabledKey).InFile:
		put(saved.KioskConfig{Bytes: kept.Bytes})
	}
	return kept
}

func (s *Settings) flagged(key string) bool {
	_, given := s.given[key]
	return given
}
