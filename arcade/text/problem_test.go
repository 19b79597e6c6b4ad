package text

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"
)

func TestAProblemHasNoLanguageUntilItIsShown(t *testing.T) {
	problem := Errorf("Forfeit: %s", &fs.PathError{Op: "open", Path: "bot", Err: syscall.ENOENT})
	Load("es").Use()
	defer Load(English).Use()
	if got, want := Explain(problem), Format("Forfeit: %s", "bot: no existe ese archivo o carpeta"); got != want {
		t.Errorf("on screen it is %q, want %q", got, want)
	}
	if got, want := problem.Error(), "Forfeit: open bot: "+syscall.ENOENT.Error(); got != want {
		t.Errorf("in the log it is %q, want %q", got, want)
	}
	if !errors.Is(problem, fs.ErrNotExist) {
		t.Error("it has lost its cause")
	}
}
