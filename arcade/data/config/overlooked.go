package config

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"isodrop/arcade/data/config/internal/document"
	"isodrop/arcade/data/config/internal/mistake"
)

// addedToName is what editors, downloads and slips put after a file's name. It leaves out backups, such as .bak.
const addedToName = `( ?\(\d+\))?([.,](ya?ml|yalm|yam|txt|text|rtf|json|conf|cfg|ini))*[. ]*`

// Overlooked returns a mistake for each file that is plainly meant as the config, but is not read.
func (o Options) Overlooked() (found []error) {
	for _, wanted := range o.Candidates() {
		folder, name := filepath.Split(wanted)
		if _, err := os.Stat(wanted); err == nil && o.File != "" {
			break
		}
		stem := regexp.QuoteMeta(strings.TrimSuffix(name, filepath.Ext(name)))
		alike, err := regexp.Compile(`(?i)^[. ]?(` + stem + `|isodrop\.ya?ml)` + addedToName + `$`)
		if err != nil {
			continue // the name is not text
		}
		entries, _ := os.ReadDir(filepath.Clean(folder))
		for _, entry := range entries {
			path := folder + entry.Name()
			// The working folder may hold another program's config.
			if !alike.MatchString(entry.Name()) || !isRegular(path) || sameFile(path, o.Locate()) || folder == "" && !holdsSettings(path) {
				continue
			}
			problem := mistake.Errorf("this file is not read, because of its name").Advise("rename it %s", name)
			if entry.Name() == name {
				if wanted != fileName {
					continue // another comes first
				}
				problem = mistake.New("this file is not read, because it lacks the line \"isodrop: 1\"", "add that line at its top")
			}
			found = append(found, errorIn(path, problem))
		}
	}
	return found
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

func holdsSettings(path string) bool {
	data, _ := readFile(path) // what cannot be read holds none
	if len(data) > document.MaxBytes {
		return false
	}
	file, err := parseFile(path, data)
	return err == nil && len(file.values) > 0 || document.IsOurs(data) || document.HoldsPrice(data)
}
