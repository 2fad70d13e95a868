package validate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/compose-spec/compose-go/v2/loader"
	"github.com/compose-spec/compose-go/v2/types"
	"github.com/moby/buildkit/frontend/dockerfile/instructions"
	"github.com/moby/buildkit/frontend/dockerfile/linter"
	"github.com/moby/buildkit/frontend/dockerfile/parser"
	"github.com/moby/patternmatcher"
	"github.com/moby/patternmatcher/ignorefile"
)

func TestDockerfile(t *testing.T) {
	check(t, "Dockerfile", validateDockerfile,
		breakage{"WORKDIR", "WORKDIRR", "unknown instruction"},
		breakage{"--interval=5s", "--interval=often", "invalid duration"},
		breakage{" AS build", " as build", "FromAsCasing"},
		breakage{"USER 65532:65532", "", "not root"},
	)
}

func validateDockerfile(_ *testing.T, text string) error {
	parsed, err := parser.Parse(strings.NewReader(text))
	if err != nil {
		return err
	}
	var problems []error
	stages, _, err := instructions.Parse(parsed.AST, linter.New(&linter.Config{
		Warn: func(rule, _, _, message string, _ []parser.Range) {
			problems = append(problems, fmt.Errorf("%s: %s", rule, message))
		},
	}))
	if err != nil {
		return err
	}
	user := ""
	for _, command := range stages[len(stages)-1].Commands {
		if c, ok := command.(*instructions.UserCommand); ok {
			user = c.User
		}
	}
	if !regexp.MustCompile(`^[1-9]\d*(:\d+)?$`).MatchString(user) {
		problems = append(problems, fmt.Errorf("the user is %q; want a number that is not root", user))
	}
	return errors.Join(problems...)
}

func TestTheBuildContextHasEverySource(t *testing.T) {
	const files = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}} {{end}}{{end}}`
	listing, err := run(t, "go", "-C", root, "list", "-deps", "-f", files, "./cmd/gridrace")
	if err != nil {
		t.Fatal(err)
	}
	sources := strings.Fields("go.mod go.sum " + strings.ReplaceAll(listing, "github.com/gridrace/gridrace/", ""))
	check(t, "../.dockerignore", func(_ *testing.T, text string) error {
		patterns, err := ignorefile.ReadAll(strings.NewReader(text))
		if err != nil {
			return err
		}
		for _, source := range sources {
			if ignored, err := patternmatcher.MatchesOrParentMatches(source, patterns); ignored || err != nil {
				return errors.Join(err, fmt.Errorf("%s is left out", source))
			}
		}
		return nil
	}, breakage{"!web/dist", "", "web/dist/"}, breakage{"!rooms", "", "rooms/"})
}

func TestCompose(t *testing.T) {
	check(t, "compose.yaml", validateCompose,
		breakage{"stop_grace_period", "stop_grace", "stop_grace"},
		breakage{"networks: [store]", "networks: [back]", "undefined network"},
		breakage{"./nginx.conf:", "./proxy.conf:", "proxy.conf"},
		breakage{"172.29.83.10/32", "172.29.83.9/32", "trust"},
		breakage{"gridrace@postgres/", "gridrace@database/", "archive"},
	)
}

// validateCompose loads the file as `docker compose config` does, and looks for the files that it names.
func validateCompose(t *testing.T, text string) error {
	dir, err := filepath.Abs(deploy)
	if err != nil {
		return err
	}
	project, err := loader.LoadWithContext(t.Context(), types.ConfigDetails{
		WorkingDir: dir, Environment: types.Mapping{},
		ConfigFiles: []types.ConfigFile{{Filename: "compose.yaml", Content: []byte(text)}},
	})
	if err != nil {
		return err
	}
	var problems []error
	mustExist := func(path string) {
		_, err := os.Stat(path)
		problems = append(problems, err)
	}
	proxy := project.Services["proxy"].Networks["front"].Ipv4Address
	for name, service := range project.Services {
		for _, volume := range service.Volumes {
			if volume.Type == types.VolumeTypeBind {
				mustExist(volume.Source)
			}
		}
		if service.Build == nil {
			continue
		}
		mustExist(filepath.Join(service.Build.Context, service.Build.Dockerfile))
		if trusted := service.Environment["GRIDRACE_TRUSTED_PROXIES"]; trusted == nil || *trusted != proxy+"/32" {
			problems = append(problems, fmt.Errorf("%s does not trust the proxy at %s alone", name, proxy))
		}
		database := project.Services["postgres"].Environment
		want := fmt.Sprintf("postgres://%s@postgres/%s?", *database["POSTGRES_USER"], *database["POSTGRES_DB"])
		if archive := service.Environment["GRIDRACE_ARCHIVE"]; archive == nil || !strings.HasPrefix(*archive, want) {
			problems = append(problems, fmt.Errorf("the archive of %s is not %s", name, want))
		}
	}
	return errors.Join(problems...)
}
