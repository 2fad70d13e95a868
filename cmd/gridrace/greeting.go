package main

import (
	"fmt"
	"net"
	"strings"
)

func (n *node) greeting(l listeners) string {
	if n.domain != nil {
		return n.domain.greeting(l, n.where.String())
	}
	return greeting(l.plain.Addr(), n.where.String())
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

// greeting says where to point a browser, and which ports need forwarding.
func (d *domain) greeting(l listeners, storedIn string) string {
	text := fmt.Sprintf("Gridrace is at https://%s\n", d.Domain)
	text += forwardingAdvice(443, l.https) + forwardingAdvice(80, l.redirect)
	if l.plain != nil {
		text += fmt.Sprintf("Because of --listen, it is also served without TLS at http://%s\n", l.plain.Addr())
	}
	return text + fmt.Sprintf("Rooms, players and the certificate are kept in %s.\n", storedIn)
}

func forwardingAdvice(publicPort int, listener net.Listener) string {
	addr := listener.Addr().(*net.TCPAddr)
	if addr.Port == publicPort && !addr.IP.IsLoopback() {
		return ""
	}
	return fmt.Sprintf("Its port %d must be forwarded to %s\n", publicPort, addr)
}
