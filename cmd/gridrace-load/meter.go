package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gridrace/gridrace/cmd/internal/child"
)

// cpuTime is the user and system time of processes together. Without Linux's /proc it is 0.
func cpuTime(processes ...*child.Process) (total time.Duration) {
	for _, p := range processes {
		total += procCPUTime(p.PID())
	}
	return total
}

// ownCPUTime is the load's, which shows whether the load is what limits a figure.
func ownCPUTime() time.Duration { return procCPUTime(os.Getpid()) }

func procCPUTime(pid int) time.Duration {
	const tick = 10 * time.Millisecond
	fields := procFields(pid, "stat", ") ")
	if len(fields) <= 12 {
		return 0
	}
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return time.Duration(user+system) * tick
}

// memory is the resident KiB of processes, without mapped files, which the kernel can take back.
func memory(processes ...*child.Process) (total float64) {
	for _, p := range processes {
		if fields := procFields(p.PID(), "status", "RssAnon:"); len(fields) > 0 {
			kib, _ := strconv.ParseFloat(fields[0], 64)
			total += kib
		}
	}
	return total
}

// memoryWatch follows the memory of one process, in KiB.
type memoryWatch struct {
	before float64 // when the watch began

	mu      sync.Mutex
	highest float64
}

// watchMemory samples until ctx ends. The kernel's own high-water mark will not do, since it counts mapped files.
func watchMemory(ctx context.Context, p *child.Process) *memoryWatch {
	before := memory(p)
	watch := &memoryWatch{before: before, highest: before}
	go func() {
		for sleep(ctx, 10*time.Millisecond) == nil {
			now := memory(p)
			watch.mu.Lock()
			watch.highest = max(watch.highest, now)
			watch.mu.Unlock()
		}
	}()
	return watch
}

func (w *memoryWatch) peak() float64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.highest
}

func procFields(pid int, file, after string) []string {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	_, rest, _ := strings.Cut(string(data), after)
	return strings.Fields(rest)
}

// recorder collects samples from many goroutines.
type recorder[T any] struct {
	mu      sync.Mutex
	samples []T
}

func (r *recorder[T]) add(sample T) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.samples = append(r.samples, sample)
}

func (r *recorder[T]) clear() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.samples = nil
}

func (r *recorder[T]) count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.samples)
}

// latencies keeps every sample, so its quantiles are exact.
type latencies struct{ recorder[time.Duration] }

// quantile is in milliseconds, by nearest rank.
func (l *latencies) quantile(q float64) float64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.samples) == 0 {
		return math.NaN()
	}
	slices.Sort(l.samples)
	return l.samples[max(0, int(math.Ceil(q*float64(len(l.samples))))-1)].Seconds() * 1000
}

func (l *latencies) figure() figure {
	if l.count() == 0 {
		return figure{}
	}
	return figure{"%.1f / %.1f / %.0f", []float64{l.quantile(0.5), l.quantile(0.99), l.quantile(1)}}
}

func (l *latencies) String() string { return l.figure().String() }

// formatFigure shows a measurement, and its ratio to the baseline's if there is one. 0 stands for not measured.
func formatFigure(value, base float64) string { return relative(value, base).String() }

func formatMiB(kib float64) string { return formatFigure(kib/1024, 0) }

// formatMillis shows each one's share of a total time, in milliseconds.
func formatMillis(total time.Duration, count int) string {
	if total == 0 {
		return "–"
	}
	return fmt.Sprintf("%.2f", total.Seconds()*1000/float64(count))
}

// heading begins a Markdown table.
func (b *bench) heading(cells ...any) {
	fmt.Fprintln(b.out)
	b.row(cells...)
	b.row(slices.Repeat([]any{"---"}, len(cells))...)
}

func (b *bench) row(cells ...any) {
	for _, cell := range cells {
		fmt.Fprint(b.out, "| ", cell, " ")
	}
	fmt.Fprintln(b.out, "|")
}
