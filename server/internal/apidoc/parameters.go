package apidoc

import (
	"fmt"
	"strings"

	"github.com/gridrace/gridrace/server/internal/routes"
)

// parameters lists those of a route's path, and then those of its query.
func parameters(route routes.Route) (list []object, err error) {
	_, path := route.MethodAndPath()
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if !strings.HasPrefix(segment, "{") {
			continue
		}
		key := segments[i-1] + "/" + segment
		parameter, known := routes.PathParameters[key]
		if !known {
			return nil, fmt.Errorf("describe %q in routes.PathParameters", key)
		}
		described := describeParameter(parameter, "path")
		described["required"] = true
		list = append(list, described)
	}
	for _, parameter := range route.Query {
		list = append(list, describeParameter(parameter, "query"))
	}
	return list, nil
}

func describeParameter(p routes.Parameter, in string) object {
	var schema any = object{"type": p.Type}
	if name := fieldSchemas[p.Name]; name != "" {
		schema = ref(name)
	}
	return object{"name": p.Name, "in": in, "description": p.Summary, "schema": schema}
}
