package boltstore

import (
	"bytes"
	"hash/crc32"
	"math/bits"
)

// A CRC is linear. The difference (XOR) between the checksum that a frame has and the one that it should
// have depends only on what changed and on how many bytes came after the change. So running that
// difference backwards, a byte at a time, leads to the change itself.
//
// That matters because a log cannot go on past a missing entry. One wrong byte would otherwise cost
// every later move of the rooms in its frame.

const bitsInAByte = 8

// unwind takes a difference between two checksums back to what it was one byte earlier.
func unwind(difference uint32) uint32 {
	for range bitsInAByte {
		if difference&(1<<31) != 0 {
			difference = (difference^crc32.Castagnoli)<<1 | 1
		} else {
			difference <<= 1
		}
	}
	return difference
}

// generation is the seed that makes the frame's checksum right. For a damaged frame it is arbitrary.
func (f frame) generation() uint64 {
	difference := checksum(0, f.body) ^ f.sum
	for range f.body {
		difference = unwind(difference)
	}
	return uint64(difference)
}

// correction is a change to one byte of a frame.
type correction struct {
	offset int
	mask   byte // the bits to flip
}

// repairFrame finds the frame at the start of data, if at most maxBits bits are wrong and all are in one byte.
func repairFrame(data []byte, generation uint64, maxBits int) (f frame, ok bool) {
	data = bytes.Clone(data)
	for _, c := range corrections(data, generation) {
		if bits.OnesCount8(c.mask) > maxBits {
			continue
		}
		data[c.offset] ^= c.mask
		f, ok = decodeFrame(data)
		if ok && f.isOf(generation) {
			return f, true
		}
		data[c.offset] ^= c.mask
	}
	return frame{}, false
}

// corrections lists the changes that may make the frame at the start of data whole.
func corrections(data []byte, generation uint64) (list []correction) {
	if len(data) <= frameHeader {
		return nil
	}
	// There are few enough changes to the header to try them all.
	for offset := range frameHeader {
		for mask := 1; mask <= 0xff; mask++ {
			list = append(list, correction{offset, byte(mask)})
		}
	}
	f, _ := splitFrame(data) // with an impossible length, there is no body to search
	difference := checksum(generation, f.body) ^ f.sum
	for offset := f.size() - 1; offset >= frameHeader; offset-- {
		difference = unwind(difference)
		if difference <= 0xff {
			list = append(list, correction{offset, byte(difference)})
		}
	}
	return list
}
