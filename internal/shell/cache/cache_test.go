package cache

import (
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestFromEnv(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	t.Chdir(home)
	t.Setenv(EnvVar, Off)
	if store := FromEnv(); store != nil {
		t.Error("off gives a cache")
	}
	if entries, _ := os.ReadDir(home); len(entries) > 0 {
		t.Errorf("off leaves %v", entries)
	}
	base, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	for value, dir := range map[string]string{"": filepath.Join(base, "ratelint"), "some/folder": "some/folder"} {
		t.Setenv(EnvVar, value)
		Put(FromEnv(), Key{}, dir)
		if got, _ := Get[string](Open(dir), Key{}); got != dir {
			t.Errorf("%s=%s: %s holds %q", EnvVar, value, dir, got)
		}
	}
	if err := os.WriteFile("file", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv(EnvVar, "file/folder")
	if FromEnv() != nil {
		t.Error("a folder that cannot be made gives a cache")
	}
}

func TestEntriesBelongToOneProgram(t *testing.T) {
	store := Open(t.TempDir())
	Put(store, Key{1}, "kept")
	if got, ok := Get[string](store, Key{1}); !ok || got != "kept" {
		t.Fatalf("got %q, %t", got, ok)
	}
	if _, ok := Get[int](store, Key{1}); ok {
		t.Error("an entry of another type is a hit")
	}
	if _, ok := Get[string](&Store{store.entries, Key{2}}, Key{1}); ok {
		t.Error("another binary sees the entry")
	}
	t.Setenv("GODEBUG", "gotypesalias=0")
	if _, ok := Get[string](store, Key{1}); ok {
		t.Error("another setting of the type checker sees the entry")
	}
}

func TestSumsFollowAFile(t *testing.T) {
	store, name := Open(t.TempDir()), filepath.Join(t.TempDir(), "a.go")
	yesterday, now := time.Now().AddDate(0, 0, -1), time.Now()
	for _, step := range []struct {
		name, text string
		at         time.Time
		want       string
	}{
		{"at first", "one", yesterday, "one"},
		{"it is not read again", "two", yesterday, "one"},
		{"another size", "three", yesterday, "three"},
		{"another time", "seven", yesterday.Add(time.Second), "seven"},
		{"just written", "eight", now.Add(time.Hour), "eight"},
		{"and again at once", "forty", now.Add(time.Hour), "forty"},
	} {
		if err := errors.Join(os.WriteFile(name, []byte(step.text), 0o600), os.Chtimes(name, step.at, step.at)); err != nil {
			t.Fatal(err)
		}
		sums := store.SumsFor("module")
		if got, err := sums.OfFile(name); err != nil || got != sha256.Sum256([]byte(step.want)) {
			t.Errorf("%s: the sum is not that of %q (%v)", step.name, step.want, err)
		}
		sums.Save()
	}
}
