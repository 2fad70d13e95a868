// Package ranks numbers the rows of a table, so that those who are level share a rank: 1, 2, 2, 4.
package ranks

import "slices"

// Assign sorts rows, the best first, and sets each one's rank. Rows that are level keep their order.
func Assign[Row any](rows []Row, compare func(a, b Row) int, setRank func(row *Row, rank int)) {
	slices.SortStableFunc(rows, compare)
	rank := 1
	for i := range rows {
		if i > 0 && compare(rows[i-1], rows[i]) != 0 {
			rank = i + 1
		}
		setRank(&rows[i], rank)
	}
}
