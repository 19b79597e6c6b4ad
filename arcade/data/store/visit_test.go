package store

import "testing"

func TestTheSampleVisitOpensAndAnIdleGameLeavesItsChangeAlone(t *testing.T) {
	dir := folderOf(t, filesIn(t, "testdata/v1-visit"))
	first, idle := open(t, dir), open(t, dir)
	visit := first.Visit()
	if visit.Code != "K7QM-3XWD-9HTB" || visit.Seen.Hour() != 20 || visit.Stake.Match != 3 || visit.Stake.Assist != [2]int{2, 0} {
		t.Errorf("the sample is %+v", visit)
	}
	visit.Over = true
	first.SetVisit(visit)
	must(t, first.Close())
	must(t, idle.Close())
	if got := OpenReadOnly(dir).Visit(); got != visit {
		t.Errorf("it reads back as %+v", got)
	}
}

func TestAVisitIsNobodyElsesUntilItsGameHasEnded(t *testing.T) {
	dir := t.TempDir()
	first, visit := open(t, dir), Visit{Ticket: "bo"}
	first.SetVisit(visit)
	must(t, first.Flush())
	second := open(t, dir)
	if first.Visit() != visit || second.Visit() != (Visit{}) {
		t.Errorf("the games have %+v and %+v", first.Visit(), second.Visit())
	}
	must(t, first.Close())
	must(t, second.Close())
	if second.Visit() != visit {
		t.Errorf("then the second has %+v", second.Visit())
	}
}
