package access

import (
	"github.com/gridrace/gridrace/rooms/race"
	"github.com/gridrace/gridrace/server/internal/namefilter"
)

// ScreenName refuses, as bad_name, a name that is obscene or poses as the operator. Call it for any name
// that a user chooses. Whatever stores the name checks its length, and whether it is blank.
func (c *Control) ScreenName(typed string) error {
	if c.NoNameFilter {
		return nil
	}
	if err := namefilter.Check(typed); err != nil {
		return race.Refuse("bad_name", err)
	}
	return nil
}
