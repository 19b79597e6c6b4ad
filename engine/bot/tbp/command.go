package tbp

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/mattn/go-shellwords"

	"isodrop/engine/plainfile"
)

// SplitCommand splits a bot's command into words. Quotes group words; nothing is expanded.
func SplitCommand(command string) ([]string, error) {
	if runtime.GOOS == "windows" {
		command = strings.ReplaceAll(command, `\`, `/`) // a path, not an escape
	}
	parser := &shellwords.Parser{}
	words, err := parser.Parse(command)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the bot's command has an open quote or a bracket outside quotes: %w", err)
	case parser.Position >= 0:
		return nil, errors.New("the bot's command is run without a shell: put pipes and redirections in a script")
	case len(words) == 0 || words[0] == "":
		return nil, errors.New("the bot's command is missing: use tbp:COMMAND")
	}
	return words, nil
}

// CheckProgram says why [Start] would fail, as far as that can be told without running anything, or returns nil.
func CheckProgram(command string) error {
	words, err := SplitCommand(command)
	if err != nil {
		return err
	}
	path, err := exec.LookPath(words[0])
	if err == nil && runtime.GOOS != "windows" {
		err = checkScript(path)
	}
	if err != nil {
		return cannotStart(err)
	}
	return nil
}

func cannotStart(err error) error {
	if lookup, failed := errors.AsType[*exec.Error](err); failed {
		if here, statErr := os.Stat(lookup.Name); errors.Is(err, exec.ErrDot) || errors.Is(err, exec.ErrNotFound) && statErr == nil && !here.IsDir() {
			return fmt.Errorf("the bot cannot be started: for a program in this folder, write ./%s", lookup.Name)
		}
	}
	return fmt.Errorf("the bot cannot be started: %w", err)
}

// checkScript passes a binary, and a file that cannot be read, which may still be run.
func checkScript(path string) error {
	const longestFirstLine = 256
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s: %w", path, plainfile.ErrNotPlain)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // it was only read
	head, err := io.ReadAll(io.LimitReader(file, longestFirstLine))
	if err != nil || !bytes.HasPrefix(head, []byte("#!")) && bytes.Contains(head, []byte{0}) {
		return nil
	}
	line, isScript := strings.CutPrefix(string(head), "#!")
	if !isScript {
		return fmt.Errorf("%s is not a program; a script needs a first line such as #!/bin/sh", path)
	}
	interpreter := strings.TrimLeft(line, " \t")
	if end := strings.IndexAny(interpreter, " \t\n"); end >= 0 {
		interpreter = interpreter[:end]
	}
	if _, err := os.Stat(interpreter); err != nil {
		return fmt.Errorf("%s is a script for %q, which is not there", path, interpreter)
	}
	return nil
}
