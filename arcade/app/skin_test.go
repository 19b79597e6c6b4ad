package app_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app/apptest"
)

func TestASkinIsLoadedOffTheFrameLoop(t *testing.T) {
	path := filepath.Join(t.TempDir(), "skin.png")
	file, err := os.Create(path)
	apptest.Want(t, "error", err, nil)
	apptest.Want(t, "error", png.Encode(file, image.NewGray(image.Rect(0, 0, 128, 16))), nil)
	apptest.Want(t, "error", file.Close(), nil)
	c := apptest.Boot(t, "video.skin="+path)
	apptest.Want(t, "before the loop takes it", c.View.Style().Skin, nil)
	c.Await("the skin", func() bool { return c.View.Style().Skin != nil })
}

func TestABadSkinGetsAMessageAndTheDefault(t *testing.T) {
	c := apptest.Boot(t, "video.skin=/no/such/skin.png")
	apptest.WantText(t, c.AwaitProblem(), "skin.png")
	apptest.WantText(t, c.Kit.Toasts.Shown(), "skin.png")
	apptest.Want(t, "skin", c.View.Style().Skin, nil)
}

func TestASkinOfDoubtfulLayoutWarnsUntilTheLayoutIsNamed(t *testing.T) {
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "grey.png")
	if err := errors.Join(png.Encode(&file, image.NewGray(image.Rect(0, 0, 384, 32))), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	apptest.WantText(t, apptest.Boot(t, "video.skin="+path).AwaitProblem(), "video.skin_layout")
	apptest.WantText(t, apptest.Boot(t, "video.skin="+path, "video.skin_layout=jstris").AwaitProblem(), "9 square tiles")
	c := apptest.Boot(t, "video.skin="+path, "video.skin_layout=tetrio")
	c.Await("the skin", func() bool { return c.View.Style().Skin != nil }).TakeBackgroundWork()
	apptest.Want(t, "problems", len(c.Kit.Toasts.Problems()), 0)
}
