package session

import "isodrop/engine"

// Edit changes a practice board or a seat's assist, records that and publishes it.
func (s *Session) Edit(edit *engine.Edit) error {
	if err := edit.Validate(&s.Match.Rules); err != nil {
		return err
	}
	if s.recorder != nil {
		s.recorder.Edit(&s.Match, edit)
	}
	s.events = s.Match.Edit(edit, s.events)
	s.Publish()
	return nil
}
