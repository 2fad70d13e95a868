package admin

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridrace/gridrace/rooms/backup"
	"github.com/gridrace/gridrace/rooms/store"
)

// Serve takes commands for a store that this process has open, until stop is called.
//
// Only one process can open the embedded store, so a running server takes commands on a Unix socket
// in the data folder. Whoever can reach it could read the store's file too.
func Serve(dataDir string, s store.Store) (stop func(), err error) {
	path := filepath.Join(dataDir, socketName)
	_ = os.Remove(path) // this process holds the folder's lock, so any socket there was left by a crash
	listener, err := listen(dataDir)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /{$}", func(w http.ResponseWriter, r *http.Request) {
		var words []string
		_ = json.NewDecoder(r.Body).Decode(&words) // Run refuses the words of a body that does not decode
		report, err := Run(r.Context(), s, words)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
		_, _ = io.WriteString(w, report)
	})
	routes.HandleFunc("POST /backup", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Trailer", failureTrailer)
		if err := backup.Write(r.Context(), s, w); err != nil {
			w.Header().Set(failureTrailer, err.Error())
		}
	})
	server := &http.Server{ReadHeaderTimeout: time.Second, Handler: routes}
	go func() { _ = server.Serve(listener) }()
	stop = func() {
		server.Close()
		_ = os.Remove(path)
	}
	return stop, nil
}

func listen(dataDir string) (net.Listener, error) {
	address, release, err := socketAddress(dataDir)
	if err != nil {
		return nil, err
	}
	defer release()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: address})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false) // by then the address may lead to another folder
	return listener, nil
}

func dial(ctx context.Context, dataDir string) (net.Conn, error) {
	address, release, err := socketAddress(dataDir)
	if err != nil {
		return nil, err
	}
	defer release()
	return new(net.Dialer).DialContext(ctx, "unix", address)
}

// IsServed reports whether a running server answers on a data folder's socket.
func IsServed(ctx context.Context, dataDir string) bool {
	conn, err := dial(ctx, dataDir)
	if err != nil {
		return false
	}
	conn.Close()
	return true
}

// failureTrailer carries the error of a backup that failed after its status and some data were sent.
const failureTrailer = "Failure"

// Send has the server that holds a data folder run a command.
func Send(ctx context.Context, dataDir string, words []string) (report string, err error) {
	body, _ := json.Marshal(words) // strings always have a JSON form
	var text strings.Builder
	err = post(ctx, dataDir, "/", body, &text)
	return text.String(), err
}

// Backup has the server that holds a data folder write a backup.
func Backup(ctx context.Context, dataDir string, w io.Writer) error {
	return post(ctx, dataDir, "/backup", nil, w)
}

func post(ctx context.Context, dataDir, path string, body []byte, w io.Writer) error {
	client := http.Client{Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return dial(ctx, dataDir)
		},
	}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://admin"+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	reply, err := client.Do(request)
	if err != nil {
		return errors.New("the server that has the data folder takes no commands; stop it and try again")
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		text, _ := io.ReadAll(reply.Body) // if this fails, the part that was read still serves as the error
		return errors.New(strings.TrimSpace(string(text)))
	}
	_, err = io.Copy(w, reply.Body)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the server stopped before it had finished; try again")
	}
	if failure := reply.Trailer.Get(failureTrailer); failure != "" {
		return errors.New(failure)
	}
	return err
}
