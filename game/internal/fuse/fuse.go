// Package fuse lets a test end a context at an exact point of a search, with no clock.
package fuse

import "context"

// Context ends once Err has been called so many times.
type Context struct {
	context.Context
	// Left is how many more calls of Err return nil. It goes on below zero, and so counts the later calls.
	Left int
}

// Err counts the call.
func (c *Context) Err() error {
	c.Left--
	if c.Left < 0 {
		return context.Canceled
	}
	return nil
}
