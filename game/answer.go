package game

import (
	"encoding/binary"
	"hash/fnv"
	"math"
)

// labeller is a Solution that can be drawn as a grid of labels. Every kind's solution is one.
type labeller interface {
	// Labels gives each cell a number, by row and column. Only which cells share a number matters.
	Labels() [][]int
}

// Fingerprint identifies an answer as a player would remember it: whatever the clues, and however
// it is turned or mirrored. Fingerprints are stored, so the way to make them must not change.
// The solution must be one that a kind of this module gave.
func Fingerprint(solution Solution) uint64 {
	labels := solution.(labeller).Labels()
	least := uint64(math.MaxUint64)
	// Transposing and flipping by turns goes through all eight symmetries of a square.
	for range 4 {
		labels = transposed(labels)
		least = min(least, hashLabels(labels))
		labels = flipped(labels)
		least = min(least, hashLabels(labels))
	}
	return least
}

func transposed(rows [][]int) [][]int {
	columns := make([][]int, len(rows[0]))
	for _, row := range rows {
		for col, label := range row {
			columns[col] = append(columns[col], label)
		}
	}
	return columns
}

func flipped(rows [][]int) [][]int {
	upsideDown := make([][]int, len(rows))
	for i, row := range rows {
		upsideDown[len(rows)-1-i] = row
	}
	return upsideDown
}

// hashLabels numbers the labels in the order that they appear, so that their own values do not matter.
func hashLabels(rows [][]int) uint64 {
	order := map[int]int{}
	data := binary.AppendUvarint(nil, uint64(len(rows)))
	for _, row := range rows {
		for _, label := range row {
			if _, seen := order[label]; !seen {
				order[label] = len(order)
			}
			data = binary.AppendUvarint(data, uint64(order[label]))
		}
	}
	hash := fnv.New64a()
	hash.Write(data)
	return hash.Sum64()
}
