package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"isodrop/arcade/app"
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/logwriter"
	"isodrop/arcade/data/store"
	"isodrop/arcade/sdlhost"
	"isodrop/arcade/sound"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// open wires the parts together and runs the game until it ends.
func (w *windowFlags) open(g *globals, options app.Options, flags []string) error {
	tuneCollector()
	ctx, stop := untilStopped()
	defer stop()
	terminal, quiet := logwriter.NewTerminal(g.stderr), *g
	defer terminal.Close()
	outer := g
	g, quiet.stderr = &quiet, terminal

	flags = append(flags, settingFlags([2]string{"video.fullscreen", switchedOn(w.Fullscreen)})...)
	// The settings are read, and the first picture is begun, on another core while SDL starts.
	var window sdlhost.Options
	start := sync.OnceValues(func() (*app.Startup, error) {
		startup, err := app.Start(g.configOptions(flags...))
		if err == nil {
			window = w.windowFor(startup)
			startup.Rehearse(window.LikelySize())
		}
		return startup, err
	})
	go func() { _, _ = start() }()
	releaseVideo := sdlhost.StartEarly()
	defer releaseVideo()
	startup, err := start()
	if err != nil {
		return usageError{err}
	}
	settings, data, problems := startup.Settings, startup.Store, startup.Problems
	defer func() {
		if err := data.Close(); err != nil {
			g.warn("not everything could be saved: " + err.Error())
		}
	}()
	cfg := settings.Config()
	kiosk := cfg.Kiosk.Enabled

	if err := checkOptions(g, &options, cfg); err != nil {
		return err
	}

	if w.EventLog != "" {
		if options.EventLog, err = openEventLog(w.EventLog, settings); err != nil && !kiosk {
			return err
		} else if err != nil {
			problems = append(problems, err)
		}
		defer options.EventLog.Close()
	}

	log := slog.New(slog.NewMultiHandler(slog.NewTextHandler(data.Log(), &slog.HandlerOptions{Level: logLevel()}), warningPrinter{g}))
	window.Log = log
	host, err := sdlhost.Open(window)
	releaseVideo()
	if err != nil {
		return err
	}
	defer host.Close()
	outer.opened = true
	log.Info("started", "version", versionName(), "config", settings.Path(), "kiosk", kiosk)

	options.Host, options.Sound, options.Settings, options.Store, options.Log = host, sound.New(), settings, data, log
	options.Decoder = host.Decoder()
	options.Alive, options.SystemLanguage, options.View = feedWatchdog(ctx), startup.SystemLanguage, startup.View()
	app := app.New(options)
	for _, problem := range problems {
		app.Report(problem)
	}
	go func() {
		if err := host.StartAudio(sound.SampleRate, options.Sound.Fill); err != nil && ctx.Err() == nil {
			app.Warn(fmt.Sprintf("Playing without sound: %v", err))
		}
	}()
	app.Run(ctx)
	data.ChangeWindow(store.Window(window.Last), store.Window(host.Placement()))
	lost := host.Lost()
	// From stop on a signal kills the program, so a text console must have its keyboard back by then.
	host.Close()
	stop()
	if lost {
		return errors.New("the connection to the display was lost")
	}
	return app.Err()
}

// checkOptions refuses flags that do not go with the settings.
func checkOptions(g *globals, options *app.Options, cfg *config.Config) error {
	switch kiosk := cfg.Kiosk.Enabled; {
	case kiosk && (options.Online.Host || options.Online.Join != ""):
		return usageError{errors.New("a kiosk never goes online; leave out --host and --join, or add --set kiosk.enabled=false")}
	case kiosk && options.Party != nil:
		return usageError{errors.New("a kiosk holds no parties; leave out --party, or add --set kiosk.enabled=false")}
	case kiosk && (options.Mode != "" || options.Seats != [engine.MaxSeats]*seat.Spec{}):
		g.warn("a kiosk chooses its own mode and seats, so --mode and --p1 to --p4 have no effect")
		return nil
	}
	if err := checkTeams(options, cfg); err != nil {
		return usageError{err}
	}
	return checkBots(options.Seats[:], cfg.Setup(cmp.Or(options.Mode, engine.Versus), 0).Rules)
}

func (w *windowFlags) windowFor(startup *app.Startup) sdlhost.Options {
	cfg := startup.Settings.Config()
	return sdlhost.Options{
		Size: image.Point(w.Size), Display: app.DisplayFor(cfg, cfg.Kiosk.Enabled), Renderer: cfg.Video.Renderer,
		Last: sdlhost.Placement(startup.Store.Window()), MappingsFile: mappingsPath(startup.Settings),
	}
}

// tuneCollector keeps collections out of the way of the first picture, and then keeps the heap from doubling between
// them. They are cheap and rare here: most of the heap is pixels, and a steady frame allocates nothing.
func tuneCollector() {
	const off, start = -1, 150 * time.Millisecond
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(off)
		time.AfterFunc(start, func() { debug.SetGCPercent(20) })
	}
}

// logLevel lets ISODROP_DEBUG add every move of a menu's cursor to the log.
func logLevel() slog.Level {
	if os.Getenv("ISODROP_DEBUG") != "" {
		return slog.LevelDebug
	}
	return slog.LevelInfo
}

// feedWatchdog returns the frame loop's sign of life. It tells systemd, if that is listening, on another goroutine.
func feedWatchdog(ctx context.Context) func() {
	beats := make(chan struct{}, 1)
	go func() {
		for state := daemon.SdNotifyReady + "\n" + daemon.SdNotifyWatchdog; ; state = daemon.SdNotifyWatchdog {
			select {
			case <-ctx.Done():
				return
			case <-beats:
				_, _ = daemon.SdNotify(false, state) // if it fails, the watchdog restarts the game
			}
		}
	}()
	return func() {
		select {
		case beats <- struct{}{}:
		default:
		}
	}
}

// warningPrinter repeats the log's warnings on standard error, as plain sentences.
type warningPrinter struct{ g *globals }

func (warningPrinter) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn
}
func (p warningPrinter) WithAttrs([]slog.Attr) slog.Handler { return p }
func (p warningPrinter) WithGroup(string) slog.Handler      { return p }

func (p warningPrinter) Handle(_ context.Context, record slog.Record) error {
	text := record.Message
	record.Attrs(func(attr slog.Attr) bool {
		text += ", " + attr.String()
		return true
	})
	p.g.warn(text)
	return nil
}
