package hint

// maxBytes is the most that a hint takes as JSON. Only a proof about a vast imported room comes near it.
const maxBytes = 64 << 10

// tooLarge reports whether a hint's JSON might pass maxBytes. It adds up bounds, which is much quicker
// than encoding each of the hundreds of hints that script a bot.
func (h Hint) tooLarge() bool {
	const (
		perCell = len("[49,49],")
		perPart = 200 // the keys, the technique and the arguments of a step, or of the hint itself
	)
	bytes := perPart + len(h.Text) + perCell*(2*len(h.Cells)+len(h.Evidence)) // the move repeats the cells
	for _, s := range h.Steps {
		bytes += perPart + len(s.Text) + perCell*(len(s.Cells)+len(s.Evidence))
	}
	return bytes > maxBytes
}
