package cluster

import "testing"

func TestOnlyANodeWithAnArchiveAndALaterFormatReadsIt(t *testing.T) {
	for heartbeat, want := range map[string]bool{"1": false, "2": false, "1 archive": false, "2 archive": true, "3 more archive": true} {
		if got := ReadsArchive([]byte(heartbeat)); got != want {
			t.Errorf("%q: %v", heartbeat, got)
		}
	}
}
