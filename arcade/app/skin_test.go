package app

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestASkinOfDoubtfulLayoutWarnsUntilTheLayoutIsNamed(t *testing.T) {
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "grey.png")
	if err := errors.Join(png.Encode(&file, image.NewGray(image.Rect(0, 0, 384, 32))), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	wantText(t, boot(t, "video.skin="+path).awaitProblem(), "video.skin_layout")
	wantText(t, boot(t, "video.skin="+path, "video.skin_layout=jstris").awaitProblem(), "9 square tiles")
	c := boot(t, "video.skin="+path, "video.skin_layout=tetrio")
	c.await("the skin", func() bool { return c.skin.cubes != nil }).takeBackgroundWork()
	want(t, "problems", len(c.kit.Toasts.Problems()), 0)
}
