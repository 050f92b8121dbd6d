package gateway

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/puzzled/puzzled/internal/admission"
	"github.com/puzzled/puzzled/internal/api"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

// decodeBody reads a POST's body as JSON, whatever its content type says: plain
// curl -d calls it a form.
func decodeBody(w http.ResponseWriter, r *http.Request, request protoreflect.Message) *api.Problem {
	if r.URL.RawQuery != "" {
		return malformed("a POST takes its fields in a JSON body, not in the query")
	}
	ledger := &admission.TicketOf(r.Context()).Requests
	body, err := readBody(w, r, ledger)
	if err == nil {
		body, err = withoutBOM(body)
	}
	if err != nil {
		return bodyProblem(err)
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	// Three bytes can stand for a list's item, and decode to sixty.
	items := bytes.Count(body, []byte("{")) + bytes.Count(body, []byte(`",`))
	if items > api.MaxListItems {
		return api.TooManyItems("", items)
	}
	if err := ledger.Add(admission.DecodedSize(0, items)); err != nil {
		return api.Public(err)
	}
	return decodeJSON(body, request)
}

// readBody charges a large body before it is read, and one of unknown length as the largest.
func readBody(w http.ResponseWriter, r *http.Request, ledger *admission.Ledger) ([]byte, error) {
	if r.ContentLength > api.MaxRequestBytes {
		return nil, api.RequestTooLarge("", r.ContentLength)
	}
	source, size := http.MaxBytesReader(w, r.Body, api.MaxRequestBytes), int(r.ContentLength)
	var body bytes.Buffer
	if size < 0 {
		if _, err := io.CopyN(&body, source, admission.SmallBytes); errors.Is(err, io.EOF) {
			return body.Bytes(), nil
		} else if err != nil {
			return nil, err
		}
		size = api.MaxRequestBytes
	}
	if err := ledger.Add(admission.DecodedSize(size, 0)); err != nil {
		if r.Header.Get("Expect") == "" {
			// A client that is still sending would see a reset connection, and miss the hint to retry.
			_, _ = io.Copy(io.Discard, source)
		}
		return nil, err
	}
	body.Grow(size + bytes.MinRead)
	_, err := body.ReadFrom(source)
	return body.Bytes(), err
}

func bodyProblem(err error) *api.Problem {
	if problem, ok := api.AsProblem(err); ok {
		return problem
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return api.RequestTooLarge("", api.MaxRequestBytes+1)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return api.NewProblem(pb.ErrorReason_ERROR_REASON_TRANSFER_TIMEOUT, "", "the body did not arrive in time")
	}
	// The error itself may name the connection's addresses.
	return malformed("the body breaks off")
}

// withoutBOM returns UTF-8 for what Windows tools save, UTF-16 included.
func withoutBOM(body []byte) ([]byte, error) {
	if !bytes.HasPrefix(body, []byte{0xFF, 0xFE}) && !bytes.HasPrefix(body, []byte{0xFE, 0xFF}) {
		return bytes.TrimPrefix(body, []byte("\uFEFF")), nil
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), body)
	return decoded, err
}
