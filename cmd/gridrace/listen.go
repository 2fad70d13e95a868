package main

import (
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"syscall"
)

func listen(flag, address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		return nil, usageError{fmt.Errorf("%s needs a host too: 127.0.0.1:%s for this machine, or :%[2]s for the network", flag, address)}
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; stop the program that has it, or choose another port with %s", address, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%w; choose another address with %s, like 127.0.0.1:8080", err, flag)
	}
	return listener, nil
}

// greeting says where to point a browser, and how others can reach the server.
func greeting(listening net.Addr, storedIn string) string {
	addr := *listening.(*net.TCPAddr)
	var others string
	switch {
	case addr.IP.IsLoopback():
		others = fmt.Sprintf("Only this machine can connect. To let in others on your network, add --listen :%d\n", addr.Port)
	case addr.IP.IsUnspecified():
		addr.IP = net.IPv4(127, 0, 0, 1)
		if urls := networkURLs(addr.Port); len(urls) > 0 {
			others = "On your network it is " + strings.Join(urls, " or ") + " (play there, and invite links will work for others)\n"
		}
	}
	return fmt.Sprintf("Gridrace is at http://%s\n%sRooms and players are kept in %s.\n", &addr, others, storedIn)
}

func networkURLs(port int) (urls []string) {
	addrs, _ := net.InterfaceAddrs() // without them, the greeting is only shorter
	for _, a := range addrs {
		if network, ok := a.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			urls = append(urls, fmt.Sprintf("http://%s:%d", network.IP, port))
		}
	}
	return urls
}
