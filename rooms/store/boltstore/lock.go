package boltstore

// longLock is a mutex that is held across waits for a timer. It is a channel because testing/synctest does not
// move its clock while a goroutine waits for a sync.Mutex, so the holder would never wake. Its capacity is 1.
type longLock chan struct{}

func (l longLock) Lock() { l <- struct{}{} }

func (l longLock) Unlock() { <-l }
