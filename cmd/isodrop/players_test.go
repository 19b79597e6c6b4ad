package main

import (
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/data/store"
)

func TestPlayersPrintsAVersion1File(t *testing.T) {
	dir := t.TempDir()
	command(dir, "", "players", "--json").expect(t, 0, `{"players":[]}`)
	mustDo(t, os.CopyFS(dir, os.DirFS("../../arcade/data/store/testdata/v1-players")))
	command(dir, "", "players").expect(t, 0, "Zoë: rating 1040, won 2, lost 1, assist 4", "against Bo", "against CPU 3", "Marathon")
	command(dir, "", "players", "--json").expect(t, 0, `{"opponent":"Bo","kind":"player","won":1,"lost":0}`)

	mustDo(t, os.WriteFile(filepath.Join(dir, store.PlayersFile), []byte(`{"version": 2}`), 0o600))
	command(dir, "", "players").expect(t, exitFailed, "newer")
}

func TestSimObeysAssistAndEvensItUp(t *testing.T) {
	const pair = "--p1 cpu:2 --p2 cpu:4 "
	if plain, helped := simResult(t, pair+"--games 3"), simResult(t, pair+"--games 3 --set players.p1.assist=10"); plain.Wins[0] != 0 || helped.Wins[0] != 3 {
		t.Errorf("the weaker wins %d without assist and %d with it", plain.Wins[0], helped.Wins[0])
	}
	even := simResult(t, pair+"--games 6 --first-to 2 --set rules.even_it_up=true")
	if [2]int(even.Assist[0]) != [2]int{3, 0} || [2]int(even.Assist[1]) == [2]int{3, 0} || min(even.Wins[0], even.Wins[1]) < 2 {
		t.Errorf("evened up: %+v", even)
	}
	if rounds := even.Players[0].TopOuts + even.Players[1].TopOuts; rounds < 12 {
		t.Errorf("%d rounds in 6 matches to 2", rounds)
	}
}
