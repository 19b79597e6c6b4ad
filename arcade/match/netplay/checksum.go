package netplay

import (
	"reflect"

	"isodrop/engine"
)

// checksumFrames is how often the machines compare their confirmed matches.
const checksumFrames = engine.TicksPerSecond

// checksum covers every field of a match, generators and timers included, and any field that it gains.
// A field counts by its position, and adds nothing while it is zero. So a rule that is added at the end of its
// struct does not set two releases apart until it is used.
func checksum(m *engine.Match) uint64 { return sumOf(0, reflect.ValueOf(m).Elem()) }

func sumOf(place uint64, v reflect.Value) (total uint64) {
	var number uint64
	switch {
	case v.IsZero():
		return 0
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			total += sumOf(scramble(place+uint64(i)+1), v.Field(i))
		}
		return total
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			total += sumOf(scramble(place+uint64(i)+1), v.Index(i))
		}
		return total
	case v.Kind() == reflect.Bool:
		number = 1
	case v.CanInt():
		number = uint64(v.Int())
	default:
		number = v.Uint() // a match holds nothing else, and the tests panic here if it ever does
	}
	return scramble(place ^ scramble(number))
}

// scramble is the last step of SplitMix64. The checksum finds accidents; the link keeps forgers out.
func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
