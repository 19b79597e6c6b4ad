package replay

import (
	"bytes"
	"errors"
	"testing"

	"isodrop/engine"
)

func recordPractisedHands() *Replay {
	r := record(engine.Modern(), engine.Versus, 2026)
	for seat := range r.match.Players {
		p := &r.match.Players[seat]
		p.DASCutMillis, p.SoftDropCut, p.EarlySave = 100, true, true
	}
	r.recorder.replay.Setup = r.match.Setup
	for i := range 200 {
		r.apply(engine.Seat(i%2), engine.Edge{Button: engine.Rotate180, Down: i%4 < 2})
		r.mash(uint64(i), 20, 1)
	}
	return r.recorder.Finish(&r.match)
}

func TestAGoldenReplayDependsOnEachOptionForPractisedHands(t *testing.T) {
	r := readGolden(t, "v1-half-turns-mashing", recordPractisedHands)
	if _, err := r.Verify(); err != nil {
		t.Fatal(err)
	}
	for i, undo := range []func(*engine.Player){
		func(p *engine.Player) { p.DASCutMillis = 0 },
		func(p *engine.Player) { p.SoftDropCut = false },
		func(p *engine.Player) { p.EarlySave = false },
	} {
		without := *r
		undo(&without.Setup.Players[0])
		undo(&without.Setup.Players[1])
		if _, err := without.Verify(); err == nil {
			t.Errorf("it plays the same without option %d", i)
		}
	}
}

func TestOnlyAReplayWithAHalfTurnSaysThatItNeedsOne(t *testing.T) {
	if plain := mustEncode(t, shortReplay(engine.Sprint)); bytes.Contains(plain, []byte(`"needs"`)) {
		t.Error("a replay with nothing new in it has needs, so older games refuse it")
	}
	head, body, _ := unseal(mustEncode(t, recordPractisedHands()))
	if !bytes.Contains(head, []byte(`"needs":["half_turn"]`)) {
		t.Fatalf("older games would call this damaged: %s", head)
	}
	if _, err := Decode(seal(pairVersion, bytes.Replace(head, []byte("half_turn"), []byte("third_turn"), 1), body)); !errors.Is(err, ErrNewer) {
		t.Errorf("an unknown need: %v", err)
	}
}
