package main

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/engine"
)

func TestMain(m *testing.M) {
	_ = os.Setenv("LANGUAGE", "en") // whatever the programmer's is
	m.Run()
}

type commandResult struct {
	status         int
	stdout, stderr string
}

// command runs the program on a data folder.
func command(dir, stdin string, args ...string) commandResult {
	var stdout, stderr bytes.Buffer
	status := run(append(args, "--data-dir", dir), strings.NewReader(stdin), &stdout, &stderr)
	return commandResult{status, stdout.String(), stderr.String()}
}

func (r commandResult) expect(t *testing.T, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if r.status != status || !strings.Contains(r.stdout+r.stderr, part) {
			t.Errorf("got %+v, want status %d and %q", r, status, part)
		}
	}
}

func TestWrongUsageIsNamed(t *testing.T) {
	for args, cause := range map[string]string{
		"--mode zen":                 `no mode "zen"`,
		"--p2 cpu:11":                "cpu:11",
		"--p1 none":                  "--p1 cannot be none",
		"--p2 none":                  "needs a solo game",
		"--mode sprint --p2 cpu:3":   "one board",
		"--size big":                 "1280x720",
		"--first-to 0":               "first_to",
		"--rules false":              "classic",
		"--kiosk --set audio.muse=1": "did you mean mute",
		"plae":                       "play",
	} {
		command(t.TempDir(), "", strings.Fields(args)...).expect(t, exitUsage, cause)
	}
	command(t.TempDir(), "", "--version").expect(t, 0, "isodrop ")
}

func TestPlaceAnswersEveryLine(t *testing.T) {
	const good = `{"id":"a","board":["XXX....XXX"],"piece":"I","moves":[],"want":1}`
	const answer = `{"id":"a","cells":[[3,0],[4,0],[5,0],[6,0]],"lines":1,"spin":"none","board":[]}` + "\n"
	command(t.TempDir(), "\ufeff"+good+"\r\n\r\n"+good, "place").expect(t, 0, answer+answer)
	command(t.TempDir(), `{"id":7,"piece":"Q"}`+"\n{\n"+good, "place").
		expect(t, exitFailed, `{"id":7,"error":"unknown piece`, `"error":"not JSON`, answer, "line 1: unknown piece")
	command(t.TempDir(), `{"piece":"T"}`, "place", "--rules", "classic").expect(t, 0, `"board":["...XXX....","....X....."]`)
}

func FuzzPlace(f *testing.F) {
	f.Add([]byte(`{"id":"a","board":["XXXXXXXXXX","XXXX.XXXXX"],"piece":"T","moves":["left","cw","sonic","ccw","down"]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		for _, rules := range []engine.Rules{engine.Modern(), engine.Classic()} {
			answer, err := answerPlacement(rules, line)
			if _, encodeErr := json.Marshal(answer); encodeErr != nil || (err == nil) != (answer.placement != nil) {
				t.Fatalf("answer %+v, error %v, encoding %v", answer, err, encodeErr)
			}
		}
	})
}

// savedGame stores a lost marathon with its record, and returns the replay's name and its score.
func savedGame(t *testing.T, dir string) (string, int) {
	rules := engine.Modern().ForMode(engine.Marathon)
	s := session.New(session.Options{Setup: engine.NewSetup(rules, 1), Mode: engine.Marathon, Names: [engine.MaxSeats]string{"Ann"}, Record: true})
	for !s.Over() {
		s.Apply(0, engine.Press(engine.HardDrop))
		s.Tick()
	}
	data, score := store.Open(dir), s.Match.Totals(0).Score
	name := data.SaveReplay(s.Replay())
	data.AddScore(store.TableFor(engine.Marathon, rules), store.Entry{Initials: "ANN", Value: score, Replay: name})
	if err := data.Close(); err != nil {
		t.Fatal(err)
	}
	return name, score
}

func TestReplayAndScoresCommands(t *testing.T) {
	dir := t.TempDir()
	command(dir, "", "scores", "--json").expect(t, 0, `{"tables":[]}`)
	name, score := savedGame(t, dir)
	points, _ := json.Marshal(score)
	command(dir, "", "scores").expect(t, 0, "Marathon: modern", "ANN", string(points), name)
	command(dir, "", "scores", "--json").expect(t, 0, `"mode":"marathon"`, `"value":`+string(points))
	command(dir, "", "replay", "list").expect(t, 0, filepath.Join(dir, "replays", name), "Ann")
	command(dir, "", "replay", "verify", name, "--json").expect(t, 0, `"ok":true`, `"score":`+string(points))

	out := filepath.Join(dir, "shot.png")
	command(dir, "", "replay", "shot", name, "--tick", "99999", "--out", out).expect(t, exitUsage, "runs from 0 to")
	command(dir, "", "replay", "shot", name, "--tick", "30", "--out", out, "--size", "640x480").expect(t, 0, "")
	picture, _ := os.ReadFile(out)
	if size, err := png.DecodeConfig(bytes.NewReader(picture)); err != nil || size.Width != 640 || size.Height != 480 {
		t.Errorf("the picture is %+v, %v", size, err)
	}

	whole, _ := os.ReadFile(filepath.Join(dir, "replays", name))
	cut := filepath.Join(dir, "cut.replay")
	if err := os.WriteFile(cut, whole[:len(whole)-9], 0o600); err != nil {
		t.Fatal(err)
	}
	command(dir, "", "replay", "verify", cut, "--json").expect(t, exitFailed, `"ok":false`, "cut")
}

func TestAScoreNamesItsReplayAsItIsNowCalled(t *testing.T) {
	dir := t.TempDir()
	name, _ := savedGame(t, dir)
	data := store.Open(dir)
	_, err := data.RenameReplay(name, "Big win")
	mustDo(t, err, data.Close())
	command(dir, "", "scores", "--json").expect(t, 0, `"replay":"Big win.replay"`)
}

func TestAReplayNamedAloneMayFollowFlags(t *testing.T) {
	dir := t.TempDir()
	command(dir, "", "gone.replay").expect(t, 1, "there is no replay gone.replay")
	command(dir, "", "--fullscreen", "gone.replay").expect(t, 1, "there is no replay gone.replay")
	command(dir, "", "--set", "language=es", "--size", "640x480", "GONE.REPLAY").expect(t, 1, "there is no replay GONE.REPLAY")
	command(dir, "", "--mode", "sprint", "gone.replay").expect(t, 2, "unexpected argument gone.replay")
	command(dir, "", "scores", "gone.replay").expect(t, 2, "unexpected argument gone.replay")
}
