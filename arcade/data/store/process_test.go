package store

import (
	"bufio"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/data/saved"
)

// The test binary stands in for the game when these are set.
const roleVariable, folderVariable = "ISODROP_TEST_ROLE", "ISODROP_TEST_FOLDER"

func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		m.Run()
	case "victim":
		saveUntilKilled(Open(os.Getenv(folderVariable)))
	default:
		saveAlongside(Open(os.Getenv(folderVariable)), role)
	}
}

func child(t *testing.T, role, dir string) *exec.Cmd {
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self)
	cmd.Env, cmd.Stderr = append(os.Environ(), roleVariable+"="+role, folderVariable+"="+dir), os.Stderr
	return cmd
}

// saveUntilKilled changes every file in each round, and prints a round when the game would show it as saved.
func saveUntilKilled(s *Store) {
	var play Ticket
	for round := s.Books().TotalCoins + 1; ; round++ {
		text := strconv.Itoa(round)
		s.TakeCoin(Price{Coins: 1})
		s.RefundPlay(play)
		play = s.BuyPlay(1) // none is played out, so in the end every coin must be a credit
		name := s.SaveReplay(someReplay())
		id, _ := s.AddScore(marathon, Entry{Value: round, Replay: name})
		s.SetInitials(id, text)
		s.SetMenu(Menu{"round": {Value: text}})
		s.SetLastGoodConfig([]byte(text))
		s.ChangeCareer("ana", saved.Career{}, func(c *saved.Career) { c.Ladder.Losses = round })
		mark := s.Mark()
		for s.Status(mark) == Pending {
			time.Sleep(50 * time.Microsecond)
		}
		if s.Status(mark) == Failed {
			panic(fmt.Sprint(problems(s)))
		}
		if _, err := fmt.Println(round, name); err != nil {
			return
		}
	}
}

// TestKillsLoseNothingShownAsSaved makes as many kills as ISODROP_KILLS says.
func TestKillsLoseNothingShownAsSaved(t *testing.T) {
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("ISODROP_KILLS"), "10"))
	must(t, err)
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	shown, midWrite := 0, 0
	var replayName string
	for kill := range kills {
		cmd := child(t, "victim", dir)
		stdout, err := cmd.StdoutPipe()
		must(t, err)
		must(t, cmd.Start())
		lines := bufio.NewScanner(stdout)
		read := func() bool {
			more := lines.Scan()
			if more {
				_, err := fmt.Sscan(lines.Text(), &shown, &replayName)
				must(t, err)
			}
			return more
		}
		// Most kills come among the saves, and every fourth during the start and the tidying after the last.
		if kill%4 != 3 && !read() {
			t.Fatal("the child ended by itself:", cmd.Wait())
		}
		time.Sleep(time.Duration(random.Int64N(int64(25 * time.Millisecond))))
		must(t, cmd.Process.Kill())
		for more := true; more; {
			more = read()
		}
		if err := cmd.Wait(); err == nil {
			t.Fatal("the child was not killed")
		}
		if strings.Contains(fmt.Sprint(namesIn(dir), namesIn(dir+"/"+replayFolder)), temporaryPrefix) {
			midWrite++
		}
		wantRoundKept(t, OpenReadOnly(dir), shown, replayName)
		wantCopiesKept(t, dir, shown)
		if c, _ := OpenReadOnly(dir).Career("ana"); c.Ladder.Losses < shown {
			t.Fatalf("round %d was shown as saved, and the career is %+v", shown, c)
		}
	}
	last := Open(dir)
	must(t, last.Close())
	if books := last.Books(); books.Credits != books.TotalCoins || books.Plays != 0 {
		t.Errorf("not every play that was cut short is given back once: %+v", books)
	}
	for name := range filesIn(t, dir) {
		_, named := last.named.value[name]
		if strings.Contains(name, temporaryPrefix) || strings.Contains(name, damagedInfix) || strings.Contains(name, runningPrefix) ||
			strings.HasPrefix(name, replayFolder) && !named {
			t.Error("left behind:", name)
		}
	}
	t.Logf("%d kills over %d rounds of saves; %d found a temporary file", kills, shown, midWrite)
}

// wantCopiesKept holds that the copies alone have all that was shown as saved.
func wantCopiesKept(t *testing.T, dir string, round int) {
	t.Helper()
	copies := t.TempDir()
	for _, name := range documentNames {
		data, err := os.ReadFile(filepath.Join(dir, name+copySuffix))
		must(t, err)
		writeFile(t, string(data), copies, name+copySuffix)
	}
	wantRoundIn(t, OpenReadOnly(copies), round)
}

func wantRoundIn(t *testing.T, s *Store, round int) {
	t.Helper()
	menu, _ := strconv.Atoi(s.Menu()["round"].Value)
	config, _ := strconv.Atoi(string(s.LastGoodConfig()))
	books, best := s.books.value, s.Scores(marathon)[0]
	if min(menu, config, books.TotalCoins, best.Value) < round || books.Credits+books.Plays != books.TotalCoins || books.Plays != len(books.Open) {
		t.Fatalf("round %d was shown as saved, and the files have %d, %d, %+v, %+v", round, menu, config, books, best)
	}
}

func wantRoundKept(t *testing.T, s *Store, round int, replayName string) {
	t.Helper()
	if got := problems(s); got != nil {
		t.Fatal(got)
	}
	for _, file := range s.Replays() {
		must(t, file.Err)
	}
	wantRoundIn(t, s, round)
	for _, entry := range append(s.Scores(marathon), Entry{Replay: replayName}) {
		_, err := s.LoadReplay(entry.Replay)
		must(t, err)
		if entry.Value == round && entry.Initials != strconv.Itoa(round) {
			t.Fatalf("%+v lost its initials", entry)
		}
	}
}

const sharedTables, scoresEach = 6, TableSize / 2

func sharedTable(n int) Table { return Table{marathon.Mode, strconv.Itoa(n)} }

// saveAlongside fills half of each shared table, once its standard input ends.
func saveAlongside(s *Store, initials string) {
	bufio.NewScanner(os.Stdin).Scan()
	for i := range sharedTables * scoresEach {
		id, _ := s.AddScore(sharedTable(i%sharedTables), Entry{Value: 1 + i, Replay: s.SaveReplay(someReplay())})
		s.TakeCoin(Price{Coins: 1})
		_ = s.Flush() // Close has the last word
		s.SetInitials(id, initials)
		time.Sleep(time.Millisecond)
	}
	if err := s.Close(); err != nil {
		panic(err)
	}
}

func TestTwoProcessesLoseNoScoreAndNoCoin(t *testing.T) {
	dir := t.TempDir()
	start, signal, err := os.Pipe()
	must(t, err)
	copies := []*exec.Cmd{child(t, "AAA", dir), child(t, "BBB", dir)}
	for _, cmd := range copies {
		cmd.Stdin = start
		must(t, cmd.Start())
	}
	must(t, cmp.Or(signal.Close(), start.Close()))
	must(t, cmp.Or(copies[0].Wait(), copies[1].Wait()))

	s := OpenReadOnly(dir)
	const all = 2 * sharedTables * scoresEach
	if s.Books().TotalCoins != all || len(s.Replays()) != all {
		t.Errorf("%d coins and %d replays, want %d", s.Books().TotalCoins, len(s.Replays()), all)
	}
	for n := range sharedTables {
		count := map[string]int{}
		for _, entry := range s.Scores(sharedTable(n)) {
			count[entry.Initials]++
		}
		if count["AAA"] != scoresEach || count["BBB"] != scoresEach {
			t.Errorf("table %d has %v", n, count)
		}
	}
}
