package apitest

import (
	"encoding/json"
	"fmt"
)

// Socket names the two unions of the socket schema that one route carries.
type Socket struct {
	Send    string
	Receive string
}

// findMessages notes every member of every socket's unions.
func (c *Checker) findMessages() error {
	for _, methods := range c.description.Paths {
		socket := methods["get"].Responses["101"].Socket
		if socket == (Socket{}) {
			continue
		}
		for _, union := range []string{socket.Send, socket.Receive} {
			schema, err := c.schema(socketURL + "#/$defs/" + union)
			if err != nil {
				return err
			}
			for _, member := range schema.OneOf {
				name := fmt.Sprint(union, " ", *member.Ref.Properties["type"].Const)
				c.members[name] = member.Ref.Location
				c.unseen[name] = true
			}
		}
	}
	return nil
}

// Sent checks a frame that a client sends.
func (c *Checker) Sent(socket Socket, frame []byte) error {
	return c.checkFrame(socket.Send, frame, client)
}

// Received checks a frame that the server sends.
func (c *Checker) Received(socket Socket, frame []byte) error {
	return c.checkFrame(socket.Receive, frame, server)
}

// checkFrame validates against the one member that the frame's type names. Against the whole union, a fault
// would be reported once for every member.
func (c *Checker) checkFrame(union string, frame []byte, from sender) error {
	var head struct{ Type string }
	if err := json.Unmarshal(frame, &head); err != nil {
		return fmt.Errorf("%.200q is no %s: %w", frame, union, err)
	}
	name := union + " " + head.Type
	location, described := c.members[name]
	if !described {
		return fmt.Errorf("the socket schema has no %s", name)
	}
	c.markSeen(name)
	return c.validate(location, frame, from)
}
