package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"io"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// A file is kept as every browser wants it, gzipped.
type file struct {
	kind      string
	zipped    []byte
	integrity string // of the content
}

// kinds stands in for package mime, which would ask the system: Windows may
// answer that a script is plain text.
var kinds = map[string]string{
	".bin":  "application/octet-stream",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".mp4":  "video/mp4",
}

func newFile(name string, content []byte) file {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, _ = w.Write(content) // to memory
	_ = w.Close()
	return file{kinds[path.Ext(name)], zipped.Bytes(), integrity(bytes.NewReader(content))}
}

func (f file) open() io.Reader { return must(gzip.NewReader(bytes.NewReader(f.zipped))) }

// integrity returns a hash as Subresource Integrity and a content security policy write it.
func integrity(content io.Reader) string {
	hash := sha256.New()
	must(io.Copy(hash, content))
	return "sha256-" + base64.StdEncoding.EncodeToString(hash.Sum(nil))
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

func (f file) tag() string { return `W/"` + f.integrity + `"` }

// size returns the length of the content, with which gzip ends.
func (f file) size() int { return int(binary.LittleEndian.Uint32(f.zipped[len(f.zipped)-4:])) }

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Add("Vary", "Accept-Encoding")
	h.Set("Content-Type", f.kind)

	var body io.Reader = bytes.NewReader(f.zipped)
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		h.Set("Content-Length", strconv.Itoa(len(f.zipped)))
	} else {
		h.Set("Content-Length", strconv.Itoa(f.size()))
		body = f.open()
	}
	if r.Method == http.MethodGet {
		_, _ = io.Copy(w, body) // a browser that has left needs no answer
	}
}

// must is for what can fail only if the program was built wrongly.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
