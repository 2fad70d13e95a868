package rooms

import "github.com/gridrace/gridrace/rooms/internal/groups"

// Groups makes, changes and shows groups of friends. Package group has their data.
type Groups = groups.Groups

// Groups returns the groups.
func (n *Node) Groups() *Groups { return n.groups }

// CanonicalInvite reads a group's invite as people paste it: alone or in its link, and in any case.
func CanonicalInvite(typed string) (invite string, ok bool) { return groups.CanonicalInvite(typed) }
