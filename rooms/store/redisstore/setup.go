package redisstore

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/gridrace/gridrace/rooms/store"
)

// The oldest versions that have what the store uses. Valkey reports itself as Redis 7.2.
var (
	oldestVersion        = []int{6, 2} // for ZRANGE with BYSCORE
	oldestClusterVersion = []int{7, 0} // for shard channels
)

// CheckSetup looks for mistakes in how Redis is set up for serving races. It fails if no room could be
// made, and warns of settings that lose data or delay play. Each text says what to change. It finds
// nothing in a store that did not come from Open.
//
// Open does not check these things, because a backup needs none of them.
func CheckSetup(ctx context.Context, st store.Store) (warnings []string, err error) {
	s, ok := st.(*redisStore)
	if !ok {
		return nil, nil
	}
	masters, err := s.masters(ctx)
	if err != nil {
		return nil, err
	}
	for _, master := range masters {
		warning, err := s.checkServer(ctx, master)
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, warning)
	}
	for _, key := range s.probeKeys(ctx) {
		warning, err := s.checkRights(ctx, key)
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, warning)
	}
	slices.Sort(warnings) // the shards of a Cluster usually share a mistake
	return slices.DeleteFunc(slices.Compact(warnings), func(warning string) bool { return warning == "" }), nil
}

// checkServer checks a master's version and its eviction policy. It finds nothing if the master is silent.
func (s *redisStore) checkServer(ctx context.Context, master *redis.Client) (warning string, err error) {
	ctx, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	info := master.InfoMap(ctx) // if it is refused, every item is empty
	if info.Err() != nil && !isRefusal(info.Err()) {
		return "", nil
	}
	err = checkVersion(info.Item("Server", "redis_version"), s.shards != nil)
	if err != nil {
		return "", err
	}
	return evictionWarning(ctx, master, info.Item("Memory", "maxmemory_policy")), nil
}

// checkVersion accepts a version that it cannot read.
func checkVersion(version string, cluster bool) error {
	var major, minor int
	_, err := fmt.Sscanf(version, "%d.%d", &major, &minor)
	known := err == nil
	oldest, mode := oldestVersion, "Gridrace"
	if cluster {
		oldest, mode = oldestClusterVersion, "on a Cluster, Gridrace"
	}
	if known && slices.Compare([]int{major, minor}, oldest) < 0 {
		return fmt.Errorf("its version, %s, is too old; %s needs Redis %d.%d or later, or Valkey", version, mode, oldest[0], oldest[1])
	}
	return nil
}

// evictionWarning takes the policy that INFO gave, if any. INFO is preferred because the documented ACL
// denies CONFIG.
func evictionWarning(ctx context.Context, master *redis.Client, policy string) string {
	if policy == "" {
		policy = master.ConfigGet(ctx, "maxmemory-policy").Val()["maxmemory-policy"]
	}
	switch policy {
	case "noeviction":
		return ""
	case "":
		return "Redis does not tell its maxmemory-policy; make sure that it is noeviction, or a full Redis will delete rooms and players"
	}
	return "Redis has maxmemory-policy " + policy + ", so it will delete rooms and players when it is full; set it to noeviction"
}

// checkRights fails only if the user is denied an append. A Redis that is full, silent or failing over can
// recover while the node runs.
func (s *redisStore) checkRights(ctx context.Context, key string) (warning string, err error) {
	ctx, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	err = s.probe(ctx, key)
	if isDenial(err) {
		return "", fmt.Errorf("its user cannot append to a log and publish that, so no room could be made (%w); %s", err, grantAdvice)
	}
	if err != nil {
		return "", nil
	}
	return s.subscribingWarning(ctx, key), nil
}

const grantAdvice = "give the user the ACL rules ~gridrace:* &gridrace:* +@all -@dangerous +info"

// isDenial reports whether an error is an ACL's refusal. Inside a script, each version words that differently.
func isDenial(err error) bool {
	if !isRefusal(err) {
		return false
	}
	says := func(text string) bool { return strings.Contains(err.Error(), text) }
	return says("NOPERM") || says("ACL failure") || says("The user executing the script")
}

func (s *redisStore) subscribingWarning(ctx context.Context, channel string) string {
	var subscription *redis.PubSub
	if s.shards != nil {
		subscription = s.client.SSubscribe(ctx, channel)
	} else {
		subscription = s.client.Subscribe(ctx, channel)
	}
	defer subscription.Close()
	_, err := subscription.ReceiveTimeout(ctx, silenceLimit)
	if !isDenial(err) {
		return ""
	}
	return "the Redis user cannot subscribe, so players will see rivals on other nodes up to 3 s late; " + grantAdvice
}
