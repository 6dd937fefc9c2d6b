package cache

import (
	"crypto/sha256"
	"os"
	"sync"
	"time"
)

// Sums remembers the hashes of files that nobody edits as a rule, such as the standard library's.
// Those are most of a build. A file is hashed again if its size or its time has changed.
type Sums struct {
	store   *Store
	key     Key
	earlier map[string]stamp

	mu    sync.Mutex
	used  map[string]stamp
	stale bool
}

type stamp struct {
	Size, Modified int64
	Sum            Key
}

// settleTime is how old a file must be to be remembered. A second write could else leave it with the same time.
const settleTime = 3 * time.Second

// SumsFor returns those that were last used for a folder.
func (s *Store) SumsFor(dir string) *Sums {
	key := sha256.Sum256([]byte("sums " + dir))
	earlier, _ := Get[map[string]stamp](s, key)
	return &Sums{store: s, key: key, earlier: earlier, used: map[string]stamp{}}
}

// OfFile is [OfFile].
func (s *Sums) OfFile(name string) (Key, error) {
	info, err := os.Stat(name)
	if err != nil || time.Since(info.ModTime()) < settleTime {
		return OfFile(name)
	}
	known := s.earlier[name]
	now := stamp{info.Size(), info.ModTime().UnixNano(), known.Sum}
	if now != known {
		if now.Sum, err = OfFile(name); err != nil {
			return now.Sum, err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.used[name], s.stale = now, s.stale || now != known
	return now.Sum, nil
}

// Save stores those that were asked for, if any is new.
func (s *Sums) Save() {
	if s.stale {
		Put(s.store, s.key, s.used)
	}
}
