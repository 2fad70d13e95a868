// Package partition splits a key that all nodes would write into several, evenly spread over a Redis Cluster.
//
// A Cluster hashes each name to one of 16,384 slots, and a shard usually holds one run of them. Partition i
// has a name whose slot is in the i-th of Count equal runs. On any other store the names are just names.
package partition

import "strconv"

const (
	// Count divides evenly among 2, 3, 4, 6 or 12 shards. It decides stored names, so it cannot change.
	Count = 12
	// Format is the first stored format whose nodes read partitions.
	Format = 2

	slots = 16384
)

// Of returns the partition whose run of slots holds a name.
func Of(name string) int { return int(crc16(name)%slots) * Count / slots }

// Names returns the name of each partition of a key: "KEY:N", with the lowest N that falls in that partition.
func Names(key string) (names [Count]string) {
	for n, missing := 0, Count; missing > 0; n++ {
		name := key + ":" + strconv.Itoa(n)
		if i := Of(name); names[i] == "" {
			names[i] = name
			missing--
		}
	}
	return names
}

// crc16 is CRC-16/XMODEM, which a Cluster takes of a key's hash tag. In redisstore that tag is the name.
func crc16(text string) (crc uint16) {
	const polynomial = 0x1021
	for _, b := range []byte(text) {
		crc ^= uint16(b) << 8
		for range 8 {
			carry := crc&0x8000 != 0
			crc <<= 1
			if carry {
				crc ^= polynomial
			}
		}
	}
	return crc
}
