package redisstore

import (
	"strings"
	"testing"
)

func TestAVersionTooOldForItsModeIsRefused(t *testing.T) {
	for _, c := range []struct {
		version string
		cluster bool
		needs   string
	}{
		{"5.0.14", false, "Redis 6.2"},
		{"6.0.20", false, "Redis 6.2"},
		{"6.2.6", false, ""},
		{"6.2.6", true, "Redis 7.0"},
		{"7.0.0", true, ""},
		{"10.0.0", true, ""},
		{"", true, ""}, // INFO was refused
	} {
		err := checkVersion(c.version, c.cluster)
		if (err == nil) != (c.needs == "") || err != nil && !strings.Contains(err.Error(), c.needs) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}
