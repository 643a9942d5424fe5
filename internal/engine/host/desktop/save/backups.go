//go:build !js

package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	// backupDelay lets a game that saves in every tick make one backup a second.
	backupDelay = time.Second
	// exitTime is how long the last backups may hold up the end of the game. The values are in their files already.
	exitTime = time.Second
)

// backups writes a second file for each key in the background, and waits for the disk.
type backups struct {
	writing sync.Mutex

	mu      sync.Mutex
	waiting map[string][]byte // files, by their path without a suffix
}

func (b *backups) add(path string, file []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.waiting == nil {
		b.waiting = map[string][]byte{}
		time.AfterFunc(backupDelay, b.write)
	}
	b.waiting[path] = file
}

// drop is called once a key's own file is gone. A backup alone is never read, so a failure does no harm.
func (b *backups) drop(path string) {
	b.mu.Lock()
	delete(b.waiting, path)
	b.mu.Unlock()
	os.Remove(path + backupSuffix)
}

// write ignores faults: the old backup stays, and the next Set reports what is wrong with the folder.
func (b *backups) write() {
	b.writing.Lock()
	defer b.writing.Unlock()
	b.mu.Lock()
	files := b.waiting
	b.waiting = nil
	b.mu.Unlock()
	folder := ""
	for path, file := range files {
		folder = filepath.Dir(path)
		_ = replaceOnce(path+backupSuffix, file, true)
		if _, err := os.Stat(path + valueSuffix); errors.Is(err, fs.ErrNotExist) { // it was deleted meanwhile
			os.Remove(path + backupSuffix)
		}
	}
	if dir, err := os.Open(folder); err == nil {
		_ = dir.Sync() // for the new names; Windows cannot sync a folder
		dir.Close()
	}
}

// finish writes the backups that wait.
func (b *backups) finish() {
	done := make(chan struct{})
	go func() {
		b.write()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(exitTime):
	}
}
