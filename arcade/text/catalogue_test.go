package text

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"isodrop/input"
)

// exemptMark and a reason, in a comment on a line or over a declaration, says that its strings are no on-screen text.
const exemptMark = "//text:exempt "

var (
	verb      = regexp.MustCompile(`%(?:\[(\d+)\])?[-+# 0-9.]*([a-zA-Z%]|$)`)
	word      = regexp.MustCompile(`\pL{2}`)
	fixedName = regexp.MustCompile(`^[a-z0-9_./-]*$`) // as config keys, log names and files have
	drawing   = regexp.MustCompile(`^[OISZJLT]*[.X][.XOISZJLT]*$`)

	// offScreen matches the functions whose arguments are errors, log lines, keys or patterns.
	offScreen = regexp.MustCompile(`^(panic|fmt\.(Errorf|Fprint.*)|` + textPath + `\.Named|` +
		`(errors|log|log/slog|os|regexp|isodrop/input|isodrop/arcade/(data/config|match/session|data/logwriter))\.\w+)$`)
	// onScreen matches the packages that show whatever they are given.
	onScreen = regexp.MustCompile(`^isodrop/arcade/(view|text$)`)
)

// finding is something wrong at a place.
type finding struct {
	at   token.Pos
	what string
}

func (s *source) constantString(e ast.Expr) (string, bool) {
	if value := s.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

func (s *source) exempt(n ast.Node) bool {
	at := s.fileSet.Position(n.Pos())
	_, isDeclaration := n.(ast.Decl)
	for _, file := range s.files {
		for _, group := range file.Comments {
			if last := group.List[len(group.List)-1]; strings.HasPrefix(last.Text, exemptMark) {
				mark := s.fileSet.Position(last.Pos())
				if mark.Filename == at.Filename && (mark.Line == at.Line || isDeclaration && mark.Line == at.Line-1) {
					return true
				}
			}
		}
	}
	return false
}

// destination says whether a string is plainly kept off the screen, or plainly put on it.
func (s *source) destination(e ast.Expr, around []ast.Node) (hidden, shown bool) {
	var receiver types.Object
	switch parent := around[len(around)-1].(type) {
	case *ast.CaseClause:
		return true, false
	case *ast.BinaryExpr:
		hidden = parent.Op != token.ADD
	case *ast.IndexExpr:
		hidden = parent.Index == e
	case *ast.CallExpr:
		receiver = s.callee(parent)
	case *ast.KeyValueExpr:
		if field, ok := parent.Key.(*ast.Ident); ok && parent.Value == e {
			receiver = s.Uses[field]
		}
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, e); i >= 0 {
			if field, ok := parent.Lhs[i].(*ast.SelectorExpr); ok {
				receiver = s.Uses[field.Sel]
			}
		}
	}
	for _, n := range slices.Backward(around) {
		if _, isBody := n.(*ast.BlockStmt); isBody {
			break
		}
		if call, ok := n.(*ast.CallExpr); ok && s.callee(call) != nil {
			name := s.callee(call).Name()
			if pkg := s.callee(call).Pkg(); pkg != nil {
				name = pkg.Path() + "." + name
			}
			hidden = hidden || offScreen.MatchString(name)
		}
	}
	return hidden, receiver != nil && receiver.Pkg() != nil && onScreen.MatchString(receiver.Pkg().Path())
}

// isButtonName leaves keys out, since Home, Pause and Menu are words too.
func isButtonName(name string) bool {
	c, ok := input.ParseAnyControl(name)
	return ok && c.Family() != input.Keyboard && c.String() == name
}

// looseEnglish finds the words that could reach the screen without passing through the catalogue.
// A constant is judged where it is used.
func (s *source) looseEnglish() (found []finding) {
	s.walk(func(n ast.Node, around []ast.Node) bool {
		switch n := n.(type) {
		case *ast.GenDecl:
			return n.Tok == token.VAR && !s.exempt(n)
		case *ast.FuncDecl:
			return !s.exempt(n)
		case ast.Expr:
			if call, ok := n.(*ast.CallExpr); ok && s.Types[call.Fun].IsType() && isMessage(s.TypeOf(call.Args[0])) && !isMessage(s.TypeOf(n)) && !s.exempt(n) {
				found = append(found, finding{n.Pos(), "a message is made a string without text.T"})
				return false
			}
			value, isString := s.constantString(n)
			if !isString {
				return true
			}
			letters := verb.ReplaceAllString(value, "")
			// Any other named type is a message, or a fixed name such as a mode.
			if _, plain := s.TypeOf(n).(*types.Basic); plain && word.MatchString(letters) && !drawing.MatchString(value) && !isButtonName(value) {
				if hidden, shown := s.destination(n, around); !hidden && (shown || !fixedName.MatchString(letters)) && !s.exempt(n) {
					found = append(found, finding{n.Pos(), strconv.Quote(value) + " does not go through the catalogue"})
				}
			}
			return false
		}
		return true
	})
	return found
}

// verbsOf returns the verb that a message has for each argument in turn.
func verbsOf(message string) string {
	var verbs []byte
	next := 0
	for _, match := range verb.FindAllStringSubmatch(message, -1) {
		if match[2] == "%" {
			continue
		}
		if n, err := strconv.Atoi(match[1]); err == nil {
			next = max(n-1, 0)
		}
		for len(verbs) <= next {
			verbs = append(verbs, '?')
		}
		verbs[next], next = (match[2] + "?")[0], next+1
	}
	return string(verbs)
}

// wrongVerbs finds the calls of any Format function whose values do not suit the message, and of T with verbs.
func (s *source) wrongVerbs() (found []finding) {
	s.walk(func(n ast.Node, _ []ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || !isMessage(s.TypeOf(call.Args[0])) || s.callee(call) == nil {
			return true
		}
		message, known := s.constantString(call.Args[0])
		name, verbs, values := strings.ToLower(s.callee(call).Name()), verbsOf(message), ""
		for _, arg := range call.Args[1:] {
			if basic, ok := s.TypeOf(arg).Underlying().(*types.Basic); ok && basic.Info()&types.IsInteger != 0 {
				values += "d"
			} else {
				values += "s"
			}
		}
		if known && ((name == "errorf" || strings.HasPrefix(name, "format")) && verbs != values || name == "t" && strings.ContainsAny(verbs, "sd")) {
			found = append(found, finding{n.Pos(), strconv.Quote(message) + " has the verbs [" + verbs + "] but is given [" + values + "]"})
		}
		return true
	})
	return found
}

// unusedMessages returns those of some keys that no source holds as a message.
func unusedMessages(keys []Message, sources []*source) []Message {
	for _, s := range sources {
		for e, typed := range s.Types {
			if message, ok := s.constantString(e); ok && isMessage(typed.Type) {
				keys = slices.DeleteFunc(keys, func(key Message) bool { return key == Message(message) })
			}
		}
	}
	return keys
}

func TestScreensSpeakThroughTheCatalogue(t *testing.T) {
	for _, s := range readSources(t) {
		found := s.wrongVerbs()
		if s.composesScreens() {
			found = append(found, s.looseEnglish()...)
		}
		for _, f := range found {
			t.Errorf("%v: %s", s.fileSet.Position(f.at), f.what)
		}
	}
	if t.Failed() {
		t.Logf("Mark a string that is never shown with %q and the reason.", exemptMark)
	}
}

func TestTheCheckFindsEachPlantedFault(t *testing.T) {
	s := readSource(t, listedPackage{ImportPath: "sample", Dir: "testdata", GoFiles: []string{"screen.go"}})
	got, want := map[int]bool{}, map[int]bool{}
	for _, f := range append(s.looseEnglish(), s.wrongVerbs()...) {
		got[s.fileSet.Position(f.at).Line] = true
	}
	for _, comment := range s.files[0].Comments {
		if comment.Text() == "fault\n" {
			want[s.fileSet.Position(comment.Pos()).Line] = true
		}
	}
	if len(want) == 0 || !maps.Equal(got, want) {
		t.Errorf("found faults on lines %v, want %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
	if got := unusedMessages([]Message{"%d lines", "%d goats", "%d wins"}, []*source{s}); !slices.Equal(got, []Message{"%d goats", "%d wins"}) {
		t.Errorf("the unused messages are %q", got)
	}
}
