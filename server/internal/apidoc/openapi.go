package apidoc

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/gridrace/gridrace/server/internal/access"
	"github.com/gridrace/gridrace/server/internal/api"
	"github.com/gridrace/gridrace/server/internal/routes"
)

const introduction = "Make a player with `createPlayer`, and send its token as a bearer token. " +
	"A race is played over a WebSocket, whose messages have [a JSON Schema](" + routes.SocketSchemaPath + "). " +
	"An absent value is left out, and is never null. " +
	"A later release may add fields and values of an enum, so ignore those that you do not know."

var securitySchemes = object{
	"token": object{
		"type":   "http",
		"scheme": "bearer",
		"description": "From `createPlayer` or `recoverPlayer`. " +
			"If a reply has a `" + access.RenewalHeader + "` header, use that token from then on.",
	},
	"cookie": object{
		"type": "apiKey",
		"in":   "cookie",
		"name": access.CookieName,
		"description": "The same token, for the server's own pages. Tabs share it, so a page names the player " +
			"whom it acts for in a `" + access.PlayerHeader + "` header.",
	},
}

var errorResponse = object{
	"description": "The request failed.",
	"content":     jsonContent(ref("Error")),
	"headers": object{
		"Retry-After": object{"description": "With status 429, the seconds to wait.", "schema": object{"type": "integer"}},
	},
}

// callerNotes say what OpenAPI's security requirements cannot.
var callerNotes = map[api.Auth]string{
	api.PlayerToken:    "A banned player is refused.",
	api.ModeratorToken: "Only a moderator may ask.",
}

func openAPI(all schemas) (object, error) {
	paths := map[string]object{}
	var tags []object
	for _, resource := range resources() {
		tags = append(tags, object{"name": resource.Name})
		for _, route := range resource.Routes {
			method, path := route.MethodAndPath()
			described, err := operation(route, resource.Name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", route.Pattern, err)
			}
			if paths[path] == nil {
				paths[path] = object{}
			}
			paths[path][strings.ToLower(method)] = described
		}
	}
	return object{
		"openapi": "3.1.0",
		"info":    object{"title": "Gridrace", "version": "1", "description": introduction},
		"servers": []object{{"url": "/"}},
		"tags":    tags,
		"paths":   paths,
		"components": object{
			"securitySchemes": securitySchemes,
			"responses":       object{"Error": errorResponse},
			"schemas":         all.usedBy([]any{paths, errorResponse}),
		},
	}, nil
}

func operation(route routes.Route, tag string) (object, error) {
	if route.ID == "" || route.Summary == "" || route.Reply == nil {
		return nil, errors.New("a route needs an ID, a Summary and a Reply")
	}
	status, response := success(route.Reply)
	described := object{
		"operationId": route.ID,
		"summary":     route.Summary,
		"tags":        []string{tag},
		"security":    security(route.Endpoint.Auth),
		"responses":   object{status: response, "default": object{"$ref": "#/components/responses/Error"}},
	}
	if note := callerNotes[route.Endpoint.Auth]; note != "" {
		described["description"] = note
	}
	if route.Body != nil {
		described["requestBody"] = object{"required": !route.OptionalBody, "content": shapeContent(route.Body)}
	}
	list, err := parameters(route)
	if len(list) > 0 {
		described["parameters"] = list
	}
	return described, err
}

// security lists alternatives. An empty one admits a caller without a token.
func security(auth api.Auth) []object {
	signedIn := []object{{"token": []string{}}, {"cookie": []string{}}}
	switch auth {
	case api.NoToken:
		return []object{}
	case api.OptionalToken:
		return append(signedIn, object{})
	}
	return signedIn
}

func success(reply any) (status string, response object) {
	switch reply := reply.(type) {
	case routes.Socket:
		union := routes.SocketSchemaPath + "#/%24defs/" + reply.Name
		return "101", object{
			"description": fmt.Sprintf("A WebSocket. Send a [%[1]sCommand](%[2]sCommand), and receive a [%[1]sMessage](%[2]sMessage).", reply.Name, union),
			"x-socket":    object{"send": reply.Name + "Command", "receive": reply.Name + "Message"},
		}
	case routes.CSV:
		return "200", object{"description": "A CSV file.", "content": object{"text/csv": object{"schema": object{"type": "string"}}}}
	case routes.Document:
		return "200", object{"description": "The document.", "content": jsonContent(object{"type": "object"})}
	}
	return "200", object{"description": "Success.", "content": shapeContent(reply)}
}

func shapeContent(shape any) object { return jsonContent(ref(reflect.TypeOf(shape).Name())) }

func jsonContent(schema any) object { return object{"application/json": object{"schema": schema}} }
