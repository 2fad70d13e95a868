package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The slots of a number list that hold no number.
const (
	Unknown = -1 // a "?"
	Empty   = -2
)

// MaxNumber is the greatest number that a number list can hold.
const MaxNumber = 0xfff

const (
	base32     = "0123456789abcdefghijklmnopqrstuv"
	longestGap = 'z' - 'f'
)

// Numbers reads the body as a list of count slots, and ignores whatever follows a full list.
// The format lets a list stop early, which leaves the rest Empty and full false.
func (l *Link) Numbers(count int) (slots []int, full bool, err error) {
	if l.Tatham {
		slots, err = l.tathamNumbers(count)
		return slots, err == nil, err
	}
	list, _, closed := strings.Cut(l.Body, "/")
	rest := list
	for rest != "" && len(slots) < count {
		length := 1
		switch c := rest[0]; {
		case c == '.':
			slots = append(slots, Unknown)
		case 'g' <= c && c <= 'z':
			slots = append(slots, slices.Repeat([]int{Empty}, int(c-'f'))...)
		default:
			start := 1 + strings.IndexByte("-+", c) // which is also how many more digits there are
			if start > 0 {
				length = 2 + start
			}
			if len(rest) < length {
				return nil, false, ErrCutShort
			}
			digits := rest[min(start, 1):length]
			n, err := strconv.ParseUint(digits, 16, 16)
			if err != nil || digits != strings.ToLower(digits) {
				return nil, false, badClue.With(rest[:length])
			}
			slots = append(slots, int(n))
		}
		rest = rest[length:]
	}
	if len(slots) >= count {
		return slots[:count], true, nil
	}
	// The last dot of a short list could as well be a full stop or an ellipsis as a "?".
	if !closed && (l.broken || strings.HasSuffix(list, ".")) {
		return nil, false, ErrCutShort
	}
	return append(slots, slices.Repeat([]int{Empty}, count-len(slots))...), false, nil
}

// tathamNumbers insists on exactly count slots, as Tatham's programs do.
func (l *Link) tathamNumbers(count int) (slots []int, err error) {
	for rest := l.Body; rest != "" && len(slots) <= count; {
		length := max(1, len(rest)-len(strings.TrimLeft(rest, "0123456789")))
		switch c := rest[0]; {
		case c == '_':
		case 'a' <= c && c <= 'z':
			slots = append(slots, slices.Repeat([]int{Empty}, int(c-'a')+1)...)
		default:
			n, err := strconv.Atoi(rest[:length])
			if err != nil || n > MaxNumber {
				return nil, badGameIDClue.With(rest[:length])
			}
			slots = append(slots, n)
		}
		rest = rest[length:]
	}
	switch {
	case len(slots) < count:
		return nil, gameIDTooShort.With(len(slots), count)
	case len(slots) > count:
		return nil, gameIDTooLong.With(count)
	}
	return slots, nil
}

// AppendNumbers writes a number list. No slot may exceed MaxNumber.
func AppendNumbers(body []byte, slots []int) []byte {
	gap := 0
	for _, n := range slots {
		switch {
		case n == Empty && gap%longestGap == 0:
			body = append(body, 'g')
		case n == Empty:
			body[len(body)-1]++
		case n == Unknown:
			body = append(body, '.')
		case n <= 0xf:
			body = fmt.Appendf(body, "%x", n)
		case n <= 0xff:
			body = fmt.Appendf(body, "-%x", n)
		default:
			body = fmt.Appendf(body, "+%x", n)
		}
		gap++
		if n != Empty {
			gap = 0
		}
	}
	return body
}

// TakeBits removes count bits, five to a digit, from the start of the body.
func (l *Link) TakeBits(count int) ([]bool, error) {
	length := (count + 4) / 5
	if len(l.Body) < length || strings.ContainsAny(l.Body[:length], "./") {
		return nil, ErrCutShort
	}
	bits := make([]bool, count)
	for i := range bits {
		digit := strings.IndexByte(base32, l.Body[i/5])
		if digit < 0 {
			return nil, badBorders.With(l.Body[i/5 : i/5+1])
		}
		bits[i] = digit&(0b10000>>(i%5)) != 0
	}
	l.Body = l.Body[length:]
	return bits, nil
}

// AppendBits writes bits as TakeBits reads them.
func AppendBits(body []byte, bits []bool) []byte {
	for five := range slices.Chunk(bits, 5) {
		digit := 0
		for i, set := range five {
			if set {
				digit |= 0b10000 >> i
			}
		}
		body = append(body, base32[digit])
	}
	return body
}
