package store

import (
	"bytes"
	"maps"

	"isodrop/arcade/data/saved"
)

type goodConfig saved.Configs

func (v goodConfig) checked() (goodConfig, bool) { return v, true }

func (v goodConfig) rebased(base, theirs goodConfig) goodConfig {
	kiosks := rebaseMapFunc(v.Kiosks, base.Kiosks, theirs.Kiosks, sameKiosk)
	// A kiosk's copy that has been stored meanwhile is not for another run to replace.
	if v.sameCopy(base) || theirs.Path != base.Path && theirs.Path != "" {
		v = theirs
	}
	v.Kiosks = kiosks
	return v
}

func (v goodConfig) sameCopy(w goodConfig) bool {
	return v.Path == w.Path && bytes.Equal(v.Bytes, w.Bytes)
}

func sameKiosk(a, b saved.KioskConfig) bool {
	return a.Enabled == b.Enabled && bytes.Equal(a.Bytes, b.Bytes)
}

// Configs returns the last good config, with that of each kiosk.
func (s *Store) Configs() saved.Configs { return saved.Configs(s.config.get(s)) }

// ChangeConfigs stores what change makes of [Store.Configs]. It writes nothing if they are as they were.
func (s *Store) ChangeConfigs(change func(kept saved.Configs) saved.Configs) {
	s.config.update(s, func(v *goodConfig) bool {
		before := *v
		*v = goodConfig(change(saved.Configs(before)))
		return !v.sameCopy(before) || !maps.EqualFunc(v.Kiosks, before.Kiosks, sameKiosk)
	})
}
