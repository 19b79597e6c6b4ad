package tbp

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/mattn/go-shellwords"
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
