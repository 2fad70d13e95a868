package proof

import "slices"

// prove lists, in order, a step and the earlier steps that it rests on.
func (p *prover) prove(step int) []int {
	if p.support[step] != nil {
		return p.support[step]
	}
	var spoilers []int32
	if p.before[step] > 0 { // a step of the first round rests on the board alone
		p.matrix.Work += len(p.options)
		for i, option := range p.options {
			if p.matrix.Dropped(int32(i)) && p.steps[step].spoiledBy(option) {
				spoilers = append(spoilers, int32(i))
			}
		}
	}
	p.support[step] = append(p.dropAll(spoilers, p.before[step]), step)
	return p.support[step]
}

// dropAll lists, in order, steps before a given one that drop all these options, with the steps that they
// rest on. The fewest such steps is a set cover, so it is greedy: it takes whatever adds the fewest
// sentences for each option dropped.
func (p *prover) dropAll(options []int32, before int) (chosen []int) {
	for len(options) > 0 {
		var best []int
		var bestLeft []int32
		var bestCost float64
		for _, reason := range p.reasons[options[0]] {
			if reason >= before || best != nil && p.spent() {
				break
			}
			steps := p.prove(reason)
			left := p.notDropped(options, steps)
			cost := float64(p.addedLength(steps, chosen)) / float64(len(options)-len(left))
			if best == nil || cost < bestCost {
				best, bestLeft, bestCost = steps, left, cost
			}
		}
		options = bestLeft
		chosen = append(chosen, best...)
		slices.Sort(chosen)
		chosen = slices.Compact(chosen)
	}
	return chosen
}

// notDropped lists the options that none of the steps drops.
func (p *prover) notDropped(options []int32, steps []int) []int32 {
	p.matrix.Work += len(options) * len(steps)
	return slices.DeleteFunc(slices.Clone(options), func(option int32) bool {
		return slices.ContainsFunc(steps, func(step int) bool { return p.steps[step].drops(p.options[option]) })
	})
}

// addedLength counts the sentences of the steps that are not yet chosen.
func (p *prover) addedLength(steps, chosen []int) (length int) {
	for _, step := range steps {
		if _, has := slices.BinarySearch(chosen, step); !has {
			length += p.steps[step].length()
		}
	}
	return length
}

// pick copies out the steps with these indexes.
func (p *prover) pick(indexes []int) []Step {
	steps := make([]Step, len(indexes))
	for i, index := range indexes {
		steps[i] = p.steps[index]
	}
	return steps
}
