package config

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/ratelint/ratelint/internal/knowledge/profile"
	"github.com/ratelint/ratelint/internal/report/check"
)

func mustSettings(t *testing.T, cfg *Config) check.Settings {
	t.Helper()
	settings, err := cfg.Settings()
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func TestVendorsChangeTheVerdictsInputs(t *testing.T) {
	for _, tt := range []struct{ config, host, path, want string }{
		{"", "api.seranking.com", "/v1/serp", "SE Ranking /serp: 10 requests a second"},
		{"vendors: {seranking: {plan: trial}}", "api.seranking.com", "/v1/serp", "SE Ranking /serp: 1 request a second"},
		{"vendors: {seranking: {plan: trial}}", "api4.seranking.com", "/sites", "SE Ranking /sites: 5 requests a second"},
		{"vendors: {seranking: {plan: trial, limits: {data: 3/s}}}", "api.seranking.com", "/v1/serp", "SE Ranking /serp: 3 requests a second"},
		{"vendors: {ryno: {hosts: [r.example], limit: 200/min}}", "r.example", "/a", "Ryno /a: 200 requests a minute"},
		{"vendors: {ryno: {hosts: ['https://r.example/api/']}}", "r.example", "/api/a", "Ryno /a: 100 requests a minute"},
		{"vendors: {rankparse: {hosts: [proxy.example]}}", "proxy.example", "/v1/backlinks", "RankParse /backlinks: 60 requests a minute"},
		{"vendors: {rankparse: {hosts: [proxy.example]}}", "proxy.example", "/backlinks", "RankParse /backlinks: 60 requests a minute"},
		{"vendors: {rankparse: {packages: [example.com/app/...]}}", profile.Hole, "/v1/backlinks", "RankParse /backlinks: 60 requests a minute"},
		{"vendors: {openai: {limit: 500/min}}", "api.openai.com", "/v1/files", "OpenAI /files: 500 requests a minute"},
		{"profiles: [{name: acme, hosts: [a.example], limits: [{rate: 2/s}]}]", "a.example", "/a", "acme /a: 2 requests a second"},
		{"profiles: [{name: mine, hosts: [api.github.com], limits: [{rate: 2/s}]}]", "api.github.com", "/a", "mine /a: 2 requests a second"},
		{"profiles: [{name: github, hosts: [a.example]}]", "api.github.com", "/a", ""},
	} {
		var got string
		request := profile.Request{Method: "GET", Host: tt.host, Path: tt.path, Packages: []string{"example.com/app/seo"}}
		if m := mustSettings(t, mustParse(t, tt.config)).Profiles().Find(request); m != nil {
			got = m.Title + " " + m.Path + ": " + m.Limit().Rate.String()
		}
		if got != tt.want {
			t.Errorf("%s\n got: %s\nwant: %s", tt.config, got, tt.want)
		}
	}
}

func TestVersion1Settings(t *testing.T) {
	settings := mustSettings(t, mustParse(t, readFile(t, "testdata/version1.yaml")))
	want := []check.Declared{
		{Symbol: "example.com/app/clock.Clock.Sleep", Role: check.Wait},
		{Symbol: "example.com/app/quota.Take", Role: check.Limiter, Rate: profile.Rate{Count: 10, Window: time.Second}},
		{Symbol: "example.com/app/rpc.Call", Role: check.Send, Vendor: "acme"},
	}
	if !settings.Strict || !settings.Tests || !slices.Equal(settings.Declared, want) {
		t.Errorf("got %+v", settings)
	}
	if !settings.Profiles().Find(profile.Request{Method: "POST", Host: "api.ryno.example", Path: "/auth/token"}).Route().Token {
		t.Error("the token route is not one")
	}
}

func TestOwnProfileIsRefusedWithAPlain429(t *testing.T) {
	got := mustSettings(t, mustParse(t, "profiles: [{name: acme}]")).Profiles().Named("acme").Replies
	if want := []profile.Reply{{Kind: profile.Throttle, Status: 429}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSettingsLeaveTheConfigAlone(t *testing.T) {
	cfg := mustParse(t, "profiles: [{name: a, limits: [{rate: 2/s}]}]\nvendors: {a: {limit: 9/s, hosts: [a.example]}}")
	if p := cfg.Profiles[0]; p.Limits[0].Rate.Count != 2 || p.Hosts != nil {
		t.Errorf("the profile became %+v", p)
	}
}

func TestExcludes(t *testing.T) {
	cfg := mustParse(t, `exclude: [./internal/legacy/, "**/*_mock.go", "cmd/*/gen.go"]`)
	cfg.Root = t.TempDir()
	for name, want := range map[string]bool{
		"internal/legacy/a/b.go": true,
		"internal/legacy2/b.go":  false,
		"x/internal/legacy/b.go": false,
		"a_mock.go":              true,
		"a/b/a_mock.go":          true,
		"cmd/x/gen.go":           true,
		"cmd/x/y/gen.go":         false,
	} {
		if got := cfg.Excludes(filepath.Join(cfg.Root, name)); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
