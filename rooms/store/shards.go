package store

// Shards are the parts of a store of which one can lose its last writes while the rest keep them, as in a Redis Cluster.
type Shards interface {
	// Failovers rises whenever a shard is found to have a new master.
	Failovers() uint64
}
