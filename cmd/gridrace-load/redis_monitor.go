package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"
)

// redisMonitor counts the commands that a Redis runs, those that scripts call included. It uses MONITOR
// and not INFO, because only that shows their keys.
type redisMonitor struct {
	feed    net.Conn // Redis keeps what has not been read from it
	lines   *bufio.Reader
	control net.Conn // sends the command that marks the end of a count
}

// commandCount is how many commands Redis ran.
type commandCount struct{ all, onDueList int }

func monitorRedis(ctx context.Context, addr string) (*redisMonitor, error) {
	var dialer net.Dialer
	feed, err := dialer.DialContext(ctx, "tcp", addr)
	if err != nil {
		return nil, err
	}
	control, err := dialer.DialContext(ctx, "tcp", addr)
	if err != nil {
		return nil, errors.Join(err, feed.Close())
	}
	m := &redisMonitor{feed: feed, lines: bufio.NewReader(feed), control: control}
	if err := m.begin(); err != nil {
		m.close()
		return nil, err
	}
	return m, nil
}

func (m *redisMonitor) begin() error {
	_ = m.feed.SetDeadline(time.Now().Add(waitTimeout))
	if _, err := io.WriteString(m.feed, "MONITOR\r\n"); err != nil {
		return err
	}
	reply, err := m.lines.ReadString('\n')
	if err == nil && reply != "+OK\r\n" {
		return fmt.Errorf("the reply to MONITOR was %q", reply)
	}
	return err
}

// count covers the time since the previous count, or since the monitor began.
func (m *redisMonitor) count() (c commandCount, err error) {
	const marker = "end-of-count"
	if _, err := io.WriteString(m.control, "ECHO "+marker+"\r\n"); err != nil {
		return c, err
	}
	_ = m.feed.SetDeadline(time.Now().Add(waitTimeout))
	for {
		line, err := m.lines.ReadString('\n')
		if err != nil || strings.Contains(line, marker) {
			return c, err
		}
		c.all++
		if strings.Contains(line, "gridrace:set:{due") {
			c.onDueList++
		}
	}
}

func (m *redisMonitor) close() {
	_ = m.feed.Close()
	_ = m.control.Close()
}
