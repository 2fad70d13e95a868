package generate

import "github.com/gridrace/gridrace/game/heyawake/internal/deduce"

// maxZeros is the most numbers that are 0, in percent.
const maxZeros = 25

// appearance scores how a draft looks. A flaw, such as one strip too many, bars it from use. The cost
// counts the flaws and also what a setter would rather avoid.
func (s *generator) appearance(d *draft) (flaws, cost int) {
	var singles, strips, zeros, excessArea int
	for _, r := range d.rooms {
		area := r.area()
		flaws += max(0, area-s.style.largestRoom)
		excessArea += max(0, area-s.style.maxFreeArea)
		if area == 1 {
			singles++
		}
		if r.height() == 1 || r.width() == 1 {
			strips++
		}
		if !r.blank && d.blacksIn(r) == 0 {
			zeros++
		}
	}
	rooms := len(d.rooms)
	flaws += max(0, s.style.fewestRooms-rooms) + max(0, rooms-s.style.mostRooms)
	flaws += excess(singles, s.style.singles, rooms) + excess(strips, s.style.strips, rooms)
	flaws += excess(zeros, maxZeros, d.numbered())
	return flaws, s.style.flawCost*flaws + singles + strips/2 + zeros + excessArea
}

// excess is how far a count is over a percentage of a total.
func excess(count, percent, total int) int { return max(0, count-total*percent/100) }

// share is a range in percent.
type share struct{ least, most int }

// numberedShare is how many of the rooms have a number. removeSpareNumbers stops at the least. That
// leaves an easy puzzle more numbers than it needs, and so more than one place to start.
func numberedShare(level deduce.Level) share {
	if level == deduce.Easy {
		return share{60, 85}
	}
	return share{40, 70}
}
