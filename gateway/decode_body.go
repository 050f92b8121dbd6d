package gateway

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/api"
)

// decodeBody reads a POST's body as JSON, whatever its content type says: plain
// curl -d calls it a form.
func decodeBody(w http.ResponseWriter, r *http.Request, request protoreflect.Message) *api.Problem {
	if r.URL.RawQuery != "" {
		return malformed("a POST takes its fields in a JSON body, not in the query")
	}
	if r.ContentLength > api.MaxRequestBytes {
		return api.RequestTooLarge("", r.ContentLength)
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, api.MaxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return api.RequestTooLarge("", api.MaxRequestBytes+1)
	}
	if err == nil {
		body, err = withoutBOM(body)
	}
	if err != nil {
		return malformed("the body cannot be read: %v", err)
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	return decodeJSON(body, request)
}

// withoutBOM returns UTF-8 for what Windows tools save, UTF-16 included.
func withoutBOM(body []byte) ([]byte, error) {
	if !bytes.HasPrefix(body, []byte{0xFF, 0xFE}) && !bytes.HasPrefix(body, []byte{0xFE, 0xFF}) {
		return bytes.TrimPrefix(body, []byte("\uFEFF")), nil
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), body)
	return decoded, err
}
