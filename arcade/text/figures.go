package text

import (
	"strconv"
	"time"

	"isodrop/engine"
)

// AppendNumber appends n with its thousands marked. Like the other Append functions it allocates nothing.
func AppendNumber(to []byte, n int) []byte {
	if n >= 1000 {
		return appendPadded(append(AppendNumber(to, n/1000), InUse().thousands...), n%1000, 3)
	}
	return strconv.AppendInt(to, int64(n), 10)
}

func appendPadded(to []byte, n, digits int) []byte {
	for limit := 10; digits > 1; digits, limit = digits-1, limit*10 {
		if n < limit {
			to = append(to, '0')
		}
	}
	return strconv.AppendInt(to, int64(n), 10)
}

// AppendDecimal appends x with so many places.
func AppendDecimal(to []byte, x float64, places int) []byte {
	to = strconv.AppendFloat(to, x, 'f', places, 64)
	if at := len(to) - places - 1; places > 0 && to[max(at, 0)] == '.' {
		to[at] = InUse().point
	}
	return to
}

// AppendClock appends ticks as minutes and seconds.
func AppendClock(to []byte, ticks int) []byte {
	seconds := max(ticks, 0) / engine.TicksPerSecond
	return appendPadded(append(AppendNumber(to, seconds/60), ':'), seconds%60, 2)
}

// AppendStopwatch is [AppendClock] with hundredths.
func AppendStopwatch(to []byte, ticks int) []byte {
	return appendPadded(append(AppendClock(to, ticks), InUse().point), ticks%engine.TicksPerSecond*100/engine.TicksPerSecond, 2)
}

// Lap is the seconds between two readings of the stopwatch as it shows them, so that laps add up to its time.
func Lap(from, to int) float64 {
	return float64(to*100/engine.TicksPerSecond-from*100/engine.TicksPerSecond) / 100
}

// Number is [AppendNumber] as a string.
func Number(n int) string { return string(AppendNumber(nil, n)) }

// Clock is [AppendClock] as a string.
func Clock(ticks int) string { return string(AppendClock(nil, ticks)) }

// Stopwatch is [AppendStopwatch] as a string.
func Stopwatch(ticks int) string { return string(AppendStopwatch(nil, ticks)) }

// Date writes a day in local time.
func Date(t time.Time) string { return Day(t.Local()) }

// Day is [Date] in the time's own zone.
func Day(t time.Time) string { return t.Format(Named("layout", "date")) }

// DayAndTime writes a recent moment in local time.
func DayAndTime(t time.Time) string { return t.Local().Format(Named("layout", "day_and_time")) }

// Size writes a picture's width and height, whose digits are never grouped.
func Size(width, height int) string { return strconv.Itoa(width) + "x" + strconv.Itoa(height) }
