package record

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"strconv"
	"sync"
)

// A packed value is JSON in a compact form, which the first release cannot read. Packing works on the text and
// gives back the same bytes, so it needs to know no field and no kind of puzzle.
//
// The times of moves are what compresses worst, since no two are alike. So each number that follows "at": is
// taken out of the text, and kept as its difference from the one before:
//
//	packedMark, then deflated: the text's length, the text, and a varint for each "at":

const (
	packedMark = "\x02" // the format that brought packing; no JSON begins with it
	// maxUnpacked bounds what a damaged value can inflate to. A longer text is left as it is.
	maxUnpacked = 16 << 20
	// noTime stands for an "at": whose value is still in the text. Every other varint is even.
	noTime = 1
	// maxDigits keeps twice the difference of two times within an int64.
	maxDigits = 17
)

var (
	timeField    = []byte(`"at":`)
	errBadPacked = errors.New("the packed value is damaged")
)

// A flate.Writer takes about a megabyte, which is too much to allocate for each race.
var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // it fails only on a bad level
	return w
}}

// Pack returns the compact form of JSON.
func Pack(plain []byte) []byte {
	text, times := cutTimes(plain)
	length := binary.AppendUvarint(nil, uint64(len(text)))
	if len(length)+len(text)+len(times) > maxUnpacked {
		return plain
	}
	packed := bytes.NewBufferString(packedMark)
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(packed)
	// Writing to a buffer cannot fail.
	_, _ = w.Write(length)
	_, _ = w.Write(text)
	_ = w.Flush() // the times get codes of their own, since they look nothing like the text
	_, _ = w.Write(times)
	_ = w.Close()
	return packed.Bytes()
}

// Unpack is the inverse of Pack. It returns a value that is not packed as it is.
func Unpack(stored []byte) ([]byte, error) {
	deflated, isPacked := bytes.CutPrefix(stored, []byte(packedMark))
	if !isPacked {
		return stored, nil
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(deflated)), maxUnpacked+1))
	if err != nil || len(data) > maxUnpacked {
		return nil, errBadPacked
	}
	length, size := binary.Uvarint(data)
	if size <= 0 || length > uint64(len(data)-size) {
		return nil, errBadPacked
	}
	data = data[size:]
	return restoreTimes(data[:length], data[length:])
}

func cutTimes(plain []byte) (text, times []byte) {
	var previous int64
	for {
		before, rest, found := bytes.Cut(plain, timeField)
		text = append(text, before...)
		if !found {
			return text, times
		}
		text = append(text, timeField...)
		at, digits := leadingNumber(rest)
		if digits == 0 {
			times = binary.AppendVarint(times, noTime)
		} else {
			times = binary.AppendVarint(times, 2*(at-previous))
			previous = at
		}
		plain = rest[digits:]
	}
}

// leadingNumber finds no digits unless printing the number gives them back.
func leadingNumber(text []byte) (number int64, digits int) {
	digits = len(text) - len(bytes.TrimLeft(text, "0123456789"))
	if digits == 0 || digits > maxDigits || digits > 1 && text[0] == '0' {
		return 0, 0
	}
	number, _ = strconv.ParseInt(string(text[:digits]), 10, 64) // checked above
	return number, digits
}

func restoreTimes(text, times []byte) (plain []byte, err error) {
	var at int64
	for {
		before, rest, found := bytes.Cut(text, timeField)
		plain = append(plain, before...)
		if !found {
			return plain, nil
		}
		plain = append(plain, timeField...)
		step, size := binary.Varint(times)
		if size <= 0 {
			return nil, errBadPacked
		}
		if step != noTime {
			at += step / 2
			plain = strconv.AppendInt(plain, at, 10)
		}
		text = rest
		times = times[size:]
	}
}
