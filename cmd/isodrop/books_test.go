package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"isodrop/arcade/data/store"
)

func TestBooksPrintsTotalsAndDays(t *testing.T) {
	dir := t.TempDir()
	command(dir, "", "books", "--json").expect(t, 0, `"days":[]`, "no kiosk has kept books in "+dir)
	data := store.Open(dir)
	for _, day := range []int{26, 25, 26} {
		data.SetClock(func() time.Time { return time.Date(2026, 12, day, 12, 0, 0, 0, time.UTC) })
		data.TakeCoin(store.Price{Coins: 1, Credits: 3, CoinWorth: 105})
	}
	data.UsePlay(data.BuyPlay(1))
	data.AddPlayTime(90 * time.Second)
	mustDo(t, data.Close())
	command(dir, "", "books", "--csv").expect(t, 0, "date,coins,plays,free_plays,play_seconds,takings\n2026-12-25,1,0,0,0,1.05\n2026-12-26,2,1,0,90,2.10\n")
	command(dir, "", "books", "--json").expect(t, 0, `{"credits":8,"coins":0,"total_coins":3,"plays":1,`)
	command(dir, "", "books").expect(t, 0, "3 coins, 1 play, 1m30s")
	command(dir, "", "books", "--csv", "--json").expect(t, exitUsage, "together")

	file := filepath.Join(dir, store.BooksFile)
	mustDo(t, os.Remove(file+".bak"), os.Truncate(file, 5))
	got := command(dir, "", "books", "--csv")
	if got.expect(t, exitFailed, "damaged"); got.stdout != "" {
		t.Errorf("it printed %q", got.stdout)
	}
}
