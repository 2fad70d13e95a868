package validate

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestNginx(t *testing.T) {
	check(t, "nginx.conf", func(t *testing.T, text string) error {
		dir := t.TempDir()
		// nginx -t looks names up and binds, so the addresses become ones that need no network.
		local := strings.NewReplacer("/tmp/", dir+"/", "node1:", "127.0.0.1:", "node2:", "127.0.0.1:", "listen 8080", "listen unix:"+dir+"/socket")
		_, err := run(t, "nginx", "-t", "-e", "stderr", "-c", write(t, "nginx.conf", local.Replace(text)))
		return err
	}, breakage{"proxy_http_version", "proxy_version", "unknown directive"}, breakage{"$remote_addr", "$remote", "unknown \"remote\" variable"})
}

func TestSystemdUnit(t *testing.T) {
	check(t, "gridrace.service", func(t *testing.T, text string) error {
		unit := write(t, "gridrace.service", strings.ReplaceAll(text, "/usr/local/bin/gridrace", binary))
		out, err := run(t, "systemd-analyze", "verify", unit)
		if err != nil || strings.Contains(out, "gridrace.service") { // most mistakes only get a warning
			return errors.Join(err, errors.New(out))
		}
		_, err = run(t, "systemd-analyze", "security", "--offline=true", "--threshold=15", unit) // an exposure of 1.5 in 10
		return err
	},
		breakage{"ProtectHome", "ProtectHouse", "Unknown key"},
		breakage{"Restart=always", "Restart=often", "Failed to parse"},
		breakage{"CapabilityBoundingSet=", "", "exposure"},
	)
}

func TestTheDropInLetsTheUnitBindLowPorts(t *testing.T) {
	check(t, "gridrace-domain.conf", func(t *testing.T, text string) error {
		// systemd reads a drop-in as if it followed the unit.
		whole := strings.ReplaceAll(read(t, "gridrace.service"), "/usr/local/bin/gridrace", binary) + text
		unit := write(t, "gridrace.service", whole)
		out, err := run(t, "systemd-analyze", "verify", unit)
		if err != nil || strings.Contains(out, "gridrace.service") {
			return errors.Join(err, errors.New(out))
		}
		for _, line := range []string{"AmbientCapabilities=CAP_NET_BIND_SERVICE", "CapabilityBoundingSet=CAP_NET_BIND_SERVICE", "PrivateUsers=no"} {
			if !strings.Contains(text, "\n"+line+"\n") {
				return fmt.Errorf("the drop-in lacks %s", line)
			}
		}
		_, err = run(t, "systemd-analyze", "security", "--offline=true", "--threshold=17", unit)
		return err
	},
		breakage{"AmbientCapabilities", "AmbientAbilities", "Unknown key"},
		breakage{"PrivateUsers=no", "", "lacks PrivateUsers"},
	)
}

func TestAlertsUseDocumentedMetrics(t *testing.T) {
	documented := read(t, "../docs/monitoring.md")
	check(t, "alerts.yaml", func(_ *testing.T, text string) error {
		for _, metric := range regexp.MustCompile(`gridrace_\w+`).FindAllString(text, -1) {
			if !strings.Contains(documented, "| `"+metric+"` |") {
				return fmt.Errorf("there is no metric %s", metric)
			}
		}
		return nil
	}, breakage{"gridrace_ready", "gridrace_steady", "no metric"})
}

// Go ends a program that panics with status 2, the same as Gridrace gives for a mistake in its settings.
// So the unit cannot exempt that status, or any other, from restarts.
func TestTheUnitRestartsACrashedNode(t *testing.T) {
	exemption := regexp.MustCompile(`(?m)^RestartPreventExitStatus=.*`)
	check(t, "gridrace.service", func(_ *testing.T, text string) error {
		if line := exemption.FindString(text); line != "" {
			return fmt.Errorf("%s can leave a crashed node down", line)
		}
		for _, line := range []string{"Restart=always", "StartLimitIntervalSec=0"} {
			if !strings.Contains(text, "\n"+line+"\n") {
				return fmt.Errorf("the unit lacks %s", line)
			}
		}
		return nil
	},
		breakage{"RestartSec=1", "RestartPreventExitStatus=2", "crashed node"},
		breakage{"Restart=always", "Restart=on-abnormal", "Restart=always"},
	)
}

func TestRedisSettings(t *testing.T) {
	check(t, "redis.conf", validateRedis,
		breakage{"appendfsync always", "appendfsync often", "appendfsync"},
		breakage{"appendonly yes", "", "appendonly"},
		breakage{"noeviction", "volatile-lru", "maxmemory-policy"},
	)
}

// validateRedis starts Redis on the settings, and asks it for those that keep the data.
func validateRedis(t *testing.T, text string) error {
	dir := t.TempDir()
	socket := filepath.Join(dir, "socket")
	settings := write(t, "redis.conf", strings.ReplaceAll(text, "dir /data", "dir "+dir))
	var output strings.Builder
	redis := exec.Command("redis-server", settings, "--port", "0", "--unixsocket", socket)
	redis.Stdout, redis.Stderr = &output, &output
	if err := redis.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	go func() { _ = redis.Wait(); close(exited) }()
	defer func() { _ = redis.Process.Kill(); <-exited }()
	for deadline := time.Now().Add(30 * time.Second); ; {
		select {
		case <-exited:
			return errors.New(output.String())
		case <-time.After(20 * time.Millisecond):
		}
		got, err := run(t, "redis-cli", "-s", socket, "config", "get", "appendonly", "appendfsync", "maxmemory-policy")
		if err != nil && time.Now().Before(deadline) {
			continue
		}
		for _, want := range []string{"appendonly\nyes\n", "appendfsync\nalways\n", "maxmemory-policy\nnoeviction\n"} {
			if !strings.Contains(got, want) {
				return errors.Join(err, fmt.Errorf("Redis runs without %q", want))
			}
		}
		return nil
	}
}

func TestTheServerReadsEveryVariable(t *testing.T) {
	help, err := run(t, binary, "serve", "-h")
	if err != nil {
		t.Fatal(err)
	}
	variable := regexp.MustCompile(`GRIDRACE_[A-Z_]+`)
	for _, name := range []string{"Dockerfile", "compose.yaml", "gridrace.service", "gridrace-domain.conf", "kubernetes/deployment.yaml", "../docs/deployment.md"} {
		check(t, name, func(_ *testing.T, text string) error {
			for _, used := range variable.FindAllString(text, -1) {
				if !strings.Contains(help, "["+used+"]") {
					return fmt.Errorf("the server does not read %s", used)
				}
			}
			return nil
		}, breakage{"GRIDRACE_", "GRIDRACE_NO_", "GRIDRACE_NO_"})
	}
}

// The linker ignores -X for a variable that does not exist.
func TestTheVersionCanBeStamped(t *testing.T) {
	if out, err := run(t, binary, "version"); err != nil || !strings.Contains(out, "stamped") {
		t.Errorf("gridrace version printed %q (%v)", out, err)
	}
}
