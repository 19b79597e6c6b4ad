package players

import (
	"maps"
	"slices"
	"strings"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/saved"
	"isodrop/engine"
	"isodrop/input"
)

// Seats is who has each side. Their own settings lie over those of the side, and under the flags.
type Seats struct {
	Roster
	Unplayed engine.SeatSet // the sides that no person plays

	who      [engine.MaxSeats]Who
	guests   map[Who]map[string]string // what those who are not saved have chosen in this run
	unmasked [engine.MaxSeats][]string // keys that the occupant has changed, so that no flag holds for them
	leads    map[guest]int             // see [Help.After]
}

// Who has a side. A nil Seats has nobody but the sides' own guests.
func (s *Seats) Who(side engine.Seat) Who {
	if s == nil {
		return Who{}
	}
	return s.who[side]
}

// Player returns the saved player who has a side.
func (s *Seats) Player(side engine.Seat) (Player, bool) {
	if s.Who(side).ID == "" {
		return Player{}, false
	}
	return s.Get(s.who[side].ID)
}

// Everyone returns who has each side.
func (s *Seats) Everyone() [engine.MaxSeats]Who { return s.who }

// Set seats every side. Someone who is given for several has only the first.
func (s *Seats) Set(who [engine.MaxSeats]Who) {
	for side := range who {
		if id := who[side].ID; id != "" && slices.ContainsFunc(who[:side], func(other Who) bool { return other.ID == id }) {
			who[side] = Who{}
		}
		if who[side].ID != s.who[side].ID || who[side].ID == "" && who[side] != s.who[side] {
			s.unmasked[side] = nil
		}
	}
	s.who = who
}

// handicaps never pass from one person to the next.
var handicaps = []string{"attack_percent", assistKey, neededKey}

// handicapKeys are the settings of a side's handicap.
func handicapKeys(side engine.Seat) (keys []string) {
	for _, name := range handicaps {
		keys = append(keys, config.PlayerKey(side, name))
	}
	return keys
}

// NoHandicap is the change that takes a side's handicap away. It is empty if there is none.
func NoHandicap(from *config.Settings, side engine.Seat) map[string]string {
	change := map[string]string{}
	for _, key := range handicapKeys(side) {
		if from.Get(key) != config.Default(key) {
			change[key] = config.Default(key)
		}
	}
	return change
}

// HabitsAndHandicap is [Habits] for a guest who is saved as they are.
func HabitsAndHandicap(from *config.Settings, side engine.Seat) map[string]string {
	settings := Habits(from, side)
	collect(settings, side, from, handicapKeys(side))
	return settings
}

const keyboard = "keys."

// storedName is what a player keeps a side's key under, and false for a key that is not a person's.
// Keyboard keys are kept for each side, because two people share the keyboard.
func storedName(side engine.Seat, key string) (string, bool) {
	name, theirs := strings.CutPrefix(key, config.PlayerKey(side, ""))
	if strings.HasPrefix(name, keyboard) {
		name = strings.TrimPrefix(key, "players.")
	}
	return name, theirs && name != "seat"
}

// own returns the settings that a side's occupant has of their own, by key.
func (s *Seats) own(side engine.Seat) map[string]string {
	values := map[string]string{}
	who := s.Who(side)
	if who == (Who{}) {
		return values
	}
	for _, key := range append(handicapKeys(side), config.PlayerKey(side, "hint")) { // nobody inherits help
		values[key] = config.Default(key)
	}
	name, stored := who.Name, s.guests[who]
	if p, found := s.Player(side); found {
		name, stored = p.Name, p.Settings
	}
	values[config.PlayerKey(side, "name")] = name
	for family := range input.Family(input.Families) {
		// Bindings that were saved without a half turn must not clash with the side's.
		if name, _ := storedName(side, config.BindingKey(side, family, engine.Left)); stored[name] != "" {
			values[config.BindingKey(side, family, engine.Rotate180)] = ""
		}
	}
	for name, value := range stored {
		for _, key := range []string{config.PlayerKey(side, name), "players." + name} {
			if as, personal := storedName(side, key); personal && as == name && config.Describe(key).Kind != 0 {
				values[key] = value
			}
		}
	}
	return values
}

// Over returns settings with the occupants' own in force. What cannot be used stays saved, and the side's stands in:
// so it is with a key that a person on another side has.
func (s *Seats) Over(base *config.Settings) *config.Settings {
	values := map[string]string{}
	for side := range engine.Seat(engine.MaxSeats) {
		for key, value := range s.own(side) {
			if !base.Flagged(key) || key == config.PlayerKey(side, "name") || slices.Contains(s.unmasked[side], key) {
				values[key] = value
			}
		}
	}
	if len(values) == 0 {
		return base
	}
	over := base.Clone()
	if freed := s.freedKeys(base, values); len(freed) > 0 {
		_ = over.Change(freed) // fewer keys cannot clash
	}
	if over.Change(values) == nil {
		return over
	}
	groups := map[string]map[string]string{}
	for key, value := range values {
		group := key
		if config.Describe(key).Kind == config.Controls {
			group = key[:strings.LastIndex(key, ".")]
		}
		if groups[group] == nil {
			groups[group] = map[string]string{}
		}
		groups[group][key] = value
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		_ = over.Change(groups[group]) // a refused change leaves all as it was
	}
	return over
}

// freedKeys is the change by which the sides that nobody plays give up the keys that the occupants want.
func (s *Seats) freedKeys(base *config.Settings, own map[string]string) map[string]string {
	var wanted []input.Control
	for side := range engine.Seat(engine.MaxSeats) {
		for _, key := range bindingKeys(side, input.Keyboard) {
			wanted = append(wanted, config.ControlsIn(own[key])...)
		}
	}
	freed := map[string]string{}
	for _, side := range s.Unplayed.List() {
		for _, key := range bindingKeys(side, input.Keyboard) {
			has := config.ControlsIn(base.Get(key))
			left := slices.DeleteFunc(slices.Clone(has), func(c input.Control) bool { return slices.Contains(wanted, c) })
			if len(left) < len(has) && s.Who(side) == (Who{}) && !base.Flagged(key) {
				freed[key] = config.FormatControls(left...)
			}
		}
	}
	return freed
}

// Owns reports whether a change of a key goes to an occupant, and not into the settings.
func (s *Seats) Owns(key string) bool {
	for side := range engine.Seat(engine.MaxSeats) {
		if _, personal := storedName(side, key); personal && s.Who(side) != (Who{}) {
			return true
		}
	}
	return false
}

// Keep gives the occupants those keys of a change that are theirs, with the values that they have in after.
// A change of one binding keeps all of that device's, which only make sense together.
func (s *Seats) Keep(keys []string, after *config.Settings) error {
	for side, who := range engine.BySeat(s.who[:]) {
		chosen := map[string]string{}
		for _, key := range keys {
			name, personal := storedName(side, key)
			switch {
			case !personal || who == (Who{}):
				continue
			case name == "name" && who.ID != "":
				if err := s.Rename(who.ID, after.Get(key)); err != nil {
					return err
				}
			default:
				collect(chosen, side, after, append(sameDevice(side, key), key))
			}
			s.unmasked[side] = append(s.unmasked[side], key)
		}
		s.keep(side, chosen)
	}
	return nil
}

func (s *Seats) keep(side engine.Seat, chosen map[string]string) {
	who := s.who[side]
	if _, found := s.Player(side); found {
		s.Change(who.ID, func(p *saved.Player) { maps.Copy(p.Settings, chosen) })
	} else if len(chosen) > 0 {
		if s.guests == nil {
			s.guests = map[Who]map[string]string{}
		}
		s.guests[who] = copyOf(s.guests[who])
		maps.Copy(s.guests[who], chosen)
	}
}

func collect(into map[string]string, side engine.Seat, from *config.Settings, keys []string) {
	for _, key := range keys {
		name, _ := storedName(side, key)
		into[name] = from.Get(key)
	}
}

func bindingKeys(side engine.Seat, family input.Family) (keys []string) {
	for b := range engine.Button(engine.Buttons) {
		keys = append(keys, config.BindingKey(side, family, b))
	}
	return keys
}

func sameDevice(side engine.Seat, key string) []string {
	for family := range input.Family(input.Families) {
		if keys := bindingKeys(side, family); slices.Contains(keys, key) {
			return keys
		}
	}
	return nil
}
