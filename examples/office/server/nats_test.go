//go:build !js

package main

import (
	"encoding/pem"
	"io"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"github.com/drowse-engine/drowse/examples/office/internal/officetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startNATS runs a NATS server on loopback, and returns its host and port.
func startNATS(t *testing.T, options *server.Options) string {
	t.Helper()
	options.Host, options.Port, options.NoLog, options.NoSigs = "127.0.0.1", server.RANDOM_PORT, true, true
	options.TLSTimeout, options.AuthTimeout = 30, 30
	nats := must(server.NewServer(options))
	nats.Start()
	t.Cleanup(nats.Shutdown)
	if !nats.ReadyForConnections(30 * time.Second) {
		t.Fatal("NATS did not start")
	}
	return nats.Addr().String()
}

// credentials returns the content of a .creds file for a new user of an account.
func credentials(account nkeys.KeyPair) (content, seed string) {
	user := must(nkeys.CreateUser())
	token := must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account))
	return string(must(jwt.FormatUserConfig(token, must(user.Seed())))), string(must(user.Seed()))
}

// startSecureNATS runs a server that demands TLS and a JWT of the account. It returns its certificate too.
func startSecureNATS(t *testing.T, account nkeys.KeyPair) (address, certificate string) {
	t.Helper()
	https := httptest.NewTLSServer(nil) // it has a certificate for loopback
	https.Close()
	https.TLS.NextProtos = nil
	operator, accounts, name := must(nkeys.CreateOperator()), new(server.MemAccResolver), must(account.PublicKey())
	if err := accounts.Store(name, must(jwt.NewAccountClaims(name).Encode(operator))); err != nil {
		t.Fatal(err)
	}
	address = startNATS(t, &server.Options{TLSConfig: https.TLS, TrustedKeys: []string{must(operator.PublicKey())}, AccountResolver: accounts})
	return address, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: https.Certificate().Raw}))
}

func TestNATSWithCredentialsAndACA(t *testing.T) {
	account := must(nkeys.CreateAccount())
	address, certificate := startSecureNATS(t, account)
	content, seed := credentials(account)
	stranger, strangerSeed := credentials(must(nkeys.CreateAccount()))
	withoutSeed, _, _ := strings.Cut(content, "*****")
	t.Chdir(folder(t, "index.html", "", "m.tmj", string(officetest.Plan("..")), "ca.pem", certificate,
		"user.creds", content, "stranger.creds", stranger, "seed.nk", seed, "cut.creds", withoutSeed))

	for args, want := range map[string][]string{
		"":                        {"--nats: " + address, "certificate", "--nats-ca"},
		"--nats-ca ca.pem":        {"--nats: " + address, "Authorization", "--nats-creds"},
		"--nats-ca none.pem":      {"--nats-ca: ", "open none.pem"},
		"--nats-ca user.creds":    {"--nats-ca: ", "certificate", "user.creds"},
		"--nats-creds none.creds": {"--nats-creds: open none.creds"},
		"--nats-creds seed.nk":    {"--nats-creds: seed.nk has no user JWT"},
		"--nats-creds cut.creds":  {"--nats-creds: cut.creds has no user's seed"},
		"--nats-creds " + seed:    {"--nats-creds: ", "not its content"},
		"--nats-ca ca.pem --nats-creds stranger.creds": {"--nats-creds stranger.creds: " + address, "Authorization"},

		"--nats-ca ca.pem --nats " + startNATS(t, &server.Options{}): {"--nats-ca ca.pem: ", "secure connection"},
	} {
		var log officetest.Log
		err := execute(t.Context(), io.Discard, &log, strings.Fields("--site . --nats nats://"+address+" "+args)...)
		expectError(t, err, want...)
		expectNoSecret(t, err.Error()+log.String(), seed, strangerSeed)
	}

	t.Setenv("OFFICE_NATS", "tls://"+address)
	t.Setenv("OFFICE_NATS_CA", "ca.pem")
	t.Setenv("OFFICE_NATS_CREDS", content)
	err := execute(t.Context(), io.Discard, io.Discard, "--site", ".")
	expectError(t, err, "OFFICE_NATS_CREDS: ", "not its content")
	expectNoSecret(t, err.Error(), seed)

	t.Setenv("OFFICE_NATS_CREDS", "user.creds")
	url, log := startServer(t, "--site", ".", "--verbose")
	if health := get(t, url+"healthz"); !strings.Contains(health, `"ok"`) || log.Count("WARN") > 0 {
		t.Errorf("health: %s; log:\n%s", health, log)
	}
	expectNoSecret(t, log.String(), seed)
}

func TestSecretsStayOutOfLogsAndErrors(t *testing.T) {
	address := startNATS(t, &server.Options{Username: "office", Password: "hush/hush"})
	t.Chdir(folder(t, "index.html", "", "m.tmj", string(officetest.Plan(".."))))
	for args, want := range map[string]string{
		"--nats nats://office:hush@" + address:      "--nats: " + address,
		"--nats hush@" + address:                    "--nats: " + address,
		"--nats nats://office:hush/hush@" + address: "%2F",
		"--nats nats://office:hush%zz@" + address:   "%25",
		"--nats nats://office:hush,hush@" + address: "%2C",
		"--nats " + address + ",hush@" + address:    "%2C",
		"--nats " + address + "#hush@" + address:    "%23",
		"nats://office:hush@" + address:             "only flags",
		"-token=hush":                               "-token",
	} {
		var log officetest.Log
		err := execute(t.Context(), io.Discard, &log, strings.Fields("--site . "+args)...)
		expectError(t, err, want)
		expectNoSecret(t, err.Error()+log.String(), "hush")
	}

	cluster := "nats://office:hush%2Fhush@" + address
	_, log := startServer(t, "--site", ".", "--nats", cluster, "--token", "hush")
	if log.Count("set OFFICE_NATS instead") != 1 || log.Count("set OFFICE_TOKEN instead") != 1 {
		t.Errorf("with secrets on the command line:\n%s", log)
	}
	expectNoSecret(t, log.String(), "hush")

	t.Setenv("OFFICE_NATS", cluster)
	t.Setenv("OFFICE_TOKEN", "hush")
	_, log = startServer(t, "--site", ".")
	if err := execute(t.Context(), log, log, "--help"); err != nil || log.Count("WARN") > 0 || log.Count("OFFICE_NATS_CREDS") != 1 {
		t.Errorf("with secrets in the environment: %v\n%s", err, log)
	}
	expectNoSecret(t, log.String(), "hush")
}

func expectNoSecret(t *testing.T, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			t.Errorf("a secret is in: %s", text)
		}
	}
}
