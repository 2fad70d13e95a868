package pages

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func siteInFourLanguages() *Site {
	files := fstest.MapFS{}
	var listed []string
	for _, language := range []string{"en", "de", "es", "ja"} {
		files[language+".html"] = &fstest.MapFile{Data: []byte(language + `<meta property="og:title" content="">`)}
		listed = append(listed, strings.ReplaceAll(`{"language":"L","page":"L.html","previews":{"event":"in L"}}`, "L", language))
	}
	files["languages.json"] = &fstest.MapFile{Data: []byte("[" + strings.Join(listed, ",") + "]")}
	return &Site{Files: files, Preview: func(_ *http.Request, s Sentences) Preview { return Preview{Title: s.Event} }}
}

func get(site *Site, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header = header
	reply := httptest.NewRecorder()
	site.Page(reply, request)
	return reply
}

func TestAPageIsInTheMostWantedLanguageThatTheClientHas(t *testing.T) {
	site := siteInFourLanguages()
	for header, want := range map[string]string{
		"":                                "en",
		"*":                               "en",
		"ja":                              "ja",
		"JA-jp":                           "ja",
		"de-AT":                           "de",
		"de-CH,en;q=0.9":                  "de",
		"es-MX,en;q=0.9":                  "es",
		"es-419,en-US;q=0.9":              "es",
		"en-GB,de;q=0.9":                  "en",
		"en-IN,ja;q=0.9":                  "en",
		"en;q=0.3, ja;q=0.8":              "ja",
		"de;q=0":                          "en",
		"fr-FR,fr;q=0.9":                  "en",
		"zh-CN,zh;q=0.9":                  "en",
		"fr,de;q=0.5,en;q=0.4":            "de",
		"nl,de;q=0.9":                     "de",
		"xx-nonsense!,ja;q=0.5":           "ja",
		"de;q=many,es;q=0.1":              "es",
		strings.Repeat("fr,", 999) + "de": "en",
	} {
		reply := get(site, http.Header{"Accept-Language": {header}})
		page := want + `<meta property="og:title" content="in ` + want + `">`
		if got := reply.Header().Get("Content-Language"); got != want || reply.Body.String() != page {
			t.Errorf("%.40q gave %s: %s", header, got, reply.Body)
		}
		if got := reply.Header().Values("Vary"); strings.Join(got, ", ") != "Accept-Language, Cookie, Accept-Encoding" {
			t.Errorf("Vary is %q", got)
		}
	}
}

func TestAChosenLanguageOutranksTheBrowsersAndIsRenewed(t *testing.T) {
	site := siteInFourLanguages()
	for choice, want := range map[string]string{"ja": "ja", "en": "en", "fr": "de", "../en": "de", "": "de"} {
		reply := get(site, http.Header{"Accept-Language": {"de"}, "Cookie": {languageCookie + "=" + choice}})
		if got := reply.Header().Get("Content-Language"); got != want {
			t.Errorf("the choice %q gave %s", choice, got)
		}
		renewed := strings.HasPrefix(reply.Header().Get("Set-Cookie"), languageCookie+"="+want+";")
		if renewed != (choice == want) {
			t.Errorf("the choice %q set the cookie %q", choice, reply.Header().Get("Set-Cookie"))
		}
	}
}

func TestAClientThatListsNoLanguagesIsEnglish(t *testing.T) {
	site := siteInFourLanguages()
	site.Files = fstest.MapFS{"index.html": {Data: []byte("old")}}
	if reply := get(site, http.Header{"Accept-Language": {"de"}}); reply.Body.String() != "old" {
		t.Errorf("the page is %s", reply.Body)
	}
}
