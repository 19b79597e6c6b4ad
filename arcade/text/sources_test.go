package text

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const (
	textPath = "isodrop/arcade/text"
	viewPath = "isodrop/arcade/view"
)

// listedPackage is what `go list` says of a package.
type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
}

// composesScreens reports whether a package's strings may reach the screen.
func (p listedPackage) composesScreens() bool {
	return slices.ContainsFunc([]string{"view", "screen", "house", "data/records"}, func(folder string) bool {
		return strings.HasPrefix(p.ImportPath, "isodrop/arcade/"+folder)
	})
}

func goList(args ...string) (all []listedPackage, err error) {
	list := exec.Command("go", append([]string{"list", "-json=ImportPath,Dir,Export,GoFiles,Imports"}, args...)...)
	list.Stderr = os.Stderr
	out, err := list.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		all = append(all, listedPackage{})
		err = decoder.Decode(&all[len(all)-1])
	}
	return all, err
}

// program is the packages that compose screens or use the catalogue, and the compiled types of their imports.
type program struct {
	packages []listedPackage
	fileSet  *token.FileSet
	importer types.Importer
}

var listProgram = sync.OnceValues(func() (*program, error) {
	all, err := goList("isodrop/arcade/...")
	if err != nil {
		return nil, err
	}
	p, args := &program{fileSet: token.NewFileSet()}, []string{"-export", "-deps"}
	for _, pkg := range all {
		if pkg.composesScreens() || pkg.ImportPath == textPath || slices.Contains(pkg.Imports, textPath) {
			p.packages, args = append(p.packages, pkg), append(args, pkg.ImportPath)
		}
	}
	compiled, err := goList(args...)
	exports := map[string]string{}
	for _, pkg := range compiled {
		exports[pkg.ImportPath] = pkg.Export
	}
	p.importer = importer.ForCompiler(p.fileSet, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	return p, err
})

// source is one package without its tests, with the type of every expression.
type source struct {
	listedPackage
	types.Info
	fileSet *token.FileSet
	files   []*ast.File
}

func readSource(t *testing.T, pkg listedPackage) *source {
	p, err := listProgram()
	if err != nil {
		t.Fatal(err)
	}
	s := &source{listedPackage: pkg, fileSet: p.fileSet}
	s.Types, s.Uses, s.Defs = map[ast.Expr]types.TypeAndValue{}, map[*ast.Ident]types.Object{}, map[*ast.Ident]types.Object{}
	// Reading the folder tells the test cache that a new file matters.
	if _, err := os.ReadDir(pkg.Dir); err != nil {
		t.Fatal(err)
	}
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(p.fileSet, filepath.Join(pkg.Dir, name), nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		s.files = append(s.files, file)
	}
	if _, err := (&types.Config{Importer: p.importer}).Check(pkg.ImportPath, p.fileSet, s.files, &s.Info); err != nil {
		t.Fatal(err)
	}
	return s
}

func readSources(t *testing.T) (all []*source) {
	p, err := listProgram()
	if err != nil {
		t.Fatal(err)
	}
	for _, pkg := range p.packages {
		all = append(all, readSource(t, pkg))
	}
	if !slices.ContainsFunc(all, func(s *source) bool { return s.ImportPath == viewPath }) {
		t.Fatal("the view is not among the packages that are checked")
	}
	return all
}

// walk visits every node, with those round it from the outermost in, and skips what a false result holds.
func (s *source) walk(visit func(n ast.Node, around []ast.Node) bool) {
	for _, file := range s.files {
		ast.PreorderStack(file, nil, visit)
	}
}

// callee is the function or method that a call names, or nil.
func (s *source) callee(call *ast.CallExpr) types.Object {
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		return s.Uses[fun]
	case *ast.SelectorExpr:
		return s.Uses[fun.Sel]
	}
	return nil
}

func isMessage(t types.Type) bool { return t != nil && t.String() == textPath+".Message" }
