package text

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"isodrop/engine/plainfile"
)

// Problem is an error that a player may have to read. It holds a message and its values, and has no language
// until it is shown: Error is English, for logs and terminals, and [Explain] is the language in use.
type Problem struct {
	Message Message
	values  []any //nolint:forbidigo // format arguments
}

// Errorf returns a [Problem]. A value that is an error stands for a %s, and is wrapped.
func Errorf(m Message, values ...any) error { return &Problem{m, values} } //nolint:forbidigo // format arguments

func (p *Problem) Error() string { return p.in(Load(English), error.Error) }

// Unwrap returns the values that are errors.
func (p *Problem) Unwrap() (causes []error) {
	for _, value := range p.values {
		if cause, ok := value.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

func (p *Problem) in(l *Language, explain func(error) string) string {
	values := slices.Clone(p.values)
	for i, value := range values {
		if cause, ok := value.(error); ok {
			values[i] = explain(cause)
		}
	}
	return l.format(p.Message, values...)
}

// Explain puts an error into words in the language in use. One that it does not know stays as it is.
func Explain(err error) string {
	if p, ok := err.(*Problem); ok { //nolint:errorlint // what wraps a problem has words of its own
		return p.in(InUse(), Explain)
	}
	if file, ok := err.(*fs.PathError); ok { //nolint:errorlint // the same
		return Format("%s: %s", file.Path, Explain(file.Err))
	}
	if large, ok := err.(plainfile.TooLargeError); ok { //nolint:errorlint // the same
		return Format("it is larger than %d MB", large.Megabytes)
	}
	for _, known := range knownErrors {
		if errors.Is(err, known.err) && errors.Unwrap(err) == nil {
			return T(known.words)
		}
	}
	return cmp.Or(explainEngine(err), err.Error())
}

// knownErrors are those that come from below the catalogue.
var knownErrors = []struct {
	err   error
	words Message
}{
	{fs.ErrNotExist, "there is no such file or folder"},
	{fs.ErrPermission, "permission was refused"},
	{syscall.ENOSPC, "the disk is full"},
	{syscall.EROFS, "the disk is read-only"},
	{plainfile.ErrNotPlain, "it is a pipe or a device, not a file"},
	{syscall.EADDRINUSE, "the address is in use"},
	{syscall.EADDRNOTAVAIL, "this machine has no such address"},
	{syscall.ENETUNREACH, "the network cannot be reached"},
	{syscall.EISDIR, "it is a folder, not a file"},
	{syscall.ENOTDIR, "it is a file, not a folder"},
}
