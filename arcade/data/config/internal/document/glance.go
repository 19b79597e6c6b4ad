package document

import (
	"regexp"
	"slices"
)

// These tell what a file is for even when it has a mistake in it. Only kiosk has the keys that they look for.
var (
	versionLine = regexp.MustCompile(`(?i)^["']?isodrop["']?\s*[:=]`)
	enabledLine = regexp.MustCompile(`(?i)^[^#]*\benabled["']?\s*[:=]?\s*["'“]?(true|yes|y|on|1|enabled)\b`)
	cabinetLine = regexp.MustCompile(`(?i)^[^#]*\bcontrols\W*cabinet`)
	priceLine   = regexp.MustCompile(`(?i)^[^#]*coins.?per.?play`)
	pinLine     = regexp.MustCompile(`(?i)\bpin\b\W*\d{3}`)
)

func hasLine(data []byte, line *regexp.Regexp) bool {
	return slices.ContainsFunc(decodeLines(data), line.MatchString)
}

// AsksForKiosk reports whether a file says kiosk.enabled: true.
func AsksForKiosk(data []byte) bool { return hasLine(data, enabledLine) }

// AsksForCabinet reports whether a file says kiosk.controls: cabinet.
func AsksForCabinet(data []byte) bool { return hasLine(data, cabinetLine) }

// HoldsPrice reports whether a file names a price.
func HoldsPrice(data []byte) bool { return hasLine(data, priceLine) }

// HoldsPIN reports whether a file has a PIN in it, even in a comment.
func HoldsPIN(data []byte) bool { return hasLine(data, pinLine) }

// IsOurs tells our config.yaml from another program's.
func IsOurs(data []byte) bool {
	lines := decodeLines(data)
	if slices.ContainsFunc(lines, versionLine.MatchString) {
		return true
	}
	if checkShape(lines) != nil {
		return false
	}
	tops, err := parseDocuments(lines)
	if err != nil || len(tops) == 0 {
		return false
	}
	name, _ := findVersion(tops[0])
	return name != nil
}
