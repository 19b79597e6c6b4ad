package fonts

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"isodrop/engine/plainfile"
)

// finder finds the font for a text. go-text's fontscan would too, but it fails on a disk that it cannot
// write its index to, and reads a whole font of 20 MB just to check that.
type finder struct {
	folders       []string
	listed        bool
	regular, bold []*file // the same files, the best first
}

// The parts of a file's name that speak for it, the best first, and against it.
//
//text:exempt file names
var (
	favoured = []string{
		"notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "notosanscjk", "sourcehansans", "msyh", "pingfang",
		"hiragino sans gb", "stheiti", "wqy", "droidsansfallback", "simhei", "dejavusans", "notosans", "segoeui", "arial", "sans",
	}
	shunned = []string{"serif", "mono", "italic", "oblique", "light", "thin", "black", "condensed", "math", "lastresort"}
)

// rank is lower for a font that suits the game better.
func rank(path string, bold bool) int {
	name := strings.ToLower(filepath.Base(path))
	has := func(part string) bool { return strings.Contains(name, part) }
	rank := slices.IndexFunc(favoured, has)
	if rank < 0 {
		rank = len(favoured)
	}
	if slices.ContainsFunc(shunned, has) {
		rank += len(favoured) + 1
	}
	if (has("bold") || has("bd.")) != bold { //text:exempt file names
		return 2*rank + 1
	}
	return 2 * rank
}

func (s *finder) files(bold bool) []*file {
	if !s.listed {
		s.listed = true
		all := filesIn(s.folders)
		sorted := func(bold bool) []*file {
			return slices.SortedStableFunc(slices.Values(all), func(a, b *file) int {
				return cmp.Or(rank(a.path, bold)-rank(b.path, bold), len(a.path)-len(b.path))
			})
		}
		s.regular, s.bold = sorted(false), sorted(true)
	}
	if bold {
		return s.bold
	}
	return s.regular
}

// maxFontMB has room for the largest collections that systems come with.
const maxFontMB = 256

func filesIn(folders []string) (all []*file) {
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		// What cannot be read is passed over, as most of the folders do not exist.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
			if !slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(path))) {
				return nil
			}
			if _, err := plainfile.Size(filepath.Join(folder, path), maxFontMB); err == nil {
				all = append(all, &file{path: filepath.Join(folder, path)})
			}
			return nil
		})
	}
	return all
}

func (s *finder) lists(r rune) bool {
	return slices.ContainsFunc(s.files(false), func(f *file) bool { return f.lists(r) })
}

// outline draws a text in the best font that has all of it, or else from several.
func (s *finder) outline(r Request) *Outline {
	letters, files := []rune(r.Text), s.files(r.Bold)
	if len(letters) == 0 {
		return nil
	}
	if slices.ContainsFunc(letters, wantsColour) { // text fonts have a few emoji too, as line drawings
		files = slices.Concat(slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return !f.forEmoji() }), files)
	}
	for _, f := range files {
		lacks := func(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.Variation_Selector) && !f.lists(r) }
		if slices.ContainsFunc(letters, lacks) {
			continue
		}
		if outline := f.outline(letters, r.Bold); !outline.blank() {
			return outline
		}
	}
	if outline := pieceTogether(files, letters, r.Bold); !outline.blank() {
		return outline
	}
	return nil
}

func (f *file) forEmoji() bool {
	return strings.Contains(strings.ToLower(filepath.Base(f.path)), "emoji") //text:exempt a file name
}
