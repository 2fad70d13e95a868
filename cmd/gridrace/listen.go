package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"strconv"
	"syscall"
)

// listeners are a node's ports. One that is not in use is nil.
type listeners struct{ plain, https, redirect, private net.Listener }

func (n *node) listenAll() (l listeners, err error) {
	if n.domain != nil {
		l.https, err = n.listen("--https-listen", n.domain.httpsAddress)
		if err != nil {
			return l, err
		}
		l.redirect, err = n.listen("--http-listen", n.domain.httpAddress)
		if err != nil {
			return l, err
		}
		n.domain.HTTPAddr = l.redirect.Addr().(*net.TCPAddr)
	}
	if n.address != "" {
		l.plain, err = n.listen("--listen", n.address)
		if err != nil {
			return l, err
		}
	}
	if n.privateAddress != "" {
		l.private, err = n.listen("--metrics-listen", n.privateAddress)
	}
	return l, err
}

func (n *node) listen(flag, address string) (net.Listener, error) {
	if address == "" {
		return nil, usageError{fmt.Errorf("%s cannot be empty", flag)}
	}
	if _, err := strconv.Atoi(address); err == nil {
		return nil, usageError{fmt.Errorf("%s needs a host too: 127.0.0.1:%s for this machine, or :%[2]s for the network", flag, address)}
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, explainListenError(flag, address, err)
	}
	n.closers = append(n.closers, func() { listener.Close() })
	return listener, nil
}

func explainListenError(flag, address string, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return fmt.Errorf("%s is already in use; stop the program that has it, or choose another port with %s", address, flag)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("this user is not permitted to listen on %s; on Linux, run `sudo setcap cap_net_bind_service=+ep` on the program "+
			"or give its systemd unit CAP_NET_BIND_SERVICE, or else choose a port above 1023 with %s", address, flag)
	}
	return fmt.Errorf("%w; choose another address with %s, like 127.0.0.1:8080", err, flag)
}
