package netplay

import (
	"hash/fnv"
	"reflect"
	"sync"

	"isodrop/engine"
)

// checksumFrames is how often the machines compare their confirmed matches.
const checksumFrames = engine.TicksPerSecond

// shape is a type's fields under their names, worked out once.
type shape struct {
	name  uint64
	parts []shape // a struct's fields, or an array's one type of element
}

var matchShape = sync.OnceValue(func() shape { return shapeOf("", reflect.TypeFor[engine.Match]()) })

func shapeOf(name string, t reflect.Type) shape {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	s := shape{name: hash.Sum64()}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			s.parts = append(s.parts, shapeOf(field.Name, field.Type))
		}
	case reflect.Array:
		s.parts = []shape{shapeOf("", t.Elem())}
	default:
	}
	return s
}

// checksum covers every field of a match, generators and timers included, and any field that it gains.
// A field that is zero adds nothing, so a rule that is not in use does not set two releases apart.
func checksum(m *engine.Match) uint64 {
	s := matchShape()
	return s.sum(0, reflect.ValueOf(m).Elem())
}

func (s *shape) sum(place uint64, v reflect.Value) (total uint64) {
	var number uint64
	switch {
	case v.Kind() == reflect.Struct:
		for i := range s.parts {
			total += s.parts[i].sum(scramble(place^s.parts[i].name), v.Field(i))
		}
		return total
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			total += s.parts[0].sum(scramble(place+uint64(i)), v.Index(i))
		}
		return total
	case v.IsZero():
		return 0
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
