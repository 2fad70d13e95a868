package redistest

import (
	"net"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
)

const clusterSlots = 16384

// ClusterConfig gives the configuration lines for one server of a Cluster.
func ClusterConfig(t testing.TB) string {
	return "cluster-enabled yes\ncluster-port " + freePort(t) + "\n"
}

// FormCluster shares the slots evenly among masters, in order, and returns when all of them serve.
func FormCluster(t testing.TB, masters []*redis.Client) {
	t.Helper()
	for i, master := range masters {
		first := i * clusterSlots / len(masters)
		last := (i+1)*clusterSlots/len(masters) - 1
		err := master.ClusterAddSlotsRange(t.Context(), first, last).Err()
		if err != nil {
			t.Fatal(err)
		}
		// With distinct epochs from the start, no failover has to compete with the settling of a tie.
		err = master.Do(t.Context(), "CLUSTER", "SET-CONFIG-EPOCH", i+1).Err()
		if err != nil {
			t.Fatal(err)
		}
		Introduce(t, master, masters[:i])
	}
	for _, master := range masters {
		Await(t, "the Cluster to form", func() bool {
			info := master.ClusterInfo(t.Context()).Val()
			return strings.Contains(info, "cluster_state:ok") && strings.Contains(info, "cluster_slots_ok:16384")
		})
	}
}

// Introduce has the members of a Cluster meet a new server. Gossip would do that too, but slowly.
func Introduce(t testing.TB, newcomer *redis.Client, members []*redis.Client) {
	t.Helper()
	host, port, _ := net.SplitHostPort(newcomer.Options().Addr)
	busPort := newcomer.ConfigGet(t.Context(), "cluster-port").Val()["cluster-port"]
	for _, member := range members {
		err := member.Do(t.Context(), "CLUSTER", "MEET", host, port, busPort).Err()
		if err != nil {
			t.Fatal(err)
		}
	}
}
