package players

import (
	"testing"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

func TestNamesThatReadAlikeAreOne(t *testing.T) {
	groups := [][]string{
		{"Sam", "Sam\u200b", "\ufeffS\u00adam", "S\u200dam\ufe0f", "Ｓａｍ", "𝐒𝐚𝐦", "\u202eSAM \u2060", "Sam\u3164", "Sam\u2800"},
		{"İpek", "ipek", "IPEK", "I\u0307pek"}, {"Işık", "IŞIK", "ışık"},
		{"Zoë", "ZOE\u0308", "Zoe\u200b\u0308"}, {"Zoe"}, {"Strauß", "STRAUSS"}, {"Νίκος", "ΝΊΚΟΣ"},
		{"Jo Ann", "Jo\u00a0Ann", "jo \u200b ann", "Jo\u3000Ann", "Jo\tAnn"}, {"JoAnn"},
		{"O'Neil", "O’Neil"}, {"ｶﾞｸ", "ガク"}, {"カク"}, {"❤", "❤\ufe0f"},
	}
	for i, group := range groups {
		for j, others := range groups {
			for _, other := range others {
				if SameName(group[0], other) != (i == j) {
					t.Errorf("%q and %q: want the same: %v", group[0], other, i == j)
				}
			}
		}
	}
}

func TestAStoredNameKeepsOnlyTheInvisibleCharactersThatShapeIt(t *testing.T) {
	for name, want := range map[string]string{
		"\u202eSam\u200b": "Sam", "\u200d\u3164 \u200b": "", "👩\u200d💻": "👩\u200d💻", "علی\u200cرضا": "علی\u200cرضا", "Ｓam": "Ｓam",
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q is stored as %q, want %q", name, got, want)
		}
	}
}

func TestNamesakesThatWereStoredBothStillOpen(t *testing.T) {
	dir := t.TempDir()
	stored := map[string]string{"a": "Sam", "b": "Sam\u200b", "c": "İpek", "d": "ipek"}
	r := openRoster(t, dir)
	r.Store.ChangePlayers(func(all *saved.Players) {
		for id, name := range stored {
			all.ByID[id] = saved.Player{Name: name}
		}
	})
	if err := r.Store.Close(); err != nil {
		t.Fatal(err)
	}
	r = openRoster(t, dir)
	for id, name := range stored {
		if p, _ := r.Find(name); p.ID != id {
			t.Errorf("%q finds %q", name, p.ID)
		}
		if err := r.Rename(id, name); err != nil {
			t.Errorf("%q cannot keep their name: %v", name, err)
		}
	}
	if _, err := r.Add("ＳＡＭ", nil); err == nil || r.Rename("c", "ipek") == nil || r.Rename("b", "Samuel") != nil {
		t.Error("only a name that is nobody else's may be taken")
	}
}

func TestAnOnlineOpponentIsOneHoweverTheyTypeTheirName(t *testing.T) {
	r := openRoster(t, t.TempDir())
	ana, duel := mustAdd(t, r, "Ana"), engine.NewSetup(engine.Modern(), 0)
	r.Record(Sides{ana, {Name: "İpek", Rating: 900}}, DuelPlaces(0), &duel)
	r.Record(Sides{ana, {Name: "ipek", Rating: 900}}, DuelPlaces(1), &duel)
	p, _ := r.Get(ana.ID)
	if won, lost := p.Against(Who{Name: "IPEK", Rating: 900}); won != 1 || lost != 1 {
		t.Errorf("won %d and lost %d", won, lost)
	}
}
