package gateway

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"google.golang.org/protobuf/proto"

	"github.com/puzzled/puzzled/internal/admission"
	"github.com/puzzled/puzzled/internal/api"
	pb "github.com/puzzled/puzzled/proto/puzzled/v1"
)

func decode(body string, request proto.Message) *api.Problem {
	ticket := &admission.Ticket{Requests: admission.Ledger{Budget: admission.NewBudget("bytes", 1)}}
	r := httptest.NewRequestWithContext(admission.NewContext(context.Background(), ticket), http.MethodPost, "/", strings.NewReader(body))
	return decodeBody(httptest.NewRecorder(), r, request.ProtoReflect())
}

func TestBodiesFromWindows(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		body, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("{\"seed\": \"미로\"}\r\n")
		var request pb.GenerateMazeRequest
		if err := decode(body, &request); err != nil || request.GetSeed() != "미로" {
			t.Errorf("got %v, %v", &request, err)
		}
	}
}
