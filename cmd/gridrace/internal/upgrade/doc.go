// Package upgrade holds only tests. They build each commit in .ci/releases from git and run it
// against a build of the working tree, as an operator would: through the command line, HTTP,
// WebSockets and a real Redis.
//
//   - reopen_test.go: what one of the two stored, the other opens whole.
//   - together_test.go: the two race, settle and rename side by side on one Redis.
//   - settle_once_test.go: what one of the two settled, the other does not count again.
//   - identity_test.go: a token that one of the two gave can sign out one that the other gave.
//   - tools_test.go: after a rollback, a run that used the solver's tools is refused, and not lost.
//   - requests_test.go, commands_test.go, closing_test.go and failures_test.go: the two give the
//     same errors.
//
// The other files are helpers. A test that needs git, the repository's history or redis-server is
// skipped where that is missing.
package upgrade
