package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// File is one response that never changes, in each encoding that it comes in.
type File struct {
	header  http.Header
	hash    string
	content []byte
	brotli  []byte        // nil if there is none
	gzipped func() []byte // made on first use, to keep start-up quick
}

// NewFile returns a response that a client may cache, as long as it asks each time whether it has changed.
func NewFile(contentType string, content []byte) *File {
	return NewStaticFile(http.Header{"Content-Type": {contentType}, "Cache-Control": {"no-cache"}}, content, nil)
}

// NewStaticFile returns an answer with headers of its own. Its Brotli form may be nil.
func NewStaticFile(header http.Header, content, brotli []byte) *File {
	sum := sha256.Sum256(content)
	return &File{
		header:  header,
		hash:    fmt.Sprintf("%x", sum[:12]),
		content: content,
		brotli:  brotli,
		gzipped: sync.OnceValue(func() []byte { return compress(content) }),
	}
}

// Replace returns the file with the first occurrence of a text replaced, or the same file if it has none.
func (f *File) Replace(old, with string) *File {
	if !bytes.Contains(f.content, []byte(old)) {
		return f
	}
	return NewStaticFile(f.header, bytes.Replace(f.content, []byte(old), []byte(with), 1), nil)
}

// Send answers a request with the file.
func (f *File) Send(r *Request) error {
	f.ServeHTTP(r.Writer, r.Request)
	return nil
}

func (f *File) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	encoding, body := f.encodedFor(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	header := w.Header()
	maps.Copy(header, f.header)
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+f.hash+"-"+encoding+`"`)
	if encoding != "identity" {
		w = encodedResponse{w, encoding}
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

// encodedFor returns the smallest form of the file that an Accept-Encoding header allows.
func (f *File) encodedFor(accepted string) (encoding string, body []byte) {
	switch {
	case f.brotli != nil && accepts(accepted, "br"):
		return "br", f.brotli
	case accepts(accepted, "gzip") && len(f.gzipped()) < len(f.content):
		return "gzip", f.gzipped()
	}
	return "identity", f.content
}

// encodedResponse sets Content-Encoding only as the header is written. If that were set earlier,
// [http.ServeContent] would leave out Content-Length, which a browser needs to show progress.
type encodedResponse struct {
	http.ResponseWriter
	encoding string
}

func (w encodedResponse) WriteHeader(status int) {
	if status == http.StatusOK || status == http.StatusPartialContent {
		w.Header().Set("Content-Encoding", w.encoding)
	}
	w.ResponseWriter.WriteHeader(status)
}

// accepts reports whether an Accept-Encoding header allows an encoding.
func accepts(header, encoding string) bool {
	byWildcard := false
	for item := range strings.SplitSeq(strings.ToLower(header), ",") {
		name, weight, weighted := strings.Cut(item, ";")
		q, _ := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(weight), "q="), 64)
		switch allowed := !weighted || q > 0; strings.TrimSpace(name) {
		case encoding:
			return allowed
		case "*":
			byWildcard = allowed
		}
	}
	return byWildcard
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content) // writing to a bytes.Buffer cannot fail
	_ = w.Close()
	return packed.Bytes()
}
