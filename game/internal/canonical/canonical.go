// Package canonical reads a move that is spelt exactly as its MarshalJSON writes it, like every move in a
// log and every move from the page. A kind tries this first, and leaves any other text, and every error
// message, to encoding/json.
//
// A node decodes every move of each room that it opens. With encoding/json alone, reconnecting 5,000
// players took 1.2 times the CPU: 5.1 s against 4.2 s (docs/performance.md).
package canonical

// Reader consumes text from its start. What it has read counts only if Finish succeeds.
type Reader struct {
	rest   []byte
	failed bool
}

// NewReader reads data, and does not change it.
func NewReader(data []byte) *Reader { return &Reader{rest: data} }

// Accept consumes text if that comes next, and reports whether it did.
func (r *Reader) Accept(text string) bool {
	if r.failed || len(r.rest) < len(text) || string(r.rest[:len(text)]) != text {
		return false
	}
	r.rest = r.rest[len(text):]
	return true
}

// Expect consumes text, which must come next.
func (r *Reader) Expect(text string) { r.failed = !r.Accept(text) }

// Tuple reads an array of exactly len(into) numbers from 0 to 99, which is more than any board needs.
func (r *Reader) Tuple(into ...*int) {
	before := "["
	for _, number := range into {
		r.Expect(before)
		*number = r.number()
		before = ","
	}
	r.Expect("]")
}

func (r *Reader) number() int {
	first, ok := r.digit()
	if !ok {
		r.failed = true
	}
	if first == 0 { // JSON has no "07"
		return 0
	}
	second, ok := r.digit()
	if !ok {
		return first
	}
	return 10*first + second
}

func (r *Reader) digit() (value int, ok bool) {
	if len(r.rest) == 0 || r.rest[0] < '0' || r.rest[0] > '9' {
		return 0, false
	}
	value = int(r.rest[0] - '0')
	r.rest = r.rest[1:]
	return value, true
}

// Finish reports whether all was as expected, and exactly this text is left.
func (r *Reader) Finish(text string) bool { return !r.failed && string(r.rest) == text }
