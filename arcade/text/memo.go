package text

// Memo keeps the messages that it has filled in with numbers, so that a frame can say them again without allocating.
// The zero value is empty.
type Memo struct {
	said map[filledMessage]string
}

type filledMessage struct {
	language *Language
	message  Message
	a, b     int
}

// Format is [Format] for one or two numbers.
func (memo *Memo) Format(m Message, numbers ...int) string {
	if len(numbers) == 1 {
		n := numbers[0]
		return memo.recall(filledMessage{InUse(), m, n, 0}, func() string { return Format(m, n) })
	}
	a, b := numbers[0], numbers[1]
	return memo.recall(filledMessage{InUse(), m, a, b}, func() string { return Format(m, a, b) })
}

func (memo *Memo) recall(key filledMessage, fill func() string) string {
	const most = 256 // far more than one frame says
	said, ok := memo.said[key]
	if !ok {
		if memo.said == nil || len(memo.said) >= most {
			memo.said = map[filledMessage]string{}
		}
		said = fill()
		memo.said[key] = said
	}
	return said
}
