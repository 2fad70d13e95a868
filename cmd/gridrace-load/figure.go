package main

import (
	"fmt"
	"slices"
	"strings"
)

// figure is a table's cell of measurements from one run: numbers, and how to show them.
// The zero figure stands for not measured.
type figure struct {
	format string
	values []float64
}

func (f figure) String() string {
	if len(f.values) == 0 {
		return "–"
	}
	var args []any
	for _, value := range f.values {
		args = append(args, value)
	}
	return fmt.Sprintf(f.format, args...)
}

func whole(value float64) figure { return figure{"%.0f", []float64{value}} }

// amount is one measurement. 0 stands for not measured.
func amount(value float64) figure { return relative(value, 0) }

// relative is a measurement, and its ratio to the baseline's if there is one.
func relative(value, base float64) figure {
	switch {
	case value == 0:
		return figure{}
	case base == 0:
		return figure{"%.1f", []float64{value}}
	}
	return figure{"%.1f (%.2f×)", []float64{value, value / base}}
}

// byShard divides each Redis server's total by a count. For a Cluster it shows their sum, and then each one.
func byShard(totals []float64, count float64) figure {
	if len(totals) == 0 || count == 0 {
		return figure{}
	}
	values := []float64{0}
	for _, total := range totals {
		values[0] += total / count
		values = append(values, total/count)
	}
	if len(totals) == 1 {
		return amount(values[0])
	}
	return figure{"%.1f = " + strings.Join(slices.Repeat([]string{"%.1f"}, len(totals)), " + "), values}
}

// median takes each of a figure's numbers by itself, over the runs that measured it.
func median(runs []figure) figure {
	runs = slices.DeleteFunc(slices.Clone(runs), func(f figure) bool { return len(f.values) == 0 })
	if len(runs) == 0 {
		return figure{}
	}
	middle := figure{format: runs[0].format}
	for i := range runs[0].values {
		var values []float64
		for _, run := range runs {
			if run.format == middle.format {
				values = append(values, run.values[i])
			}
		}
		slices.Sort(values)
		middle.values = append(middle.values, (values[(len(values)-1)/2]+values[len(values)/2])/2)
	}
	return middle
}

// medianRow prints labels, and then the median of each column of the runs.
func (b *bench) medianRow(labels []any, runs [][]figure) {
	cells := slices.Clone(labels)
	for i := range runs[0] {
		var column []figure
		for _, run := range runs {
			column = append(column, run[i])
		}
		cells = append(cells, median(column))
	}
	b.row(cells...)
}

// repeat measures --runs times, and prints one row of medians.
func (b *bench) repeat(labels []any, measure func(run int) ([]figure, error)) error {
	var runs [][]figure
	for run := range b.runs {
		figures, err := measure(run)
		if err != nil {
			return err
		}
		runs = append(runs, figures)
	}
	b.medianRow(labels, runs)
	return nil
}
