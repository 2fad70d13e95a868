package proofcheck

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	namedCell    = regexp.MustCompile(`row (\d+) column (\d+)`)
	countedCells = regexp.MustCompile(`(\d+) (black )?cells in rows? (\d+)(?: to (\d+))? and columns? (\d+)(?: to (\d+))?`)
)

// checkText holds a step's sentence to its data. It must say where the step's cells are, point at no cell
// that the step lacks, and count only what the step marks.
func checkText(s Step) error {
	text := strings.ToLower(s.Text)
	var located []cell
	for _, match := range namedCell.FindAllStringSubmatch(text, -1) {
		at := cell{number(match[1]) - 1, number(match[2]) - 1}
		if !slices.Contains(s.Cells, at) && !slices.Contains(s.Evidence, at) && (s.Args.Room == nil || at != *s.Args.Room) {
			return errors.New("names a cell that it does not mark")
		}
		located = append(located, at)
	}
	if strings.Contains(text, "cells in row") {
		counted, err := checkCounts(s, text)
		if err != nil {
			return err
		}
		located = append(located, counted...)
	}
	for _, phrase := range phrases(s) {
		if !strings.Contains(text, phrase) {
			return fmt.Errorf("does not say %q", phrase)
		}
	}
	if s.Technique != "white-run" && !subset(s.Cells, located) {
		return errors.New("does not say where its cells are")
	}
	return nil
}

// checkCounts checks each phrase that gives the count and bounds of some cells, and returns those cells.
func checkCounts(s Step, text string) ([]cell, error) {
	var counted []cell
	for _, match := range countedCells.FindAllStringSubmatch(text, -1) {
		cells := s.Cells
		if s.Technique == "cut" {
			cells = s.Evidence
		}
		if number(match[1]) != len(cells) {
			return nil, errors.New("miscounts its cells")
		}
		top, left := number(match[3]), number(match[5])
		bottom, right := max(top, number(match[4])), max(left, number(match[6]))
		for _, at := range cells {
			if row, col := at[0]+1, at[1]+1; row < top || row > bottom || col < left || col > right {
				return nil, errors.New("misplaces its cells")
			}
		}
		counted = append(counted, cells...)
	}
	return counted, nil
}

// phrases lists what a step's arguments oblige its sentence to say.
func phrases(s Step) []string {
	var wanted []string
	a := s.Args
	if a.To != "" {
		wanted = append(wanted, " "+a.To+".")
	}
	if a.Room != nil && a.Way == 0 && !a.Shown { // of the steps about a room's ways, the first names it
		wanted = append(wanted, fmt.Sprintf("numbered %d at row %d column %d", a.Number, a.Room[0]+1, a.Room[1]+1))
		if a.Ways > 0 {
			wanted = append(wanted, fmt.Sprintf("in %d way", a.Ways))
		}
	}
	switch {
	case a.First == nil:
	case a.First[0] == a.Last[0]:
		wanted = append(wanted, fmt.Sprintf("columns %d to %d of row %d ", a.First[1]+1, a.Last[1]+1, a.First[0]+1))
	default:
		wanted = append(wanted, fmt.Sprintf("rows %d to %d of column %d ", a.First[0]+1, a.Last[0]+1, a.First[1]+1))
	}
	return wanted
}

// number is 0 for a part of a pattern that did not match.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
