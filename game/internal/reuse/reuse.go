// Package reuse lets a solver that starts again thousands of times keep its memory.
package reuse

import "slices"

// Zeroed returns n zero values, in the memory of s if that is large enough.
func Zeroed[S ~[]E, E any](s S, n int) S {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
