package boltstore

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/gridrace/gridrace/rooms/store"
)

// A frame is one write to the journal: a length and a checksum, of 4 bytes each, and a body of that length.
// The checksum is seeded with the journal's generation, so a frame that is left from an earlier one fails it.
const frameHeader = 8

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// journalEntry is one append. In a frame it is five varints (expiry, seq, tag and the two lengths), the
// log's name and the data.
type journalEntry struct {
	log    string
	expiry uint64
	store.Entry
}

// frame is a frame whose body decodes. Its checksum may still be wrong.
type frame struct {
	sum     uint32
	body    []byte
	entries []journalEntry
}

func (f frame) size() int { return frameHeader + len(f.body) }

// isOf reports whether the frame is as it was written, and was written in that generation.
func (f frame) isOf(generation uint64) bool { return checksum(generation, f.body) == f.sum }

func checksum(generation uint64, body []byte) uint32 {
	return crc32.Update(uint32(generation), castagnoli, body)
}

// encodeFrame reuses the memory of buffer.
func encodeFrame(buffer []byte, generation uint64, list []journalEntry) []byte {
	data := slices.Grow(buffer[:0], frameHeader)[:frameHeader]
	for _, a := range list {
		for _, n := range []uint64{a.expiry, a.At.Seq, a.At.Tag, uint64(len(a.log)), uint64(len(a.Data))} {
			data = binary.AppendUvarint(data, n)
		}
		data = append(append(data, a.log...), a.Data...)
	}
	binary.BigEndian.PutUint32(data, uint32(len(data)-frameHeader))
	binary.BigEndian.PutUint32(data[4:], checksum(generation, data[frameHeader:]))
	return data
}

// decodeFrame reads the frame at the start of data.
func decodeFrame(data []byte) (f frame, ok bool) {
	f, ok = splitFrame(data)
	if !ok {
		return frame{}, false
	}
	f.entries, ok = decodeEntries(f.body)
	return f, ok
}

// splitFrame finds the checksum and the body of the frame at the start of data, and leaves the body undecoded.
func splitFrame(data []byte) (f frame, ok bool) {
	if len(data) <= frameHeader {
		return frame{}, false
	}
	length := uint64(binary.BigEndian.Uint32(data))
	if length == 0 || length > uint64(len(data)-frameHeader) {
		return frame{}, false
	}
	return frame{sum: binary.BigEndian.Uint32(data[4:]), body: data[frameHeader:][:length]}, true
}

func decodeEntries(body []byte) (list []journalEntry, ok bool) {
	for len(body) > 0 {
		var numbers [5]uint64
		for i := range numbers {
			n, size := binary.Uvarint(body)
			if size <= 0 {
				return nil, false
			}
			numbers[i] = n
			body = body[size:]
		}
		expiry := numbers[0]
		at := store.Position{Seq: numbers[1], Tag: numbers[2]}
		nameLength, dataLength := numbers[3], numbers[4]
		left := uint64(len(body))
		if at.Seq == 0 || nameLength > left || dataLength > left-nameLength {
			return nil, false
		}
		entry := store.Entry{At: at, Data: body[nameLength:][:dataLength]}
		list = append(list, journalEntry{string(body[:nameLength]), expiry, entry})
		body = body[nameLength+dataLength:]
	}
	return list, true
}
