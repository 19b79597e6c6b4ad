package store

// pick is rebased for a value with no parts.
func pick[V comparable](mine, base, theirs V) V {
	if mine != base {
		return mine
	}
	return theirs
}

// rebaseMap is rebased for a map whose entries stand alone.
func rebaseMap[V comparable](mine, base, theirs map[string]V) map[string]V {
	return rebaseMapFunc(mine, base, theirs, func(a, b V) bool { return a == b })
}

// rebaseMapFunc is rebaseMap for entries that == cannot compare.
func rebaseMapFunc[V any](mine, base, theirs map[string]V, same func(a, b V) bool) map[string]V { //nolint:forbidigo // a constraint, not a value's type
	merged := map[string]V{}
	for key, value := range theirs {
		_, had := base[key]
		if _, has := mine[key]; has || !had {
			merged[key] = value
		}
	}
	for key, value := range mine {
		if old, had := base[key]; !had || !same(old, value) {
			merged[key] = value
		}
	}
	return merged
}
