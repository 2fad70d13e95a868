package partition

import (
	"fmt"
	"testing"
)

// The slots are those that CLUSTER KEYSLOT gives.
func TestANameHashesAsInARedisCluster(t *testing.T) {
	for name, slot := range map[string]uint16{"due": 3076, "123456789": 12739} {
		if got := crc16(name) % slots; got != slot {
			t.Errorf("%s is in slot %d, want %d", name, got, slot)
		}
	}
}

func TestStoredNamesDoNotChange(t *testing.T) {
	const want = "[due:0 due:25 due:43 due:1 due:24 due:42 due:2 due:23 due:41 due:3 due:22 due:40]"
	if got := fmt.Sprint(Names("due")); got != want {
		t.Errorf("got %s", got)
	}
}
