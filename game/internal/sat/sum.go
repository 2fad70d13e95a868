package sat

import "context"

// Unary is a number: its literal i holds when the number exceeds i.
type Unary []Lit

// Sum returns a number that is at least the sum of the terms, and demands that it be at most
// limit. It adds the terms in a balanced tree (a totalizer), so that clauses can be learned about a
// stretch of neighbouring terms as a whole, whichever of them make up its total. Once ctx ends it
// demands less, and may return a shorter number.
func (s *Solver) Sum(ctx context.Context, terms []Unary, limit int) Unary {
	switch len(terms) {
	case 0:
		return nil
	case 1:
		for _, l := range terms[0][min(limit, len(terms[0])):] {
			s.Add(l.Not())
		}
		return terms[0][:min(limit, len(terms[0]))]
	}
	a := s.Sum(ctx, terms[:len(terms)/2], limit)
	b := s.Sum(ctx, terms[len(terms)/2:], limit)
	if ctx.Err() != nil {
		return nil
	}
	sum := s.NewUnary(min(len(a)+len(b), limit))
	clause := make([]Lit, 0, 3)
	for i := range len(a) + 1 {
		for j := max(0, 1-i); j <= len(b) && i+j <= limit+1; j++ {
			clause = clause[:0] // a ≥ i and b ≥ j give sum ≥ i+j
			if i > 0 {
				clause = append(clause, a[i-1].Not())
			}
			if j > 0 {
				clause = append(clause, b[j-1].Not())
			}
			if i+j <= limit {
				clause = append(clause, sum[i+j-1])
			}
			s.Add(clause...)
		}
	}
	return sum
}

// NewUnary adds a number from 0 to limit.
func (s *Solver) NewUnary(limit int) Unary {
	n := make(Unary, limit)
	for i := range n {
		n[i] = s.NewVar()
		if i > 0 {
			s.Add(n[i].Not(), n[i-1])
		}
	}
	return n
}
