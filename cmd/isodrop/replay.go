package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/text"
	"isodrop/engine/replay"
)

type replayCmd struct {
	List   replayListCmd   `cmd:"" help:"List the saved replays, the newest first."`
	Play   replayPlayCmd   `cmd:"" help:"Watch a replay."`
	Verify replayVerifyCmd `cmd:"" help:"Play a replay through, and check that it ends as recorded."`
	Review replayReviewCmd `cmd:"" help:"Give each player of a replay an accuracy, and show their costliest moves."`
	Shot   replayShotCmd   `cmd:"" help:"Draw one tick of a replay as a PNG."`
	Clip   replayClipCmd   `cmd:"" help:"Draw a stretch of a replay as an animated GIF."`
}

type replayFile struct {
	File string `arg:"" help:"A replay file, or the name of one in the data folder."`
}

func (f replayFile) read(g *globals) (*replay.Replay, error) {
	r, err := replay.ReadFile(f.File)
	if errors.Is(err, fs.ErrNotExist) && f.File == filepath.Base(f.File) {
		name := f.File
		if !strings.EqualFold(filepath.Ext(name), replay.Extension) {
			name += replay.Extension
		}
		if err := store.CheckFolder(g.configOptions().DataFolder()); err != nil {
			return nil, err
		}
		saved := store.OpenReadOnly(g.configOptions().DataFolder()).ReplayPath(name)
		if r, savedErr := replay.ReadFile(saved); !errors.Is(savedErr, fs.ErrNotExist) {
			return r, savedErr
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf(`there is no replay %s; "isodrop replay list" names the saved ones`, f.File)
	}
	return r, err
}

type replayListCmd struct{}

func (*replayListCmd) Run(g *globals) error {
	data := g.readStore()
	if _, err := os.ReadDir(data.ReplayPath(".")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot list the replays: %w", err)
	}
	files := data.Replays()
	if len(files) == 0 {
		fmt.Fprintln(g.stderr, "No replays yet: every finished game is saved as one.")
	}
	table := tabwriter.NewWriter(g.stdout, 0, 0, 2, ' ', 0)
	for _, file := range files {
		if file.Err != nil {
			g.warn(file.Err.Error())
			continue
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", data.ReplayPath(file.Name), file.Date.Local().Format(time.DateTime), file.Mode,
			file.Setup.Rules.PresetName(), text.Clock(file.Ticks), records.Summary(file.Names, &file.Info, &file.Result))
	}
	return table.Flush()
}

type replayPlayCmd struct {
	replayFile
	windowFlags
}

func (c *replayPlayCmd) Run(g *globals) error {
	r, err := c.read(g)
	if err != nil {
		return err
	}
	return c.open(g, app.Options{Replay: r}, []string{"kiosk.enabled=false"})
}

type replayVerifyCmd struct {
	replayFile
	JSON bool `help:"Print one JSON object."`
}

func (c *replayVerifyCmd) Run(g *globals) error {
	report := struct {
		OK      bool            `json:"ok"`
		Ticks   int             `json:"ticks"`
		Wins    []int           `json:"wins"`
		Players []replay.Totals `json:"players"`
		Error   string          `json:"error,omitempty"`
	}{Wins: []int{}, Players: []replay.Totals{}}
	var result replay.Result
	r, err := c.read(g)
	if err == nil {
		result, err = r.Verify()
		report.Ticks, report.Wins, report.Players = result.Ticks, result.Wins[:r.Setup.Listed()], result.Players[:r.Setup.Listed()]
	}
	if report.OK = err == nil; err != nil {
		report.Error = err.Error()
	}
	if c.JSON {
		return errors.Join(err, json.NewEncoder(g.stdout).Encode(report))
	}
	if report.OK {
		fmt.Fprintf(g.stdout, "ok: %s in %s (%s)\n", records.Summary(r.Names, &r.Info, &result), text.Clock(result.Ticks), counted(result.Ticks, "tick"))
	}
	return err
}
