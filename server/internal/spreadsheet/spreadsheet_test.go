package spreadsheet

import (
	"testing"

	"github.com/gridrace/gridrace/rooms/event"
)

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-2+3": "'-2+3", "@SUM(A1)": "'@SUM(A1)", "＝1+1": "'＝1+1", `"=1`: `'"=1`,
		"a;=1+1": "a;'=1+1", "a; @b": "a;' @b", "007": "'007", "1/2": "'1/2", "1e5": "'1e5", "-1": "'-1", "True": "'True",
		"Jan 5": "'Jan 5", "april12": "'april12", "2-May": "'2-May", "9 am": "'9 am", "May": "May", "Mark 5": "Mark 5",
		"Anne-Marie": "Anne-Marie", "7B Emma": "7B Emma", "a=b": "a=b", "さくら": "さくら", "محمد": "محمد", "🦊": "🦊",
	} {
		if got := asText(name); got != want {
			t.Errorf("%q became %q, not %q", name, got, want)
		}
	}
}

func TestTheFileHasColumnsForEachRoundThatStands(t *testing.T) {
	got, err := Standings(&event.View{
		Rounds: []event.Round{
			{Number: 1, Phase: event.Played},
			{Number: 2, Phase: event.Played, Void: true},
			{Number: 3, Phase: event.Played, Stage: 4},
			{Number: 4, Phase: event.Running, Stage: 2},
		},
		Standings: []event.Standing{
			{
				Person: event.Person{Name: `Zoë "Z", Jr`}, Rank: 1, Points: 2, Solved: 1, Time: 61_005,
				Results: []event.Result{{Round: 1, Place: 1, Time: 61_005, Points: 2}, {Round: 2, Place: 1, Time: 5}, {Round: 3, Place: 1, Time: 900}},
			},
			{Person: event.Person{Name: "Bo"}, Rank: 2, Results: []event.Result{{Round: 1}}},
		},
	})
	want := "\ufeffRank,Name,Points,Solved,Total seconds,Round 1 place,Round 1 seconds,Round 1 points,Semi-final place,Semi-final seconds\r\n" +
		`1,"Zoë ""Z"", Jr",2,1,61.005,1,61.005,2,1,0.900` + "\r\n" +
		"2,Bo,0,0,0.000,,,0,,\r\n"
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}
