package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"isodrop/engine"
)

// maxEditBytes keeps a file with the most edges and checksums under maxFileBytes.
const maxEditBytes = 512 << 10

// timedEdit is a change to a practice board, and its place among the ticks and the edges.
type timedEdit struct {
	Tick  int `json:"tick"`
	After int `json:"after"` // this many edges of the whole match
	engine.Edit
}

// Edit notes a call of [engine.Match.Edit], just before or just after it. The edit must not be changed afterwards.
func (r *Recorder) Edit(m *engine.Match, edit *engine.Edit) {
	if edit.Validate(&m.Rules) != nil {
		return
	}
	timed := timedEdit{Tick: m.Tick, After: r.edgeCount, Edit: *edit}
	text, _ := json.Marshal(timed) // it holds only strings, switches and whole numbers
	r.editBytes += len(text) + len(",")
	if r.full = r.full || r.editBytes >= maxEditBytes; !r.full {
		r.replay.edits = append(r.replay.edits, timed)
	}
}

// applyEdits makes the edits that come before the next edge.
func (p *Player) applyEdits(events []engine.Event) []engine.Event {
	for now := &p.now; now.edits < len(p.replay.edits); now.edits++ {
		next := &p.replay.edits[now.edits]
		if next.Tick != now.match.Tick || next.After > now.edges {
			break
		}
		events = now.match.Edit(&next.Edit, events)
	}
	return events
}

func encodeEdits(edits []timedEdit) ([]byte, error) {
	if len(edits) == 0 {
		return nil, nil
	}
	return json.Marshal(edits)
}

// cutEdits takes so many bytes of edits off the end of a file's body.
func cutEdits(body []byte, size int) (edits []timedEdit, rest []byte, err error) {
	if size == 0 {
		return nil, body, nil
	}
	if size < 0 || size > min(len(body), maxEditBytes) {
		return nil, nil, ErrAltered
	}
	rest, text := body[:len(body)-size], body[len(body)-size:]
	if json.Unmarshal(text, &edits) != nil {
		return nil, nil, fmt.Errorf("%w: its edits cannot be read", ErrAltered)
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if strict.Decode(new([]timedEdit)) != nil {
		return nil, nil, ErrNewer
	}
	return edits, rest, nil
}

func (r *Replay) validateEdits() error {
	var last timedEdit
	for _, edit := range r.edits {
		if edit.Tick < last.Tick || edit.Tick > r.Ticks || edit.After < last.After {
			return errors.New("its edits are out of order")
		}
		if err := edit.Validate(&r.Setup.Rules); err != nil {
			return err
		}
		last = edit
	}
	return nil
}
