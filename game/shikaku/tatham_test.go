//go:build unix

package shikaku_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// cpuTime is what this process has used, on all its threads.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// tathamTime is the CPU time of one run of sgt-rect.
func tathamTime(b *testing.B, size, count int) time.Duration {
	path, err := exec.LookPath("sgt-rect")
	if err != nil {
		path, err = exec.LookPath("/usr/games/sgt-rect")
		if err != nil {
			b.Skip("sgt-rect, of Debian's sgt-puzzles, is not installed")
		}
	}
	cmd := exec.CommandContext(b.Context(), path, "--generate", strconv.Itoa(count), fmt.Sprintf("%dx%[1]d", size))
	if out, err := cmd.Output(); err != nil || bytes.Count(out, []byte("\n")) != count {
		b.Fatalf("got %.80q, %v", out, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// BenchmarkBesideTatham takes turns with Simon Tatham's generator, and reports our CPU time for a
// puzzle over his. His start-up, measured by a run of one puzzle, is taken off.
func BenchmarkBesideTatham(b *testing.B) {
	difficulties := difficulties[:3] // he has nothing like an expert level
	for _, size := range []int{7, 10, 15, 20} {
		count := 30_000 / (size * size)
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var theirs time.Duration
			ours := make([]time.Duration, len(difficulties))
			for b.Loop() {
				theirs += tathamTime(b, size, count+1) - tathamTime(b, size, 1)
				for i, difficulty := range difficulties {
					start := cpuTime(b)
					for range count {
						generate(b, size, difficulty, rng)
					}
					ours[i] += cpuTime(b) - start
				}
			}
			b.ReportMetric(theirs.Seconds()*1000/float64(b.N*count), "tatham-ms")
			for i, difficulty := range difficulties {
				b.ReportMetric(ours[i].Seconds()/theirs.Seconds(), string(difficulty)+"/tatham")
			}
		})
	}
}
