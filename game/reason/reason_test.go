package reason

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"
)

var tooLong = Define("test_too_long", "{name:%.3q} has {length:%d} letters")

func TestUsersTextIsShortenedAndStaysText(t *testing.T) {
	got := Of(fmt.Errorf("wrapped: %w", tooLong.With("%d{length:%d}", 13)))
	want := Error{Reason: "test_too_long", Message: `"%d{" has 13 letters`, Args: `{"length":13,"name":"%d{"}`}
	if *got != want {
		t.Errorf("got %+v, want %+v", *got, want)
	}
}

func TestAnErrorWithoutAReasonKeepsItsMessage(t *testing.T) {
	got := Of(errors.New("100% wrong"))
	if want := (Error{"invalid", "100% wrong", `{"detail":"100% wrong"}`}); *got != want {
		t.Errorf("got %+v, want %+v", *got, want)
	}
}

func TestArgsAreAlwaysAnObject(t *testing.T) {
	data, err := json.Marshal([]Args{"", `{"n":1}`})
	if err != nil || string(data) != `[{},{"n":1}]` {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestMisuseIsCaught(t *testing.T) {
	for name, misuse := range map[string]func(){
		"a name used twice": func() { Define(tooLong.Name, "") },
		"a missing value":   func() { _ = tooLong.With("Ann") },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("there was no panic")
				}
			}()
			misuse()
		})
	}
}
