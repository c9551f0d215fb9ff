package main

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/flappy/tools/testenv"
)

func TestALinkPassesAPageOnWholeAndNoFasterThanItMay(t *testing.T) {
	page := strings.Repeat("x", burstBytes+5000)
	seen := link{bitsPerSecond: 800_000, latency: 30 * time.Millisecond}.to(newSite(files{indexName: []byte(page)}).url)
	defer seen.Close()

	request := testenv.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, seen.URL, nil))
	request.Header.Set("Accept-Encoding", "identity")
	start := time.Now()
	response, err := seen.Client().Do(request)
	testenv.Check(t, err)
	defer func() { _ = response.Body.Close() }()
	testenv.Expect(t, "page", string(testenv.Must(io.ReadAll(response.Body))), page)
	if took, least := time.Since(start), (30+50)*time.Millisecond; took < least {
		t.Errorf("it took %v, want at least %v", took, least)
	}
}
