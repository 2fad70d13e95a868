//go:build !linux

package postgres

import (
	"os"
	"syscall"
)

// Start fails on other systems, so nothing calls the functions below.
const supported = false

func attributes() *syscall.SysProcAttr { return nil }
func handOver(string) error            { return ErrMissing }
func pause(*os.Process, bool) error    { return ErrMissing }
func kill(*os.Process)                 {}
func quit(*os.Process)                 {}
