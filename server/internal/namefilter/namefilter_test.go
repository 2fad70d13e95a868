package namefilter

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"
)

func expect(t *testing.T, want error, names ...string) {
	t.Helper()
	for _, name := range names {
		if got := Check(name); !errors.Is(got, want) {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}

func TestHonestNamesPass(t *testing.T) {
	file, err := os.ReadFile("testdata/honest.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, list, _ := strings.Cut(string(file), "\n")
	names := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == '\n' })
	if len(names) < 300 {
		t.Fatalf("read only %d names", len(names))
	}
	for _, name := range names {
		expect(t, nil, strings.TrimSpace(name), strings.ToUpper(name), strings.ToLower(name))
	}
}

// The words are read from the source, because that package is internal to rooms.
func TestEveryMadeUpNamePasses(t *testing.T) {
	source, err := os.ReadFile("../../../rooms/internal/names/names.go")
	lists := regexp.MustCompile("strings.Fields\\(`([^`]+)`").FindAllStringSubmatch(string(source), -1)
	if len(lists) != 2 {
		t.Fatalf("found %d lists of words, %v", len(lists), err)
	}
	for adjective := range strings.FieldsSeq(lists[0][1]) {
		for animal := range strings.FieldsSeq(lists[1][1]) {
			expect(t, nil, adjective+" "+animal)
		}
	}
}

func TestObsceneNamesAreRefused(t *testing.T) {
	expect(t, ErrObscene,
		"fuck", "FUCK YOU", "motherfucker", "f u c k", "f.u.c.k", "fu\u200dck", "ｆｕｃｋ", "fück", "fuсk",
		"Shit", "sh1t", "$hit", "shit!", "shit99", "Shithead", "BigShit", "big_ass", "a55", "Asshole", "b1tch",
		"cunt", "Scunthorpe cunt", "Wankers", "dickhead", "Nazis", "twatface", "Dildo", "Dildora cunt")
}

func TestANameThatIsFarTooLongIsNotJudgedButPaddingHidesNothing(t *testing.T) {
	expect(t, nil, "Admin "+strings.Repeat("a", maxJudged))
	for _, padding := range []string{" ", "\u200b", "\x00", "\u202e"} {
		expect(t, ErrReserved, "Admin"+strings.Repeat(padding, 1000))
	}
}

func TestNamesThatPoseAsTheOperatorAreRefused(t *testing.T) {
	expect(t, ErrReserved,
		"Admin", "ADMIN", "admins", "Administrator", "Moderator", "Mod", "Operator", "System", "Staff 2", "5taff",
		"Gridrace", "Gridrace staff", "Grid Race Team", "Ann of Gridrace support", "Official Gridrace Cup",
		"Adm1n", "4dmin", "M0derator", "Admln", "Adrnin", "admin123", "Admin!", "[Admin] Ann", "Ann (moderator)",
		"theadmin", "siteadmin", "xXAdminXx", "AdminAnn", "A d m i n", "A.D.M.I.N", "Ad min", "Mode rator",
		"Аdmin", "Аdмin", "ΑDΜΙΝ", "Моdеrаtоr", "Ａｄｍｉｎ", "𝐀𝐝𝐦𝐢𝐧", "ᴀᴅᴍɪɴ", "Ⓐⓓⓜⓘⓝ", "Ádmín",
		"Ad\u200bmin", "Ad\u200dmin Ann", "Ad\u00admin Ann", "Admin\u3164", "Admin 🛡️")
}
